import type { ModuleRef } from "./project.js";
import type { Call, Constant, Either, ModuleValue, Value } from "./values.js";

/** Bounds every walk down a chain of values, so that a chain of thousands costs no more than a long one. */
export const LONGEST_CHAIN = 64;

/** The value that an unsure one most probably is. */
export function likely(value: Value): Value {
  return value.kind === "either" && value.options.length === 1 ? (value.options[0] ?? value) : value;
}

/** Of `online ? test : test.skip`, the one to go on with. */
export function describedOption({ options }: Either): Value | undefined {
  const isDescribed = (option: Value): boolean => option.kind === "native";
  return (
    options.find((option) => option.kind === "native" && !option.behaviour.isFallback) ?? options.find(isDescribed)
  );
}

export function likelyConstant(value: Value | undefined): Constant["value"] {
  const found = value && likely(value);
  return found?.kind === "constant" ? found.value : undefined;
}

export function likelyText(value: Value | undefined): string | undefined {
  const found = likelyConstant(value);
  return typeof found === "string" ? found : undefined;
}

export function likelyNumber(value: Value | undefined): number | undefined {
  const found = likelyConstant(value);
  return typeof found === "number" ? found : undefined;
}

/** A property as an object literal wrote it. */
export function writtenProperty(value: Value | undefined, key: string): Value | undefined {
  const found = value && likely(value);
  return found?.kind === "object" ? found.properties.get(key) : undefined;
}

export function isCallable(value: Value): boolean {
  return likely(value).kind === "function";
}

/** Whether a value is surely truthy or surely falsy. */
export function truthOf(value: Value): boolean | undefined {
  switch (value.kind) {
    case "constant":
      return Boolean(value.value);
    case "object":
    case "array":
    case "function":
    case "class":
    case "promise":
      return true;
    default:
      return undefined;
  }
}

/** The values that one was made from. */
export function inputsOf(value: Value): readonly Value[] {
  switch (value.kind) {
    case "member":
      return [value.owner];
    case "call":
      return value.yields ? [value.callee, ...value.args, value.yields] : [value.callee, ...value.args];
    case "operation":
      return value.operands;
    case "element":
      return [value.of];
    case "either":
      return value.options;
    case "array":
      return value.items;
    case "object":
      return value.rest ? [...value.properties.values(), value.rest] : [...value.properties.values()];
    case "promise":
      return [value.result];
    default:
      return [];
  }
}

/** Visits each value that `start` was made from, once, entering those for which `visit` returns true. */
export function walk(start: Value, visit: (value: Value) => boolean, seen = new Set<Value>()): void {
  const queue = [start];
  for (let value = queue.pop(); value; value = queue.pop()) {
    if (seen.has(value)) continue;
    seen.add(value);
    if (visit(value)) for (const input of inputsOf(value)) queue.push(input);
  }
}

/** What a value was read from or called on: `a.b` for both `a.b.c` and `a.b()`. */
export function stemOf(value: Value): Value | undefined {
  const found = likely(value);
  if (found.kind === "member") return likely(found.owner);
  if (found.kind === "call") return likely(found.callee);
  return found.kind === "element" ? likely(found.of) : undefined;
}

/** The value and its stems, outermost first. */
export function chainOf(value: Value): Value[] {
  const chain = [likely(value)];
  for (let stem = stemOf(value); stem && chain.length < LONGEST_CHAIN; stem = stemOf(stem)) chain.push(stem);
  return chain;
}

export function rootOf(value: Value): Value {
  let root = likely(value);
  for (let stem = stemOf(root), left = LONGEST_CHAIN; stem && left > 0; stem = stemOf(stem), left--) root = stem;
  return root;
}

export function moduleOf(value: Value): ModuleValue | undefined {
  const root = rootOf(value);
  return root.kind === "module" ? root : undefined;
}

export function isProjectFile({ kind }: ModuleRef): boolean {
  return kind === "subject" || kind === "support";
}

/** The name of the function or method that a call names. */
export function calleeName(call: Call): string | undefined {
  const callee = likely(call.callee);
  return callee.kind === "member" ? callee.key : undefined;
}

export function calleePath(call: Call): string | undefined {
  const callee = likely(call.callee);
  return callee.kind === "member" ? callee.path : undefined;
}

export function receiverOf(call: Call): Value | undefined {
  const callee = likely(call.callee);
  return callee.kind === "member" ? likely(callee.owner) : undefined;
}

/** Whether two values are the same variable or property, though perhaps read at different times. */
export function samePlace(left: Value, right: Value): boolean {
  for (let a = left, b = right, depth = 0; depth < LONGEST_CHAIN; depth++) {
    if (a.kind === "either" && b.kind === "either" && a.cell && a.cell === b.cell && a.key === b.key) return true;
    a = likely(a);
    b = likely(b);
    if (a === b) return true;
    if (a.kind === "module" && b.kind === "module") return a.ref.id === b.ref.id;
    if (a.kind !== "member" || b.kind !== "member" || a.key !== b.key) return false;
    a = a.owner;
    b = b.owner;
  }
  return false;
}
