import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSpec } from "../../../src/scenarios/formats/index.js";

const PLAIN = "specs/001-loans/spec.md";
const TABLE = "docs/specs/loans.md";
const OPENSPEC = "openspec/specs/library/loans/spec.md";

const titlesIn = (file: string, text: string, listed = false) =>
  readSpec(file, text, listed).scenarios.map(({ title }) => title);

describe("a plain spec", () => {
  test("has the third-level headings of its scenario sections, with their lines", () => {
    const text =
      "## Acceptance Scenarios\n### Scenario: lend\n#### Given\n## Notes\n### fees\n## Acceptance Scenarios\n### renew";
    expect(readSpec(PLAIN, text).scenarios).toMatchObject([
      { spec: "001-loans", file: PLAIN, title: "lend", line: 2, format: "plain", pending: false },
      { title: "renew", line: 7 },
    ]);
  });

  test.each([
    "## ACCEPTANCE SCENARIOS *(mandatory)* ##",
    "##\u00a0Acceptance\u00a0Scenarios",
    "## 4. **Acceptance scenarios**",
    "Acceptance Scenarios\n---",
  ])("may head its section %j", (heading) => {
    expect(titlesIn(PLAIN, `${heading}\n\n### lend`)).toEqual(["lend"]);
  });

  test.each([
    ["**Scenario:** lend `a_book`   *now* ###", "lend a_book now"],
    ["read `__init__` and snake_case_names", "read __init__ and snake_case_names"],
    ["see [the rules](rules.md) &amp; 2 * 3 <!-- draft -->", "see the rules & 2 * 3"],
    ["parse Array<string>", "parse Array<string>"],
  ])("reads the heading %j as plain text", (heading, title) => {
    expect(titlesIn(PLAIN, `## Acceptance Scenarios\n### ${heading}`)).toEqual([title]);
  });

  test("holds no scenario in front matter, code, comments or quotations", () => {
    const text = [
      "\uFEFF---\n## Acceptance Scenarios\n### a\n---",
      "## Acceptance Scenarios\n~~~\n### b\n## End\n~~~\n<!--\n### c\n\n## End\n-->\n> ### d\n\n### lend",
    ].join("\n");
    expect(readSpec(PLAIN, text.replaceAll("\n", "\r\n")).scenarios).toMatchObject([{ title: "lend", line: 17 }]);
  });

  test("goes on past a divider right below a scenario's text", () => {
    expect(titlesIn(PLAIN, "## Acceptance Scenarios\n### lend\nOne book.\n---\n### renew")).toEqual(["lend", "renew"]);
  });

  test("tells its repeated titles and empty sections", () => {
    const spec = readSpec(
      PLAIN,
      "## Acceptance Scenarios\n### it’s `due`\n### It's due\n## Acceptance Scenarios\nSoon.",
    );
    expect(spec).toMatchObject({
      scenarios: [{ line: 2 }],
      duplicates: [{ first: { line: 2 }, repeat: { line: 3 } }],
      emptySections: [4],
    });
  });

  test("has a problem if it was saved as UTF-16", () => {
    expect(readSpec(PLAIN, "#\0#\0").problem?.message).toContain("UTF-8");
  });
});

describe("an OpenSpec spec", () => {
  const text =
    "### Requirement: Lend\n#### Scenario: Refused\n#### Notes\n### Requirement: Renew\n#### Scenario: Refused";

  test("may repeat a title in another requirement", () => {
    expect(readSpec(OPENSPEC, text)).toMatchObject({
      id: "library/loans",
      scenarios: [{ requirement: "Lend" }, { requirement: "Renew" }],
      duplicates: [],
    });
    expect(readSpec(OPENSPEC, `${text}\n#### Scenario: refused`).duplicates).toHaveLength(1);
  });

  test("is pending inside a change", () => {
    const { scenarios } = readSpec("openspec/changes/add-fees/specs/loans/spec.md", text);
    expect(scenarios[0]).toMatchObject({ spec: "loans", pending: true });
  });
});

