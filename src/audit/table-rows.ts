import type { RowCells } from "../scenarios/spec.js";
import type { Strategy } from "../strategy/strategy.js";
import type { Audit } from "./audit.js";

export interface Row {
  readonly path: string;
  readonly line: number;
  /** Its first ID. */
  readonly title: string;
  readonly cells: RowCells;
}

/** Each row of a strategy's scenario tables once, however many IDs it lists. */
export function tableRowsUnder({ ledger }: Audit, strategy: Strategy): Row[] {
  const rows = new Map<RowCells, Row>();
  for (const account of ledger.accounts) {
    const { cells, line, title } = account.scenario;
    if (cells && account.strategy === strategy && !rows.has(cells)) {
      rows.set(cells, { path: account.path, line, title, cells });
    }
  }
  return [...rows.values()];
}
