import { Origin } from "../model/origins.js";
import { calleeName, likely, walk } from "../model/reading.js";
import type { Check, Trace } from "../model/trace.js";
import { belongsToTest, isExplicit, isFailMarker } from "./checks.js";
import type { Hearing } from "./findings.js";
import { planGuards } from "./plans.js";

const LISTENS = /^(?:on|once|subscribe|listen|watch|observe|add\w*Listener|on[A-Z]\w*)$/;
/** Functions that exist to run the callback that they are given. */
const WRAPS = /^(?:with|run|using|within|inside|scoped?|act|batch|transaction|each|forEach|tap|match|fold|use[A-Z])/;

/** Marks the checks of a test that has none outside callbacks which the subject may never call. */
export function judgeCallbacks(hearing: Hearing, checks: readonly Check[]): void {
  const { trace, model, defective } = hearing;
  if (checks.some((check) => defective.has(check))) return;
  const first = checks.find((check) => isExplicit(check) && !isFailMarker(check) && !forbidsError(check));
  const callback = first?.region.deferred;
  if (
    !callback ||
    trace.waitsForSignal ||
    trace.hasSubtests ||
    trace.checksTypes ||
    !checks.every((check) => mayNeverRun(trace, check)) ||
    planGuards(hearing)
  )
    return;
  if (first.phase !== "test" || !belongsToTest(callback, model.file) || !belongsToTest(first, model.file)) return;
  const finding = { defect: "vacuousConditional", reason: "callbackOnly", node: callback.node } as const;
  for (const check of checks) defective.set(check, finding);
}

/** `on("error", (error) => ifError(error))` is meant not to run. */
function forbidsError({ predicate, negated }: Check): boolean {
  return predicate === "truthy" && negated;
}

function mayNeverRun({ lastWait }: Trace, check: Check): boolean {
  let callback = check.region.deferred;
  while (callback?.parent?.deferred) callback = callback.parent.deferred;
  const call = callback?.shape.kind === "callback" ? callback.shape.receiver : undefined;
  // What the test then waits for, such as a request to the server that it set up, may well depend on the callback.
  const isAwaitedLater = callback !== undefined && lastWait > callback.endTick;
  if (call === "stub") return !isAwaitedLater && !callback?.signals && isExplicit(check) && check.phase === "test";
  if (!call || callback?.signals || call.awaited || call.origins & Origin.unknown) return false;
  const name = calleeName(call) ?? "";
  if (LISTENS.test(name)) return true;
  return (
    !isAwaitedLater &&
    (call.origins & Origin.outcome) !== 0 &&
    !WRAPS.test(name) &&
    (isFailMarker(check) || readsArgument(check))
  );
}

function readsArgument({ actual }: Check): boolean {
  let reads = false;
  walk(actual, (part) => {
    const known = likely(part);
    reads ||= known.kind === "opaque" && known.role === "argument";
    return !reads;
  });
  return reads;
}
