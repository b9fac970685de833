import type { ModuleRef } from "../model/project.js";
import { calleeName, chainOf, likely, likelyText, moduleOf } from "../model/reading.js";
import { argumentsOf, type Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Stub, Value } from "../model/values.js";
import { NO_MODULES } from "../strategy/matcher.js";
import type { Policy, Strategy } from "../strategy/strategy.js";
import { quote } from "../verdicts/checks.js";
import { ioKindOf, ioKindOfGlobal, isLocalEngine } from "./io-modules.js";
import { firstOfEach, nodeInFile, trailOf, type Placed } from "./trail.js";
import { holdsWrittenData, writtenRepliesOf } from "./written-answers.js";

export interface ForbiddenMock {
  readonly node: Node;
  readonly reason: "listed" | "noMocks" | "ownCode" | "localEngine" | "handWritten";
  readonly name: string;
  /** The helpers that lead to it; empty where the file itself mocks. */
  readonly trail: string;
}

interface Replacement {
  readonly step: Placed;
  readonly ref: ModuleRef;
  /** The member of the module, or the global, that is replaced; empty for a whole module. */
  readonly path: string;
  readonly name: string;
  /** What a module's factory gave. */
  readonly exports: Value | undefined;
  readonly answers: readonly Value[];
}

/** The clock, randomness and the console, which every tier may replace. */
const ALWAYS_ALLOWED =
  /^(?:Date|performance|Math\.random|crypto|console|process\.(?:stdout|stderr|hrtime|uptime)|(?:set|clear)(?:Timeout|Interval|Immediate)|timers|perf_hooks|uuid|nanoid|ulid|@paralleldrive\/cuid2)(?:[./]|$)/;
const REMOTE_SERVICE = new RegExp(
  [
    "^(?:stripe|openai|twilio|googleapis|firebase|nodemailer|resend|octokit|postmark|mailgun|plaid|algoliasearch|braintree)",
    "^@(?:aws-sdk|google|google-cloud|azure|octokit|sendgrid|slack|supabase|ai-sdk|notionhq|stripe|mistralai|shopify)/",
    "[/-](?:sdk|api|api-client)$",
  ].join("|"),
);
const CALLBACK = /^on[A-Za-z]|(?:[cC]allback|[hH]andler|[lL]istener)$/;
/** Files that a runner cannot load as code, which teams mock for that reason alone. */
const ASSET = /\.(?:s?css|sass|less|svg|png|jpe?g|gif|webp|woff2?)$/;

export function forbiddenMocksOf(model: FileModel, strategy: Strategy, policy: Policy): ForbiddenMock[] {
  if (policy.mocks === "any" && policy.forbidMocks === NO_MODULES) return [];
  const placed = (step: Placed, reason: ForbiddenMock["reason"] | undefined, name: string): ForbiddenMock[] => {
    const here = reason && nodeInFile(step, model.file);
    if (!reason || !here) return [];
    return [{ node: here.type === "ImportDeclaration" ? here.source : here, reason, name, trail: trailOf(step, here) }];
  };
  const found = [...model.stubs.flatMap((stub) => replacementOf(model, stub)), ...swappedDependencies(model)].flatMap(
    (each) => placed(each.step, reasonAgainst(model, strategy, policy, each), each.name),
  );
  const replies = policy.mocks === "recorded" ? writtenRepliesOf(model) : [];
  found.push(...replies.flatMap(({ call, library }) => placed(call, "handWritten", library)));
  return firstOfEach(found, ({ node }) => node);
}

function replacementOf(model: FileModel, stub: Stub): Replacement[] {
  const { target, replaces, answers } = stub;
  const ref = replaces && target ? moduleOf(target.owner)?.ref : undefined;
  if (!ref || !target) return [];
  const exports = target.key === undefined && argumentsOf(stub.node).length > 1 ? answers[0] : undefined;
  const passesOn = exports !== undefined && isRealModule(exports, ref);
  const isCallback =
    stub.node.type !== "CallExpression" && likely(target.owner).kind === "call" && CALLBACK.test(target.key ?? "");
  if (passesOn || isCallback) return [];
  return [
    {
      step: stub,
      ref: clientBehind(model, target.owner) ?? ref,
      path: pathOf(target.owner, target.key),
      name: nameOf(stub, ref),
      exports,
      answers,
    },
  ];
}

