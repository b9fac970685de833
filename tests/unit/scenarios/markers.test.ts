import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCommentMarkers } from "../../../src/scenarios/comment-markers.js";
import { describeProblem, type Marker, readBracketTitle } from "../../../src/scenarios/marker.js";

const summary = (marker: Marker) => (marker.problem ? marker.problem.kind : [marker.spec?.text, marker.scenario.text]);
const read = (comment: string) => readCommentMarkers(comment, 0).map(summary);

describe("a marker in a comment", () => {
  test.each([
    '// @acceptance(spec="loans", scenario="lend a book")',
    "/* @acceptance( scenario: 'lend a book', spec: 'loans', ) */",
    '/// @acceptance("loans", `lend a book`) as agreed',
    '/**\r\n * Lends.\r\n * @acceptance(\r\n *   spec="loans",\r\n *   scenario="lend\r\n *     a book")\r\n */',
    '// @acceptance(spec="loans",\n  //   scenario="lend a book")',
    '/** Lends. @acceptance(spec="loans", scenario="lend a book", note="slow") */',
  ])("is read from %j", (comment) => {
    expect(read(comment)).toEqual([["loans", "lend a book"]]);
  });

  test("may follow another, and hold quotes and brackets", () => {
    expect(read(String.raw`// @acceptance("a", "say \"hi\" (twice)") @acceptance('b', 'it\'s C:\tmp')`)).toEqual([
      ["a", 'say "hi" (twice)'],
      ["b", String.raw`it's C:\tmp`],
    ]);
  });

  test.each([
    "// @acceptance",
    "// @acceptance markers are described in the manual",
    "// Each test needs @acceptance(spec, scenario)",
    '// Write `@acceptance(spec="a", scenario="b")`',
    '// Put @acceptance(spec="a", scenario="b") above a test',
    '// The form is @acceptance(spec="…", scenario="…")',
    '// For example: @acceptance(spec="a", scenario="b")',
    '// // @acceptance(spec="a", scenario="b")',
    '/*\n// @acceptance(spec="a", scenario="b")\ntest("x", () => {});\n*/',
  ])("is not found in %j", (comment) => {
    expect(read(comment)).toEqual([]);
  });

  test.each([
    ['(spec="a")', "has no `scenario`"],
    ["()", "has no `spec`"],
    ['(spec=" ", scenario="b")', "`spec` is empty"],
    ['(spec="a", senario="b")', "no field `senario`. Did you mean `scenario`?"],
    ['(Spec="a", scenario="b")', "no field `Spec`. Did you mean `spec`?"],
    ["(spec=a, scenario=b)", "cannot be read"],
    ['(spec="a", scenario="b', "cannot be read"],
  ])("tells what is wrong with %s", (rest, message) => {
    const problems = readCommentMarkers(`// @acceptance${rest}`, 0).flatMap(({ problem }) => problem ?? []);
    expect(problems.map(describeProblem)).toEqual([expect.stringContaining(message)]);
  });

  test("does not hide the next one by an unclosed quote", () => {
    expect(read('// @acceptance(spec="a\n// @acceptance("b", "c")')).toEqual(["malformed", ["b", "c"]]);
  });

  test("gives back any fields that were written, with their places", () => {
    const field = fc.string({ minLength: 1 }).filter((text) => text.trim() !== "");
    const property = fc.property(field, field, fc.nat(50), (spec, scenario, offset) => {
      const [first, second] = [JSON.stringify(spec), JSON.stringify(scenario)];
      const start = offset + "// @acceptance(".length;
      expect(readCommentMarkers(`// @acceptance(${first}, ${second})`, offset)).toMatchObject([
        { spec: { text: spec, range: [start, start + first.length] }, scenario: { text: scenario } },
      ]);
    });
    fc.assert(property, { seed: 2 });
  });

  test("lies inside the comment, whatever the comment holds", () => {
    const piece = fc.constantFrom("@acceptance(", ")", '"', "'", "\\", "\n", "//", "/*", "*/", "spec=", ",", " ", "a");
    const property = fc.property(fc.string({ unit: piece, maxLength: 40, size: "max" }), (comment) =>
      readCommentMarkers(comment, 7).every(({ range: [start, end] }) => 7 <= start && end <= comment.length + 7),
    );
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});

describe("a bracketed title", () => {
  test("gives its spec and scenario with their places", () => {
    expect(readBracketTitle("[a/b] [c] d", 10)).toMatchObject({
      spec: { text: "a/b", range: [11, 14] },
      scenario: { text: "[c] d", range: [16, 21] },
    });
  });

  test.each(["lends [a] book", "[loans]", "[] is empty"])("is not %j", (title) => {
    expect(readBracketTitle(title)).toBeUndefined();
  });

  test("has a problem if an annotation leaves a part empty", () => {
    expect(readBracketTitle("[loans]", 0, "annotation")?.problem).toMatchObject({ kind: "empty", field: "scenario" });
  });
});
