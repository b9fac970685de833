import { resolve } from "node:path";
import type { Check } from "../check.js";

const WAY_OUT = "Mend it, or list it under `ignore`.";

export default {
  *run({ audit, strategy, testFiles }) {
    for (const { path, problem } of testFiles) {
      if (!problem) continue;
      const message = `The tests of this file are not known. ${sentence(problem.message)} ${WAY_OUT}`;
      yield { path, line: problem.line, message, subject: "" };
    }
    for (const { path, problem } of audit.index.unlisted.filter((folder) => folder.strategy === strategy)) {
      yield { path, message: `The tests and specs in this folder are not known. ${problem} ${WAY_OUT}`, subject: "" };
    }
    for (const { file, problem } of audit.index.catalogueOf(strategy).specs) {
      if (!problem) continue;
      const message = `The scenarios of this spec are not known. ${sentence(problem.message)} ${WAY_OUT}`;
      yield { path: resolve(strategy.root, file), line: problem.line, message, subject: "" };
    }
  },
} satisfies Check<"unreadable-file">;

function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
