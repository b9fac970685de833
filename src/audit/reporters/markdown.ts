import { append } from "../../scenarios/multimap.js";
import type { Report, ReportedFinding, ReportedScenario } from "../report.js";
import { printable } from "../terminal.js";
import type { Reporter } from "./index.js";
import { notesOf, totalsOf, verdictOf } from "./overview.js";

/** With these, a report stays below the 65,536 characters of a comment on GitHub. */
const FINDINGS_BUDGET = 45_000;
const SPECS_BUDGET = 10_000;
const NOTES_BUDGET = 5000;

const CODE_SPAN_OR_WORD = /(?<!\S)`([^`]+)`(?=[.,:;)]*(?:\s|$))|\S+/g;
/** A host turns these into mentions and links even when they are escaped, but not in code. */
const LINKABLE = /@|#\d|:\/\/|www\./i;

export default {
  render(report) {
    const notes = within(NOTES_BUDGET, notesOf(report).map(item), "notes").join("\n");
    const blocks = [
      "## Test strategy audit",
      `**${verdictOf(report)}**`,
      totalsOf(report).map(item).join("\n"),
      specTable(report),
      ...findingSections(report),
      notes && `### Notes\n\n${notes}`,
    ];
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
  },
} satisfies Reporter;

function specTable({ scenarios }: Report): string {
  const specs = new Map<string, ReportedScenario[]>();
  for (const scenario of scenarios) if (scenario.required) append(specs, scenario.spec, scenario);
  const rows = [...specs].map(([spec, own]) => {
    const counts = ["covered", "hollow", "uncovered"].map((each) => own.filter(({ status }) => status === each).length);
    return `| ${code(spec).replaceAll("|", "\\|")} | ${counts.join(" | ")} |`;
  });
  const head = ["| Spec | Covered | Hollow | Uncovered |", "| --- | --: | --: | --: |"];
  return rows.length > 0 ? [...head, ...within(SPECS_BUDGET, rows, "specs")].join("\n") : "";
}

/** Errors first. Each check gets an equal share of the room, so that a noisy one hides no other. */
function findingSections({ findings }: Report): string[] {
  const groups = new Map<string, ReportedFinding[]>();
  for (const finding of findings.toSorted((a, b) => Number(a.severity === "warn") - Number(b.severity === "warn"))) {
    append(groups, `${finding.severity === "error" ? "Error" : "Warning"}: \`${finding.check}\``, finding);
  }
  return [...groups].map(([heading, own]) => {
    const items = own.map(({ file, line, message }) => `- ${code(`${file}:${line}`)} ${text(message)}`);
    return `### ${heading} (${own.length})\n\n${within(FINDINGS_BUDGET / groups.size, items, "findings").join("\n")}`;
  });
}

function within(budget: number, lines: readonly string[], what: string): readonly string[] {
  let left = budget;
  const count = lines.findIndex((line) => (left -= line.length + 1) < 0);
  if (count < 0) return lines;
  return [...lines.slice(0, count), `\nMore ${what}: ${lines.length - count}. \`--format json\` lists all.`];
}

function item(sentence: string): string {
  return `- ${text(sentence)}`;
}

function text(raw: string): string {
  return printable(raw).replace(CODE_SPAN_OR_WORD, (word, span: string | undefined) => {
    if (span !== undefined) return code(span);
    return LINKABLE.test(word) ? code(word) : word.replace(/[\\`*_[\]<>&~|$#]/g, "\\$&");
  });
}

function code(raw: string): string {
  const longest = (raw.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + printable(raw) + padding + fence;
}
