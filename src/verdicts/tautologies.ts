import { Origin } from "../model/origins.js";
import { calleeName, chainOf, likely, rootOf, truthOf } from "../model/reading.js";
import type { Check, Claim } from "../model/trace.js";
import type { Value } from "../model/values.js";
import { checksIn, isFailMarker, ownNode } from "./checks.js";
import { claimsOf, isBoolean, isEquality } from "./claims.js";
import { equalFixed, isFixed, outcomeOf } from "./constants.js";
import { argumentAssignedTo, functionOf, mayBeGetter, resultTypeOf, returnsPromise } from "./definitions.js";
import type { Finding, Hearing } from "./findings.js";
import { repeatedSteps } from "./sameness.js";
import { hasSubject } from "./subject.js";
import { anyTitleSays } from "./titles.js";

type Evidence = Pick<Finding<"tautological">, "reason" | "data">;

const LOCATOR = /^(locator|getBy[A-Z]\w+|frameLocator|first|last|nth|filter|and|or)$/;

export function tautologyIn(hearing: Hearing, check: Check): Finding | undefined {
  if (check.predicate === "fail" || check.style === "implicit") return undefined;
  let evidence: Evidence | undefined;
  for (const claim of claimsOf(check)) {
    // What a helper or a callback worked out is not the test's own doing.
    if (check.actual.kind === "either" && claim.actual !== check.actual) return undefined;
    evidence = evidenceFor(hearing, claim, check);
    if (!evidence) return undefined;
  }
  const node = evidence && ownNode(check);
  if (!evidence || !node || (evidence.reason === "constant" && marksArrival(hearing, check))) return undefined;
  return { defect: "tautological", node, ...evidence };
}

function evidenceFor(hearing: Hearing, claim: Claim, check: Check): Evidence | undefined {
  const { predicate, negated, actual, expected } = claim;
  if (outcomeOf(claim)) {
    const isComputed = (check.actual.origins | (expected?.origins ?? 0)) & Origin.computed;
    const { trace, test } = hearing;
    const isAboutTypes = anyTitleSays(test, "types") && (trace.checksTypes || trace.annotated.length > 0);
    // A test that works out its own answer is reported for having no subject.
    if (isAboutTypes || (isComputed && !hasSubject(hearing))) return undefined;
    return { reason: "constant" };
  }
  if (negated) return undefined;
  if (predicate === "truthy" || predicate === "defined") return presence(hearing, claim);
  if (!expected || !(isEquality(claim) || predicate === "subset" || predicate === ">=" || predicate === "<="))
    return undefined;
  if (actual === expected) return isStable(actual) ? { reason: "self" } : undefined;
  return repetition(hearing, claim, expected) ?? readBack(hearing, actual, expected);
}

/** Doubles and parts of libraries are looked up anew at each read, so two reads can be one value here and differ. */
function isStable({ kind }: Value): boolean {
  return kind !== "double" && kind !== "native" && kind !== "module";
}

/** `ok(true)` where getting there is the point: counted by a plan, in a callback that must run, or opposite a failure. */
function marksArrival({ trace }: Hearing, { region, actual, predicate }: Check): boolean {
  if (actual.kind !== "constant") return false;
  if (trace.plan?.count && (actual.value === true || predicate === "truthy" || region.optional)) return true;
  if (region.deferred && (trace.plan || trace.waitsForSignal || region.deferred.signals)) return true;
  const shape = region.optional?.shape;
  if (shape?.kind === "arm") return shape.branch.arms.some((arm) => checksIn(trace, arm).some(isFailMarker));
  if (shape?.kind === "catch")
    return (
      trace.plan !== undefined || checksIn(trace, { from: shape.attempt.from, to: region.from }).some(isFailMarker)
    );
  const handler = region.barrier?.shape.kind === "try" ? region.barrier.shape.attempt.handler : undefined;
  return handler !== undefined && checksIn(trace, handler).some(isFailMarker);
}

