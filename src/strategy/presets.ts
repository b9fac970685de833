import { DATABASE_DRIVERS, HTTP_FRAMEWORKS, ORMS } from "./packages.js";
import type { CheckEntry, PolicyFields, StrategyFile, TierFields } from "./schema.js";
import { type CheckName, IO_KINDS, type PresetName } from "./vocabulary.js";

/** Where a tier of one of these names is found, whichever preset or file declares or drops it. */
export const CONVENTIONAL_TIERS: ReadonlyMap<string, TierFields> = new Map([
  ["unit", markedBy("unit")],
  ["integration", markedBy("integration", "integ")],
  ["contract", markedBy("contract")],
  ["e2e", { ...markedBy("e2e", "acceptance"), browser: true }],
]);

/** What every preset starts from. `impure-core` and `suite-shape` are idle until `core` and `shape` are set. */
export const COMMON_AUDIT: { [Name in CheckName]: CheckEntry<Name> } = {
  "uncovered-scenario": "error",
  "hollow-scenario": "error",
  "cannot-fail": "off",
  "untraced-test": ["off", { tiers: ["integration", "e2e"] }],
  "orphan-marker": "error",
  "invalid-marker": "error",
  "duplicate-scenario": "error",
  "empty-spec": "error",
  "unreadable-file": "error",
  "unrecognised-test-file": "warn",
  "forbidden-io": "error",
  "impure-core": "error",
  "invalid-scenario-table": "error",
  "guard-only-oracle": "error",
  "unpaired-fixture": "off",
  "fixture-secret": "off",
  "undocumented-trim": "off",
  "unwired-invariants": ["off", { tiers: ["integration", "e2e"] }],
  "untested-backend": ["off", { tiers: ["integration", "contract"] }],
  "missing-property-test": "off",
  "stale-characterisation": ["off", { tiers: [] }],
  "untested-route": "off",
  "untested-command": "off",
  "untested-function": "off",
  "coverage-drop": "off",
  "over-budget": ["off", { factor: 10 }],
  "suite-shape": "warn",
};

const LOCAL_IO = IO_KINDS.filter((kind) => kind !== "external-network");

const hexagonalUnit: PolicyFields = { io: [], dimensions: false };
const noAdapters = ["db", "http", "**/adapters/**"];
const characterisation = ["characterisation", "characterization"];
const atTheBoundary: PolicyFields = { io: LOCAL_IO, mocks: "recorded", time: "injected", snapshots: false };

export const PRESETS: Readonly<Record<PresetName, StrategyFile>> = {
  default: {
    tiers: { unit: { io: [], glue: false }, integration: {}, contract: {}, e2e: {} },
  },

  tiered: {
    tiers: {
      unit: { io: [], mocks: "external", glue: false, budgetMs: 100 },
      integration: { io: LOCAL_IO, mocks: "external", budgetMs: 2000 },
      contract: { io: LOCAL_IO, mocks: "external", budgetMs: 1000 },
      e2e: { mocks: "none", budgetMs: 30_000 },
    },
    untiered: "forbid",
    shape: ["integration", "unit", "contract", "e2e"],
    audit: {
      "untested-route": "warn",
      "untested-command": "warn",
      "untested-function": "error",
      "coverage-drop": "error",
      "over-budget": "warn",
    },
  },

  hexagonal: {
    tiers: {
      utils: { ...hexagonalUnit, folders: ["unit/utils"], mocks: "none", forbid: noAdapters },
      core: { ...hexagonalUnit, folders: ["unit/core"], forbid: noAdapters },
      dao: {
        ...hexagonalUnit,
        folders: ["unit/adapters/db"],
        forbid: ["http"],
        forbidMocks: [...DATABASE_DRIVERS, "**/adapters/db/**/{,*[-_.]}{pool,driver,engine}.*"],
        exactSql: false,
      },
      router: { ...hexagonalUnit, folders: ["unit/adapters/http"], io: ["in-process-http"], forbid: ["db"] },
      e2e: { mocks: "none" },
      integration: null,
    },
    untiered: "forbid",
    layers: {
      db: ["**/adapters/db/**", ...DATABASE_DRIVERS, ...ORMS],
      http: ["**/adapters/http/**", ...HTTP_FRAMEWORKS],
    },
    core: ["**/src/{core,domain}/**"],
    dimensions: {
      coverage: { values: ["smoke", "sanity", "light", "full"], multiple: true },
      path: { values: ["happy", "grumpy"] },
      case: { values: ["typical", "edge"] },
      lens: { values: ["functional", "performance", "security"] },
      speed: { values: ["fast", "slow"] },
      license: { values: ["oss", "ee"], multiple: true },
      role: { values: ["owner", "admin", "editor", "viewer"], multiple: true },
      plan: { values: ["hobby", "pro", "business", "enterprise"], multiple: true },
      permission: { values: ["owner", "editor", "viewer"], multiple: true },
      entitlement: { values: ["hobby", "pro"], multiple: true },
      "feature-scope": { values: ["ee"], multiple: true },
    },
  },

  boundary: {
    tiers: {
      unit: { ...atTheBoundary, folders: ["unit", "core"], io: [], glue: false },
      scenario: {
        ...atTheBoundary,
        ...markedBy("scenarios", "scenario", "integration", "integ", "e2e", "acceptance"),
        browser: true,
      },
      store: { ...atTheBoundary, folders: ["store"] },
      // These tests pin today's behaviour and claim to certify nothing, which is what a snapshot is for.
      characterisation: {
        ...atTheBoundary,
        ...markedBy(...characterisation),
        label: characterisation,
        snapshots: true,
      },
    },
    untiered: { mocks: "recorded" },
    audit: {
      "untraced-test": ["warn", { tiers: ["scenario"] }],
      "unpaired-fixture": "error",
      "fixture-secret": "error",
      "undocumented-trim": "error",
      "unwired-invariants": ["error", { tiers: ["scenario"] }],
      "untested-backend": ["error", { tiers: ["store"] }],
      "missing-property-test": "warn",
      "stale-characterisation": ["error", { tiers: ["characterisation"] }],
    },
  },
};

function markedBy(...words: string[]): TierFields {
  return { folders: words, suffixes: words };
}
