import { Origin } from "../model/origins.js";
import { likelyText, samePlace, walk } from "../model/reading.js";
import type { Node } from "../model/syntax.js";
import { lineageOf, type FileModel, type Test } from "../model/tests.js";
import type { Check, Claim, Trace } from "../model/trace.js";
import type { Call, Value } from "../model/values.js";
import type { Policy } from "../strategy/strategy.js";
import { ownNode } from "../verdicts/checks.js";
import { claimsOf, isComparison } from "../verdicts/claims.js";
import { firstOfEach, trailOf } from "./trail.js";

export interface ClockRead {
  readonly node: Node;
  readonly trail: string;
  /** The assertion that it reaches; missing where time is injected and any read is wrong. */
  readonly check: Check | undefined;
}

const PERFORMANCE = /\bperf(?:ormance)?\b|benchmark|\bbench\b/i;

function isClockRead(value: Value): value is Call {
  return (
    value.kind === "call" &&
    (value.origins & Origin.clock) !== 0 &&
    !(value.callee.origins & Origin.clock) &&
    value.args.length === 0
  );
}

export function clockReadsOf(model: FileModel, { time }: Policy): ClockRead[] {
  const reads = model.tests.flatMap((test) => {
    const { trace } = test;
    if (!trace || trace.fakeTimers || !(trace.touched & Origin.clock)) return [];
    const found =
      time === "injected"
        ? trace.calls.filter(isClockRead).map((read) => ({ read, check: undefined }))
        : assertedReads(model, test, trace);
    return found.flatMap(({ read, check }) => {
      const node = ownNode(read);
      return node ? [{ node, trail: trailOf(read, node), check }] : [];
    });
  });
  return firstOfEach(reads, ({ node }) => node);
}

function assertedReads(model: FileModel, test: Test, trace: Trace): { read: Call; check: Check }[] {
  const claims = trace.checks.flatMap((check) =>
    check.style === "implicit" ? [] : claimsOf(check).map((claim) => ({ check, claim })),
  );
  return claims.flatMap(({ check, claim }) => {
    const reads = readsIn([
      claim.actual,
      ...(claim.expected ? [claim.expected] : []),
      ...(check.predicate === "called" ? check.args : []),
    ]);
    const [read] = reads;
    if (!read || !/^(identical|equals|subset|contains|called|opaque|[<>]=?)$/.test(claim.predicate)) return [];
    const isElapsed = reads.length > 1 && isComparison(claim);
    if (isElapsed ? isAboutPerformance(model, test) : isBracket(check, claim, read, claims)) return [];
    return [{ read, check }];
  });
}

/** Reads that the subject was never given. One that it was given is a fixture or a unique name, which it only echoes. */
function readsIn(values: readonly Value[]): Call[] {
  const reads: Call[] = [];
  for (const value of values) {
    walk(value, (part) => {
      if (isClockRead(part) && !(part.origins & (Origin.mixed | Origin.library))) reads.push(part);
      return (
        (part.origins & Origin.clock) !== 0 &&
        !(part.kind === "call" && part.origins & (Origin.library | Origin.unknown | Origin.double))
      );
    });
  }
  return reads;
}

/** A time from before the call as a lower bound, or from after it as an upper one, holds however slow the machine is. */
function isBracket(check: Check, claim: Claim, read: Call, claims: readonly { claim: Claim }[]): boolean {
  if (!isComparison(claim) || !claim.expected) return false;
  const clockIsExpected = readsIn([claim.expected]).length > 0;
  const isLowerBound = claim.predicate.startsWith(">") === clockIsExpected;
  if (isLowerBound === read.tick < check.tick) return true;
  return claims.some(
    ({ claim: other }) =>
      other.predicate[0] !== claim.predicate[0] &&
      isComparison(other) &&
      samePlace(other.actual, claim.actual) &&
      readsIn([other.expected ?? other.actual]).some((each) => each !== read),
  );
}

function isAboutPerformance({ file }: FileModel, test: Test): boolean {
  let found = PERFORMANCE.test(file.path.split(/[\\/]/).slice(-2).join(" "));
  for (const { title, options } of lineageOf(test)) {
    for (const value of [title, options]) {
      if (value)
        walk(
          value,
          (part) => !(found ||= PERFORMANCE.test(likelyText(part) ?? (part.kind === "member" ? (part.key ?? "") : ""))),
        );
    }
  }
  return found;
}
