import { Origin } from "../model/origins.js";
import { calleeName, chainOf, likely, receiverOf, samePlace, walk } from "../model/reading.js";
import { dottedName } from "../model/syntax.js";
import type { Branch, Check, Claim, Region } from "../model/trace.js";
import type { Value } from "../model/values.js";
import { armOf, belongsToTest, checksIn, isExplicit, isFailMarker, isInLoop, quote } from "./checks.js";
import { claimsOf, claimsOfArm, claimsOfCondition, isEquality, onlyExcludes } from "./claims.js";
import { isControlledBySubject } from "./collections.js";
import type { Finding, Hearing } from "./findings.js";
import { factsOf, mentions, settles } from "./guards.js";
import { planGuards } from "./plans.js";
import { titleSays } from "./titles.js";
import { MOST_CANDIDATES } from "./vacuous-loops.js";
import { isWitnessed } from "./witnesses.js";

const MACHINE_PROBE =
  /installed|supported|windows|platform|linux|darwin|macos|docker|^can[A-Z]|^should(Run|Skip)|Ci$|CI$/i;

export function judgeConditionals(hearing: Hearing): void {
  const { trace, test } = hearing;
  let candidates = 0;
  for (const branch of trace.branches) {
    const { condition, region } = branch;
    if (branch.phase !== "test" || !isDecidedBySubject(condition) || condition.origins & Origin.early) continue;
    if (!branch.arms.some(({ from, to, exit }) => to > from || exit) || isInLoop(region)) continue;
    if (region.deferred && !runsOnce(hearing, branch, region.deferred)) continue;
    if (isDeliberateSkip(branch) || titleSays(test, "conditional") || (trace.checksTypes && titleSays(test, "types")))
      continue;
    if (++candidates > MOST_CANDIDATES) break;
    judgeBranch(hearing, branch);
  }
}

/** In a callback that may run many times, a condition is a filter. One that ends the test runs once. */
function runsOnce({ trace }: Hearing, { arms }: Branch, callback: Region): boolean {
  if (callback.shape.kind !== "callback") return callback.signals;
  const endsTest = ({ predicate, region }: Check): boolean => {
    const way = armOf(region);
    return predicate === "arrival" && (way === callback || arms.some((arm) => arm === way));
  };
  return callback.signals && trace.checks.slice(callback.from, callback.to).some(endsTest);
}

/** `if (shouldSkip(result)) return`, or a way out that says "skipping", tells that the test does not apply here. */
function isDeliberateSkip({ test, arms, frame }: Branch): boolean {
  const asked = test.type === "UnaryExpression" ? test.argument : test;
  if (asked.type !== "MemberExpression" && /skip|^supports[A-Z]/i.test(dottedName(asked) ?? "")) return true;
  return arms.some(
    ({ exit, from, to, node }) => exit && from === to && /\bskip/i.test(frame.file.text.slice(...node.range)),
  );
}

/** A spy's records are the subject's doing too. */
function isDecidedBySubject(value: Value): boolean {
  return (
    isControlledBySubject(value) ||
    ((value.origins & ~Origin.computed) === (Origin.double | Origin.mixed) && isSpyRecord(value))
  );
}

function isSpyRecord(value: Value): boolean {
  const read = value.kind === "operation" ? value.operands[0] : value;
  return (
    read !== undefined &&
    chainOf(read).some((link) => link.kind === "member" && link.key === "calls" && link.owner.kind === "double")
  );
}

export function mark({ defective }: Hearing, checks: readonly Check[], finding: Finding): void {
  for (const check of checks) defective.set(check, finding);
}

export function assertionsAmong({ defective }: Hearing, checks: readonly Check[]): Check[] {
  return checks.filter(
    (check) => isExplicit(check) && !isFailMarker(check) && check.predicate !== "pass" && !defective.has(check),
  );
}

/** The checks on the way through an arm: its own, and those that another arm's exit skips. */
function routeOf({ trace }: Hearing, { arms }: Branch, arm: Region): Check[] {
  const skipped =
    arm.exit?.how === "return" ? [] : (arms.find(({ exit }) => exit?.how === "return")?.exit?.skipped ?? []);
  return [arm, ...skipped].flatMap((region) => checksIn(trace, region));
}

