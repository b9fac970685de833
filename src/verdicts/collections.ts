import { THROWING_QUERY } from "../model/dialects/named-calls.js";
import { Origin } from "../model/origins.js";
import { calleeName, calleePath, likely, LONGEST_CHAIN, receiverOf, rootOf } from "../model/reading.js";
import type { Value } from "../model/values.js";
import { words } from "../model/words.js";

const RESHAPING_METHODS = words(
  "map sort toSorted reverse toReversed keys values entries all allTextContents allInnerTexts toArray",
);
const SHRINKING_METHODS = words("filter slice flatMap flat concat matchAll trim");
const RESHAPING_FUNCTIONS = words("Object.keys Object.values Object.entries Array.from Set Map");
const NEVER_EMPTY = words("split match");

/** The collection that this one was made from, and whether making it could lose items. */
function originalOf(value: Value): readonly [Value | undefined, boolean] {
  if (value.kind === "operation") {
    const isFallback = value.operator === "??" || value.operator === "||" || value.operator === "rest";
    const isCopy = /^(keys|spread|\.\.\.)$/.test(value.operator) && value.operands.length === 1;
    return [isFallback || isCopy ? value.operands[0] : undefined, isFallback];
  }
  if (value.kind !== "call") return [undefined, false];
  if (RESHAPING_FUNCTIONS.has(calleePath(value) ?? "")) return [value.args[0], false];
  const name = calleeName(value) ?? "";
  const isDerived = RESHAPING_METHODS.has(name) || SHRINKING_METHODS.has(name) || NEVER_EMPTY.has(name);
  const receiver = receiverOf(value);
  return [isDerived && receiver?.kind !== "module" ? receiver : undefined, SHRINKING_METHODS.has(name)];
}

/** A collection and those it was derived from, the source last. */
export function lineageOfCollection(collection: Value): Value[] {
  const lineage = [collection];
  for (
    let [next] = originalOf(likely(collection));
    next && lineage.length < LONGEST_CHAIN;
    [next] = originalOf(likely(next))
  )
    lineage.push(next);
  return lineage;
}

export function isControlledBySubject({ origins }: Value): boolean {
  return (origins & Origin.outcome) !== 0 && !(origins & (Origin.unknown | Origin.library | Origin.environment));
}

/** Whether the code under test decides if the collection has items. */
export function mayBeEmptied(lineage: readonly Value[]): boolean {
  if (lineage.length >= LONGEST_CHAIN) return false;
  for (const link of lineage) {
    const value = likely(link);
    const name = value.kind === "call" ? (calleeName(value) ?? "") : "";
    if (NEVER_EMPTY.has(name) || (THROWING_QUERY.test(name) && name.includes("All"))) return false;
    if (originalOf(value)[1]) break;
  }
  const source = likely(lineage.at(-1) as Value);
  if (source.kind === "array") {
    const isFilledByCallbacks =
      source.writtenIn?.every(({ deferred }) => deferred) ??
      (source.items.length === 0 && (source.origins & Origin.mixed) !== 0);
    return source.sureLength === 0 && isFilledByCallbacks;
  }
  if (source.kind === "member" && /^(calls|args)$/.test(source.key ?? "") && rootOf(source).kind === "double")
    return true;
  return source.kind !== "either" && source.kind !== "operation" && isControlledBySubject(source);
}
