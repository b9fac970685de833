import { Origin } from "../origins.js";
import { likely } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Answer, Double, Invocation, Stub, Value } from "../values.js";
import { callValue } from "./calls.js";
import { escape } from "./escape.js";
import type { Machine } from "./machine.js";

export function stubAt(machine: Machine, node: Node, target: Stub["target"], replaces: boolean): Stub {
  const { frame, region, phase, tick } = machine;
  const stub: Stub = { node, frame, region, phase, target, tick, replaces, answers: [] };
  if (target) machine.stubs.push(stub);
  return stub;
}

export function double(stub: Stub, original?: Value, automatic = false): Double {
  // An automatic mock keeps the module's plain data, so reading it may still read the subject.
  const origins = automatic ? Origin.double | Origin.mixed : Origin.double;
  return { kind: "double", origins, original, answer: undefined, stub, children: automatic ? new Map() : undefined };
}

/** Makes later reads of a property give `value`, until the running test or suite ends. */
export function install(machine: Machine, owner: Value, key: string, value: Value): void {
  const live = machine.replacements.get(key)?.filter(({ during }) => during.open) ?? [];
  machine.replacements.set(key, [...live.slice(-32), { owner, value, during: machine.run }]);
}

/** An assignment to a property of something opaque counts as a stub if it puts in a double or replaces a built-in. */
export function replaceProperty(machine: Machine, owner: Value, key: string, assigned: Value, node: Node): void {
  const value = likely(assigned);
  const holdsCode = value.kind === "function" || value.kind === "class" || value.kind === "object";
  if (value.kind === "double" || (holdsCode && owner.kind === "module" && owner.ref.kind === "builtin")) {
    stubAt(machine, node, { owner, key }, true).answers.push(value);
    install(machine, owner, key, value);
  } else if (machine.replacements.has(key)) {
    machine.replacements.delete(key);
  }
}

export function setAnswer(
  machine: Machine,
  target: Double,
  answer: Pick<Answer, "value" | "isImplementation" | "once">,
  node: Node,
): void {
  const { value, isImplementation, once } = answer;
  target.answer = { value, isImplementation, once, during: machine.run, tick: machine.tick };
  // An implementation that is not written in the tests is the real thing, or may be.
  if (!isImplementation || likely(value).kind === "function") target.stub.replaces = true;
  target.stub.answers.push(value);
  escape(machine, value, { node, origins: Origin.library, isStub: true });
}

export function isConsoleStub({ target }: Stub): boolean {
  return target?.owner.kind === "member" && target.owner.path === "console";
}

/** The test itself calls a double. */
export function callDouble(machine: Machine, callee: Double, invocation: Invocation): Value {
  // Any call of the subject may have used up a single answer.
  const isSpent = callee.answer?.once && machine.lastLiveCall > callee.answer.tick;
  const answer = callee.answer?.during.open && !isSpent ? callee.answer : undefined;
  if (answer?.once) callee.answer = undefined;
  if (!answer && callee.children && invocation.isNew) return double(callee.stub, undefined, true);
  const behaviour = answer ? (answer.isImplementation ? answer.value : undefined) : callee.original;
  if (behaviour && likely(behaviour).kind !== "function") return callValue(machine, behaviour, invocation);
  const call = machine.record(callee, invocation, callee.origins);
  call.answer = answer;
  if (behaviour) {
    call.yields = callValue(machine, behaviour, invocation);
    call.origins |= call.yields.origins & ~Origin.computed;
  } else {
    call.origins |= (answer?.value.origins ?? 0) & Origin.code;
    // What is only logged is no more kept because the console is silenced.
    if (isConsoleStub(callee.stub)) return call;
    for (const arg of invocation.args) escape(machine, arg, { node: invocation.node, origins: 0 });
  }
  return call;
}
