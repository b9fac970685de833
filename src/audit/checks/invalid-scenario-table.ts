import type { Check } from "../check.js";
import { tableRowsUnder } from "../table-rows.js";

const NOTHING = /^[\s\p{Pd}?.…]*$/u;

export default {
  *run({ audit, strategy }) {
    for (const { path, line, title, cells } of tableRowsUnder(audit, strategy)) {
      const empty = Object.entries({ Oracle: cells.oracle, Assertions: cells.assertions })
        .filter(([, text]) => text !== undefined && NOTHING.test(text))
        .map(([column]) => column);
      if (empty.length === 0) continue;
      const message = `The row "${title}" has nothing under ${empty.join(" or ")}. Say how a test knows the right answer, and what it checks.`;
      yield { path, line, message, subject: title };
    }
  },
} satisfies Check<"invalid-scenario-table">;
