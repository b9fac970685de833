import { likelyNumber, LONGEST_CHAIN } from "../model/reading.js";
import type { Check } from "../model/trace.js";
import { isControlledBySubject } from "./collections.js";
import type { Hearing } from "./findings.js";

const guarding = new WeakMap<Hearing, boolean>();

/** A plan guards only what it needs in order to be met. */
export function planGuards(hearing: Hearing): boolean {
  const { test, trace } = hearing;
  // AVA fails a test in which no assertion ran.
  const plan = trace.plan ?? (test.runner.context === "ava" ? { count: undefined, counts: "context" } : undefined);
  if (!plan) return false;
  let guards = guarding.get(hearing);
  if (guards === undefined) {
    const sure = trace.checks.filter((check) => check.style === plan.counts && surelyRuns(check)).length;
    // A count taken from the result is met by an empty one too.
    guards =
      !(plan.count && isControlledBySubject(plan.count)) &&
      (plan.count ? (likelyNumber(plan.count) ?? Infinity) : 1) > sure;
    guarding.set(hearing, guards);
  }
  return guards;
}

function surelyRuns({ region, phase, lacks }: Check): boolean {
  if (phase !== "test" || lacks || region.optional) return false;
  for (let barrier = region.barrier, left = LONGEST_CHAIN; barrier; barrier = barrier.waitedIn.barrier) {
    // What follows a call that throws, or a promise that rejects, is not reached.
    if (barrier.shape.kind !== "task" || barrier.waitedIn?.shape.kind === "try" || !barrier.waitedIn || --left === 0)
      return false;
  }
  return true;
}
