import { dirname } from "node:path";
import { nearestManifest } from "../../project/manifest.js";
import { siteOf } from "../../verdicts/judge.js";
import { positionOf } from "../../verdicts/lines.js";
import { projectOf } from "../analyses.js";
import type { Check } from "../check.js";
import { isRunnerConfig, setUpFilesOf } from "../invariants/set-up-files.js";
import { installsSweep, unsweptTests } from "../invariants/sweeps.js";
import { isWithin } from "../project-index.js";
import { fromTests } from "../source/from-tests.js";
import { plural } from "../terminal.js";

/** How many of a file's tests it does not sweep itself, and where the first is. */
interface Facts {
  readonly count: number;
  readonly line: number;
  readonly column: number;
}

export default {
  extractor: fromTests((model, { place, strategy, project }) => {
    if (!strategy.audit["unwired-invariants"].options.tiers.includes(place.tier ?? "")) return undefined;
    const tests = unsweptTests(model, project);
    const site = tests[0] && siteOf(model, tests[0]);
    return site && { count: tests.length, ...positionOf(model.file, site.node.range[0]) };
  }),
  *run({ audit, strategy, facts }) {
    if (facts.size === 0) return;
    const project = projectOf(strategy);
    const sweptFolders = audit.index.files.flatMap(({ path }) => {
      if (!isRunnerConfig(path)) return [];
      const root = nearestManifest(path)?.folder ?? dirname(path);
      return (setUpFilesOf(path, project, root)?.some((file) => installsSweep(file, project)) ?? true) ? root : [];
    });
    for (const [{ path }, { count, line, column }] of facts) {
      if (sweptFolders.some((folder) => isWithin(folder, path))) continue;
      const message = `No invariant sweep runs after ${plural(count, "scenario test")} in this file. Import the module whose \`afterEach\` checks the invariants, or list it in the runner's set-up files.`;
      yield { path, line, column, message, subject: "" };
    }
  },
} satisfies Check<"unwired-invariants", Facts>;
