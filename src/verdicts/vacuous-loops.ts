import { likely, receiverOf, rootOf } from "../model/reading.js";
import { methodName, type Node } from "../model/syntax.js";
import type { Check, Claim, Region } from "../model/trace.js";
import type { Value } from "../model/values.js";
import { belongsToTest, checksIn, isExplicit, isFailMarker, isInLoop, isInside, quote } from "./checks.js";
import { claimsOf, claimsOfArm, claimsOfCondition, isEquality, onlyExcludes } from "./claims.js";
import { lineageOfCollection, mayBeEmptied } from "./collections.js";
import { countingOf } from "./counting.js";
import type { Finding, Hearing } from "./findings.js";
import { factsOf, requiresItems } from "./guards.js";
import { planGuards } from "./plans.js";
import { isWitnessed } from "./witnesses.js";

/** Each candidate is compared with every fact, so a test with more than this is left unjudged. */
export const MOST_CANDIDATES = 100;

export function judgeLoops(hearing: Hearing): void {
  const { trace, model, defective } = hearing;
  let candidates = 0;
  for (const loop of trace.loops) {
    const { shape } = loop;
    if (shape.kind !== "loop" || !shape.over || loop.phase !== "test") continue;
    const asserted = loop.to === loop.from ? everyAsserted(hearing, loop) : undefined;
    if (loop.to === loop.from && !asserted) continue;
    // Under an assertion that it throws, a loop is the stimulus.
    if ([loop.barrier, loop.barrier?.waitedIn].some((outer) => outer?.shape.kind === "probe")) continue;
    if (isInLoop(loop.parent) || !belongsToTest(loop, model.file)) continue;
    const lineage = lineageOfCollection(shape.over);
    const isEmpty = isEmptyLiteral(shape.over);
    if (!isEmpty && !mayBeEmptied(lineage)) continue;
    const checks = asserted
      ? [asserted]
      : checksIn(trace, loop).filter((check) => isExplicit(check) && !defective.has(check));
    const [like] = checks;
    if (!like || (!asserted && checks.every((check) => isScan(check) || stopsLoop(check)))) continue;
    if (!isEmpty && onlyRulesOut(hearing, checks, asserted)) continue;
    if (++candidates > MOST_CANDIDATES) return;
    if (isGuarded(hearing, loop, lineage, asserted)) continue;

    const node = shape.source ?? headOf(loop.node);
    const reason = isEmpty ? "empty" : asserted ? "every" : "mayBeEmpty";
    const counting = countingOf(model, loop.node, shape.over);
    const remedy =
      shape.source && counting && !isEmpty
        ? ({ kind: "require-items", collection: shape.source, counting, like } as const)
        : undefined;
    const finding: Finding = { defect: "vacuousLoop", reason, node, data: { code: quote(model.file, node) }, remedy };
    for (const check of checks) defective.set(check, finding);
  }
}

export function isEmptyLiteral(value: Value): boolean {
  return (
    value.kind === "array" && value.items.length === 0 && !value.escapedIn && !value.writtenIn && value.origins === 0
  );
}

function headOf(loop: Node): Node {
  return loop.type === "ForStatement" ? (loop.test ?? loop) : loop;
}

/** A scan for leaks looks for something that should not be there, and finding nothing to scan is as good. */
function isScan(check: Check): boolean {
  if (isFailMarker(check))
    return !check.region.optional || check.region.optional.shape.kind === "loop" || onlyExcludes(claimsOf(check));
  return onlyExcludes(claimsOf(check));
}

/** Beside checks of what did happen, "none of them is this" holds as it should of nothing. */
function onlyRulesOut({ trace }: Hearing, checks: readonly Check[], asserted: Check | undefined): boolean {
  const every = asserted && likely(claimsOf(asserted)[0]?.actual ?? asserted.actual);
  const said =
    every?.kind === "call" && every.yields ? claimsOfCondition(every.yields, true) : checks.flatMap(claimsOf);
  const rulesOut = said.length > 0 && said.every((claim) => claim.negated && isEquality(claim));
  return (
    rulesOut && trace.checks.some((check) => check.phase === "test" && isExplicit(check) && !checks.includes(check))
  );
}

/** The loop reads a stream up to some item, and looks at the state there. */
function stopsLoop({ region: { optional } }: Check): boolean {
  return optional?.shape.kind === "arm" && optional.exit?.how === "break";
}

/** The check that `every(…)`, whose callback is this loop, is true. */
function everyAsserted({ trace, defective }: Hearing, { node, to }: Region): Check | undefined {
  if (methodName(node) !== "every") return undefined;
  return trace.checks.slice(to, to + MOST_CANDIDATES).find((check) => {
    const [claim, ...others] = claimsOf(check);
    const call = claim && likely(claim.actual);
    if (
      others.length > 0 ||
      claim?.predicate !== "truthy" ||
      claim.negated ||
      call?.kind !== "call" ||
      call.node !== node
    )
      return false;
    return (
      !defective.has(check) && receiverOf(call) && !(call.yields && onlyExcludes(claimsOfCondition(call.yields, true)))
    );
  });
}

function isGuarded(hearing: Hearing, loop: Region, lineage: readonly Value[], asserted: Check | undefined): boolean {
  if (!asserted && (planGuards(hearing) || isWitnessed(hearing, loop) || loop.signals)) return true;
  const facts = factsOf(hearing, (check) => check === asserted || isInside(check, loop));
  // A condition round the loop is the other rule's business.
  for (let outer = loop.parent?.optional, left = 16; outer && left > 0; outer = outer.parent?.optional, left--) {
    facts.push(
      ...(outer.shape.kind === "rest"
        ? claimsOfArm(outer.shape.exit.region).map((claim) => ({ ...claim, predicate: "opaque" as const }))
        : claimsOfArm(outer)),
    );
  }
  const source = likely(lineage.at(-1) as Value);
  // A list that callbacks fill has items if they are known to have run.
  const fillers = source.kind === "array" ? (source.writtenIn ?? []) : [];
  const countsCalls = ({ predicate, negated, actual }: Claim): boolean =>
    !negated && (predicate === "called" || rootOf(actual).kind === "double");
  if (
    fillers.length > 0 &&
    (facts.some(countsCalls) ||
      fillers.some(({ deferred }) => deferred?.signals === true || isWitnessed(hearing, deferred, source)))
  )
    return true;
  // What a suite shares, any of its tests may guard.
  const made = source.kind === "member" ? likely(source.owner) : source;
  if (made.kind === "call" && made.region.run !== loop.run) {
    for (const { checks } of hearing.model.traces.slice(0, 256))
      if (checks !== hearing.trace.checks) facts.push(...checks.slice(0, 32).flatMap(claimsOf));
  }
  return facts.some((fact) => requiresItems(fact, lineage));
}
