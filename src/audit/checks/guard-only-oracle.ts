import type { Check } from "../check.js";
import { onlyGuards } from "../oracles.js";
import { tableRowsUnder } from "../table-rows.js";

export default {
  *run({ audit, strategy }) {
    for (const { path, line, title, cells } of tableRowsUnder(audit, strategy)) {
      if (!onlyGuards(cells.oracle)) continue;
      const message = `The row "${title}" rests on "${cells.oracle}" alone. Invariants and goldens (ranks 6 and 7) show that nothing broke or changed, not that the answer is right. Add an oracle of rank 1 to 5, such as a planted truth.`;
      yield { path, line, message, subject: title };
    }
  },
} satisfies Check<"guard-only-oracle">;
