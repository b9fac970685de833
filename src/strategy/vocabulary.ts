/** The closed sets of names in a strategy file. They stand apart from the schema, which is loaded only on demand. */

export const STRATEGY_FILE = "test-strategy.json";

export const PRESET_NAMES = ["default", "tiered", "hexagonal", "boundary"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const IO_KINDS = [
  "filesystem",
  "subprocess",
  "database",
  "in-process-http",
  "local-network",
  "external-network",
  "keychain",
  "browser",
] as const;
export type IoKind = (typeof IO_KINDS)[number];

export const SEVERITIES = ["off", "warn", "error"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const CHECK_NAMES = [
  "uncovered-scenario",
  "hollow-scenario",
  "cannot-fail",
  "untraced-test",
  "orphan-marker",
  "invalid-marker",
  "duplicate-scenario",
  "empty-spec",
  "unreadable-file",
  "unrecognised-test-file",
  "forbidden-io",
  "impure-core",
  "invalid-scenario-table",
  "guard-only-oracle",
  "unpaired-fixture",
  "fixture-secret",
  "undocumented-trim",
  "unwired-invariants",
  "untested-backend",
  "missing-property-test",
  "stale-characterisation",
  "untested-route",
  "untested-command",
  "untested-function",
  "coverage-drop",
  "over-budget",
  "suite-shape",
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];
