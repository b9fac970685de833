import { FROM_SUBJECT, Origin } from "../origins.js";
import { calleeName, likely, walk } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Region, Shape } from "../trace.js";
import { opaque, type Invocation, type PromiseValue, type Value } from "../values.js";
import { either } from "./escape.js";
import { runCallback } from "./functions.js";
import type { Machine } from "./machine.js";
import { openAttempt } from "./statements.js";

export function promiseOf(task: Region, result: Value, firstCheck: number): PromiseValue {
  const holdsChecks = task.to > firstCheck ? Origin.pending : 0;
  return { kind: "promise", origins: result.origins | holdsChecks, result, task, firstCheck };
}

/** Runs something whose failure counts only if the promise for it is waited for. */
export function startTask(
  machine: Machine,
  what: Extract<Shape, { kind: "task" }>["what"],
  node: Node,
  run: () => Value,
): PromiseValue {
  const task = machine.enter({ kind: "task", what }, node);
  const result = run();
  machine.leave(task);
  return promiseOf(task, result, task.from);
}

/** Waits for every promise that a value holds, as `Promise.all` does. */
export function waitForAll(machine: Machine, value: Value): void {
  walk(value, (part) => {
    if (part.kind === "promise") part.task.waitedIn ??= machine.region;
    else if (part.kind === "native") part.behaviour.settle?.(machine, machine.region.node);
    else if (part.kind === "call" && part === value) part.awaited = true;
    else if (part.kind === "array") for (const item of part.items) if (item.kind === "call") item.awaited = true;
    return (part.origins & Origin.pending) !== 0;
  });
}

/** What `await` gives. */
export function settle(machine: Machine, from: Value, node: Node): Value {
  const value = likely(from);
  switch (value.kind) {
    case "promise":
      value.task.waitedIn ??= machine.region;
      return value.result;
    case "native":
      return value.behaviour.settle?.(machine, node) ?? from;
    case "array":
      return from;
    case "call":
      value.awaited = true;
      if (machine.region.shape.kind === "try") value.triedIn = machine.region;
      // Awaiting an array of promises waits for none of them; a collection of the subject's may be cleverer.
      if (
        value.origins & Origin.pending &&
        (value.callee.origins & FROM_SUBJECT || !/^(map|flatMap)$/.test(calleeName(value) ?? ""))
      ) {
        waitForAll(machine, value);
      }
      return from;
    case "either":
      return either(value.options.map((option) => settle(machine, option, node)));
    default:
      if (value.origins & Origin.pending) waitForAll(machine, value);
      return from;
  }
}

function runHandler(machine: Machine, handler: Value, args: readonly Value[], node: Node): Value {
  return settle(machine, runCallback(machine, handler, args, node), node);
}

function isHandler(value: Value | undefined): value is Value {
  return value !== undefined && value.kind !== "constant";
}

/** `then`, `catch` and `finally`, on any receiver. */
export function chainPromise(machine: Machine, source: Value, method: string, { args, node }: Invocation): Value {
  const onSuccess = method === "catch" ? undefined : args[0];
  const onFailure = method === "catch" ? args[0] : method === "then" ? args[1] : undefined;
  const known = likely(source);
  const task = machine.enter({ kind: "task", what: "promise" }, node);
  const firstCheck = known.kind === "promise" ? Math.min(known.firstCheck, task.from) : task.from;
  const attempt = isHandler(onFailure) ? openAttempt(machine, node, firstCheck) : undefined;
  const body = attempt && machine.enter({ kind: "try", attempt }, node);
  let result = settle(machine, source, node);
  if (body) machine.leave(body);
  machine.tick++;

  if (isHandler(onSuccess)) {
    const success = machine.enter({ kind: "task", what: "promise" }, node);
    const returned = runHandler(machine, onSuccess, method === "then" ? [result] : [], node);
    machine.leave(success);
    success.waitedIn = task;
    if (attempt) attempt.success = success;
    if (method === "then") result = returned;
  }
  if (attempt && onFailure) {
    attempt.body = body;
    attempt.error = opaque(source.origins & FROM_SUBJECT ? Origin.outcome : Origin.library, "error");
    attempt.handler = machine.enter({ kind: "catch", attempt }, onFailure.kind === "function" ? onFailure.node : node);
    const recovered = runHandler(machine, onFailure, [attempt.error], node);
    machine.leave(attempt.handler);
    const answer = likely(recovered);
    attempt.answers =
      answer.kind === "constant" ? answer.value !== undefined : answer.kind !== "call" || answer.origins !== 0;
    result = either([result, recovered]);
  }
  machine.leave(task);
  return promiseOf(task, result, firstCheck);
}
