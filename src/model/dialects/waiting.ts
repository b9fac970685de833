import { callOutside, callValue, recordOutside } from "../interpreter/calls.js";
import { either } from "../interpreter/escape.js";
import { runCallback } from "../interpreter/functions.js";
import type { Machine } from "../interpreter/machine.js";
import { arrayValue } from "../interpreter/members.js";
import { settle, startTask, waitForAll } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { likely } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Region } from "../trace.js";
import {
  native,
  objectValue,
  opaque,
  operation,
  UNDEFINED,
  type Invocation,
  type Member,
  type Native,
  type Value,
} from "../values.js";

/** A callback has told the runner, or an awaited promise, that the test may go on. */
export function signal(machine: Machine, node: Node): void {
  const { region } = machine;
  machine.signal();
  if (region.barrier && region.barrier.shape.kind !== "try") machine.trace.waitsForSignal = true;
  // A test that waits for other code to call back fails if it never does.
  if (region.deferred?.shape.kind === "callback") machine.bareCheck(node, "arrival");
}

/** The `resolve` and `reject` of a promise. What it is resolved with goes into `results`. */
function resolvers(results: Value[], executor?: Region): [Native, Native] {
  const handOver = (machine: Machine, node: Node): void => {
    machine.signal(executor);
    machine.bareCheck(node, "opaque");
  };
  const resolve = native({
    resolves: true,
    escape: handOver,
    call: (machine, { args: [value = UNDEFINED], node }) => {
      results.push(settle(machine, value, node));
      if (value.kind === "opaque") value.handedOn = true;
      machine.signal(executor);
      if (machine.region.deferred?.shape.kind === "callback") machine.bareCheck(node, "arrival");
      return UNDEFINED;
    },
  });
  const reject = native({
    escape: handOver,
    call: (machine, { args: [error], node }) => {
      machine.signal(executor);
      machine.bareCheck(node, "fail", error, { throws: false });
      return UNDEFINED;
    },
  });
  return [resolve, reject];
}

export function newPromise(machine: Machine, callee: Member, invocation: Invocation): Value {
  const {
    args: [executor],
    node,
  } = invocation;
  if (!executor) return callOutside(machine, callee, invocation);
  const results: Value[] = [];
  return startTask(machine, "promise", node, () => {
    callValue(machine, executor, { args: resolvers(results, machine.region), node });
    return either([...results, opaque(Origin.mixed)]);
  });
}

/** `Promise.withResolvers`. */
export function withResolvers(machine: Machine): Value {
  const [resolve, reject] = resolvers([]);
  const deferred = objectValue(machine);
  deferred.properties.set("promise", opaque(Origin.mixed)).set("resolve", resolve).set("reject", reject);
  return deferred;
}

/** `Promise.all`, `race` and `any`. */
export function combine(machine: Machine, callee: Member, { args: [promises = UNDEFINED], node }: Invocation): Value {
  const known = likely(promises);
  const parts = known.kind === "array" ? known.items : [];
  const firstCheck = Math.min(
    machine.trace.checks.length,
    ...parts.slice(0, 64).map((part) => (part.kind === "promise" ? part.firstCheck : Infinity)),
  );
  const promise = startTask(machine, "promise", node, () => {
    if (callee.key === "all") waitForAll(machine, promises);
    else
      machine.within({ kind: callee.key === "allSettled" ? "probe" : "race" }, node, () =>
        waitForAll(machine, promises),
      );
    if (callee.key !== "all") return opaque(promises.origins & ~Origin.pending);
    if (promises.kind !== "array" || !promises.settled) return operation("spread", [promises]);
    return arrayValue(
      // A thenable may give another result each time that it is asked.
      promises.items.map((item, at) => {
        const result = settle(machine, item, node);
        return item === promises.items[at - 1] ? either([result]) : result;
      }),
      machine,
    );
  });
  return { ...promise, firstCheck, origins: promise.origins | (promises.origins & Origin.pending) };
}

export function resolved(machine: Machine, _callee: Member, { args: [value = UNDEFINED], node }: Invocation): Value {
  return startTask(machine, "promise", node, () => either([settle(machine, value, node)]));
}

/** `setTimeout` and its kin. */
export function timer(machine: Machine, callee: Member, invocation: Invocation): Value {
  const { args, node } = invocation;
  const call = machine.record(callee, invocation, 0);
  const callback = likely(args[0] ?? UNDEFINED);
  const { calls, checks } = machine.trace;
  const before = calls.length + checks.length;
  const task = machine.enter({ kind: "task", what: "timer" }, node);
  settle(machine, runCallback(machine, callback, args.slice(2), node), node);
  machine.leave(task);
  const onlyResolves = task.signals && calls.length + checks.length === before && !task.writes;
  if (callee.key === "setTimeout" && onlyResolves && isAllOfAnExecutor(machine)) {
    machine.trace.sleeps.push({ ...machine.stepAt(node), duration: args[1] });
  }
  return call;
}

/** A timer beside other work in a promise is a deadline for that work, not a wait. */
function isAllOfAnExecutor({ frame, region }: Machine): boolean {
  const body = frame.fn?.node.body;
  const isExecutor = frame.args[0]?.kind === "native" && frame.args[0].behaviour.resolves === true;
  return isExecutor && region.shape.kind === "task" && (body?.type !== "BlockStatement" || body.body.length === 1);
}

/** A function that returns a promise for some milliseconds later. */
export function sleep(machine: Machine, callee: Value, invocation: Invocation): Value {
  const { args, node } = invocation;
  machine.record(callee, invocation, callee.origins);
  return startTask(machine, "promise", node, () => {
    machine.trace.sleeps.push({ ...machine.stepAt(node), duration: args[0] });
    return opaque(0);
  });
}

/** `waitFor`: runs a callback until it stops throwing, and fails if it never does. */
export function retry(machine: Machine, { args: [callback = UNDEFINED], node }: Invocation): Value {
  return startTask(machine, "assertion", node, () => {
    const { length } = machine.trace.checks;
    machine.advance();
    const result = settle(machine, runCallback(machine, callback, [], node), node);
    if (machine.trace.checks.length === length) machine.bareCheck(node, "opaque", result);
    return result;
  });
}

/** `act`, which runs its callback at once. */
export function runAtOnce(machine: Machine, callee: Member, invocation: Invocation): Value {
  recordOutside(machine, callee, invocation);
  return runCallback(machine, invocation.args[0] ?? UNDEFINED, [], invocation.node);
}