describe("a spec-kit spec", () => {
  const story = (body: string) =>
    `### User Story 3 - Lend (Priority: P1)\n\n${body}\n\n### Edge Cases\n\n1. None left?`;

  test.each([
    "**Acceptance Scenarios**:\n\n1. **Given** a\n   1. detail\n2. **Given** b",
    "**Independent Test**: by hand\n**Acceptance scenarios:**\n1. Given a\n1. Given b",
    "#### Acceptance Scenarios\n1. a\n2. b\n#### Open questions\n1. c",
    "- **Acceptance Scenarios**:\n  1. a\n  2. b",
    "**Acceptance Scenarios**:\n\n1. **First** a\n\n   **Then** z\n2. b\n\n**Edge cases**:\n\n1. c",
    "**Acceptance Scenarios**:\n\n**Lending**\n\n1. Given a\n\n**Refusing**\n\n2. Given b",
  ])("numbers the items of %j", (body) => {
    expect(readSpec(PLAIN, story(body))).toMatchObject({
      scenarios: [{ title: "US3.1", format: "spec-kit" }, { title: "US3.2" }],
      emptySections: [],
    });
  });

  test("has an empty section where nothing is listed under the label", () => {
    expect(readSpec(PLAIN, story("**Acceptance Scenarios**:\n\nTo do.")).emptySections).toEqual([3]);
  });
});

describe("a scenario table", () => {
  const table = (...rows: string[]) =>
    ["| **Scenario** | Fixture / generator | Oracle (rank) |", "|-|-|-|", ...rows].join("\n");

  test("gives each row's cells, and skips blank rows and subheadings", () => {
    const text = table("| **Lending** | | |", "| `lend_one` | a \\| b | |", "| | | |");
    expect(readSpec(TABLE, text).scenarios).toMatchObject([
      { spec: "loans", title: "lend_one", line: 4, cells: { fixture: "a | b", oracle: "", assertions: undefined } },
    ]);
  });

  test("may list several IDs in a row, or remark on one", () => {
    const text = table("| `a`, `b` | | x |", "| `<kind>_ok` × 3 | | x |", "| `lend` refuses a child | | x |");
    expect(titlesIn(TABLE, text)).toEqual(["a", "b", "<kind>_ok", "lend refuses a child"]);
  });

  test("needs an Oracle column, and is empty without rows", () => {
    expect(readSpec(TABLE, "| Scenario | Owner |\n|-|-|\n| a | b |")).toMatchObject({
      scenarios: [],
      emptySections: [],
    });
    expect(readSpec(TABLE, table()).emptySections).toEqual([1]);
  });

  test("is the only format under docs, unless the strategy lists the file", () => {
    const text = "## Acceptance Scenarios\n### lend";
    expect([titlesIn(TABLE, text), titlesIn(TABLE, text, true)]).toEqual([[], ["lend"]]);
  });
});

describe("a Gherkin feature", () => {
  test("has its scenarios and outlines, in rules too and in any language", () => {
    const text = "# language: de\nFunktionalität: F\n Szenario: a\n Regel: R\n  Szenariogrundriss: b <n>";
    expect(readSpec("features/loans.feature", text).scenarios).toMatchObject([
      { spec: "loans", title: "a", line: 3 },
      { title: "b <n>", line: 5 },
    ]);
  });

  test("tells the line that cannot be parsed", () => {
    const { problem } = readSpec("a.feature", "Feature: F\n Scenario: a\n  Given x\n  oops");
    expect(problem).toEqual({ line: 4, message: "Gherkin does not allow 'oops' here." });
  });
});

test("any text gives the same spec with CRLF and a byte-order mark as without", () => {
  const line = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(
      ...["## Acceptance Scenarios", "### a", "#### Scenario: *b", "### User Story 1", "**Acceptance Scenarios**:"],
      ...["1. x", "---", "```", "<!--", "-->", "| Scenario | Oracle |\n|-|-|", "| `a` | |", "", "> -"],
      ...["Feature: f", "Scenario: s", '"""', "Examples:", "@a b", "# language: xx"],
    ),
  );
  const property = fc.property(
    fc.array(line, { maxLength: 25 }),
    fc.constantFrom("x.md", "x.feature"),
    (lines, file) => {
      const text = lines.join("\n");
      expect(readSpec(file, `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(readSpec(file, text));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
