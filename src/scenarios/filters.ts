import { binary } from "../model/interpreter/operators.js";
import { calleeName, calleePath, likely, LONGEST_CHAIN, receiverOf, truthOf } from "../model/reading.js";
import type { Call, Value } from "../model/values.js";
import type { Known, Reader } from "./evaluate.js";

/** Whether a `filter` call keeps the reader's current row. Nothing if that cannot be worked out. */
export function keepsRow(
  reader: Reader,
  { args: [predicate], yields }: Call,
  row: Known | undefined,
): boolean | undefined {
  const isBoolean = predicate?.kind === "member" && predicate.path === "Boolean";
  return isBoolean ? truthOfKnown(reader.resolve(row)) : truthIn(reader, yields, 0);
}

function truthIn(reader: Reader, given: Value | undefined, depth: number): boolean | undefined {
  if (!given || depth >= LONGEST_CHAIN) return undefined;
  const value = likely(given);
  if (value.kind === "call" && calleePath(value) === "Boolean") return truthIn(reader, value.args[0], depth + 1);
  if (value.kind !== "operation") return truthOfKnown(reader.resolve(value));

  const { operator, operands } = value;
  if (operator === "!" || operator === "&&" || operator === "||") {
    const truths = operands.map((operand) => truthIn(reader, operand, depth + 1));
    const decisive = operator === "||";
    if (operator !== "!" && truths.includes(decisive)) return decisive;
    if (truths.includes(undefined)) return undefined;
    return operator === "!" ? !truths[0] : !decisive;
  }
  const [left, right] = operands.map((operand) => reader.resolve(operand));
  return isWholeConstant(left) && isWholeConstant(right) ? truthOf(binary(operator, left, right)) : undefined;
}

function isWholeConstant(known: Known | undefined): known is Value {
  return known !== undefined && "kind" in known && known.kind === "constant" && !String(known.value).includes("\0");
}

function truthOfKnown(known: Known | undefined): boolean | undefined {
  return known && ("kind" in known ? truthOf(known) : true);
}

/** Methods that give some of a list's rows, or the same rows in another order. */
const PICKING = new Set(["filter", "sort", "toSorted", "reverse", "toReversed"]);

/** The list that a call takes its rows from. */
export function sourceOfRows(call: Call): Value | undefined {
  return PICKING.has(calleeName(call) ?? "") ? receiverOf(call) : undefined;
}
