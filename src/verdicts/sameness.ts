import { likely, LONGEST_CHAIN, samePlace } from "../model/reading.js";
import type { Call, Member, Value } from "../model/values.js";
import { equalLiterals } from "./constants.js";

const MOST_COMPARISONS = 500;

/**
 * Whether two values are written alike: the same reads and calls, on the same inputs. If so, it gives the reads and
 * calls that were made twice, which is where they could differ.
 */
export function repeatedSteps(left: Value, right: Value): (Call | Member)[] | undefined {
  const steps: (Call | Member)[] = [];
  let comparisons = 0;
  const same = (first: Value, second: Value, depth = 0): boolean => {
    if (first === second) return true;
    if (++comparisons > MOST_COMPARISONS || depth > LONGEST_CHAIN) return false;
    const [a, b] = [likely(first), likely(second)];
    const alike = (x: Value, y: Value | undefined): boolean => y !== undefined && same(x, y, depth + 1);
    if (a === b || (a.kind === "module" && samePlace(a, b))) return true;
    if (a.kind === "member" && b.kind === "member") {
      steps.push(a, b);
      return a.key !== undefined && a.key === b.key && alike(a.owner, b.owner);
    }
    if (a.kind === "call" && b.kind === "call") {
      steps.push(a, b);
      return (
        a.args.length === b.args.length &&
        alike(a.callee, b.callee) &&
        a.args.every((arg, at) => alike(arg, b.args[at]))
      );
    }
    if (a.kind === "operation" && b.kind === "operation") {
      const { operands } = b;
      return (
        a.operator === b.operator &&
        a.operands.length === operands.length &&
        a.operands.every((each, at) => alike(each, operands[at]))
      );
    }
    // Two objects with their keys in another order are different inputs.
    const keysOf = (value: Value): string => (value.kind === "object" ? [...value.properties.keys()].join() : "");
    return keysOf(a) === keysOf(b) && equalLiterals(a, b, alike);
  };
  return same(left, right) ? steps : undefined;
}

/** Whether a check on one of them most probably says something of the other. */
export function alike(left: Value, right: Value): boolean {
  if (samePlace(left, right)) return true;
  const { kind } = likely(left);
  return (
    (kind === "call" || kind === "member") && kind === likely(right).kind && repeatedSteps(left, right) !== undefined
  );
}