/** The module itself, or a copy of it whose spies all call through. */
function isRealModule(exports: Value, { id }: ModuleRef): boolean {
  const isReal = (value: Value | undefined): boolean => value !== undefined && moduleOf(value)?.ref.id === id;
  const copy = likely(exports);
  if (copy.kind !== "object") return copy.kind === "module" && isReal(copy);
  const callsThrough = (value: Value): boolean =>
    value.kind === "double" && value.stub.answers.length === 1 && isReal(value.original);
  return isReal(copy.rest) && [...copy.properties.values()].every(callsThrough);
}

/** The package of an instance that a project file only makes and exports, as in `export const api = axios.create()`. */
function clientBehind(model: FileModel, owner: Value): ModuleRef | undefined {
  const isExport = chainOf(owner).length > 1 && chainOf(owner).every(({ kind }) => kind !== "call");
  const definition = isExport && moduleOf(owner)?.ref.kind === "subject" ? model.inspect(owner) : undefined;
  const ref = definition && moduleOf(definition)?.ref;
  return ref?.kind === "package" && (REMOTE_SERVICE.test(ref.id) || /^(axios|got|ky)$/.test(ref.id)) ? ref : undefined;
}

/** What a library swaps. proxyquire names each dependency as the loaded file does, and esmock as the test would. */
function swappedDependencies({ project, traces }: FileModel): Replacement[] {
  return traces
    .flatMap(({ calls }) => calls)
    .flatMap((call): Replacement[] => {
      const loader = moduleOf(call)?.ref.id;
      if (loader === "mock-fs" && calleeName(call) === "default")
        return [
          { step: call, ref: { kind: "builtin", id: "fs" }, path: "", name: "fs", exports: undefined, answers: [] },
        ];
      if (loader !== "proxyquire" && loader !== "esmock") return [];
      const loaded = likelyText(call.args[0]);
      const swaps = call.args[1] && likely(call.args[1]);
      if (loaded === undefined || swaps?.kind !== "object") return [];
      const { path } = call.frame.file;
      const importer = loader === "esmock" ? path : project.resolve(loaded, path).id;
      return Array.from(swaps.properties, ([name, exports]) => ({
        step: call,
        ref: project.resolve(name, importer),
        path: "",
        name,
        exports,
        answers: [exports],
      }));
    });
}

function nameOf({ target, node, frame }: Stub, ref: ModuleRef): string {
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
  { ref, path, exports, answers }: Replacement,
): ForbiddenMock["reason"] | undefined {
  const isGlobal = ref.id === "";
  const name = isGlobal ? path : ref.id === "process" ? `process.${path}` : ref.id;
  if (ref.kind === "support" || ALWAYS_ALLOWED.test(name) || ASSET.test(ref.id)) return undefined;
  if (strategy.allowMocks.match(ref) !== undefined) return undefined;
  if (!isGlobal && policy.forbidMocks.match(ref) !== undefined) return "listed";
  if (policy.mocks === "any") return undefined;
  if (policy.mocks === "none") return "noMocks";
  if (ref.kind === "subject") return "ownCode";
  const io = isGlobal ? ioKindOfGlobal(path) : ioKindOf(strategy, ref, undefined);
  if (io === "filesystem" || (isGlobal ? io === "subprocess" : isLocalEngine(strategy, ref))) return "localEngine";
  if (policy.mocks !== "recorded" || !(REMOTE_SERVICE.test(name) || io?.endsWith("-network"))) return undefined;
  return answers.some((answer) => holdsWrittenData(model.file, answer, answer === exports ? "exports" : "answer"))
    ? "handWritten"
    : undefined;
}
