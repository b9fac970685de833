import { Origin } from "../model/origins.js";
import { calleeName, calleePath, likely, likelyNumber, samePlace } from "../model/reading.js";
import { lineageOf } from "../model/tests.js";
import type { Check, Claim } from "../model/trace.js";
import type { Value } from "../model/values.js";
import { ownNode } from "./checks.js";
import { claimsOf, claimsOfCondition, isComparison, isEquality } from "./claims.js";
import type { Finding, Hearing } from "./findings.js";
import { titleSays } from "./titles.js";

type Evidence = Pick<Finding<"loose">, "reason" | "data" | "remedy">;

export function loosenessIn(hearing: Hearing, check: Check): Finding | undefined {
  if (check.predicate === "fail") return undefined;
  let evidence: Evidence | undefined;
  for (const claim of claimsOf(check)) {
    evidence = evidenceFor(hearing, claim);
    if (!evidence) return undefined;
  }
  const node = evidence && ownNode(check);
  return (
    evidence &&
    node && { defect: "loose", node, ...evidence, remedy: node === check.node ? evidence.remedy : undefined }
  );
}

function evidenceFor(hearing: Hearing, claim: Claim): Evidence | undefined {
  const { predicate, negated, actual, expected } = claim;
  if (negated) return undefined;
  if (predicate === "truthy") return looseAlternative(hearing, actual);
  if (!expected) return undefined;
  if (isComparison(claim))
    return expected.kind === "constant" && typeof expected.value === "number"
      ? looseBound(hearing, claim, expected.value)
      : undefined;
  if (isEquality(claim)) {
    const [operand] = expected.kind === "operation" ? expected.operands : [];
    const isPartial = expected.kind === "operation" && /^expect\.\w+(Containing|Matching)$/.test(expected.operator);
    return isPartial && operand ? matchesAnything(operand) : undefined;
  }
  if (predicate === "oneOf") return listsBothBooleans(expected);
  if (predicate === "contains")
    return (
      listsBothBooleans(actual) ??
      (actual.kind !== "array" && expected.kind === "constant" && expected.value === "" && !isSplitText(actual)
        ? { reason: "emptyText" }
        : undefined)
    );
  return predicate === "matches" || (predicate === "subset" && expected.kind === "object")
    ? matchesAnything(expected)
    : undefined;
}

/** A list can lack an empty string. */
function isSplitText(value: Value): boolean {
  const known = likely(value);
  const name = known.kind === "call" ? calleeName(known) : known.kind === "member" ? known.key : undefined;
  return name !== undefined && /^(split|map|filter)$|[a-rtv-z]s$/.test(name);
}

/** `a.length >= 0 || b`, and `x === true || x === false`. */
function looseAlternative(hearing: Hearing, value: Value): Evidence | undefined {
  if (value.kind !== "operation" || value.operator !== "||") return undefined;
  const sides = value.operands
    .map((operand) => claimsOfCondition(operand, true))
    .flatMap((claims) => (claims.length === 1 ? claims : []));
  const [first, second] = sides;
  if (
    first?.expected &&
    second?.expected &&
    isEquality(first) &&
    isEquality(second) &&
    samePlace(first.actual, second.actual)
  ) {
    return first.negated || second.negated ? undefined : bothBooleans([first.expected, second.expected]);
  }
  const found = sides
    .map((side) => (side.predicate === "truthy" ? undefined : evidenceFor(hearing, side)))
    .find(Boolean);
  return found && { ...found, remedy: undefined };
}

function listsBothBooleans(list: Value): Evidence | undefined {
  return list.kind === "array" && list.settled ? bothBooleans(list.items) : undefined;
}

function bothBooleans(values: readonly Value[]): Evidence | undefined {
  const has = (wanted: boolean): boolean => values.some((value) => value.kind === "constant" && value.value === wanted);
  return values.length === 2 && has(true) && has(false) ? { reason: "eitherBoolean" } : undefined;
}

