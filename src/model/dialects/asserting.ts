import { callValue } from "../interpreter/calls.js";
import { escape } from "../interpreter/escape.js";
import type { CheckDetails, Machine } from "../interpreter/machine.js";
import { member } from "../interpreter/members.js";
import { settle, startTask, waitForAll } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { isCallable, likely } from "../reading.js";
import type { Node } from "../syntax.js";
import { constant, opaque, UNDEFINED, type Value } from "../values.js";
import type { Matcher } from "./matchers.js";

export interface Assertion extends CheckDetails {
  readonly matcher: Matcher;
  readonly actual: Value;
  readonly args: readonly Value[];
  readonly negated: boolean;
  /** How it waits, where it returns a promise. `retries` calls a function until the check holds. */
  readonly waits: "resolves" | "rejects" | "retries" | undefined;
}

/** Records the check that an assertion of any dialect makes, and gives what the assertion returns. */
export function assertAt(machine: Machine, node: Node, assertion: Assertion): Value {
  const waits = assertion.matcher.promise ?? assertion.waits;
  if (!waits) return record(machine, node, assertion, assertion.actual);
  return startTask(machine, "assertion", node, () => {
    if (waits === "rejects" || assertion.matcher.is === "throws") {
      probe(machine, node, assertion.actual, true);
      // Whatever it says of the error, it first requires that there is one.
      const matcher: Matcher = waits === "rejects" ? { is: "throws" } : assertion.matcher;
      return record(
        machine,
        node,
        { ...assertion, matcher, negated: waits !== "rejects" && assertion.negated },
        undefined,
      );
    }
    const given = assertion.actual;
    const actual = waits === "retries" && isCallable(given) ? callValue(machine, given, { args: [], node }) : given;
    return record(machine, node, assertion, settle(machine, actual, node));
  });
}

function probe(machine: Machine, node: Node, subject: Value, waits: boolean): void {
  machine.within({ kind: "probe" }, node, () => {
    const { kind } = likely(subject);
    const runs = waits ? kind === "function" : kind !== "constant";
    const result = runs ? callValue(machine, subject, { args: [], node }) : subject;
    if (waits) settle(machine, result, node);
  });
}

/** `actual` is missing where the subject has been probed already. */
function record(machine: Machine, node: Node, assertion: Assertion, actual: Value | undefined): Value {
  const { matcher, args } = assertion;
  const predicate = matcher.is;
  if (actual && predicate === "throws") probe(machine, node, actual, false);
  if (predicate === "opaque" || predicate === "throws") {
    for (const arg of args) if (arg.origins & Origin.code) escape(machine, arg, { node, origins: Origin.library });
    if (predicate === "opaque" && actual && actual.origins & (Origin.code | Origin.pending)) {
      waitForAll(machine, actual);
      escape(machine, actual, { node, origins: Origin.library });
    }
  }
  const subject = actual ?? assertion.actual;
  const claim = {
    predicate,
    negated: assertion.negated !== (matcher.not ?? false),
    actual: matcher.length ? lengthOf(machine, subject) : subject,
    expected: matcher.value ?? args[0],
  };
  machine.check(node, claim, assertion);
  // The error that it returns has passed the assertion, so no condition on it is open.
  return predicate === "throws" ? opaque(Origin.outcome | Origin.library) : UNDEFINED;
}

export function lengthOf(machine: Machine, value: Value): Value {
  return value.kind === "array" && value.settled ? constant(value.items.length) : member(machine, value, "length");
}
