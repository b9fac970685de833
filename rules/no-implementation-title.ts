import { likelyText } from "../src/model/reading.js";
import { catalogueFor } from "../src/scenarios/catalogue.js";
import { withoutTags } from "../src/scenarios/tags.js";
import { headOf, siteOf } from "../src/verdicts/judge.js";
import { says, titleText } from "../src/verdicts/titles.js";
import { defineRule } from "./support/define.js";
import { withoutRepeats } from "./support/rewording.js";

export default defineRule({
  name: "no-implementation-title",
  description: "Disallow test titles that name a call, or nothing, instead of a behaviour",
  type: "suggestion",
  messages: {
    namesCall: '"{{title}}" names a call, which a refactoring may change. Say what the caller gets or sees.',
    blank: '"{{title}}" does not tell what broke when this test fails. Say what happens, and when.',
  },
  check(analysis) {
    const { model } = analysis;
    if (!model) return [];
    const reports = model.tests.flatMap((test) => {
      const title = withoutTags(titleText(test));
      // The computed parts of a title may say all that its words do not.
      const isWhole = likelyText(test.title) !== undefined;
      const messageId = says(title, "namesCall") ? "namesCall" : isWhole && says(title, "blank") && "blank";
      const site = messageId && siteOf(model, test);
      if (!site || catalogueFor(analysis.strategy).scenariosIn().find(title)) return [];
      return [{ range: headOf(site).range, messageId, data: { title } } as const];
    });
    return withoutRepeats(reports);
  },
});
