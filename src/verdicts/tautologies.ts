import { Origin } from "../model/origins.js";
import { likely, samePlace, writtenProperty } from "../model/reading.js";
import type { Check, Claim } from "../model/trace.js";
import type { Value } from "../model/values.js";
import { checksIn, isFailMarker, ownNode } from "./checks.js";
import { claimsOf, isEquality } from "./claims.js";
import { equalFixed, isFixed, outcomeOf } from "./constants.js";
import { argumentAssignedTo, functionOf, mayBeGetter, resultTypeOf } from "./definitions.js";
import type { Finding, Hearing } from "./findings.js";
import { alwaysThere } from "./presence.js";
import { repeatedSteps } from "./sameness.js";
import { assertsTypes, hasSubject } from "./subject.js";
import { anyTitleSays } from "./titles.js";

type Evidence = Pick<Finding<"tautological">, "reason" | "data">;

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
  // A test for the compiler has to use its variables, and to assert something.
  if ((evidence.reason === "alwaysThere" || evidence.reason === "constant") && assertsTypes(hearing.test))
    return undefined;
  return { defect: "tautological", node, ...evidence };
}

function evidenceFor(hearing: Hearing, claim: Claim, check: Check): Evidence | undefined {
  const { predicate, negated, actual, expected } = claim;
  if (outcomeOf(claim)) {
    const isComputed = (check.actual.origins | (expected?.origins ?? 0)) & Origin.computed;
    const { trace, test } = hearing;
    const isAboutTypes = anyTitleSays(test, "types") && (trace.checksTypes || trace.annotated.length > 0);
    // A test that works out its own answer is reported for having no subject.
    if (isAboutTypes || ((isComputed || trace.worksOutBranches) && !hasSubject(hearing))) return undefined;
    // A sum or a length that is spelt out beside real checks is a note on the test's input.
    const isPrecondition =
      isComputed && trace.checks.slice(0, 64).some(({ actual }) => actual.origins & Origin.outcome);
    return isPrecondition ? undefined : { reason: "constant" };
  }
  if (negated) return undefined;
  if (predicate === "truthy" || predicate === "defined") return alwaysThere(hearing, claim);
  if (!expected || !(isEquality(claim) || /^(subset|contains|[<>]=)$/.test(predicate))) return undefined;
  const isCopy =
    expected.kind === "object" &&
    expected.properties.size === 0 &&
    expected.rest === actual &&
    predicate !== "identical";
  if (actual === expected || (isCopy && actual.kind === "call" && !expected.escapedIn && actual.tick + 1 >= check.tick))
    return isStable(actual) ? { reason: "self" } : undefined;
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

/** Both sides are written alike, and nothing happened between them. */
function repetition(hearing: Hearing, claim: Claim, given: Value): Evidence | undefined {
  const { model, test, trace } = hearing;
  const { predicate } = claim;
  const [actual, expected] = [throughHelper(claim.actual), throughHelper(given)];
  if (actual.kind !== expected.kind || (actual.kind !== "call" && actual.kind !== "member")) return undefined;
  const steps = repeatedSteps(actual, expected);
  if (!steps?.length || anyTitleSays(test, "sameness")) return undefined;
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
  // A count of calls beside it shows that caching is the point, and a denial of sameness that sameness is.
  const isThePoint = (check: Check): boolean =>
    check.predicate === "called" ||
    (check.negated &&
      (check.actual === actual || check.actual === expected || callsSame(check.actual, check.expected)));
  if (trace.checks.some(isThePoint)) return undefined;
  if (predicate === "identical") {
    const definition = actual.kind === "call" ? functionOf(model, actual) : undefined;
    if (!definition || !resultTypeOf(definition)) return undefined;
  }
  return { reason: "sameCall" };
}

function callsSame(left: Value, right: Value | undefined): boolean {
  return left.kind === "call" && right?.kind === "call" && samePlace(left.callee, right.callee);
}

function throughHelper(value: Value): Value {
  return value.kind === "either" && !value.cell && likely(value).kind === "call" ? likely(value) : value;
}

function readBack({ model, test }: Hearing, actual: Value, expected: Value): Evidence | undefined {
  if (actual.kind !== "member" || actual.key === undefined) return undefined;
  const made = actual.owner;
  if (made.kind !== "call" || !made.isNew || actual.tick !== made.tick + 1) return undefined;
  const isInput = (arg: Value | undefined): boolean =>
    arg !== undefined &&
    (likely(arg) === likely(expected) || (arg.kind === "constant" && isFixed(expected) && equalFixed(arg, expected)));
  const isGiven = made.args.some((arg) => isInput(arg) || isInput(writtenProperty(arg, actual.key ?? "")));
  if (!isGiven || anyTitleSays(test, "construction") || !isInput(argumentAssignedTo(model, made, actual.key)))
    return undefined;
  return { reason: "readBack", data: { key: actual.key } };
}
