import { asContent, FROM_SUBJECT, Origin } from "../origins.js";
import { isCallable, likely } from "../reading.js";
import { constant, opaque, originsOf, type ArrayValue, type Invocation, type Member, type Value } from "../values.js";
import { words } from "../words.js";
import { unsettle } from "./escape.js";
import { invoke, withoutAssertion } from "./functions.js";
import { isSpread } from "./literals.js";
import { enterLoop } from "./loops.js";
import type { Machine } from "./machine.js";
import { changeLiteral, elementOf } from "./members.js";
import { folded } from "./operators.js";

const ITERATING = words(
  "forEach map flatMap filter find findLast findIndex findLastIndex some every reduce reduceRight sort toSorted",
);
const KEEPS_RESULTS = words("map flatMap reduce reduceRight");

/** Methods of arrays, strings, maps and sets that change nothing and keep none of their arguments. */
const READING = words(
  "includes indexOf lastIndexOf join slice at concat flat keys values entries has startsWith endsWith trim trimEnd " +
    "trimStart toLowerCase toUpperCase split toString toFixed padStart padEnd repeat substring charAt",
);

const TEXT_METHODS = words("toLowerCase toUpperCase trim");

/** Runs a built-in method of a collection or string, or returns nothing if the call is not one. */
export function callCollectionMethod(machine: Machine, callee: Member, invocation: Invocation): Value | undefined {
  const { key = "" } = callee;
  const owner = likely(callee.owner);
  if (callee.path !== undefined || owner.kind === "module") return undefined;
  const callback = invocation.args[0] && likely(invocation.args[0]);
  if (callback?.kind === "function" && ITERATING.has(key)) return iterate(machine, callee, invocation);
  if (owner.kind === "array" && (key === "push" || key === "unshift"))
    return append(machine, owner, invocation.args, key);
  if (TEXT_METHODS.has(key) && owner.kind === "constant" && typeof owner.value === "string") {
    return folded([callee.owner], ([text]) => String(text)[key as "trim"]());
  }
  // On the subject's own objects such a name may do anything, but on its exported data it is surely the built-in.
  const isData = !(owner.origins & Origin.outcome) && !(owner.origins & (Origin.library | Origin.unknown));
  if (!isData || !(READING.has(key) || ITERATING.has(key)) || invocation.args.some(isCallable)) return undefined;
  if (key !== "includes" && key !== "join" && key !== "has") unsettle(owner);
  invocation.args.forEach(unsettle);
  return machine.record(callee, invocation, callee.origins | originsOf(invocation.args) | Origin.computed);
}

function append(machine: Machine, array: ArrayValue, items: readonly Value[], method: string): Value {
  for (const item of items) {
    const sure = changeLiteral(machine, array, item);
    if (method === "unshift" || isSpread(item)) unsettle(array);
    if (sure && !isSpread(item)) array.sureLength++;
    array.items.push(item);
  }
  return opaque(0);
}

function iterate(machine: Machine, callee: Member, invocation: Invocation): Value {
  const { args, node } = invocation;
  const { key = "", owner } = callee;
  const callback = likely(args[0] as Value);
  const call = machine.record(callee, invocation, callee.origins & ~Origin.pending);
  if (callee.origins & FROM_SUBJECT) machine.advance();
  if (callback.kind !== "function") return call;

  const source =
    node.type === "CallExpression" && node.callee.type === "MemberExpression" ? node.callee.object : undefined;
  // With no seed, `reduce` throws on an empty list.
  const needsItems = key.startsWith("reduce") && args.length === 1;
  const loop = enterLoop(machine, node, needsItems ? undefined : owner, source);
  const item = elementOf(owner);
  const seed = args[1] ?? constant(0);
  if (key.startsWith("reduce")) unsettle(seed);
  const second = key === "sort" || key === "toSorted" ? elementOf(owner) : opaque(item.origins);
  const first = key.startsWith("reduce") ? [opaque(seed.origins | item.origins), item] : [item, second];
  const result = invoke(machine, callback, { args: [...first, opaque(0), owner], node });
  if (key === "forEach") withoutAssertion(machine, callback, result);
  machine.leave(loop);

  call.yields = result;
  if (KEEPS_RESULTS.has(key)) call.origins |= asContent(result.origins) | (callee.origins & Origin.pending);
  else if (key !== "forEach")
    call.origins |= asContent(result.origins & ~Origin.pending) | (callee.origins & Origin.pending);
  return call;
}
