import { Origin } from "../model/origins.js";
import { calleeName, chainOf, likely, moduleOf, walk } from "../model/reading.js";
import { argumentsOf, type Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { ModuleValue, Stub, Value } from "../model/values.js";
import type { Policy, Strategy } from "../strategy/strategy.js";
import { quote } from "../verdicts/checks.js";
import { ioKindOf, isLocalEngine } from "./io-modules.js";
import { firstOfEach, nodeInFile } from "./trail.js";

export interface ForbiddenMock {
  readonly node: Node;
  readonly reason: "listed" | "noMocks" | "ownCode" | "localEngine" | "handWritten";
  readonly name: string;
}

/** The clock, randomness and the console, which every tier may replace. */
const ALWAYS_ALLOWED =
  /^(?:Date|performance|Math\.random|crypto|console|process\.(?:stdout|stderr|hrtime|uptime)|(?:set|clear)(?:Timeout|Interval|Immediate)|timers|perf_hooks|uuid|nanoid|ulid|@paralleldrive\/cuid2)(?:[./]|$)/;
const REMOTE_SERVICE =
  /^(?:fetch$|stripe|openai|twilio|aws-sdk|googleapis|firebase|nodemailer|resend|octokit|graphql-request|@(?:aws-sdk|anthropic-ai|google|google-cloud|azure|octokit|sendgrid|slack|supabase|ai-sdk)\/)/;
/** What wraps a response's data, and may be written by hand. */
const ENVELOPE = /^(?:ok|status|statusCode|statusText|headers|url|content-type|__esModule)$/i;

export function forbiddenMocksOf(model: FileModel, strategy: Strategy, policy: Policy): ForbiddenMock[] {
  const found = model.stubs.flatMap((stub): ForbiddenMock[] => {
    const module = stub.replaces && stub.target ? moduleOf(stub.target.owner) : undefined;
    const reason = module && reasonAgainst(model, strategy, policy, stub, module);
    const node = reason && nodeInFile(stub, model.file);
    return module && reason && node
      ? [{ node: node.type === "ImportDeclaration" ? node.source : node, reason, name: nameOf(stub, module) }]
      : [];
  });
  return firstOfEach([...found, ...(policy.mocks === "recorded" ? handWrittenReplies(model) : [])], ({ node }) => node);
}

function nameOf({ target, node, frame }: Stub, { ref }: ModuleValue): string {
  const [first] = argumentsOf(node);
  if (target?.key === undefined)
    return first ? quote(frame.file, first).replaceAll(/^(?:import\()?["'`]|["'`]\)?$/g, "") : ref.id;
  return ref.id === "" || !first ? pathOf(target.owner, target.key) : `${quote(frame.file, first)}.${target.key}`;
}

function pathOf(owner: Value, key: string | undefined): string {
  const keys = chainOf(owner).flatMap((link) => (link.kind === "member" ? (link.key ?? []) : []));
  return [...keys.reverse(), ...(key === undefined ? [] : [key])].join(".");
}

function reasonAgainst(
  model: FileModel,
  strategy: Strategy,
  policy: Policy,
  stub: Stub,
  { ref }: ModuleValue,
): ForbiddenMock["reason"] | undefined {
  const path = stub.target ? pathOf(stub.target.owner, stub.target.key) : "";
  const name = ref.id === "" ? path : ref.id === "process" ? `process.${path}` : ref.id;
  if (strategy.allowMocks.match(ref) !== undefined || ALWAYS_ALLOWED.test(name) || ref.kind === "support")
    return undefined;
  if (ref.id !== "" && policy.forbidMocks.match(ref) !== undefined) return "listed";
  if (policy.mocks === "any") return undefined;
  if (policy.mocks === "none") return "noMocks";
  if (ref.kind === "subject") return "ownCode";
  if (isLocalEngine(strategy, ref)) return "localEngine";
  const isRemote = REMOTE_SERVICE.test(name) || ioKindOf(strategy, ref, undefined)?.endsWith("-network");
  return policy.mocks === "recorded" && isRemote && stub.answers.some((answer) => holdsWrittenData(model, answer))
    ? "handWritten"
    : undefined;
}

/** Whether an answer holds data that this file spells out, looking through functions and doubles. */
function holdsWrittenData({ file }: FileModel, answer: Value): boolean {
  let found = false;
  const seen = new Set<Value>();
  const visit = (value: Value): boolean => {
    if (value.kind === "double") for (const each of value.stub.answers) walk(each, visit, seen);
    else if (value.kind === "function" && value.returned) walk(value.returned, visit, seen);
    if (value.kind !== "object") return value.kind !== "call" || !/Error$/.test(calleeName(value) ?? "");
    if (value.madeBy?.file !== file || value.rest || value.origins & Origin.fixture) return false;
    for (const [key, held] of value.properties) {
      if (ENVELOPE.test(key)) continue;
      if (likely(held).kind === "constant" && !(value.origins & Origin.code)) found = true;
      else walk(held, visit, seen);
    }
    return false;
  };
  walk(answer, visit, seen);
  return found;
}

/** nock's `reply(200, {…})` and msw's `HttpResponse.json({…})`. */
function handWrittenReplies(model: FileModel): ForbiddenMock[] {
  return model.traces
    .flatMap(({ calls }) => calls)
    .flatMap((call) => {
      const name = moduleOf(call)?.ref.id ?? "";
      const replies =
        (name === "nock" && calleeName(call) === "reply") || (name === "msw" && calleeName(call) === "json");
      const body = call.args[name === "nock" ? 1 : 0];
      const node =
        replies && body && call.frame.file === model.file && holdsWrittenData(model, body) ? call.node : undefined;
      return node ? [{ node, reason: "handWritten", name } as const] : [];
    });
}
