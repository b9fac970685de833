export type SpecFormat = "plain" | "openspec" | "spec-kit" | "table" | "gherkin";

/** A scenario table's row, as plain text. A cell is absent where the table has no such column. */
export interface RowCells {
  readonly oracle: string;
  readonly assertions?: string;
  readonly boundary?: string;
  /** The Fixture or Generator column. */
  readonly fixture?: string;
}

/** What a format reads from a file's text alone. */
export interface ScenarioEntry {
  /** Plain text on one line. */
  readonly title: string;
  /** The title in the file, formatting and all, where that may differ. */
  readonly written?: string;
  readonly line: number;
  readonly format: SpecFormat;
  /** The OpenSpec requirement that it stands under. */
  readonly requirement?: string;
  /** One object per row, shared by the scenarios of a row that lists several IDs. */
  readonly cells?: RowCells;
}

export interface Scenario extends ScenarioEntry {
  readonly spec: string;
  /** Relative to the strategy's root, with forward slashes. */
  readonly file: string;
  /** It belongs to an OpenSpec change: it may be named, and needs no test yet. */
  readonly pending: boolean;
}

export interface Reading {
  readonly scenarios: readonly ScenarioEntry[];
  /** The line of each scenario section that holds no scenario. */
  readonly emptySections: readonly number[];
  /** Why the file could not be read. */
  readonly problem?: { readonly line: number; readonly message: string };
}

/** One spec file. Several files may share an ID. */
export interface Spec extends Reading {
  readonly id: string;
  readonly file: string;
  /** Each title once: its repeats are in `duplicates`. */
  readonly scenarios: readonly Scenario[];
  readonly duplicates: readonly { readonly first: Scenario; readonly repeat: Scenario }[];
}
