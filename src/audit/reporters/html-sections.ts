import { append } from "../../scenarios/multimap.js";
import type { Audit } from "../audit.js";
import { asFixture } from "../fixtures/folder.js";
import { loadText } from "../project-index.js";
import type { Report, ReportedScenario } from "../report.js";
import { fullTitleOf, type TestFile, type TestSummary } from "../summaries/summary.js";
import { html, type Markup } from "./html-markup.js";

export const STATUSES = ["covered", "hollow", "uncovered"] as const;
export const NO_TIER = "no tier";

/** Past this many rows, a section's groups start closed. */
const MOST_ROWS_OPEN = 200;
const LONGEST_LINE = 200;

/** A tier's name as one word, for the filter. */
export function tierKey(tier: string | null | undefined): string {
  return encodeURIComponent((tier ?? NO_TIER).toWellFormed());
}

export function countWith(status: string, scenarios: readonly ReportedScenario[]): number {
  return scenarios.filter((scenario) => scenario.status === status).length;
}

export function testsThatCannotFail(file: TestFile): TestSummary[] {
  return file.tests.filter(({ cannotFail }) => cannotFail);
}

/** Stacked parts, each as a share of `whole`. The same numbers always stand beside it as text. */
export function bar(parts: readonly (readonly [kind: string, size: number])[], whole: number): Markup {
  let start = 0;
  const rectangles = parts.map(
    ([kind, size]) => html`<rect class="${kind}" x="${(start += size) - size}" width="${size}" height="1" />`,
  );
  return html`<svg viewBox="0 0 ${whole || 1} 1" preserveAspectRatio="none" aria-hidden="true">${rectangles}</svg>`;
}

export function scenariosSection({ scenarios }: Report): Markup {
  const groups = [...groupBy(scenarios, ({ spec }) => spec)].map(([spec, own]) => {
    const counts = STATUSES.map((status) => [status, countWith(status, own)] as const).filter(([, size]) => size > 0);
    const summary = html`${bar(counts, own.length)}<span>${spec}</span>
      <small>${counts.map(([status, size]) => `${size} ${status}`).join(", ")}</small>`;
    return group(summary, own.map(scenarioRow), scenarios.length);
  });
  return section("scenarios", "Scenarios", scenarios.length, groups, "No spec with scenarios was found.");
}

function scenarioRow({ title, requirement, file, line, status, required, tests }: ReportedScenario): Markup {
  const tiers = [...new Set(tests.map(({ tier }) => tierKey(tier)))].join(" ");
  const items = tests.map(
    (test) =>
      html`<li>
        “<bdi>${test.title}</bdi>” ${test.hollow && html`<span class="why">${withCode(test.hollow)}</span>`} ·
        ${test.tier ?? NO_TIER} · ${place(test.file, test.line)}
      </li>`,
  );
  return html`<li class="row scenario ${status}" data-status="${status}" data-tiers="${tiers}">
    <span class="status">${status}</span>
    <div>
      <bdi>${requirement && `${requirement} / `}${title}</bdi>
      <small>${place(file, line)}${!required && " · needs no test yet"}</small>
      <ul>
        ${items}
      </ul>
    </div>
  </li>`;
}

export function cannotFailSection(files: readonly TestFile[], { index }: Audit): Markup {
  const total = files.flatMap(testsThatCannotFail).length;
  const groups = files.flatMap((file) => {
    const tests = testsThatCannotFail(file);
    if (tests.length === 0) return [];
    const lines = linesOf(file);
    const rows = tests.map(
      (test) =>
        html`<li class="row" data-tiers="${tierKey(file.place.tier)}">
          <b><bdi>${fullTitleOf(test)}</bdi></b>
          <p>${withCode(test.cannotFail?.reason ?? "")}</p>
          ${excerpt(lines, test)}
        </li>`,
    );
    const summary = html`<span>${index.nameOf(file.path)}</span>
      <small>${file.place.tier ?? NO_TIER} · ${tests.length} of ${file.tests.length}</small>`;
    return group(summary, rows, total);
  });
  return section("cannot-fail", "Tests that cannot fail", total, groups, "None was found.");
}

/** A file among the fixtures may hold a credential, so none of it is shown. */
function linesOf(file: TestFile): string[] {
  const loaded = asFixture(file) ? undefined : loadText(file.path);
  return loaded && "value" in loaded ? loaded.value.split(/\r\n|[\n\r\u2028\u2029]/) : [];
}

/** The test's first line, and those round the one that the reason is about. */
function excerpt(lines: readonly string[], { line: first, cannotFail }: TestSummary): Markup {
  const marked = cannotFail?.line ?? first;
  const near = marked === first ? [first + 1, first + 2] : [marked - 2, marked - 1, marked, marked + 1];
  const numbers = [...new Set([first, ...near.filter((line) => line > first || marked < first)])].sort((a, b) => a - b);
  const shown = numbers.flatMap((number) => {
    const text = lines[number - 1]?.slice(0, LONGEST_LINE);
    if (!text?.trim()) return [];
    return number === marked
      ? html`<mark data-line="${number}">${text}</mark>`
      : html`<span data-line="${number}">${text}</span>`;
  });
  return shown.length > 0 ? html`<pre>${shown}</pre>` : html`<small>Line ${marked}</small>`;
}

/** Those that the sections above do not show already. */
export function otherFindings({ findings }: Report): Report["findings"] {
  return findings.filter(({ check }) => !["uncovered-scenario", "hollow-scenario", "cannot-fail"].includes(check));
}

export function findingsSection(report: Report): Markup {
  const findings = otherFindings(report);
  const groups = [...groupBy(findings, ({ check }) => check)].map(([check, own]) => {
    const rows = own.map(
      ({ severity, file, line, message }) =>
        html`<li class="row ${severity}">
          <span class="status">${severity === "warn" ? "warning" : "error"}</span> <small>${place(file, line)}</small>
          <p>${withCode(message)}</p>
        </li>`,
    );
    return group(html`<span>${check}</span> <small>${own.length}</small>`, rows, findings.length);
  });
  return section("findings", "Other findings", findings.length, groups, "There are none.");
}

function section(id: string, heading: string, total: number, groups: readonly Markup[], ifEmpty: string): Markup {
  return html`<section id="${id}" data-filtered>
    <h2>
      ${heading} <small><output>${total}</output></small>
    </h2>
    ${total > 0 ? groups : html`<p class="faint">${ifEmpty}</p>`}
  </section>`;
}

function group(summary: Markup, rows: readonly Markup[], rowsInSection: number): Markup {
  return html`<details ${rowsInSection <= MOST_ROWS_OPEN && "open"}>
    <summary>${summary}</summary>
    <ul>
      ${rows}
    </ul>
  </details>`;
}

function place(file: string, line: number): Markup {
  return html`<code>${file}:${line}</code>`;
}

/** Messages put code between backticks. */
function withCode(message: string): Markup {
  return html`${message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}
