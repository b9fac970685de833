import type { CheckName } from "../../strategy/vocabulary.js";
import type { Check } from "../check.js";

/** A check's file is imported only where the check is on. */
const CHECKS: { readonly [Name in CheckName]?: () => Promise<{ default: Check<Name> }> } = {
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
};

export async function loadChecks(names: Iterable<CheckName>): Promise<Map<CheckName, Check>> {
  const loaded = await Promise.all([...names].map(async (name) => [name, await CHECKS[name]?.()] as const));
  return new Map(loaded.flatMap(([name, module]) => (module ? [[name, module.default as Check]] : [])));
}
