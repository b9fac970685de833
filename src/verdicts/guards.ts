import { calleeName, chainOf, likely, likelyConstant, receiverOf, rootOf, samePlace, walk } from "../model/reading.js";
import type { Check, Claim, Trace } from "../model/trace.js";
import type { Value } from "../model/values.js";
import { claimsOf, claimsOfCondition, isEquality, onlyExcludes } from "./claims.js";
import { lineageOfCollection } from "./collections.js";
import type { Hearing } from "./findings.js";
import { alike } from "./sameness.js";

const COUNT = /[cC]ount|[tT]otal|[sS]ize|[lL]ength|[eE]mpty|^num[A-Z_]|^has$|^called/;
const VERDICT = /^(?:ok|success|succeeded|valid|failed|passed|done|found|allowed|(?:is|has)[A-Z]\w*)$/;
const DISCRIMINANT =
  /^(?:type|kind|status|state|tag|_tag|code|action|outcome|reason|errors?|data|value|result|role|mode)$/;
const COMPLAINTS = /error|issue|violation|problem|failure|warning|reason/i;

/** What the test, and the tests and hooks round it, have shown, leaving out the checks that `excludes` picks. */
export function factsOf({ trace, defective }: Hearing, excludes: (check: Check) => boolean): Claim[] {
  const facts = trace.checks.filter((check) => !excludes(check) && !defective.has(check)).flatMap(claimsOf);
  for (const condition of trace.skipConditions) facts.push(...claimsOfCondition(condition, false));
  for (const condition of trace.awaitedConditions) facts.push(...claimsOfCondition(condition, true));
  for (let outer: Trace | undefined = trace.parent; outer; outer = outer.parent)
    facts.push(...outer.checks.slice(0, 256).flatMap(claimsOf));
  return facts;
}

function operandsOf({ actual, expected }: Claim): Value[] {
  return expected ? [actual, expected] : [actual];
}

/** Whether a claim is about one of the targets or something made from them. One item of a loop does not count. */
export function mentions(claim: Claim, targets: readonly Value[]): boolean {
  let found = false;
  for (const operand of operandsOf(claim)) {
    walk(operand, (part) => {
      found ||= targets.some((target) => alike(part, target));
      return !found && part.kind !== "element";
    });
  }
  return found;
}

/** The values that hold this one, nearest first. */
function holdersOf(value: Value): Value[] {
  const chain = chainOf(value).slice(1);
  const end = chain.findIndex((link) => link.kind === "module");
  // The last link before a module is the function that was called, which holds nothing.
  return end < 0 ? chain : chain.slice(0, Math.max(0, end - 1));
}

function describesWhole(claim: Claim, holders: readonly Value[]): boolean {
  const isShallow = /^(defined|present|truthy|type)$/.test(claim.predicate);
  return (
    !isShallow &&
    !claim.negated &&
    operandsOf(claim).some((operand) => holders.some((holder) => alike(operand, holder)))
  );
}

/** The name under which a claim reads something from one of the holders. */
function siblingName({ actual }: Claim, holders: readonly Value[]): string | undefined {
  const read = likely(actual);
  const field = read.kind === "call" ? likely(read.callee) : read;
  return field.kind === "member" && holders.some((holder) => alike(field.owner, holder)) ? field.key : undefined;
}

/** Whether a claim cannot hold, or most probably cannot, while the collection is empty. */
export function requiresItems(claim: Claim, lineage: readonly Value[]): boolean {
  const source = likely(lineage.at(-1) as Value);
  if (mentions(claim, lineage)) return !holdsOfNothing(claim, lineage);
  const holders = holdersOf(source);
  if (describesWhole(claim, holders) || waitsForElement(claim, source)) return true;
  const name = source.kind === "member" ? source.key : source.kind === "call" ? calleeName(source) : undefined;
  if (COMPLAINTS.test(name ?? "") && VERDICT.test(siblingName(claim, holders) ?? "")) return true;
  // `page.total`, or `report.summary.count`, beside `page.rows`.
  const [read, ...stems] = chainOf(claim.actual);
  const field = read?.kind === "call" ? stems[0] : read;
  const isShallow = /^(defined|type|present)$/.test(claim.predicate);
  const isCount =
    field?.kind === "member" &&
    COUNT.test(field.key ?? "") &&
    (field.key !== "length" || lineageOfCollection(field.owner).length > 1);
  return isCount && !isShallow && stems.some((stem) => holders.some((holder) => samePlace(stem, holder)));
}

function waitsForElement({ actual }: Claim, source: Value): boolean {
  return (
    actual.kind === "call" && /^waitFor(Selector)?$/.test(calleeName(actual) ?? "") && rootOf(actual) === rootOf(source)
  );
}

