import type { CheckName } from "../../strategy/vocabulary.js";
import type { Check } from "../check.js";

/** A check's file is imported only where the check is on. */
const CHECKS: { readonly [Name in CheckName]: () => Promise<{ default: Check<Name> }> } = {
  "uncovered-scenario": () => import("./uncovered-scenario.js"),
  "hollow-scenario": () => import("./hollow-scenario.js"),
  "cannot-fail": () => import("./cannot-fail.js"),
  "untraced-test": () => import("./untraced-test.js"),
  "orphan-marker": () => import("./orphan-marker.js"),
  "invalid-marker": () => import("./invalid-marker.js"),
  "duplicate-scenario": () => import("./duplicate-scenario.js"),
  "empty-spec": () => import("./empty-spec.js"),
  "unreadable-file": () => import("./unreadable-file.js"),
  "unrecognised-test-file": () => import("./unrecognised-test-file.js"),
  "forbidden-io": () => import("./forbidden-io.js"),
  "impure-core": () => import("./impure-core.js"),
  "invalid-scenario-table": () => import("./invalid-scenario-table.js"),
  "guard-only-oracle": () => import("./guard-only-oracle.js"),
  "unpaired-fixture": () => import("./unpaired-fixture.js"),
  "fixture-secret": () => import("./fixture-secret.js"),
  "undocumented-trim": () => import("./undocumented-trim.js"),
  "unwired-invariants": () => import("./unwired-invariants.js"),
  "untested-backend": () => import("./untested-backend.js"),
  "missing-property-test": () => import("./missing-property-test.js"),
  "stale-characterisation": () => import("./stale-characterisation.js"),
  "untested-route": () => import("./untested-route.js"),
  "untested-command": () => import("./untested-command.js"),
  "untested-function": () => import("./untested-function.js"),
  "coverage-drop": () => import("./coverage-drop.js"),
  "over-budget": () => import("./over-budget.js"),
  "suite-shape": () => import("./suite-shape.js"),
};

export async function loadChecks(names: Iterable<CheckName>): Promise<Map<CheckName, Check>> {
  const loaded = await Promise.all([...names].map(async (name) => [name, await CHECKS[name]()] as const));
  return new Map(loaded.map(([name, module]) => [name, module.default as Check]));
}
