import { Origin } from "../model/origins.js";
import { likely, likelyNumber, rootOf, stemOf } from "../model/reading.js";
import { contains, type Node } from "../model/syntax.js";
import type { Attempt, Check, Claim, Region, Trace } from "../model/trace.js";
import { armOf, belongsToTest, checksIn, isExplicit, isFailMarker, ownNode } from "./checks.js";
import { claimsOf, isEquality, onlyExcludes } from "./claims.js";
import type { Hearing } from "./findings.js";
import { planGuards } from "./plans.js";
import { alike } from "./sameness.js";
import { assertionsAmong, contradicts, mark } from "./vacuous-conditionals.js";
import { isWitnessed } from "./witnesses.js";

/** Marks the assertions of a handler that a run with no error passes by. */
export function judgeCatch(hearing: Hearing, attempt: Attempt): void {
  const { trace, model } = hearing;
  const { body, handler, region } = attempt;
  if (!body || !handler || handler.to === handler.from || attempt.phase !== "test" || region.deferred) return;
  const handled = checksIn(trace, handler);
  const skippable = assertionsAmong(hearing, handled);
  const alwaysFails = handled.some((check) => isFailMarker(check) && armOf(check.region) === handler);
  if (skippable.length === 0 || alwaysFails || !belongsToTest(attempt, model.file)) return;
  if (isRequired(hearing, attempt, body, handler) || isKnownToThrow(hearing, attempt)) return;
  const said = skippable.flatMap(claimsOf);
  if (said.every((claim) => deniesError(claim, attempt)) || onlyExcludes(said)) return;
  const remedy = { kind: "fail-no-error-path", attempt } as const;
  mark(hearing, skippable, { defect: "vacuousConditional", reason: "catchOnly", node: handler.node, remedy });
}

/** Whether the path with no error checks something itself, or fails for want of what the handler does. */
function isRequired(hearing: Hearing, attempt: Attempt, body: Region, handler: Region): boolean {
  const { trace } = hearing;
  const { success, from, node, answers } = attempt;
  const noErrorPath = [{ from, to: body.to }, ...(success ? [success] : []), ...(handler.exit?.skipped ?? [])];
  // A `throw` in a callback is what provokes the error.
  const asserts = (check: Check): boolean =>
    !(check.style === "throw" && check.region.deferred) &&
    (isFailMarker(check) || isExplicit(check) || (check.actual.origins & Origin.unknown) !== 0);
  return (
    noErrorPath.some((range) => checksIn(trace, range).some(asserts)) ||
    planGuards(hearing) ||
    (handler.signals && !body.signals && !success?.signals) ||
    isWitnessed(hearing, handler) ||
    isWitnessed(hearing, body) ||
    isSpiedOn(trace, attempt, handler) ||
    (node.type !== "TryStatement" && answers && trace.checks.length > handler.to)
  );
}

/** One of its ways calls a spy, whose calls the test then checks. */
function isSpiedOn({ calls, checks }: Trace, { node, frame }: Attempt, handler: Region): boolean {
  const spies = calls.filter(
    (call) => call.callee.kind === "double" && call.frame === frame && contains(node, call.node),
  );
  return (
    spies.length > 0 &&
    checks.slice(handler.to).some(({ actual }) => spies.some(({ callee }) => callee === rootOf(actual)))
  );
}

/** The same call is asserted elsewhere to throw, and this one only looks at the error. */
function isKnownToThrow({ trace }: Hearing, { node, body, frame }: Attempt): boolean {
  const throwing = trace.checks.filter(({ predicate, negated }) => predicate === "throws" && !negated).slice(0, 16);
  if (throwing.length === 0) return false;
  const textOf = ({ range }: Node): string => frame.file.text.slice(...range);
  const isTried = ({ actual }: Check): boolean =>
    actual.kind === "promise"
      ? actual.task.frame === frame && textOf(node).includes(textOf(actual.task.node))
      : actual.kind === "call" && actual.triedIn === body;
  if (throwing.some(isTried)) return true;
  const probed = trace.calls.filter(({ region }) => region.barrier?.shape.kind === "probe").slice(0, 16);
  const known = [...throwing.map(({ actual }) => actual), ...probed];
  const isInAttempt = (call: (typeof probed)[number]): boolean =>
    call.region.barrier?.shape.kind === "try" || contains(node, ownNode(call) ?? call.region.node);
  return trace.calls.some((call) => isInAttempt(call) && known.some((other) => other !== call && alike(other, call)));
}

/** It says that there should be no error, or only what an error must not be. */
function deniesError(claim: Claim, { error }: Attempt): boolean {
  const isThere: Claim = { ...claim, predicate: "truthy", negated: false };
  if (likely(claim.actual) === error && contradicts(claim, isThere)) return true;
  const isCleanExit = isEquality(claim) && likelyNumber(claim.expected) === 0 && stemOf(claim.actual) === error;
  return isCleanExit || (claim.negated && rootOf(claim.actual) === error);
}
