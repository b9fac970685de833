import type { Node } from "../../model/syntax.js";
import { positionOf } from "../../verdicts/lines.js";
import { projectOf } from "../analyses.js";
import { implementationsIn } from "../backends/implementations.js";
import { storesIn } from "../backends/stores.js";
import { reachedFrom, type SuiteRun, suiteRunsIn } from "../backends/suite-runs.js";
import type { Check } from "../check.js";
import { Definitions } from "../source/definitions.js";
import { fromTests } from "../source/from-tests.js";
import { productSources } from "../source/product.js";

export default {
  extractor: fromTests(suiteRunsIn),
  *run({ audit, strategy, files, testFiles, facts, options }) {
    const definitions = new Definitions(projectOf(strategy));
    const runsByPath = new Map([...facts].map(([{ path }, runs]) => [path, runs]));
    const inTier = new Set(
      testFiles.filter(({ place }) => options.tiers.includes(place.tier ?? "")).map((it) => it.path),
    );
    const stores = new Map<Node, { name: string; suite: string }>();
    const tested = new Set<Node>();

    for (const path of new Set([...inTier, ...testFiles.map((it) => it.path), ...runsByPath.keys()])) {
      const runs = runsByPath.get(path);
      // Another tier may run the suite too, but does not make a store of an interface.
      const matters = runs?.length !== 0 && (inTier.has(path) || stores.size > 0);
      const file = matters ? definitions.read(path) : undefined;
      if (!file) continue;
      // A file that the analysis could not follow may run the suite on whatever it names.
      if (!runs) for (const { node } of reachedFrom(file, file.program.range, definitions)) tested.add(node);
      for (const run of runs ?? []) {
        for (const { node, name, backends } of storesIn(file, run, definitions)) {
          if (inTier.has(path) && run.kind !== "unseen" && !stores.has(node))
            stores.set(node, { name, suite: file.path });
          for (const backend of backends) tested.add(backend.node);
        }
      }
    }
    if (stores.size === 0) return;

    const names = [...stores.values()].map(({ name }) => name);
    const sources = productSources(files, definitions, (text) => names.some((name) => text.includes(name)));
    for (const { file, node, name, contracts } of sources.flatMap((it) => implementationsIn(it, definitions))) {
      const [store] = contracts.flatMap((contract) => stores.get(contract.node) ?? []);
      if (!store || tested.has(node)) continue;
      const message = `The shared suite for \`${store.name}\` is never run against \`${name}\`. Run it, as ${audit.index.nameOf(store.suite)} shows.`;
      yield { path: file.path, ...positionOf(file, node.range[0]), message, subject: name };
    }
  },
} satisfies Check<"untested-backend", SuiteRun[]>;
