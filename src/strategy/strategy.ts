import type { ModuleRef } from "../model/project.js";
import type { Globs } from "./globs.js";
import type { Matcher } from "./matcher.js";
import type { CheckEntry, PolicyFields } from "./schema.js";
import type { CheckName, IoKind, PresetName, Severity } from "./vocabulary.js";

/** What a tier's tests may do, with the defaults filled in. */
export interface Policy extends Readonly<
  Required<Pick<PolicyFields, "mocks" | "glue" | "dimensions" | "exactSql" | "snapshots" | "time">>
> {
  readonly io: ReadonlySet<IoKind>;
  readonly forbid: Matcher;
  readonly forbidMocks: Matcher;
  /** The accepted spellings of the word that each file must be labelled with; empty if there is none. */
  readonly label: readonly string[];
  readonly budgetMs: number | undefined;
}

export interface Place {
  readonly tier?: string;
  readonly policy: Policy;
  /** A clause that can follow "because", such as `it is in the folder "unit"`. */
  readonly why: string;
  readonly misplaced?: { readonly kind: "untiered" } | { readonly kind: "dropped"; readonly tier: string };
}

export interface Dimension {
  readonly values: readonly string[];
  readonly required: boolean;
  readonly multiple: boolean;
}

export interface CheckSetting<Name extends CheckName> {
  readonly severity: Severity;
  readonly options: Readonly<Required<NonNullable<Exclude<CheckEntry<Name>, string>[1]>>>;
}

export interface StrategyProblem {
  readonly file: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** Names the key and the way out, but not the file or the position. */
  readonly message: string;
}

export type NameRole = "testFunctions" | "assertionFunctions" | "markerFunctions";

/** A strategy file merged over those it extends and over its preset. All paths are absolute. */
export interface Strategy {
  readonly root: string;
  readonly file?: string;
  /** If set, the rest is the default preset. */
  readonly problem?: StrategyProblem;
  /** For display only. */
  readonly preset: PresetName;
  readonly tiers: ReadonlyMap<string, Policy>;
  /** `browser` says that the file's runner is Playwright or Cypress. */
  placeOf(file: string, traits: { readonly browser: boolean }): Place;
  isIgnored(file: string): boolean;
  isSupport(file: string): boolean;
  readonly glue: Matcher | undefined;
  readonly core: Matcher | undefined;
  readonly allowMocks: Matcher;
  readonly layers: Matcher;
  /** Knows only the modules that `ioModules` lists. */
  ioKindOf(module: ModuleRef): IoKind | undefined;
  readonly dimensions: ReadonlyMap<string, Dimension>;
  readonly shape: readonly string[] | undefined;
  readonly specs: Globs | undefined;
  readonly audit: { readonly [Name in CheckName]: CheckSetting<Name> };
  readonly namesFunctions: boolean;
  isNamed(role: NameRole, callee: string): boolean;
}
