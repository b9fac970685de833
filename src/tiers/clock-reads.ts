import { Origin } from "../model/origins.js";
import { calleeName, calleePath, likely, likelyNumber, likelyText, walk } from "../model/reading.js";
import { contains, methodName, type Node } from "../model/syntax.js";
import { lineageOf, type FileModel, type Test } from "../model/tests.js";
import type { Check, Claim, Trace } from "../model/trace.js";
import { originsOf, type Call, type Value } from "../model/values.js";
import type { Policy } from "../strategy/strategy.js";
import { isInLoop, ownNode } from "../verdicts/checks.js";
import { claimsOf, isComparison, isEquality } from "../verdicts/claims.js";
import { isElapsedTime } from "../verdicts/looseness.js";
import { firstOfEach, isInFake, trailOf } from "./trail.js";

export interface ClockRead {
  readonly node: Node;
  readonly trail: string;
  /** The assertion that it reaches; missing where time is injected and any read is wrong. */
  readonly check: Check | undefined;
  /** Which way the assertion bounds the time that something took, if it does. */
  readonly bound: "floor" | "ceiling" | undefined;
}

type Found = Pick<ClockRead, "check" | "bound"> & { readonly read: Call };

const PERFORMANCE =
  /\bperf(?:ormance)?\b|benchmark|\bbench\b|redos|\bdos\b|backtrack|quadratic|\blinear|pathological|catastrophic|malicious|throughput|latency|hostile|infinite|adversarial|\b(?:hang|stall)(?:s|ing)?\b/i;

const CLOCKS =
  /^(?:Date(?:\.now)?|(?:perf_hooks:)?performance\.now|process\.hrtime(?:\.bigint)?|dayjs:|moment:|luxon:DateTime\.now)$/;

function isClockRead(value: Value): value is Call {
  return value.kind === "call" && value.args.length === 0 && CLOCKS.test(calleePath(value) ?? "");
}

export function clockReadsOf(model: FileModel, { time }: Policy): ClockRead[] {
  const reads = model.tests.flatMap((test) => {
    const { trace } = test;
    if (!trace || trace.fakeTimers || !(trace.touched & Origin.clock)) return [];
    const anyReads = time === "injected" ? trace.calls.filter(isClockRead) : [];
    const found = [
      ...anyReads.map((read): Found => ({ read, check: undefined, bound: undefined })),
      ...assertedReads(model, test, trace),
    ];
    return found.flatMap(({ read, ...use }) => {
      const node = ownNode(read);
      return node ? [{ node, trail: trailOf(read, node), ...use }] : [];
    });
  });
  return firstOfEach(reads, ({ node }) => node);
}

function assertedReads(model: FileModel, test: Test, trace: Trace): Found[] {
  const timed = trace.checks.filter(
    ({ predicate, actual, expected, args }) =>
      predicate === "fail" || (actual.origins | (expected?.origins ?? 0) | originsOf(args)) & Origin.clock,
  );
  const claims = timed.flatMap((check) =>
    // A helper that throws once time is up has a deadline, not an expectation.
    check.style === "implicit" ||
    check.lacks ||
    (check.predicate === "fail" && (!check.frame.own || isInLoop(check.region)))
      ? []
      : claimsOf(check).map((claim) => ({ check, claim })),
  );
  return claims.flatMap(({ check, claim }) => {
    const expected = check.predicate === "called" ? check.args : claim.expected ? [claim.expected] : [];
    // A time somewhere in a text has no bearing on what else the text holds.
    const searched = claim.predicate === "contains" || claim.predicate === "matches";
    const expectedReads = readsIn(expected.flatMap(leavesOf));
    const reads = [...new Set([...readsIn(searched ? [] : [claim.actual]), ...expectedReads])];
    const [read] = reads;
    if (!read || !/^(identical|equals|subset|contains|matches|called|opaque|[<>]=?)$/.test(claim.predicate)) return [];
    // A time in a fake's records, or one that only has to differ, does not decide the result.
    if (isInFake(read) || (claim.negated && isEquality(claim)) || hasAmpleMargin(claim)) return [];
    const isElapsed = reads.length > 1 && isComparison(claim);
    if (
      isElapsed
        ? needsRealTime(model, test, claim)
        : isBracket(check, claim, read, claims) || isEcho(check, claim, read)
    )
      return [];
    const bound = claim.predicate.startsWith(">") ? "floor" : "ceiling";
    const hasFixedBound = isElapsed && isElapsedTime(claim.actual) && expectedReads.length === 0;
    return [{ read, check, bound: hasFixedBound ? bound : undefined }];
  });
}