function holdsOfNothing(claim: Claim, lineage: readonly Value[]): boolean {
  const actual = likely(claim.actual);
  if (onlyExcludes([claim])) return true;
  if (
    actual.kind === "call" &&
    calleeName(actual) === (claim.negated || likelyConstant(claim.expected) === false ? "some" : "every")
  )
    return true;
  if (claim.predicate.startsWith("<") && actual.kind === "member" && actual.key === "length") return true;
  const isWhole = lineageOfCollection(actual).some((link) => lineage.some((each) => alike(link, each)));
  return isWhole && /^(defined|present|truthy|type)$/.test(claim.predicate);
}

/** The collection that an item was taken from, and whether by its position. */
function sourceOfItem(item: Value): readonly [Value, boolean] | undefined {
  if (item.kind === "member") return item.key === undefined || /^\d+$/.test(item.key) ? [item.owner, true] : undefined;
  const receiver = item.kind === "call" ? receiverOf(item) : undefined;
  if (item.kind !== "call" || !receiver || receiver.kind === "module") return undefined;
  const isPositional = /^(at|pop|shift)$/.test(calleeName(item) ?? "");
  return isPositional || /^(get|find|findLast)$/.test(calleeName(item) ?? "") ? [receiver, isPositional] : undefined;
}

/** A length settles that an item is there. What it holds takes a claim on the items, as through `map` or `some`. */
function settlesItem(claim: Claim, subject: Value): boolean {
  const said = likely(claim.actual);
  const items = said.kind === "call" ? receiverOf(said) : claim.predicate === "contains" ? said : undefined;
  return chainOf(subject).some((link) => {
    const [source, isPositional] = sourceOfItem(link) ?? [];
    if (!source) return false;
    if (link === subject && isPositional) return requiresItems(claim, lineageOfCollection(source));
    const isOnItems = said.kind !== "call" || said.yields !== undefined || calleeName(said) === "has";
    return !claim.negated && isOnItems && items !== undefined && alike(items, source);
  });
}

/** Which keys an object has goes with which others it has, as in a union of a result and an error. */
function speaksOfKeys({ predicate, actual }: Claim, owner: Value): boolean {
  if (predicate === "opaque") return alike(actual, owner);
  return predicate === "present" && actual.kind === "member" && alike(actual.owner, owner);
}

/** Whether a claim settles the condition `wanted`, directly or through a field that goes with it. */
export function settles(claim: Claim, wanted: Claim): boolean {
  const subject = likely(wanted.actual);
  if (wanted.predicate === "present" && subject.kind === "member" && speaksOfKeys(claim, subject.owner)) return true;
  if (settlesItem(claim, subject)) return true;
  if (subject.kind === "member" && (subject.key === "length" || subject.key === "size")) {
    return requiresItems(claim, lineageOfCollection(subject.owner));
  }
  if (mentions(claim, [wanted.actual])) {
    if (!samePlace(claim.actual, wanted.actual)) return true;
    // Being a boolean, or being defined, does not say which value it has.
    if (claim.predicate === "type") return likelyConstant(claim.expected) !== "boolean";
    return (
      (claim.predicate !== "defined" && claim.predicate !== "present") ||
      !(
        (isEquality(wanted) && likelyConstant(wanted.expected) != null) ||
        (subject.kind === "member" && VERDICT.test(subject.key ?? ""))
      )
    );
  }
  // A type guard, `isOk(result)` or `result.isOk()`, speaks of what it is given.
  const given =
    subject.kind === "call"
      ? [...subject.args, receiverOf(subject)].filter((each) => each?.kind === "call" || each?.kind === "member")
      : [];
  const holders = subject.kind === "call" ? given : holdersOf(subject);
  if (
    describesWhole(claim, holders) ||
    (claim.predicate === "type" &&
      holders.slice(0, 1).some((holder) => samePlace(holder, claim.actual)) &&
      claim.expected?.kind === "member")
  )
    return true;
  const sibling = siblingName(claim, subject.kind === "call" ? holders : holders.slice(0, 1));
  if (sibling === undefined || (claim.predicate === "type" && !claim.negated)) return false;
  const name = subject.kind === "member" ? (subject.key ?? "") : (subject.kind === "call" && calleeName(subject)) || "";
  return (
    VERDICT.test(sibling) ||
    (DISCRIMINANT.test(sibling) &&
      (VERDICT.test(name) || DISCRIMINANT.test(name) || /^(type|kind|_?tag|status)$/.test(sibling)))
  );
}
