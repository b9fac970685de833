import { clockReadsOf } from "../src/tiers/clock-reads.js";
import { ownNode } from "../src/verdicts/checks.js";
import { lineOf } from "../src/verdicts/lines.js";
import { defineRule } from "./support/define.js";

export default defineRule({
  name: "no-wall-clock",
  description: "Disallow tests whose result depends on the real clock",
  messages: {
    asserted:
      "This reads the real clock{{through}} for the assertion on line {{line}}, so the result depends on when and how fast the test runs. Use fake timers or a fixed time.",
    floor:
      "The assertion on line {{line}} requires real time to pass{{through}}, so the test takes that long. Use fake timers for a wait, or assert what causes the delay.",
    ceiling:
      "The assertion on line {{line}} limits real time{{through}}, so a slow machine fails it. Assert what makes it fast, or tag the test as a performance test.",
    injected:
      "This reads the real clock{{through}}, and the strategy has time injected. Use the injected clock, fake timers or a fixed time.",
  },
  check(analysis) {
    const { model } = analysis;
    if (!model) return [];
    return clockReadsOf(model, analysis.place.policy).flatMap(({ node, trail, check, bound }) => {
      const assertion = check && ownNode(check);
      // A time ceiling that guards nothing is one defect, and another rule's.
      if (assertion && analysis.findings("loose").some((loose) => loose.node === assertion)) return [];
      const data = { through: trail && ` (${trail})`, line: lineOf(model.file, assertion ?? node) };
      return [{ range: node.range, messageId: bound ?? (check ? "asserted" : "injected"), data }];
    });
  },
});