/** The parts of an expected literal. One that other code was given is a fixture. */
function leavesOf(expected: Value): Value[] {
  const leaves: Value[] = [];
  walk(expected, (part) => {
    if (part.kind === "object" || part.kind === "array") return !part.escapedIn;
    if (part.kind === "operation" && part.operator.startsWith("expect.")) return true;
    const isUnsureLiteral = part.kind === "either" && /^(?:object|array)$/.test(likely(part).kind);
    if (!isUnsureLiteral) leaves.push(part);
    return isUnsureLiteral;
  });
  return leaves;
}

/** Reads that the subject was never given. One that it was given is a fixture or a unique name, which it only echoes. */
function readsIn(values: readonly Value[]): Call[] {
  const reads: Call[] = [];
  const parts = new Set(values);
  for (const part of parts) {
    if (!(part.origins & Origin.clock)) continue;
    if (!isClockRead(part)) for (const source of sourcesOf(part)) parts.add(source);
    else if (!(part.origins & (Origin.mixed | Origin.library))) reads.push(part);
  }
  return reads;
}

/** What a time, number or text was worked out from. A record that merely holds a time does not pass it on. */
function sourcesOf(value: Value): readonly Value[] {
  switch (value.kind) {
    case "operation":
      return value.operands;
    case "either":
      // The present as a fallback is seldom the value that a test asserts on.
      if (value.options.some(({ origins, kind }) => !(origins & Origin.clock) && kind !== "constant")) return [];
      return value.cell && "escapedIn" in value.cell && value.cell.escapedIn ? [] : value.options;
    case "promise":
      return [value.result];
    case "member":
      return /^\d+$/.test(value.key ?? "") ? [value.owner] : [];
    case "call": {
      const callee = likely(value.callee);
      if (callee.kind !== "member" || value.origins & (Origin.library | Origin.unknown | Origin.double)) return [];
      if (callee.key === "getTimezoneOffset") return [];
      if (callee.owner.kind === "array" && calleeName(value) === "join") return callee.owner.items;
      return callee.origins & Origin.outcome ? [] : [callee.owner, ...value.args];
    }
    default:
      return [];
  }
}

/** A time from before the call as a lower bound, or from after it as an upper one, holds however slow the machine is. */
function isBracket(check: Check, claim: Claim, read: Call, claims: readonly { claim: Claim }[]): boolean {
  if (/within|between/i.test(methodName(check.node) ?? "")) return true;
  if (!isComparison(claim) || !claim.expected) return false;
  // `a - b < n` bounds `a` by `b`.
  const difference = likely(claim.actual);
  const isDifference = difference.kind === "operation" && difference.operator === "-";
  const clockIsExpected = readsIn([claim.expected, ...(isDifference ? difference.operands.slice(1) : [])]).length > 0;
  const isLowerBound = claim.predicate.startsWith(">") === clockIsExpected;
  const isBefore = read.tick < check.tick && !(read.frame === check.frame && contains(check.node, read.node));
  // So does "no later than it was before the call", if no margin is added.
  const hasMargin = isDifference || likely(claim.expected).kind === "operation";
  if (isLowerBound === isBefore || (isBefore && !hasMargin)) return true;
  return claims.some(
    ({ claim: other }) =>
      other.predicate[0] !== claim.predicate[0] &&
      isComparison(other) &&
      readsIn([other.expected ?? other.actual]).some((each) => each !== read),
  );
}

/** The usual timeout of a test. */
const AMPLE_MS = 5000;

/** `> Date.now() - 60_000` holds for longer than the test may run. */
function hasAmpleMargin({ predicate, expected }: Claim): boolean {
  const bound = expected && likely(expected);
  const isEarlier = predicate.startsWith(">") && bound?.kind === "operation" && bound.operator === "-";
  return isEarlier && (likelyNumber(bound.operands[1]) ?? 0) >= AMPLE_MS;
}

/** A time some way back, from before the call, can equal a result only if the subject was given it. */
function isEcho(check: Check, claim: Claim, read: Call): boolean {
  const expected = claim.expected && likely(claim.expected);
  return (
    isEquality(claim) &&
    expected?.kind === "operation" &&
    expected.operator === "-" &&
    read.tick < check.tick &&
    !contains(check.node, read.node)
  );
}

/** No fake clock can stand in where speed is the point, or where another process takes the time. */
function needsRealTime(model: FileModel, test: Test, { predicate, expected }: Claim): boolean {
  const holdsAlways = predicate === ">=" && likelyNumber(expected) === 0;
  const spawns = test.trace?.calls.some((call) => calleePath(call)?.startsWith("child_process:")) === true;
  return holdsAlways || spawns || isAboutPerformance(model, test);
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
