import type { Check } from "../check.js";
import { fullTitleOf } from "../summaries/summary.js";

export default {
  isIdle: (_strategy, { outcomeOf }) => outcomeOf === undefined,
  needs: "tests",
  *run({ audit, testFiles, options }) {
    for (const file of testFiles) {
      const { tier = "untiered", policy } = file.place;
      if (policy.budgetMs === undefined) continue;
      for (const test of [...file.tests, ...file.borrowedTests]) {
        const outcome = test.mode === "run" ? audit.evidence.outcomeOf?.(file, test) : undefined;
        // A test that failed may only have waited for its timeout.
        if (outcome?.status !== "passed" || outcome.durationMs <= policy.budgetMs * options.factor) continue;
        const message = `"${test.title}" took ${Math.round(outcome.durationMs)} ms, more than ${options.factor} times the ${tier} budget of ${policy.budgetMs} ms. Move it to a slower tier, or find what it waits for.`;
        const position = test.path === file.path ? { line: test.line, column: test.column } : {};
        yield { path: file.path, ...position, message, subject: fullTitleOf(test) };
      }
    }
  },
} satisfies Check<"over-budget">;
