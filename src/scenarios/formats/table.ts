import type { Reading, RowCells, ScenarioEntry } from "../spec.js";
import { type Block, plainText, type Table } from "./markdown.js";

const HEADERS = {
  scenario: /^scenarios?(?: (?:id|name))?(?: ?[(/].*)?$/i,
  oracle: /^oracles?\b/i,
  assertions: /^assertions?\b/i,
  boundary: /^boundar(?:y|ies)\b/i,
  fixture: /^(?:fixture|generator)s?\b/i,
};

/** IDs in code spans, one or a list, and then at most a remark: "`a`, `b`" or "`a` (new)" or "`<tool>_ok` × 14". */
const LEADING_IDS = /^(`[^`\s]+`(?:(?:\s*(?:[,;/]|<br\s*\/?>)\s*| and )`[^`\s]+`)*)(?:$|\s*[(×:—–]|\s+(?:-\s|x\s?\d))/;

/** Each row of a table that has a Scenario and an Oracle column. */
export function readTables(blocks: readonly Block[]): Reading {
  const scenarios: ScenarioEntry[] = [];
  const emptySections: number[] = [];
  for (const block of blocks) {
    const rows = block.kind === "table" ? scenariosOf(block) : undefined;
    if (rows?.length === 0) emptySections.push(block.line);
    for (const row of rows ?? []) scenarios.push(row);
  }
  return { scenarios, emptySections };
}

/** Nothing for a table of some other kind. */
function scenariosOf({ rows: [header, ...rows] }: Table): ScenarioEntry[] | undefined {
  const names = header?.cells.map(plainText) ?? [];
  const columnOf = (name: keyof typeof HEADERS): number => names.findIndex((text) => HEADERS[name].test(text));
  if (columnOf("scenario") < 0 || columnOf("oracle") < 0) return undefined;

  return rows.flatMap((row) => {
    const textOf = (name: keyof RowCells): string | undefined => {
      const source = row.cells[columnOf(name)];
      return source && plainText(source);
    };
    const source = row.cells[columnOf("scenario")] ?? "";
    // A bold cell alone in its row is a subheading.
    if (/^\*\*[^`]*\*\*$/.test(source) && row.cells.filter(Boolean).length === 1) return [];
    const cells = {
      oracle: textOf("oracle") ?? "",
      assertions: textOf("assertions"),
      boundary: textOf("boundary"),
      fixture: textOf("fixture"),
    };
    return idsOf(source).map((title): ScenarioEntry => ({ title, line: row.line, format: "table", cells }));
  });
}

function idsOf(source: string): string[] {
  const spans = LEADING_IDS.exec(source)?.[1]?.match(/`[^`]+`/g) ?? [source];
  // A blank row, or one of dots or dashes, names nothing.
  return spans.map(plainText).filter((id) => /[\p{L}\p{N}]/u.test(id));
}
