import { projectOf } from "../analyses.js";
import type { Check } from "../check.js";
import { idleFunctions } from "../coverage/idle-functions.js";
import { measuredAmong } from "../coverage/measured.js";

export default {
  isIdle: (_strategy, { coverage }) => coverage === undefined,
  *run({ audit, strategy, files }) {
    for (const [path, coverage] of measuredAmong(files, audit)) {
      const file = coverage.functions.some(({ ran }) => !ran) ? projectOf(strategy).read(path) : undefined;
      for (const { description, line, column } of file ? idleFunctions(coverage, file) : []) {
        const message = `${description} never ran in the tests. Add a test that reaches it, or delete it.`;
        yield { path, line, column, message, subject: description };
      }
    }
  },
} satisfies Check<"untested-function">;
