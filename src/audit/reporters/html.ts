import { createHash } from "node:crypto";
import type { Counts, Report } from "../report.js";
import type { TestFile } from "../summaries/summary.js";
import { SCRIPT, STYLE } from "./html-assets.js";
import { html, Markup } from "./html-markup.js";
import {
  bar,
  cannotFailSection,
  countWith,
  findingsSection,
  NO_TIER,
  otherFindings,
  scenariosSection,
  STATUSES,
  testsThatCannotFail,
  tierKey,
} from "./html-sections.js";
import type { Reporter } from "./index.js";
import { notesOf, sizeOf, verdictOf } from "./overview.js";

export default {
  needs: "verdicts",
  render(report, { audit }) {
    const { index, testFiles } = audit;
    const files = testFiles.filter(({ path }) => index.isAskedAbout(path));
    const head = html`<meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta http-equiv="Content-Security-Policy" content="${policy()}" />
      <title>Test strategy audit</title>
      ${new Markup(`<style>${STYLE}</style>`)}`;
    const body = html`<header>
        <h1>Test strategy audit</h1>
        <p class="faint">The ${index.strategy.preset} preset · ${sizeOf(report.summary)} · ${verdictOf(report)}</p>
        ${notesOf(report).map((note) => html`<p class="faint">${note}</p>`)} ${totals(report, files)}
      </header>
      <main>
        ${shapeSection(report, files, index.strategy.shape)} ${filters(report)} ${scenariosSection(report)}
        ${cannotFailSection(files, audit)} ${findingsSection(report)}
      </main>
      ${new Markup(`<script>${SCRIPT}</script>`)}`;
    return `<!doctype html>\n<html lang="en"><head>${head.source}</head><body>${body.source}</body></html>\n`;
  },
} satisfies Reporter;

/** The page may load nothing, and run nothing but its own script. */
function policy(): string {
  const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;
}

function totals(report: Report, files: readonly TestFile[]): Markup {
  const card = (target: string, kind: string, count: number, label: string): Markup =>
    html`<a class="card ${count > 0 && kind}" href="#${target}"><b>${count}</b> ${label}</a>`;
  return html`<nav aria-label="Totals">
    ${STATUSES.map((status) => card("scenarios", status, countWith(status, report.scenarios), status))}
    ${card("cannot-fail", "hollow", files.flatMap(testsThatCannotFail).length, "cannot fail")}
    ${card("findings", "warn", otherFindings(report).length, "other findings")}
  </nav>`;
}

function tiersOf({ summary: { tiers, untiered } }: Report): [name: string | undefined, counts: Counts][] {
  return [...Object.entries(tiers), ...(untiered.files > 0 ? [[undefined, untiered] as [undefined, Counts]] : [])];
}

function shapeSection(report: Report, testFiles: readonly TestFile[], shape: readonly string[] | undefined): Markup {
  const tiers = tiersOf(report);
  const largest = Math.max(...tiers.map(([, { tests = 0 }]) => tests));
  const rows = tiers.map(([name, { files, tests = 0 }]) => {
    const hollow = testFiles.filter(({ place }) => place.tier === name).flatMap(testsThatCannotFail).length;
    const parts = Object.entries({ sound: tests - hollow, hollow });
    return html`<tr>
      <th scope="row">${name ?? NO_TIER}</th>
      <td>${files}</td>
      <td>${tests}</td>
      <td>${hollow}</td>
      <td>${bar(parts, largest)}</td>
    </tr>`;
  });
  const headings = ["Tier", "Files", "Tests", "Cannot fail"].map((name) => html`<th scope="col">${name}</th>`);
  return html`<section id="shape">
    <h2>Shape ${shape && html`<small>expected: ${shape.join(" > ")}</small>`}</h2>
    <table class="card">
      <thead>
        <tr>
          ${headings}
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </section>`;
}

function filters(report: Report): Markup {
  const boxes = STATUSES.map(
    (status) => html`<label><input type="checkbox" name="status" value="${status}" checked /> ${status}</label>`,
  );
  const options = tiersOf(report).map(([name]) => html`<option value="${tierKey(name)}">${name ?? NO_TIER}</option>`);
  return html`<form role="search" autocomplete="off" hidden>
    <input type="search" name="search" aria-label="Filter" placeholder="Filter by title, path or reason (press /)" />
    ${boxes}
    <select name="tier" aria-label="Tier">
      <option value="">all tiers</option>
      ${options}
    </select>
  </form>`;
}