function matchesAnything(expected: Value): Evidence | undefined {
  if (expected.kind === "object")
    return expected.settled && expected.properties.size === 0 ? { reason: "emptyShape" } : undefined;
  if (expected.kind === "array")
    return expected.settled && expected.items.length === 0 ? { reason: "emptyShape" } : undefined;
  if (expected.kind !== "constant") return undefined;
  if (expected.value === "") return { reason: "emptyText" };
  return expected.value instanceof RegExp && matchesEveryString(expected.value)
    ? { reason: "pattern", data: { pattern: String(expected.value) } }
    : undefined;
}

/** A pattern that matches the empty string matches at one end of any string, unless it looks around or is tied to both. */
function matchesEveryString({ source, flags }: RegExp): boolean {
  if (/^\^(\.|\[\\s\\S\]|\[\^\])\*\$$/.test(source)) return true;
  // Most patterns start with something that has to be there, and need not be compiled.
  if (/^\^?(?:[\w "'`<:/=#@-]|\\\W)[^*?{]/.test(source) && !source.includes("|")) return false;
  const structure = source.replaceAll(/\\[^bB]|\[(?:\\.|[^\]\\])*\]/g, "x");
  const isTied = /\\[bB]|\(\?<?[=!]/.test(structure) || (structure.includes("^") && structure.includes("$"));
  return !isTied && source.length < 200 && new RegExp(source, flags).test("");
}

function looseBound(hearing: Hearing, claim: Claim, bound: number): Evidence | undefined {
  const isLower = claim.predicate.startsWith(">");
  if (bound === (isLower ? -Infinity : Infinity))
    return titleSays(hearing.test, "finite") ? undefined : { reason: "infinite" };
  if (!isLower) return timeCeiling(hearing, claim.actual, bound);
  const alwaysHolds = claim.predicate === ">=" ? bound <= 0 : bound < 0;
  if (!alwaysHolds || !isSize(claim.actual) || hasUpperBound(hearing, claim.actual)) return undefined;
  return { reason: "size", remedy: { kind: "require-positive" } };
}

function isSize(value: Value): boolean {
  if (value.kind === "operation" && (value.operator === "??" || value.operator === "||")) {
    const [size, fallback] = value.operands;
    return size?.kind === "member" && isSize(size) && fallback?.kind === "constant" && Number(fallback.value) >= 0;
  }
  const known = value.kind === "either" && value.key !== undefined ? value : likely(value);
  if (known.kind === "member") return known.key === "length" || known.key === "size" || known.key === "byteLength";
  if (known.kind !== "call") return false;
  return (
    calleePath(known) === "Math.abs" ||
    (known.args.length === 0 && /^(count|size|callCount)$/.test(calleeName(known) ?? ""))
  );
}

function hasUpperBound({ trace }: Hearing, size: Value): boolean {
  return trace.checks
    .slice(0, 256)
    .some((check) =>
      claimsOf(check).some(({ predicate, actual }) => predicate.startsWith("<") && samePlace(actual, size)),
    );
}

export function isElapsedTime(value: Value): boolean {
  const known = likely(value);
  return (
    known.kind === "operation" &&
    known.operator === "-" &&
    known.operands.every(({ origins, kind }) => origins & Origin.clock && kind !== "operation")
  );
}

function timeCeiling({ test, trace, standards }: Hearing, actual: Value, ceiling: number): Evidence | undefined {
  if (!isElapsedTime(actual) || trace.fakeTimers) return undefined;
  const timeout = likelyNumber(trace.timeout ?? lineageOf(test).find((each) => each.timeout)?.timeout);
  const { budgetMs } = standards;
  let limit: string | undefined;
  if (timeout && ceiling > timeout) limit = `the test's own timeout of ${timeout} ms`;
  else if (budgetMs && ceiling > 100 * budgetMs) limit = `a hundred times its tier's budget of ${budgetMs} ms`;
  return limit === undefined ? undefined : { reason: "ceiling", data: { ceiling: String(ceiling), limit } };
}
