import { callOutside, recordOutside } from "../interpreter/calls.js";
import { argumentsFrom } from "../interpreter/escape.js";
import { enterLoop } from "../interpreter/loops.js";
import { runCallback } from "../interpreter/functions.js";
import type { Machine } from "../interpreter/machine.js";
import { settle, startTask } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { calleeName, likely } from "../reading.js";
import { UNDEFINED, type Invocation, type Member, type Value } from "../values.js";

/** fast-check's `property` only builds a value; its predicate runs when that is asserted. */
export function property(machine: Machine, callee: Member, invocation: Invocation): Value {
  const built = recordOutside(machine, callee, invocation);
  built.origins |= Origin.code;
  return built;
}

export function assertProperty(machine: Machine, callee: Member, invocation: Invocation): Value {
  const { args, node } = invocation;
  const built = likely(args[0] ?? UNDEFINED);
  const predicate = built.kind === "call" ? likely(built.args.at(-1) ?? UNDEFINED) : undefined;
  if (built.kind !== "call" || predicate?.kind !== "function") {
    machine.bareCheck(node, "opaque");
    return callOutside(machine, callee, invocation);
  }
  recordOutside(machine, callee, invocation);
  const run = (): Value => {
    const loop = enterLoop(machine, node, undefined, undefined);
    const result = settle(
      machine,
      runCallback(machine, predicate, argumentsFrom(Origin.computed, predicate), node),
      node,
    );
    if (machine.trace.checks.length === loop.from) machine.bareCheck(node, "opaque", result, { style: "helper" });
    machine.leave(loop);
    return UNDEFINED;
  };
  return calleeName(built) === "asyncProperty" ? startTask(machine, "assertion", node, run) : run();
}
