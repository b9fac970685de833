import { chainOf, isProjectFile, moduleOf, walk } from "../../model/reading.js";
import type { Test } from "../../model/tests.js";
import type { Value } from "../../model/values.js";
import { isCoreFile } from "../../tiers/core-imports.js";
import type { Check } from "../check.js";
import { Definitions } from "../source/definitions.js";
import { fromTests } from "../source/from-tests.js";

/** The paths of the project files that a file's tests run. */
interface Facts {
  readonly byExample: readonly string[];
  readonly byProperty: readonly string[];
}

const PROPERTY_LIBRARY = /fast-check|^(?:jsverify|testcheck|(?:ava|jasmine|mocha)-(?:test)?check)$/;

export default {
  isIdle: (strategy) => strategy.core === undefined,
  extractor: fromTests(({ tests, imports }, { project }) => {
    const definitions = new Definitions(project);
    const byExample = new Set<string>();
    const byProperty = new Set<string>();
    for (const test of tests) {
      if (!isProperty(test)) {
        for (const call of test.trace?.calls ?? []) if (call.phase === "test") addHomeOf(call, definitions, byExample);
        continue;
      }
      const homes = new Set<string>();
      const seen = new Set<Value>();
      for (const call of test.trace?.calls ?? [])
        walk(call, (value) => (addHomeOf(value, definitions, homes), true), seen);
      // A property that the analysis could not follow may be about anything that its file imports.
      for (const path of homes.size > 0 ? homes : imports.map(({ ref }) => ref.id)) byProperty.add(path);
    }
    return { byExample: [...byExample], byProperty: [...byProperty] };
  }),
  *run({ audit, strategy, files, facts }) {
    const withProperty = new Set([...facts.values()].flatMap(({ byProperty }) => byProperty));
    const examples = new Map([...facts].flatMap(([test, { byExample }]) => byExample.map((path) => [path, test.path])));
    for (const { path } of files) {
      const example = examples.get(path);
      if (example === undefined || withProperty.has(path) || !isCoreFile(strategy, path)) continue;
      const message = `This core module has example tests (${audit.index.nameOf(example)}) and no property test. Add one that states what holds for every input, with fast-check for instance.`;
      yield { path, message, subject: "" };
    }
  },
} satisfies Check<"missing-property-test", Facts>;

function isProperty({ inputs, trace }: Test): boolean {
  if (!trace) return false;
  return inputs === "generated" || trace.calls.some((call) => PROPERTY_LIBRARY.test(moduleOf(call)?.ref.id ?? ""));
}

/** Adds the file that defines the export which a value comes from, looking through re-exports. */
function addHomeOf(value: Value, definitions: Definitions, homes: Set<string>): void {
  const [module, exported] = chainOf(value).reverse();
  if (module?.kind !== "module" || !isProjectFile(module.ref) || exported?.kind !== "member") return;
  const file = definitions.read(module.ref.id);
  const definition = file && exported.key !== undefined ? definitions.exported(file, exported.key) : undefined;
  homes.add(definition && "file" in definition ? definition.file.path : module.ref.id);
}
