import { isProjectFile } from "../../model/reading.js";
import { qualifiedTitleOf } from "../../scenarios/scenario-index.js";
import { relativePath } from "../../strategy/globs.js";
import { runtimeImportsOf } from "../../tiers/imports.js";
import { positionOf } from "../../verdicts/lines.js";
import type { Check } from "../check.js";
import type { Claim } from "../ledger.js";
import { fullTitleOf, type TestSummary } from "../summaries/summary.js";

interface LegacyImport {
  readonly specifier: string;
  readonly line: number;
  readonly column: number;
}

const LEGACY_NAME = /legacy_ref/i;
const IN_LEGACY_FOLDER = /(?:^|[/#@~])legacy_ref(?:\/|$)/i;
/** A script that records goldens, or a benchmark, has good cause to run the old code. */
const TOOLING = /^(?:scripts|bench|benchmarks?)\//;

export default {
  extractor: {
    wants: ({ role, path, strategy }, text) =>
      role === "source" &&
      LEGACY_NAME.test(text) &&
      ![IN_LEGACY_FOLDER, TOOLING].some((folder) => folder.test(relativePath(strategy.root, path))),
    extract: ({ file, project, strategy }) =>
      runtimeImportsOf(file, project)
        .filter(({ ref }) => IN_LEGACY_FOLDER.test(isProjectFile(ref) ? relativePath(strategy.root, ref.id) : ref.id))
        .map(({ specifier, node }) => ({ specifier, ...positionOf(file, node.range[0]) })),
  },
  *run({ audit: { ledger, index }, strategy, options, facts }) {
    const characterises = ({ file: { place } }: Claim): boolean => options.tiers.includes(place.tier ?? "");
    const reported = new Set<TestSummary>();
    for (const { scenario, claims } of ledger.accounts) {
      const successor = claims.find((claim) => !characterises(claim) && !claim.whyHollow)?.test;
      if (!successor) continue;
      for (const { file, test } of claims.filter(characterises)) {
        if (file.strategy !== strategy || reported.has(test)) continue;
        reported.add(test);
        const message = `"${qualifiedTitleOf(scenario)}" is now covered by the test at ${index.nameOf(successor.path)}:${successor.line}. Delete this characterisation test, or its marker if it pins more than that.`;
        yield { path: test.path, line: test.line, column: test.column, message, subject: fullTitleOf(test) };
      }
    }
    for (const [{ path }, imports] of facts) {
      for (const { specifier, line, column } of imports) {
        const message = `Product code imports "${specifier}". The legacy reference is kept only for tests to compare with. Move what is needed into the product.`;
        yield { path, line, column, message, subject: specifier };
      }
    }
  },
} satisfies Check<"stale-characterisation", LegacyImport[]>;
