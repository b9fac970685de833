import { callOutside, recordOutside } from "../interpreter/calls.js";
import { escape, unsettle } from "../interpreter/escape.js";
import { spreadInto } from "../interpreter/literals.js";
import type { Machine } from "../interpreter/machine.js";
import { writeMember } from "../interpreter/members.js";
import { importModule } from "../interpreter/modules.js";
import { stubAt } from "../interpreter/stubs.js";
import { Origin } from "../origins.js";
import { likely, likelyConstant, likelyText } from "../reading.js";
import { constant, nativeFunction, objectValue, operation, originsOf, UNDEFINED } from "../values.js";
import type { Invocation, Member, Value } from "../values.js";
import { table, words } from "../words.js";
import { combine, newPromise, resolved, sleep, timer, withResolvers } from "./waiting.js";

export type Intrinsic = (machine: Machine, callee: Member, invocation: Invocation) => Value;

/** Globals that only compute. */
const PURE_GLOBALS = words(
  "Object Array String Number Boolean Symbol BigInt Math JSON Reflect Proxy Map Set WeakMap WeakSet WeakRef Promise",
  "Date RegExp Intl Error TypeError RangeError SyntaxError ReferenceError AggregateError URIError EvalError",
  "ArrayBuffer SharedArrayBuffer DataView Uint8Array Uint16Array Uint32Array Int8Array Int16Array Int32Array",
  "Float32Array Float64Array BigInt64Array BigUint64Array Uint8ClampedArray Buffer URL URLSearchParams TextEncoder",
  "TextDecoder AbortController AbortSignal Headers Request Response Blob File FormData ReadableStream WritableStream",
  "TransformStream Event EventTarget CustomEvent DOMException parseInt parseFloat isNaN isFinite encodeURIComponent",
  "decodeURIComponent encodeURI decodeURI atob btoa structuredClone console performance crypto setTimeout setInterval",
  "setImmediate clearTimeout clearInterval clearImmediate queueMicrotask",
);

const GLOBAL_ORIGINS = table<number>({
  "process __dirname __filename navigator": Origin.environment,
  "fetch WebSocket XMLHttpRequest EventSource": Origin.subject,
  "document location history localStorage sessionStorage Bun Deno Cypress jasmine eval Function": Origin.library,
  "HTMLElement Element Node MouseEvent KeyboardEvent getComputedStyle requestAnimationFrame Worker": Origin.library,
});

export function originsOfGlobal(name: string): number {
  return PURE_GLOBALS.has(name) ? 0 : (GLOBAL_ORIGINS.get(name) ?? Origin.unknown);
}

const REQUIRE = nativeFunction((machine, { args, node }) => importModule(machine, args[0] ?? UNDEFINED, node, false));
REQUIRE.origins = Origin.environment;

export const BUILTIN_VALUES: Readonly<Record<string, Value>> = {
  "require process.getBuiltinModule": REQUIRE,
  "Infinity Number.POSITIVE_INFINITY": constant(Infinity),
  "Number.NEGATIVE_INFINITY": constant(-Infinity),
  "Number.MAX_VALUE": constant(Number.MAX_VALUE),
  "Number.MAX_SAFE_INTEGER": constant(Number.MAX_SAFE_INTEGER),
  NaN: constant(NaN),
};

/** Looks at its arguments without keeping, changing or calling them. */
export const observe: Intrinsic = (machine, callee, invocation) =>
  machine.record(callee, invocation, (originsOf(invocation.args) & ~(Origin.code | Origin.pending)) | Origin.computed);

const log: Intrinsic = (machine, callee, invocation) => machine.record(callee, invocation, 0);

const readClock: Intrinsic = (machine, callee, invocation) =>
  invocation.args.length > 0 && !callee.path?.startsWith("process.")
    ? observe(machine, callee, invocation)
    : machine.record(callee, invocation, Origin.clock);

const makeRegExp: Intrinsic = (machine, callee, invocation) => {
  const [source, flags] = invocation.args;
  if (source?.kind !== "constant" || (flags && flags.kind !== "constant")) return observe(machine, callee, invocation);
  try {
    return constant(new RegExp(likelyText(source) ?? (source.value as RegExp), likelyText(flags)));
  } catch {
    return observe(machine, callee, invocation);
  }
};

