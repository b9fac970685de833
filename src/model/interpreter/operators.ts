import { Origin } from "../origins.js";
import { likely, truthOf } from "../reading.js";
import { constant, operation, type Constant, type Value } from "../values.js";
import { either, isLiteral } from "./escape.js";

type Primitive = Constant["value"];
type Fold = (left: number, right: number) => Primitive;

// Typed as numbers for the compiler; they are applied to any two primitives other than bigints.
const BINARY: Readonly<Record<string, Fold>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "===": (left, right) => left === right,
  "!==": (left, right) => left !== right,
  "==": (left, right) => left == right,
  "!=": (left, right) => left != right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

const LONGEST_TEXT = 10_000;

/** Applies `fold` if every operand is probably a constant; the result is only as sure as they are. */
export function folded(operands: readonly Value[], fold: (values: Primitive[]) => Primitive): Value | undefined {
  const values: Primitive[] = [];
  let sure = true;
  let origins = 0;
  for (const operand of operands) {
    const known = likely(operand);
    if (known.kind !== "constant" || typeof known.value === "bigint") return undefined;
    // A variable that something else assigns has no one probable value.
    if (operand.kind === "either" && operand.cell && !("kind" in operand.cell) && operand.cell.writtenIn)
      return undefined;
    sure &&= known === operand;
    origins |= operand.origins;
    values.push(known.value);
  }
  const value = fold(values);
  if (typeof value === "string" && value.length > LONGEST_TEXT) return undefined;
  const result = constant(value, origins | Origin.computed);
  return sure ? result : either([result]);
}

export function binary(operator: string, left: Value, right: Value): Value {
  const fold = BINARY[operator];
  const operands = [left, right];
  // An unsure number or flag keeps its operands, which is how a check on a counter is traced to the counter.
  const foldable =
    fold && (operator === "+" || operator === "*" || (left.kind === "constant" && right.kind === "constant"));
  return (foldable && folded(operands, ([a, b]) => fold(a as number, b as number))) || operation(operator, operands);
}

export function unary(operator: string, operand: Value): Value {
  if (operator === "!") {
    const truth = truthOf(operand);
    if (truth !== undefined) return constant(!truth, operand.origins & Origin.computed);
  } else if (operator === "typeof") {
    const type = typeOf(operand);
    if (type) return constant(type, operand.origins & Origin.computed);
  } else if (operator === "-" && operand.kind === "constant" && typeof operand.value === "number") {
    return constant(-operand.value, operand.origins);
  }
  return operation(operator, [operand]);
}

function typeOf(value: Value): string | undefined {
  if (value.kind === "constant") return typeof value.value;
  if (value.kind === "function" || value.kind === "class") return "function";
  return isLiteral(value) && value.settled ? "object" : undefined;
}

/** Whether the left side of `&&`, `||` or `??` surely is, or surely is not, the result. */
export function shortCircuits(operator: string, left: Value): boolean | undefined {
  if (operator === "??") {
    if (left.kind === "constant") return left.value !== null && left.value !== undefined;
    return left.kind === "double" || left.kind === "native" || truthOf(left);
  }
  const truth = truthOf(left);
  return truth === undefined ? undefined : truth === (operator === "||");
}

export function template(parts: readonly Value[]): Value {
  return folded(parts, (values) => values.map(String).join("")) ?? operation("template", parts);
}
