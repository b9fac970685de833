import { fixedWaitsOf } from "../src/tiers/sleeps.js";
import { tightRange } from "../src/verdicts/lines.js";
import { defineRule } from "./support/define.js";

export default defineRule({
  name: "no-sleep",
  description: "Disallow waiting for a fixed time",
  messages: {
    sleep:
      "This waits {{time}}{{through}} in real time, which slows the suite and ties the test to timing. Wait for the condition itself, or move a fake clock.",
    injected:
      "This waits {{time}}{{through}}, and the strategy has time injected. Advance the injected clock, or use fake timers.",
  },
  check(analysis) {
    const { model } = analysis;
    if (!model) return [];
    const { policy } = analysis.place;
    return fixedWaitsOf(model, policy).map(({ node, milliseconds, trail }) => ({
      range: tightRange(node),
      messageId: policy.time === "injected" ? "injected" : "sleep",
      data: {
        time: milliseconds === undefined ? "for a fixed time" : `${milliseconds} ms`,
        through: trail && ` (${trail})`,
      },
    }));
  },
});
