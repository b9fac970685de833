import { calleeName, likelyConstant, likelyNumber, moduleOf, receiverOf, samePlace } from "../model/reading.js";
import { dottedName, type Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Check, Region, Sleep, Trace } from "../model/trace.js";
import type { Call } from "../model/values.js";
import type { Policy } from "../strategy/strategy.js";
import { ownNode } from "../verdicts/checks.js";
import { claimsOf, isEquality } from "../verdicts/claims.js";
import { functionOf } from "../verdicts/definitions.js";
import { firstOfEach, isInFake, textBefore, trailOf } from "./trail.js";

export interface FixedWait {
  readonly node: Node;
  readonly milliseconds: number | undefined;
  /** The helpers that lead to it; empty where the test waits itself. */
  readonly trail: string;
}

const SLEEP_NAME = /^(?:sleep|delay|wait|pause)(?:Ms)?$/;
const POLLS = /\b(?:waitFor|waitUntil|toPass|poll)\b/;
const CALLS_SLEEP = /await (?:\w+\.)?(?:sleep|delay|wait|pause)/;

export function fixedWaitsOf(model: FileModel, { time }: Policy): FixedWait[] {
  const mayImport = CALLS_SLEEP.test(model.file.text);
  if (!mayImport && model.traces.every(({ sleeps }) => sleeps.length === 0)) return [];
  const fakesAnywhere = model.traces.some(({ fakeTimers }) => fakeTimers);
  const waits = model.traces.flatMap((trace) =>
    [...trace.sleeps, ...(mayImport ? importedSleeps(model, trace) : [])].flatMap((sleep, index) => {
      const milliseconds = likelyNumber(sleep.duration);
      const isFlush =
        !sleep.duration ||
        (milliseconds ?? Infinity) <= 1 ||
        (sleep.duration.kind === "constant" && milliseconds === undefined);
      const isFaked =
        sleep.phase === "collect"
          ? fakesAnywhere
          : trace.fakeTimers && !(index >= trace.realTimersFrom && index < trace.sleeps.length);
      const isExcused = time === "lenient" && (!holdsTestUp(sleep) || showsNotYet(trace, sleep));
      const node = isFlush || isFaked || isExcused ? undefined : ownNode(sleep);
      return node ? [{ node, milliseconds, trail: trailOf(sleep, node) }] : [];
    }),
  );
  return firstOfEach(waits, ({ node }) => node);
}

/** Awaited calls of a package's or the project's `sleep(ms)`, in a test that is about something else. */
function importedSleeps(model: FileModel, { calls, sleeps }: Trace): Sleep[] {
  const isSleep = (call: Call): boolean => {
    if (!call.awaited || call.args.length !== 1 || !SLEEP_NAME.test(calleeName(call) ?? "")) return false;
    const module = receiverOf(call);
    if (module?.kind !== "module" || likelyNumber(call.args[0]) === undefined) return false;
    if (!/await\s+$/.test(textBefore(call)) || sleeps.some(({ node }) => node === call.node)) return false;
    if (module.ref.kind !== "subject") return module.ref.id !== "";
    const runsOtherCode = calls.some(
      (other) => moduleOf(other)?.ref.kind === "subject" && calleeName(other) !== calleeName(call),
    );
    const definition = runsOtherCode ? functionOf(model, call) : undefined;
    return (
      definition !== undefined && definition.scope.file.text.slice(...definition.node.range).includes("setTimeout(")
    );
  };
  return calls.filter(isSleep).map((call) => ({ ...call, duration: call.args[0] }));
}

/** A loop that goes through all its items or counts to its end. Any other polls, or maps concurrent work. */
function runsEveryRound({ node, frame }: Region): boolean {
  const counts =
    node.type === "ForStatement" &&
    node.test?.type === "BinaryExpression" &&
    node.update !== null &&
    node.test.left.type === "Identifier" &&
    /^<=?$/.test(node.test.operator);
  const isBounded = counts || node.type === "ForOfStatement" || node.type === "ForInStatement";
  return isBounded && !/\b(?:break|return|throw)\b/.test(frame.file.text.slice(...node.range));
}

/** The test lets time pass to show that something waits, and later that it happens. There is no condition to wait for. */
function showsNotYet({ checks }: Trace, sleep: Sleep): boolean {
  const end = ownNode(sleep)?.range[1] ?? Infinity;
  const isLater = (check: Check): boolean => check.phase === "test" && (ownNode(check)?.range[0] ?? 0) >= end;
  const [next, ...later] = checks.slice(0, 64).filter(isLater).flatMap(claimsOf);
  if (!next || sleep.phase !== "test") return false;
  const isAbsence = next.negated
    ? /^(called|truthy)$/.test(next.predicate)
    : isEquality(next) && likelyConstant(next.expected) === false;
  return isAbsence && later.some(({ actual }) => samePlace(actual, next.actual));
}

/** False for latency inside a double, a pause between polls, and a deadline raced against work. */
function holdsTestUp(sleep: Sleep): boolean {
  const { region, phase } = sleep;
  if (region.deferred || phase === "collect" || isInFake(sleep)) return false;
  for (let loop = region.repeated; loop?.shape.kind === "loop"; loop = loop.parent?.repeated) {
    if (!runsEveryRound(loop) || region.optional?.shape.kind !== "loop") return false;
  }
  // A helper that sleeps only on some condition is retrying.
  if (region.optional && !region.optional.frame.own && region.optional.shape.kind !== "loop") return false;
  let waits = 0;
  for (let barrier = region.barrier; barrier && waits < 1000; waits++) {
    if (barrier.shape.kind === "race" || barrier.handedOn || (barrier.shape.kind === "task" && !barrier.waitedIn))
      return false;
    if (
      barrier.shape.kind === "task" &&
      barrier.shape.what === "assertion" &&
      POLLS.test(dottedName(barrier.node) ?? "")
    )
      return false;
    barrier = (barrier.waitedIn ?? barrier.parent)?.barrier;
  }
  return true;
}
