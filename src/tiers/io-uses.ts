import { Origin } from "../model/origins.js";
import {
  calleeName,
  calleePath,
  chainOf,
  likely,
  likelyNumber,
  likelyText,
  moduleOf,
  rootOf,
  writtenProperty,
} from "../model/reading.js";
import { argumentsOf, dottedName, type Node } from "../model/syntax.js";
import type { SourceFile } from "../model/project.js";
import type { FileModel } from "../model/tests.js";
import type { Step } from "../model/trace.js";
import type { Call, ModuleValue, Value } from "../model/values.js";
import type { Strategy } from "../strategy/strategy.js";
import type { IoKind } from "../strategy/vocabulary.js";
import { quote } from "../verdicts/checks.js";
import { ioKindOf, ioKindOfGlobal, isLocalEngine, publicHostOf } from "./io-modules.js";
import { firstOfEach, moduleUseOf, nodeInFile, specifierNode, trailOf, type ModuleUse } from "./trail.js";

export interface IoUse {
  readonly kind: IoKind;
  readonly node: Node;
  /** The code that does it, or the chain of helpers down to it. */
  readonly code: string;
  readonly isIndirect: boolean;
  readonly host: string | undefined;
}

interface Effect {
  readonly kind: IoKind;
  readonly step: Pick<Step, "node" | "frame">;
  /** The import to report, where one import stands for all its uses. */
  readonly module?: ModuleValue | undefined;
  readonly host?: string | undefined;
}

const INTERCEPTORS = /^(nock|msw|fetch-mock|jest-fetch-mock|vitest-fetch-mock|axios-mock-adapter|@pollyjs\/core)(\/|$)/;
const FAKE_DISKS = /^(mock-fs|memfs)$/;

/** The I/O that a file's tests do, of the kinds that `isForbidden` picks. */
export function ioUsesOf(model: FileModel, strategy: Strategy, isForbidden: (kind: IoKind) => boolean): IoUse[] {
  const { file } = model;
  const imports = (pattern: RegExp): boolean => model.imports.some(({ ref }) => pattern.test(ref.id));
  const isFaked = (kind: IoKind): boolean =>
    kind.endsWith("-network")
      ? imports(INTERCEPTORS) || /\bMockAgent\b/.test(file.text)
      : kind === "filesystem" && imports(FAKE_DISKS);
  const uses = effectsOf(model, strategy).flatMap(({ kind, step, module, host }): IoUse[] => {
    const here = isForbidden(kind) && !isFaked(kind) ? nodeInFile(step, file) : undefined;
    if (!here) return [];
    const isIndirect = step.frame.file !== file;
    const imported =
      !isIndirect && !host && module?.site?.frame.file === file ? specifierNode(module.site.node) : undefined;
    const code = isIndirect
      ? trailOf(step, here)
      : quote(file, here.type === "CallExpression" || here.type === "NewExpression" ? here.callee : here);
    return [
      {
        kind,
        node: imported ?? (isIndirect && here.type === "ImportDeclaration" ? here.source : here),
        code,
        isIndirect,
        host,
      },
    ];
  });
  const distinct = firstOfEach(uses, ({ isIndirect, node, kind }) =>
    isIndirect ? `${dottedName(node) ?? node.range[0]} ${kind}` : node,
  );
  return firstOfEach(distinct, ({ node }) => node);
}

function effectsOf(model: FileModel, strategy: Strategy): Effect[] {
  const effects: Effect[] = [];
  // Whatever a test configures as a mock is one, perhaps made by a set-up file.
  const mocked = new Set<string | undefined>();
  let browser: Effect | undefined;
  for (const { calls } of model.traces) {
    for (const call of calls) {
      // A helper's callbacks, the methods of its objects, and what it does only for some option may never run.
      if (call.frame.file !== model.file && (call.region.deferred ?? isUnderOption(call, model.file))) continue;
      const effect = effectOfCall(model, strategy, call);
      if (effect?.module && /^mock[A-Z]/.test(calleeName(call) ?? "")) mocked.add(effect.module.ref.id);
      if (effect?.kind === "browser" && !effect.module) browser ??= effect;
      else if (effect) effects.push(effect);
    }
  }
  for (const { value, ...step } of model.lent) {
    // A class that is only named is a token for injection, or a type to check against.
    const isClass = value.kind === "member" && /^[A-Z]|^prototype$/.test(value.key ?? "");
    const effect =
      step.frame.file === model.file && !isClass ? effectOfModule(model, strategy, value, step) : undefined;
    if (effect) effects.push(effect);
  }
  const real = effects.filter(({ module }) => !mocked.has(module?.ref.id));
  return browser ? [...real, browser] : real;
}

function isUnderOption({ region }: Call, testFile: SourceFile): boolean {
  for (let way = region.optional; way && way.frame.file !== testFile; way = way.parent?.optional) {
    const condition = way.shape.kind === "arm" && way.shape.holds ? way.shape.condition : undefined;
    if (condition?.kind === "operation" && condition.operator === "===" && likelyText(condition.operands[1]))
      return true;
  }
  return false;
}

function effectOfModule(model: FileModel, strategy: Strategy, used: Value, step: Effect["step"]): Effect | undefined {
  const use = moduleUseOf(used);
  if (!use || use.module.ref.id === "") return undefined;
  const connects = use.member === "Socket" && used.kind === "call" && calleeName(used) === "connect";
  const kind = ioKindOf(strategy, use.module.ref, connects ? "connect" : use.member);
  return kind && !isStubbed(model, strategy, use) && !isUnplugged(kind, use, used)
    ? { kind, step, module: use.module }
    : undefined;
}