function judgeBranch(hearing: Hearing, branch: Branch): void {
  const { file } = hearing.model;
  const routes = branch.arms.map((arm) => ({ arm, checks: routeOf(hearing, branch, arm) }));
  if (!routes.some(({ arm, checks }) => checks.length === 0 && !arm.skips)) return;
  // A way that ends in a failure is itself a check, whatever else is on it.
  const asserting = routes.filter(
    ({ arm, checks }) =>
      !checks.some(
        (check) =>
          isFailMarker(check) &&
          check.region.optional === (check.index < arm.to ? arm : check.region.optional) &&
          check.region.optional?.shape.kind !== "catch" &&
          (check.index < arm.to || check.region.optional?.shape.kind === "rest"),
      ),
  );
  const skippable = assertionsAmong(
    hearing,
    asserting.flatMap(({ checks }) => checks),
  );
  const [like] = skippable;
  const taken = like && asserting.find(({ checks }) => checks.includes(like))?.arm;
  if (!like || !taken || !belongsToTest(branch, file) || planGuards(hearing) || isWitnessed(hearing, taken)) return;
  // The test does not end unless the assertions run.
  if (
    [taken, ...branch.arms.flatMap(({ exit }) => exit?.skipped ?? [])].some(({ signals }) => signals) &&
    !routes.some(({ arm, checks }) => checks.length === 0 && arm.signals)
  )
    return;

  const said = skippable.flatMap(claimsOf);
  const wanted = conditionsOf(taken).filter(
    (claim) => isDecidedBySubject(claim.actual) && !isMachineProbe(claim, said),
  );
  if (onlyExcludes(said) || wanted.some((claim) => said.some((each) => contradicts(each, claim)))) return;
  const onRoutes = new Set(routes.flatMap(({ checks }) => checks));
  const facts = factsOf(hearing, (check) => onRoutes.has(check));
  // Beside other checks, this is how one gives the type of an optional field.
  if (
    facts.length > 0 &&
    wanted.every(isPresence) &&
    said.every((claim) => claim.predicate === "type" && wanted.some(({ actual }) => samePlace(actual, claim.actual)))
  )
    return;
  const open = wanted.filter((claim) => !facts.some((fact) => settles(fact, claim)));
  // Beside a part that is settled, a test of type, shape or kind only narrows for the compiler.
  const narrows = (claim: Claim): boolean =>
    claim.predicate === "type" || claim.predicate === "present" || (isEquality(claim) && !claim.negated);
  if (open.length === 0 || (open.length < wanted.length && open.every(narrows))) return;

  const holds = taken.shape.kind === "arm" && taken.shape.holds;
  const remedy =
    branch.node.type === "SwitchStatement" ? undefined : ({ kind: "assert-condition", holds, like } as const);
  mark(hearing, skippable, {
    defect: "vacuousConditional",
    reason: "condition",
    node: branch.test,
    data: { code: quote(file, branch.test) },
    remedy,
  });
}

function isPresence({ predicate, negated }: Claim): boolean {
  return !negated && (predicate === "defined" || predicate === "truthy");
}

/** What has to hold for an arm to be taken. Of `a || b`, either will do, so one that is settled settles both. */
function conditionsOf(arm: Region): Claim[] {
  return claimsOfArm(arm).map((claim) => {
    const { actual } = claim;
    if (actual.kind !== "operation" || !/^(&&|\|\|)$/.test(actual.operator)) return claim;
    const part = actual.operands.findLast(isDecidedBySubject);
    return (part && claimsOfCondition(part, !claim.negated)[0]) ?? claim;
  });
}

/** `hasDocker()` is project code, but what it tells is about the machine. */
function isMachineProbe({ actual }: Claim, said: readonly Claim[]): boolean {
  const call = likely(actual);
  let readsVersion = false;
  walk(
    call,
    (part) =>
      !(readsVersion ||= part.kind === "member" && /^version|Version$/.test(part.key ?? "")) && part.kind !== "object",
  );
  if (readsVersion && !said.some((claim) => mentions(claim, [call]))) return true;
  if (call.kind !== "call" || receiverOf(call)?.kind !== "module") return false;
  return (
    (call.args.length === 0 || MACHINE_PROBE.test(calleeName(call) ?? "")) &&
    !said.some((claim) => mentions(claim, [call]))
  );
}

/** `if (error) expect(error).toBeNull()` is a way of writing `if (bad) fail()`. */
export function contradicts(said: Claim, wanted: Claim): boolean {
  if (!samePlace(said.actual, wanted.actual)) return false;
  if (isEquality(said) && isEquality(wanted)) return said.negated !== wanted.negated;
  const isThere = ({ predicate, negated, expected }: Claim): boolean =>
    negated === (isEquality({ ...said, predicate }) && expected?.kind === "constant" && !expected.value);
  return isThere(said) !== isThere(wanted);
}
