import type { Claim } from "../model/trace.js";
import type { Value } from "../model/values.js";

const DEEPEST_LITERAL = 16;

/** Whether a value is a literal that nothing may have changed, all the way down. */
export function isFixed(value: Value, depth = 0): boolean {
  if (value.kind === "constant") return true;
  if ((value.kind !== "object" && value.kind !== "array") || !value.settled || depth > DEEPEST_LITERAL) return false;
  for (const part of value.kind === "array" ? value.items : value.properties.values()) {
    if (!isFixed(part, depth + 1)) return false;
  }
  return true;
}

/** Compares two literals as written, leaving other values to `same`. */
export function equalLiterals(a: Value, b: Value, same: (a: Value, b: Value) => boolean, subset = false): boolean {
  if (a.kind === "constant" && b.kind === "constant") {
    return a.value instanceof RegExp ? String(a.value) === String(b.value) : Object.is(a.value, b.value);
  }
  if (a.kind === "array" && b.kind === "array") {
    return a.items.length === b.items.length && a.items.every((item, index) => same(item, b.items[index] as Value));
  }
  if (a.kind !== "object" || b.kind !== "object" || a.rest || b.rest || a.instanceOf || b.instanceOf) return false;
  if (!subset && a.properties.size !== b.properties.size) return false;
  return [...b.properties].every(([key, value]) => {
    const other = a.properties.get(key);
    return other !== undefined && same(other, value);
  });
}

export function equalFixed(a: Value, b: Value): boolean {
  return equalLiterals(a, b, equalFixed);
}

/** Whether a claim about fixed values holds; nothing if it is about anything else. */
export function outcomeOf(claim: Claim): boolean | undefined {
  const { actual, expected, predicate, negated } = claim;
  const isUnary = predicate === "truthy" || predicate === "defined";
  if (!isFixed(actual) || (!isUnary && !(expected && isFixed(expected)))) return undefined;
  const holds = evaluate(claim);
  return holds === undefined ? undefined : holds !== negated;
}

function evaluate({ predicate, actual, expected }: Claim): boolean | undefined {
  const left = actual.kind === "constant" ? actual.value : actual;
  const right = expected?.kind === "constant" ? expected.value : expected;
  switch (predicate) {
    case "truthy":
      return Boolean(left);
    case "defined":
      return left !== undefined && (left !== null || right === undefined);
    case "identical":
      return Object.is(left, right);
    case "equals":
      return expected && equalFixed(actual, expected);
    case "subset":
      return expected && equalLiterals(actual, expected, equalFixed, true);
    case "contains":
      if (actual.kind === "array") return expected && actual.items.some((item) => equalFixed(item, expected));
      return typeof left === "string" && typeof right === "string" ? left.includes(right) : undefined;
    default:
      if (typeof left !== "number" || typeof right !== "number") return undefined;
      return { ">": left > right, ">=": left >= right, "<": left < right, "<=": left <= right }[predicate as ">"];
  }
}