/** A client that is given a fake to talk to, or nothing. */
function isUnplugged(kind: IoKind, { module }: ModuleUse, used: Value): boolean {
  const made = chainOf(used).findLast((link) => link.kind === "call");
  const [first] = made?.args ?? [];
  if (kind !== "database") return kind === "local-network" && writtenProperty(first, "adapter") !== undefined;
  if (module.ref.id === "knex")
    return writtenProperty(first, "client") !== undefined && !writtenProperty(first, "connection");
  const isFake = first !== undefined && (first.origins & Origin.double) !== 0;
  return (
    made !== undefined &&
    (isFake || calleeName(made) === "mock" || (module.ref.id.startsWith("drizzle") && first?.kind === "function"))
  );
}

function isStubbed({ stubs }: FileModel, strategy: Strategy, { module, member }: ModuleUse): boolean {
  return stubs.some(({ target, replaces }) => {
    if (!target || !replaces || moduleOf(target.owner)?.ref.id !== module.ref.id) return false;
    if (target.key === undefined || member === undefined || target.key === member) return true;
    // A remote service's client does nothing until it is asked, and here its methods are stubbed.
    const isClient = chainOf(target.owner).some(
      (link) => link.kind === "call" || (link.kind === "member" && link.key === "prototype"),
    );
    return isClient && module.ref.id !== "" && !isLocalEngine(strategy, module.ref);
  });
}

function effectOfCall(model: FileModel, strategy: Strategy, call: Call): Effect | undefined {
  const root = rootOf(call);
  const path = calleePath(call);
  let effect: Effect | undefined;
  if ((root.kind === "opaque" && root.role === "browser") || path?.startsWith("cy.")) {
    effect = { kind: "browser", step: call };
  } else if (root.kind === "module" && root.ref.id === "" && path) {
    const kind = ioKindOfGlobal(path);
    if (
      kind &&
      !isStubbed(model, strategy, { module: root, member: path }) &&
      !/^(data|blob):/.test(likelyText(call.args[0]) ?? "")
    )
      effect = { kind, step: call };
  } else if (root.kind === "module") {
    effect = effectOfModule(model, strategy, call, call);
  }
  if (!effect) return call.origins & Origin.double ? undefined : effectOfMethod(call);
  const requests =
    effect.kind === "local-network" ||
    effect.kind === "in-process-http" ||
    /^(goto|visit)$/.test(calleeName(call) ?? "");
  const host = requests ? requestedHost(call.args[0]) : undefined;
  if (host) return { kind: "external-network", step: call, host };
  // supertest, given an address instead of an app, goes through a real socket.
  const hasAddress = effect.kind === "in-process-http" && /^https?:/.test(likelyText(call.args[0]) ?? "");
  if (hasAddress) return { ...effect, kind: "local-network" };
  const isIdleServer =
    effect.module?.ref.id === "http" &&
    moduleUseOf(call)?.member === "createServer" &&
    !call.frame.file.text.includes(".listen(");
  return isIdleServer ? { ...effect, kind: "in-process-http" } : effect;
}

/** A server of any make that listens on a port, or takes an injected request. */
function effectOfMethod(call: Call): Effect | undefined {
  const name = calleeName(call);
  const [first] = call.args;
  if (name === "inject")
    return writtenProperty(first, "url") || likelyText(first)?.startsWith("/")
      ? { kind: "in-process-http", step: call }
      : undefined;
  if (name !== "listen") return undefined;
  const [written] = argumentsOf(call.node);
  const isPort =
    likelyNumber(first) !== undefined ||
    writtenProperty(first, "port") !== undefined ||
    /port$/i.test((written && dottedName(written)) ?? "");
  const isServer = /(?:^|\.)(?:app|express|fastify|\w*[sS]erver|\w+App)\.listen$/.test(dottedName(call.node) ?? "");
  return isPort || (isServer && likelyText(first) === undefined) ? { kind: "local-network", step: call } : undefined;
}

function requestedHost(target: Value | undefined, isWhole = true, depth = 0): string | undefined {
  const value = target && depth < 8 ? likely(target) : undefined;
  const inner = (part: Value | undefined, whole = isWhole): string | undefined => requestedHost(part, whole, depth + 1);
  switch (value?.kind) {
    case "constant":
      return typeof value.value === "string" ? publicHostOf(value.value, isWhole) : undefined;
    case "object": {
      const host = likelyText(value.properties.get("hostname") ?? value.properties.get("host"));
      if (host) return publicHostOf(`http://${host}`, true);
      // A client with its own adapter sends nothing.
      const keys = value.properties.has("adapter") ? [] : ["url", "uri", "baseURL", "baseUrl", "prefixUrl"];
      return keys.map((key) => inner(value.properties.get(key))).find(Boolean);
    }
    case "call":
      return /^(URL|Request)$/.test(calleePath(value) ?? "")
        ? (inner(value.args[0]) ?? inner(value.args[1]))
        : undefined;
    case "operation": {
      if (value.operator !== "template" && value.operator !== "+") return undefined;
      const end = value.operands.findIndex((part) => likelyText(part) === undefined);
      return end === 0
        ? inner(value.operands[0], false)
        : publicHostOf(value.operands.slice(0, end).map(likelyText).join(""), false);
    }
    default:
      return undefined;
  }
}