function presence(hearing: Hearing, { predicate, actual }: Claim): Evidence | undefined {
  const there = (what: string, instead: string): Evidence => ({ reason: "alwaysThere", data: { what, instead } });
  if (actual.kind === "operation" && predicate === "truthy")
    return isForced(actual, 0) ? { reason: "forced" } : undefined;
  if (actual.kind === "promise") return there("A promise", "Await it.");
  // What a helper made is unsure, so only a literal of the test's own is left here.
  if ((actual.kind === "object" || actual.kind === "array") && actual.madeBy?.own) {
    return actual.kind === "object" && actual.instanceOf
      ? undefined
      : there("A literal", "Assert on a result of the code under test.");
  }
  if (actual.kind !== "call" || isBoolean(actual)) return undefined;
  if (actual.isNew) return there("The result of `new`", "Assert on what the object does.");
  const root = rootOf(actual);
  if (root.kind === "opaque" && root.role === "browser" && LOCATOR.test(calleeName(actual) ?? "")) {
    return there("A locator", "Await `toBeVisible()` or another of its matchers.");
  }
  // If the test looks into it, it is no promise, and its source need not be opened.
  if (actual.awaited || !(actual.origins & Origin.outcome) || isLookedInto(hearing, actual)) return undefined;
  return returnsPromise(hearing.model, actual) ? there("A promise", "Await it.") : undefined;
}

function isLookedInto({ trace }: Hearing, value: Value): boolean {
  return trace.checks.slice(0, 64).some(({ actual }) => actual !== value && chainOf(actual).includes(value));
}

function isForced(value: Value, depth: number): boolean {
  if (value.kind !== "operation" || value.operator !== "||" || depth > 16) return depth > 0 && truthOf(value) === true;
  const [left, right] = value.operands as [Value, Value];
  const negates = (a: Value, b: Value): boolean => a.kind === "operation" && a.operator === "!" && a.operands[0] === b;
  return negates(left, right) || negates(right, left) || isForced(left, depth + 1) || isForced(right, depth + 1);
}

/** Both sides are written alike, and nothing happened between them. */
function repetition(hearing: Hearing, { predicate, actual }: Claim, expected: Value): Evidence | undefined {
  const { model, test, trace } = hearing;
  if (actual.kind !== expected.kind || (actual.kind !== "call" && actual.kind !== "member")) return undefined;
  const steps = repeatedSteps(actual, expected);
  if (!steps || anyTitleSays(test, "sameness")) return undefined;
  const calls = steps.filter((step) => step.kind === "call");
  const ticks = steps.map(({ tick }) => tick);
  const ownTicks = calls.reduce(
    (sum, call) => sum + (call.origins & Origin.outcome ? 1 : 0) + (call.awaited ? 1 : 0),
    0,
  );
  const elapsed = Math.max(...ticks) - Math.min(...ticks);
  if (calls.length === 0) {
    return elapsed === 0 && actual.kind === "member" && !(predicate === "identical" && mayBeGetter(model, actual))
      ? { reason: "self" }
      : undefined;
  }
  const runsSubject = calls.some((call) => call.origins & Origin.outcome && !call.isNew);

  if (!runsSubject || elapsed > ownTicks - (actual.kind === "call" ? 1 + Number(actual.awaited) : 0)) return undefined;
  // A count of calls beside it shows that caching is the point, and a denial of identity that copying is.
  const isThePoint = (check: Check): boolean =>
    check.predicate === "called" || (check.negated && (check.actual === actual || check.actual === expected));
  if (trace.checks.some(isThePoint)) return undefined;
  if (predicate === "identical") {
    const definition = actual.kind === "call" ? functionOf(model, actual) : undefined;
    if (!definition || !resultTypeOf(definition)) return undefined;
  }
  return { reason: "sameCall" };
}

function readBack({ model, test }: Hearing, actual: Value, expected: Value): Evidence | undefined {
  if (actual.kind !== "member" || actual.key === undefined) return undefined;
  const made = actual.owner;
  if (made.kind !== "call" || !made.isNew || actual.tick !== made.tick + 1) return undefined;
  const isInput = (arg: Value | undefined): boolean =>
    arg !== undefined &&
    (likely(arg) === likely(expected) || (arg.kind === "constant" && isFixed(expected) && equalFixed(arg, expected)));
  if (
    !made.args.some(isInput) ||
    anyTitleSays(test, "construction") ||
    !isInput(argumentAssignedTo(model, made, actual.key))
  )
    return undefined;
  return { reason: "readBack", data: { key: actual.key } };
}
