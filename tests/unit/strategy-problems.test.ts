import fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS } from "../../src/strategy/presets.js";
import { problemWith, strategyWith } from "../support/strategy.js";

test.each([
  ['{"ioModuels": {}}', 2, 'Unknown key `ioModuels`. Did you mean "ioModules"?'],
  ['{"tiers": {"unit": {"mock": "any"}}}', 21, 'Unknown key `tiers.unit.mock`. Did you mean "mocks"?'],
  ['{"untiered": {"tiem": "lenient"}}', 15, 'Unknown key `untiered.tiem`. Did you mean "time"?'],
  ['{"audit": {"suite-shapes": "off"}}', 12, 'Did you mean "suite-shape"?'],
  ['{"audit": {"over-budget": ["warn", {"facter": 2}]}}', 37, '`audit.over-budget[1].facter`. Did you mean "factor"?'],
  ['{"audit": {"empty-spec": "warning"}}', 26, 'not "warning". Did you mean "warn"?'],
  ['{"audit": {"empty-spec": ["warn", {}, 1]}}', 39, "`audit.empty-spec[2]` is one item too many."],
  ['{"dimensions": {"a": {"zzz": 1}}}', 23, "Use one of: values, required, multiple."],
  ['{"preset": "Tiered"}', 12, '"default", "tiered", "hexagonal" or "boundary", not "Tiered". Did you mean "tiered"?'],
  ['{"tiers": {"unit": {"io": ["databse"]}}}', 28, 'not "databse". Did you mean "database"?'],
  ['{"tiers": {"unit": {"io": false}}}', 27, '`tiers.unit.io` must be "all" or a list, not false.'],
  ['{"tiers": {"unit": {"budgetMs": 0}}}', 33, "`tiers.unit.budgetMs` must be greater than 0."],
  ['{"tiers": {"unit": "src"}}', 20, '`tiers.unit` must be an object or null, not "src".'],
  ['{"glue": "src/cli"}', 10, '`glue` must be a list, not "src/cli".'],
  ['{"glue": [""]}', 11, "`glue[0]` must not be empty."],
  ['{"tiers": []}', 11, "`tiers` must be an object, not a list."],
  ["null", 1, "The strategy must be an object, not null."],
  ['{"glue": [], "glue": []}', 2, "`glue` is given twice."],
  ['{"layers": {"constructor": 1}}', 13, "`layers.constructor` is a reserved name."],
  ['{"shape": ["unit", "integraton"]}', 20, '`shape[1]` names no tier: "integraton". Did you mean "integration"?'],
  ['{"audit": {"untraced-test": ["warn", {"tiers": ["e2"]}]}}', 49, 'names no tier: "e2". Did you mean "e2e"?'],
  [
    '{"tiers": {"unti": {"glue": true}}}',
    12,
    'A new tier needs `files`, `folders` or `suffixes`. Did you mean "unit"?',
  ],
  ['{"dimensions": {"size": {}}}', 17, "A new dimension needs `values`."],
  ['{"glue": [] "core": []}', 13, "This is not valid JSON: comma expected."],
  ["// nothing yet", 1, "The file is empty."],
])("%s is refused at column %i", (text, column, message) => {
  expect(problemWith(text)).toMatchObject({ line: 1, column, message: expect.stringContaining(message) });
});

test("comments, trailing commas and CRLF do not move the position", () => {
  const text = '{\r\n  // Wiring.\r\n  "glue": ["src/cli",],\r\n  "cor": [],\r\n}';
  expect(problemWith(text)).toMatchObject({ line: 4, column: 3 });
});

test("a damaged file is accepted or refused with a position inside it", () => {
  const valid = fc.constantFrom(
    ...Object.entries(PRESETS).map(([preset, data]) => JSON.stringify({ ...data, preset })),
  );
  const splice = fc.oneof(fc.string(), fc.json({ maxDepth: 2 }));
  fc.assert(
    fc.property(valid, fc.nat(), fc.nat(20), splice, (text, at, length, insert) => {
      const damaged = text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
      expect(problemWith(damaged)?.column ?? 1).toBeLessThanOrEqual(damaged.length + 1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("any value at any key is accepted or refused in plain words", () => {
  const paths = ["preset", "tiers", "tiers.unit", "tiers.unit.io", "untiered", "audit.over-budget", "dimensions.a"];
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const data = path.split(".").reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
      expect(problemWith(JSON.stringify(data))?.message ?? "").not.toMatch(/undefined|must be ,|\[object/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("no glob, however odd, matches a file outside its folder", () => {
  const glob = fc.string({ unit: fc.constantFrom(..."*?[](|)!+@\\/-a") });
  fc.assert(
    fc.property(glob, (tail) => {
      expect(strategyWith({ ignore: [`src/${tail}`] }).isIgnored("/repo/lib/a.ts")).toBe(false);
    }),
    { seed: 1, numRuns: 300 },
  );
});
