import type { Check } from "../check.js";
import { fullTitleOf } from "../summaries/summary.js";

export default {
  needs: "verdicts",
  *run({ testFiles }) {
    for (const { path, tests } of testFiles) {
      for (const test of tests) {
        if (!test.cannotFail) continue;
        const { line, reason } = test.cannotFail;
        const message = `"${test.title}" cannot fail. ${line === test.line ? "" : `Line ${line}: `}${reason}`;
        yield { path, line: test.line, column: test.column, message, subject: fullTitleOf(test) };
      }
    }
  },
} satisfies Check<"cannot-fail">;
