import type { Check } from "../check.js";
import { COMPUTED, fullTitleOf } from "../summaries/summary.js";

export default {
  needs: "tests",
  *run({ audit, strategy, testFiles, options }) {
    // With no scenario to name, every test would be a finding.
    if (audit.index.catalogueOf(strategy).scenarios.length === 0) return;
    for (const { path, place, tests } of testFiles) {
      if (place.tier === undefined || !options.tiers.includes(place.tier)) continue;
      for (const test of tests) {
        // A wrong marker is another check's finding, and a computed title may well be a row's ID.
        const mayBeTraced = audit.ledger.isMarked(test) || test.title === COMPUTED;
        if (mayBeTraced || test.mode !== "run") continue;
        const message = `No scenario accounts for the ${place.tier} test "${test.title}". Mark it with its scenario, or add one to a spec.`;
        yield { path, line: test.line, column: test.column, message, subject: fullTitleOf(test) };
      }
    }
  },
} satisfies Check<"untraced-test">;
