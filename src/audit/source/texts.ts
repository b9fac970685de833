import { calleeName, calleePath, chainOf, likely, receiverOf, walk } from "../../model/reading.js";
import { type FileModel, lineageOf } from "../../model/tests.js";
import type { Call, Value } from "../../model/values.js";

/** Stands in a text for a part that is not known. */
export const HOLE = "\0";

const MOST_OPTIONS = 512;
const DEEPEST = 12;

/** The calls that a file's running tests and hooks make of code that the analysis does not follow. */
export function callsOf(model: FileModel): Call[] {
  const undeclared = model.tests.filter((test) => lineageOf(test).some(({ mode }) => mode === "never"));
  const idle = new Set(undeclared.map(({ trace }) => trace));
  return model.traces.flatMap((trace) => (idle.has(trace) ? [] : trace.calls));
}

/** Each value that one may be: for a loop's variable or a table's cell, that of every row. */
export function optionsOf(from: Value, depth = 0): Value[] {
  const value = likely(from);
  if (depth > DEEPEST) return [value];
  const inner = (each: Value): Value[] => optionsOf(each, depth + 1);
  let options: Value[] = [];
  if (value.kind === "either") options = value.options.flatMap(inner);
  if (value.kind === "element") options = itemsOf(value.of, depth + 1).flatMap(inner);
  if (value.kind === "member" && value.key !== undefined) {
    const { key } = value;
    options = inner(value.owner).flatMap((owner) => {
      if (owner.kind !== "object" && owner.kind !== "array") return [value];
      const held = owner.kind === "object" ? owner.properties.get(key) : owner.items[Number(key)];
      return held ? inner(held) : [value];
    });
  }
  return options.length > 0 && options.length <= MOST_OPTIONS ? [...new Set(options)] : [value];
}

function itemsOf(collection: Value, depth: number): Value[] {
  const options = optionsOf(collection, depth);
  return options.every(({ kind }) => kind === "array")
    ? options.flatMap((it) => (it.kind === "array" ? it.items : []))
    : [];
}

/** Each text that a value may be, with a `HOLE` for what is not known. */
export function textsOf(from: Value, depth = 0): string[] {
  if (depth > DEEPEST) return [HOLE];
  const inner = (each: Value): string[] => textsOf(each, depth + 1);
  const texts = optionsOf(from).flatMap((value) => {
    if (value.kind === "constant") return [String(value.value)];
    if (value.kind === "operation" && (value.operator === "template" || value.operator === "+")) {
      return value.operands.map(inner).reduce(joinEach, [""]);
    }
    const passedOn = textPassedOn(value);
    return passedOn ? inner(passedOn) : [HOLE];
  });
  return [...new Set(texts)];
}

function joinEach(starts: readonly string[], ends: readonly string[]): string[] {
  const tails = starts.length * ends.length > MOST_OPTIONS ? [HOLE] : ends;
  return starts.flatMap((start) => tails.map((end) => start + end));
}

/** The `path` of `new URL(path, base).href`, and the like. */
function textPassedOn(value: Value): Value | undefined {
  if (value.kind === "member") return value.key === "href" ? value.owner : undefined;
  if (value.kind !== "call") return undefined;
  if (/^(?:(?:url:)?URL|String|encodeURI)$/.test(calleePath(value) ?? "")) return value.args[0];
  return /^(?:toString|to(?:Lower|Upper)Case)$/.test(calleeName(value) ?? "") ? receiverOf(value) : undefined;
}

/** Whether a value comes from the rows of a table that cannot be listed, so that it may be anything, many times over. */
export function isFromUnknownTable(value: Value): boolean {
  let found = false;
  walk(value, (part) => {
    const stems = part.kind === "call" ? chainOf(part) : [part];
    found ||= stems.some((stem) => stem.kind === "element" && optionsOf(stem).includes(stem));
    return !found && part.kind !== "call" && part.kind !== "element" && part.kind !== "object";
  });
  return found;
}
