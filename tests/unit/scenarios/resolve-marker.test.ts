import { expect, test } from "vitest";
import { readSpec } from "../../../src/scenarios/formats/index.js";
import { Catalogue } from "../../../src/scenarios/lookup.js";
import { type MarkerForm, readBracketTitle } from "../../../src/scenarios/marker.js";
import { resolveMarker } from "../../../src/scenarios/resolve-marker.js";

const plain = (...titles: string[]) => ["## Acceptance Scenarios", ...titles].join("\n### ");
const requirement = (name: string, ...titles: string[]) =>
  [`\n### Requirement: ${name}`, ...titles].join("\n#### Scenario: ");

const catalogue = new Catalogue(
  Object.entries({
    "specs/loans/spec.md": plain(
      "Lend a book",
      "keep the reader’s `card`",
      "café  hours",
      "ping @staff",
      "[LN-7] Recall",
    ),
    "specs/desk/spec.md": "### User Story 1\n**Acceptance Scenarios**:\n1. Given a desk",
    "openspec/changes/c/specs/fees/spec.md": requirement("Late", "Waived", "Capped") + requirement("New", "Charged"),
    "openspec/specs/fees/spec.md": requirement("Late", "Waived", "Charged") + requirement("Lost", "Waived"),
    "docs/specs/a.md": "| Scenario | Oracle |\n|-|-|\n| lend_one | x |\n| `<kind>_ok` | x |",
    "docs/plans/b.md": "| Scenario | Oracle |\n|-|-|\n| lend_one | x |",
    "broken.feature": "Scenario without a feature",
  }).map(([file, text]) => readSpec(file, text)),
);

const resolve = (title: string, form: MarkerForm = "title", within = catalogue) =>
  resolveMarker(readBracketTitle(title, 0, form)!, within);

test.each([
  "[loans] Lend a book",
  "[loans] Scenario: Lend a book",
  "[loans] Lend a book @smoke @path:happy",
  "[loans] keep the reader's card",
  "[loans] keep the reader's `card`",
  "[loans] cafe\u0301 hours",
  "[loans] café  hours",
  "[loans] ping @staff",
  "[loans] LN-7",
  "[loans] Recall",
  "[desk] US1.1: opens the desk",
  "[fees] Lost / Waived",
  "[fees] Capped",
])("%s names one scenario and needs no fix", (title) => {
  expect(resolve(title)).toMatchObject({ kind: "found", scenarios: [{}], respellings: [] });
});

test("a difference in case or spacing comes with the right spelling", () => {
  expect(resolve("[Loans] lend  a book @smoke")).toMatchObject({
    kind: "found",
    respellings: [
      { name: "spec", text: "loans" },
      { name: "scenario", text: "Lend a book @smoke" },
    ],
  });
});

test("a current scenario comes before a pending one of the same title", () => {
  expect(resolve("[fees] Charged")).toMatchObject({ scenarios: [{ pending: false }] });
});

test("a title that two requirements share needs its requirement", () => {
  expect(resolve("[fees] Waived")).toMatchObject({ problem: { names: ["Late / Waived", "Lost / Waived"] } });
  const names = catalogue.specs[3]?.scenarios.map((scenario) => catalogue.nameOf(scenario));
  expect(names).toEqual(["Late / Waived", "Charged", "Lost / Waived"]);
});

test.each([
  ["[loans] Lend the book @smoke", "title", { kind: "unknown-scenario", nearest: "Lend a book @smoke" }],
  ["[loans] something else entirely", "title", { kind: "unknown-scenario", nearest: undefined }],
  ["[fees] Lost / Waved", "title", { kind: "unknown-scenario", nearest: "Lost / Waived" }],
  ["[circulation] Lend a book", "title", { kind: "unknown-spec", nearest: "loans" }],
  ["[loan] something else", "annotation", { kind: "unknown-spec", nearest: "loans" }],
  ["[regression] something else", "title", { kind: "not-a-marker" }],
  ["[broken] anything", "title", { kind: "unreadable-spec" }],
] as const)("%s in a %s resolves to %o", (title, form, resolution) => {
  expect(resolve(title, form)).toMatchObject(resolution);
});

test("a helper that gives no spec finds its scenario in any", () => {
  const marker = { form: "helper", range: [0, 1], scenario: { text: "Lend a book", range: [0, 1] } } as const;
  expect(resolveMarker(marker, catalogue)).toMatchObject({ kind: "found", scenarios: [{ spec: "loans" }] });
});

test("a title finds each table row that has it as its ID or fits its placeholder", () => {
  const specsOf = (title: string) => catalogue.rowsNamed(title).map(({ spec }) => spec);
  expect(["lend_one", "renew_ok", "Lend a book"].map(specsOf)).toEqual([["a", "b"], ["a"], []]);
});

test("each of 500 misspellings finds its title among 5,000", () => {
  const titles = Array.from({ length: 5000 }, (_, index) => `lend book ${index} to reader ${(index * 37) % 1000}`);
  const large = new Catalogue([readSpec("specs/all/spec.md", plain(...titles))]);
  const meant = titles.filter((_, index) => index % 10 === 0);
  const found = meant.map((title) => resolve(`[all] ${title.replace("reader", "raeder")}`, "title", large));
  expect(found).toMatchObject(meant.map((nearest) => ({ nearest })));
});
