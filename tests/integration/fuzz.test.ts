import * as parser from "@typescript-eslint/parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lint, PRELUDE } from "../support/lint.js";
import { textsUnder } from "../support/samples.js";

const SEED = 20_260;
const RUNS = 200;

type Range = [number, number];

interface Sample {
  readonly text: string;
  readonly statements: Range[];
  readonly expressions: Range[];
}

const EXPRESSION = /^(Identifier|Literal|TemplateLiteral|(?!TS|JSX).*Expression)$/;

/** Nothing, if the text does not parse. */
function toSample(text: string): Sample[] {
  const sample: Sample = { text, statements: [], expressions: [] };
  let parsed;
  try {
    parsed = parser.parseForESLint(text, { range: true });
  } catch {
    return [];
  }
  const nodes: { type: string; range: Range }[] = [parsed.ast];
  for (const node of nodes) {
    for (const key of parsed.visitorKeys[node.type] ?? []) {
      const children = [Reflect.get(node, key)].flat().filter(Boolean);
      nodes.push(...children);
      const isName = /^(id|key|property|params?|imported|local|source|typeName)$/.test(key);
      for (const { type, range } of children) {
        if (/(Statement|^VariableDeclaration)$/.test(type)) sample.statements.push(range);
        else if (EXPRESSION.test(type) && !isName) sample.expressions.push(range);
      }
    }
  }
  return sample.statements.length > 0 && sample.expressions.length > 0 ? [sample] : [];
}

/** The cases of a file of tables, with the lines of both twins, several to a file. */
function casesIn(tables: string): string[] {
  const bodies = tables
    .split(/^#\?? .*\n/m)
    .slice(1)
    .map((entry) => entry.split(/^(?:> |=== |`)/m)[0]!.replace(/^[-+]|[«»]|^. import .*/gm, ""));
  const tests = bodies.map((body) =>
    /^ +(it|test|describe)\b/m.test(body) ? `{${body}}` : `it("lends", async (t) => {${body}});`,
  );
  return tests.flatMap((_, at) => (at % 3 === 0 ? [PRELUDE + tests.slice(at, at + 3).join("\n")] : []));
}

const SAMPLES = [
  ...textsUnder("docs/examples", /\.test\.ts$/),
  ...textsUnder("tests/e2e", /\.test\.ts$/),
  ...["rules", "dialects"].flatMap((folder) => textsUnder(`tests/integration/${folder}`, /\.ts$/)).flatMap(casesIn),
].flatMap(toSample);

const sample = fc.noBias(fc.constantFrom(...SAMPLES));
const place = fc.noBias(fc.nat());
const pick = (ranges: Range[], at: number): Range => ranges[at % ranges.length]!;
const put = (text: string, [start, end]: Range, piece: string) => text.slice(0, start) + piece + text.slice(end);

/** What stands in an editor for a moment, on the way to an expression. */
const HALF_TYPED = [
  ...["expect", "expect()", "expect().not", "expect(a).toBe()", "expect(...a).toEqual(...b)", "expect.assertions()"],
  ...[
    "it()",
    "it(a)",
    "it.each()()",
    "it.each``",
    "describe()",
    "test.extend()",
    "beforeEach()",
    "t.plan()",
    "t.test()",
  ],
  ...["vi.mock()", "vi.spyOn()", "vi.fn().mockReturnValue()", "assert()", "assert.equal()", "assert.throws()"],
  ...["require()", "import(a)", "new Promise()", "Promise.all()", "a.then()", "a.catch()", "a.forEach()", "[].every()"],
  ...[
    "setTimeout()",
    "Object.keys()",
    "Array.from()",
    "new RegExp('(')",
    "[, ,]",
    "undefined",
    "this",
    "1n / 0n",
    "a?.[b]?.()",
  ],
];

const MUTATIONS: Record<string, fc.Arbitrary<string>> = {
  "lines cut out": fc.tuple(sample, place, fc.integer({ min: 1, max: 4 })).map(([{ text }, at, count]) => {
    const lines = text.split("\n");
    return lines.toSpliced(at % lines.length, count).join("\n");
  }),
  "a statement from another file": fc.tuple(sample, place, sample, place).map(([host, at, donor, from]) => {
    return put(host.text, pick(host.statements, at), `{${donor.text.slice(...pick(donor.statements, from))}}`);
  }),
  "an expression from another file": fc.tuple(sample, place, sample, place).map(([host, at, donor, from]) => {
    return put(host.text, pick(host.expressions, at), `(${donor.text.slice(...pick(donor.expressions, from))})`);
  }),
  "a half-typed expression": fc
    .tuple(sample, place, fc.noBias(fc.constantFrom(...HALF_TYPED)))
    .map(([host, at, piece]) => {
      return put(host.text, pick(host.expressions, at), piece);
    }),
};

test.each(Object.entries(MUTATIONS))("no rule throws on a test file with %s", (_, mutated) => {
  let parsed = 0;

  fc.assert(
    fc.property(mutated, (code) => {
      if (lint(code, { rules: "strict" })[0]?.rule !== "syntax") parsed += 1;
    }),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );

  // Code that does not parse reaches no rule.
  expect(parsed).toBeGreaterThan(RUNS / 5);
});
