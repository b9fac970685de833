import { glueUsesOf } from "../src/tiers/glue.js";
import { tightRange } from "../src/verdicts/lines.js";
import { defineRule } from "./support/define.js";
import { moveAdvice, testsOfTier } from "./support/tier-names.js";

export default defineRule({
  name: "no-glue-unit-test",
  description: "Disallow running wiring code in a tier that is kept free of it",
  messages: { glue: "{{tests}} may not run glue, and `{{code}}` is glue: {{why}}. {{advice}}" },
  check(analysis) {
    const { model } = analysis;
    if (!model || analysis.place.policy.glue) return [];
    const advice = moveAdvice(analysis, ({ glue }) => glue, "move the logic out of the glue and test it there");
    return glueUsesOf(model, analysis.strategy).map(({ node, code, why }) => ({
      range: tightRange(node),
      messageId: "glue",
      data: { tests: testsOfTier(analysis), code, why, advice },
    }));
  },
});
