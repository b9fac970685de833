import { qualifiedTitleOf } from "../../scenarios/scenario-index.js";
import type { Check } from "../check.js";

const MOST_TESTS_NAMED = 3;

export default {
  *run({ audit, strategy }) {
    for (const { scenario, path, status, claims } of audit.ledger.requiredUnder(strategy)) {
      if (status !== "hollow") continue;
      const reasons = claims
        .slice(0, MOST_TESTS_NAMED)
        .map(({ test, whyHollow }) => `The test at ${audit.index.nameOf(test.path)}:${test.line} ${whyHollow}.`);
      if (claims.length > reasons.length) reasons.push(`${claims.length - reasons.length} more do not count either.`);
      const message = `"${scenario.title}" is covered in name only. ${reasons.join(" ")} It needs one test that runs and can fail.`;
      yield { path, line: scenario.line, message, subject: qualifiedTitleOf(scenario) };
    }
  },
} satisfies Check<"hollow-scenario">;
