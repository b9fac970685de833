import { BASELINE_FILE } from "../baseline.js";
import type { Counts, Report } from "../report.js";
import { plural } from "../terminal.js";

/** What the formats for people say besides the findings. */

const MOST_STALE_NAMED = 10;

export function verdictOf({ summary: { errors, warnings, accepted } }: Report): string {
  const found = errors + warnings === 0 ? "No findings" : `${plural(errors, "error")}, ${plural(warnings, "warning")}`;
  return accepted > 0 ? `${found}, apart from ${accepted} in the baseline.` : `${found}.`;
}

export function totalsOf({ summary, scenarios }: Report): string[] {
  const tiers = [...Object.entries(summary.tiers), ["no tier", summary.untiered] as const]
    .filter(([name, { files }]) => files > 0 || name !== "no tier")
    .map(([name, { files, tests }]) => `${name} ${tests ?? files}`);
  const totals = [`${sizeOf(summary)}: ${tiers.join(", ")}`];

  const required = scenarios.filter(({ required }) => required);
  const statuses = (["covered", "hollow", "uncovered"] as const).map(
    (status) => `${required.filter((each) => each.status === status).length} ${status}`,
  );
  if (required.length > 0) totals.push(`${plural(required.length, "scenario")}: ${statuses.join(", ")}`);
  return totals;
}

export function sizeOf({ files, tests }: Counts): string {
  return tests === undefined ? plural(files, "test file") : `${plural(tests, "test")} in ${plural(files, "file")}`;
}

export function notesOf({ stale, hints }: Report): string[] {
  if (stale.length === 0) return [...hints];
  const entries = stale
    .slice(0, MOST_STALE_NAMED)
    .map(({ check, file, subject }) => `No longer found: ${check} in ${file}${subject && `, "${subject}"`}.`);
  const count = plural(stale.length, "stale entry", "stale entries");
  return [...hints, `${BASELINE_FILE} has ${count}. Run with --update-baseline to drop what is mended.`, ...entries];
}
