import type * as Valibot from "valibot";
import { lazyLibrary } from "../project/lazy.js";
import { type CheckName, IO_KINDS, PRESET_NAMES, SEVERITIES } from "./vocabulary.js";

export const valibot = lazyLibrary<typeof Valibot>("valibot");

type Schema = ReturnType<typeof defineSchema>;

/** The content of a test-strategy.json, and of a preset. */
export type StrategyFile = Valibot.InferOutput<Schema>;
export type TierFields = NonNullable<NonNullable<StrategyFile["tiers"]>[string]>;
export type PolicyFields = Exclude<StrategyFile["untiered"], "forbid" | undefined>;
export type CheckEntry<Name extends CheckName> = NonNullable<NonNullable<StrategyFile["audit"]>[Name]>;

let schema: Schema | undefined;

/** The one definition behind the types, the validation and schema.json. */
export function strategySchema(): Schema {
  return (schema ??= defineSchema(valibot()));
}

/** What a check finds, in a sentence. */
export function checkDescription(name: CheckName): string {
  return valibot().getDescription(strategySchema().entries.audit.wrapped.entries[name].wrapped) ?? name;
}

// The return type is left to inference, because the other types are derived from it.
function defineSchema(v: typeof Valibot) {
  const field = <Inner extends Valibot.GenericSchema>(inner: Inner, description: string) =>
    v.optional(v.pipe(inner, v.description(description)));

  const text = v.pipe(
    v.string(),
    v.minLength(1, "must not be empty"),
    v.maxLength(1000, "must be at most 1,000 characters long"),
  );
  const list = v.array(text);
  const positive = v.pipe(v.number(), v.gtValue(0, "must be greater than 0"));

  const policy = {
    io: field(
      v.union([v.picklist(["all"]), v.array(v.picklist(IO_KINDS))]),
      'The kinds of I/O allowed: "all" (the default), or a list.',
    ),
    mocks: field(
      v.picklist(["any", "external", "recorded", "none"]),
      "What may be mocked: any (the default); external, only what is remote or non-deterministic; recorded, the same but answering from fixtures; none.",
    ),
    forbid: field(list, "Layers, packages and globs that its tests may not import."),
    forbidMocks: field(list, "Layers, packages and globs that its tests may not mock."),
    glue: field(v.boolean(), "May its tests run glue? Default: true."),
    dimensions: field(v.boolean(), "May its tests carry dimension tags? Default: true."),
    exactSql: field(v.boolean(), "May its tests compare whole SQL statements? Default: true."),
    snapshots: field(v.boolean(), "May a test rest on snapshots alone? Default: true."),
    time: field(
      v.picklist(["lenient", "injected"]),
      "lenient (the default), or injected for the stricter reading of no-sleep and no-wall-clock.",
    ),
    label: field(
      v.union([text, list]),
      "A word that each of its files must be labelled with, or a list of its spellings.",
    ),
    budgetMs: field(positive, "Guidance for the duration of one test, in milliseconds."),
  };

  const tier = v.strictObject({
    files: field(list, "Globs of its test files. They are tried before any folder or suffix."),
    folders: field(list, "Folders that mark it under a test root, such as unit or unit/core. The innermost wins."),
    suffixes: field(
      list,
      "Words that mark it in a file name, such as unit for cart.unit.test.ts. They win over folders.",
    ),
    browser: field(v.boolean(), "Does it take the Playwright and Cypress files that nothing else marks?"),
    ...policy,
  });

  const dimension = v.strictObject({
    values: field(list, "The values that may follow @name: in a tag."),
    required: field(v.boolean(), "Must each test have one, in the tiers that carry dimensions? Default: false."),
    multiple: field(v.boolean(), "May a test have several of its values? Default: false."),
  });

  const severity = v.picklist(SEVERITIES);
  const checkWith = <Options extends Valibot.ObjectEntries>(options: Options, finds: string) =>
    field(v.union([severity, v.strictTuple([severity, v.optional(v.strictObject(options))])]), finds);
  const check = (finds: string) => checkWith({}, finds);
  const tiers = field(list, "The tiers whose tests this check is about.");

  const checks = {
    "uncovered-scenario": check("A scenario with no marker."),
    "hollow-scenario": check("A scenario none of whose tests runs and can fail."),
    "cannot-fail": check("A test with no assertion that can fail."),
    "untraced-test": checkWith({ tiers }, "A scenario test that no scenario accounts for."),
    "orphan-marker": check("A marker for no known spec or scenario."),
    "invalid-marker": check("A malformed marker."),
    "duplicate-scenario": check("One title twice in a spec."),
    "empty-spec": check("A scenario section with no scenario."),
    "unreadable-file": check("A test or spec that cannot be parsed."),
    "unrecognised-test-file": check("A file named like a test in which no test is recognised."),
    "forbidden-io": check("A Python test that imports I/O which its tier forbids."),
    "impure-core": check("A core module that reaches I/O, a framework or glue."),
    "invalid-scenario-table": check("A scenario table's row with no oracle or no assertions."),
    "guard-only-oracle": check("A scenario table's row whose only oracle is an invariant or a golden file."),
    "unpaired-fixture": check("A fixture without its counterpart, such as x.ok.json without x.err.json."),
    "fixture-secret": check("A live-looking credential in a fixture."),
    "undocumented-trim": check("A trimmed fixture that its folder's README does not mention."),
    "unwired-invariants": checkWith({ tiers }, "Scenario tests that no afterEach invariant sweep covers."),
    "untested-backend": checkWith({ tiers }, "A store implementation that the shared store suite never runs against."),
    "missing-property-test": check("A core module with example tests and no property test."),
    "stale-characterisation": checkWith({ tiers }, "A characterisation test whose scenario another tier now covers."),
    "untested-route": check("An HTTP route that no test requests."),
    "untested-command": check("A CLI command that no test invokes."),
    "untested-function": check("With --coverage: a function that never ran."),
    "coverage-drop": check("With --coverage: a file whose coverage fell below the baseline's."),
    "over-budget": checkWith(
      { factor: field(positive, "How many times its tier's budget a test may take. Default: 10.") },
      "With --junit: a test far over its tier's budget.",
    ),
    "suite-shape": check("Test counts that contradict the shape."),
  } satisfies Record<CheckName, unknown>;

  return v.strictObject({
    $schema: field(v.string(), "Where an editor finds this schema."),
    preset: field(v.picklist(PRESET_NAMES), "The school of testing to start from."),
    extends: field(text, "The path of another strategy file, relative to this one."),
    tiers: field(
      v.record(v.string(), v.nullable(tier)),
      "Merged over the preset's tiers by name, field by field. null drops a tier and makes its folder a wrong place.",
    ),
    untiered: field(
      v.union([v.picklist(["forbid"]), v.strictObject(policy)]),
      'For test files in no tier: a policy, or "forbid".',
    ),
    shape: field(list, "Tier names, from the largest expected number of tests to the smallest."),
    layers: field(v.record(v.string(), list), "Named groups of globs and packages, for a tier's forbid to name."),
    support: field(list, "Globs of test helpers, fakes and fixtures, in place of the usual folders and names."),
    ignore: field(list, "Globs of what neither the rules nor the audit look at."),
    glue: field(list, "Globs of wiring code: CLI entry points, handlers, runners, the composition root."),
    core: field(list, "Globs of source that must stay free of I/O and frameworks."),
    ioModules: field(
      v.strictObject(v.entriesFromList(IO_KINDS, v.optional(list))),
      "More packages or globs for each kind of I/O.",
    ),
    allowMocks: field(list, "Packages or globs that may be mocked in any tier."),
    dimensions: field(
      v.record(v.string(), v.nullable(dimension)),
      "The @name:value tags that tests may carry, merged by name. null drops one.",
    ),
    testFunctions: field(list, "Name patterns of functions that declare a test and cannot be resolved."),
    assertionFunctions: field(list, "Name patterns of functions that assert and cannot be resolved."),
    markerFunctions: field(list, "Name patterns of functions that mark a test with a scenario and cannot be resolved."),
    specs: field(list, "Globs of spec files, in place of the conventional places."),
    audit: field(v.strictObject(checks), "For each check of the audit: a severity, or [severity, options]."),
  });
}
