import { likelyNumber } from "../model/reading.js";
import type { Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Sleep } from "../model/trace.js";
import type { Policy } from "../strategy/strategy.js";
import { ownNode } from "../verdicts/checks.js";
import { firstOfEach, trailOf } from "./trail.js";

export interface FixedWait {
  readonly node: Node;
  readonly milliseconds: number | undefined;
  /** The helpers that lead to it; empty where the test waits itself. */
  readonly trail: string;
}

export function fixedWaitsOf(model: FileModel, { time }: Policy): FixedWait[] {
  const fakesAnywhere = model.traces.some(({ fakeTimers }) => fakeTimers);
  const waits = model.traces.flatMap(({ sleeps, fakeTimers }) =>
    sleeps.flatMap((sleep) => {
      const milliseconds = likelyNumber(sleep.duration);
      const isFlush =
        !sleep.duration ||
        (milliseconds ?? Infinity) <= 1 ||
        (sleep.duration.kind === "constant" && milliseconds === undefined);
      const isFaked = sleep.phase === "collect" ? fakesAnywhere : fakeTimers;
      const node = isFlush || isFaked || (time === "lenient" && !holdsTestUp(sleep)) ? undefined : ownNode(sleep);
      return node ? [{ node, milliseconds, trail: trailOf(sleep, node) }] : [];
    }),
  );
  return firstOfEach(waits, ({ node }) => node);
}

/** False for latency inside a double, a pause between polls, and a deadline raced against work. */
function holdsTestUp({ region, phase }: Sleep): boolean {
  if (region.deferred || phase === "collect") return false;
  for (let loop = region.repeated; loop?.shape.kind === "loop"; loop = loop.parent?.repeated) {
    // Concurrent work, mapped over a list, and a loop with no end in sight are not one fixed wait.
    if (!loop.shape.over || loop.node.type === "CallExpression" || loop.frame.returns.length > 1 || loop.exit)
      return false;
  }
  // A helper that sleeps only on some condition is retrying.
  if (region.optional && !region.optional.frame.own && region.optional.shape.kind !== "loop") return false;
  let waits = 0;
  for (let barrier = region.barrier; barrier && waits < 1000; waits++) {
    if (barrier.shape.kind === "race" || barrier.handedOn || (barrier.shape.kind === "task" && !barrier.waitedIn))
      return false;
    barrier = (barrier.waitedIn ?? barrier.parent)?.barrier;
  }
  return true;
}
