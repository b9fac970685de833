import { qualifiedTitleOf } from "../../scenarios/scenario-index.js";
import type { Check } from "../check.js";

export default {
  *run({ audit, strategy, testFiles }) {
    const catalogue = audit.index.catalogueOf(strategy);
    const isPython = testFiles.length > 0 && testFiles.every(({ path }) => path.endsWith(".py"));
    for (const { scenario, path, status } of audit.ledger.requiredUnder(strategy)) {
      if (status !== "uncovered") continue;
      const fields = `spec=${JSON.stringify(scenario.spec)}, scenario=${JSON.stringify(catalogue.nameOf(scenario))}`;
      const marker = isPython ? `@pytest.mark.acceptance(${fields})` : `// @acceptance(${fields})`;
      const message = `No test covers "${scenario.title}". Put this above the test that does: ${marker}`;
      yield { path, line: scenario.line, message, subject: qualifiedTitleOf(scenario) };
    }
  },
} satisfies Check<"uncovered-scenario">;