const assignProperties: Intrinsic = (machine, callee, invocation) => {
  const [target = UNDEFINED, ...sources] = invocation.args;
  const known = likely(target);
  if (known.kind === "object") {
    for (const source of sources) {
      const copy = objectValue(machine);
      if (!spreadInto(copy, source)) unsettle(known);
      for (const [key, value] of copy.properties) writeMember(machine, known, key, value, invocation.node);
      if (copy.rest) known.rest = known.rest ? operation("spread", [known.rest, copy.rest]) : copy.rest;
      known.origins |= copy.origins;
    }
  } else if (known.kind === "function") {
    for (const source of sources) {
      if (source.kind === "object") known.properties = new Map([...(known.properties ?? []), ...source.properties]);
    }
  } else {
    callOutside(machine, callee, invocation);
    machine.advance();
  }
  return target;
};

const defineProperty: Intrinsic = (machine, callee, invocation) => {
  const { args, node } = invocation;
  const [owner = UNDEFINED, name] = args;
  if (owner === machine.globals) stubAt(machine, node, { owner, key: likelyText(name) }, true);
  recordOutside(machine, callee, invocation);
  for (const arg of args) escape(machine, arg, { node, origins: Origin.library });
  machine.advance();
  return owner;
};

const ASKS_MACHINE = /(?:^| )(?:--version|-v)$|^(?:which|where|command -v)(?: |$)/;

/** Asking whether some other program is installed tells of the machine, not of the code under test. */
const runProgram: Intrinsic = (machine, callee, invocation) => {
  const call = callOutside(machine, callee, invocation);
  const [program, list] = invocation.args;
  const parts = [program, ...(list?.kind === "array" ? list.items : [])].map(likelyText);
  const command = parts.join(" ").split(" ");
  const isPlain = !parts.includes(undefined) && command.length <= 3 && command.every((word) => /^[\w-]+$/.test(word));
  if (isPlain && ASKS_MACHINE.test(command.join(" "))) call.origins = Origin.environment;
  return call;
};

export const BUILTIN_INTRINSICS: Readonly<Record<string, Intrinsic>> = {
  Promise: newPromise,
  "Promise.all Promise.race Promise.any Promise.allSettled": combine,
  "Promise.resolve": resolved,
  "events:once events:EventEmitter.once": (machine, callee, invocation) => {
    machine.bareCheck(invocation.node, "arrival");
    return callOutside(machine, callee, invocation);
  },
  "Promise.withResolvers": withResolvers,
  "setTimeout setInterval setImmediate queueMicrotask process.nextTick timers:setTimeout timers:setImmediate": timer,
  "timers/promises:setTimeout timers/promises:scheduler.wait timers:promises.setTimeout": sleep,
  "Bun.sleep bun:sleep delay: @std/async:delay @std/async/delay:delay": sleep,
  "Date Date.now performance.now perf_hooks:performance.now process.hrtime process.hrtime.bigint": readClock,
  "dayjs: moment: luxon:DateTime.now": readClock,
  "console.log console.info console.warn console.error console.debug console.table console.dir": log,
  "process.stdout.write process.stderr.write": log,
  "JSON.stringify Object.keys Array.isArray String Number Boolean structuredClone": observe,
  RegExp: makeRegExp,
  "Object.freeze": (_machine, _callee, { args }) => args[0] ?? UNDEFINED,
  "Object.create": (machine, callee, invocation) => {
    if (likelyConstant(invocation.args[0]) !== null || invocation.args.length > 1)
      return callOutside(machine, callee, invocation);
    return objectValue(machine);
  },
  "Object.assign": assignProperties,
  "Object.defineProperty": defineProperty,
  "child_process:spawnSync child_process:execSync child_process:execFileSync": runProgram,
  "module:createRequire": () => REQUIRE,
  // The promise form of a function is the same function as far as the tables go, but for a timer.
  "util:promisify": (machine, callee, invocation) => {
    const [fn = UNDEFINED] = invocation.args;
    if (fn.kind !== "member") return callOutside(machine, callee, invocation);
    return fn.path === "setTimeout" ? nativeFunction((_machine, call) => sleep(machine, fn, call)) : fn;
  },
};
