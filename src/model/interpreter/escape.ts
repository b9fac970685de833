import { asContent, FROM_SUBJECT, Origin } from "../origins.js";
import { inputsOf } from "../reading.js";
import type { Node } from "../syntax.js";
import { opaque, originsOf } from "../values.js";
import type { ArrayValue, Call, ClassValue, Either, FunctionValue, ObjectValue, Value } from "../values.js";
import { construct } from "./classes.js";
import { invoke } from "./functions.js";
import type { Machine } from "./machine.js";

const MOST_OPTIONS = 8;
/** A value with one of these is followed down to where it came from when it is handed on. */
const TRACKED = Origin.code | Origin.pending | Origin.clock;

export function isLiteral(value: Value): value is ObjectValue | ArrayValue {
  return value.kind === "object" || value.kind === "array";
}

/** Stops trusting what a literal, and each literal in it, holds. */
export function unsettle(value: Value): void {
  if (!isLiteral(value) || !value.settled) return;
  value.settled = false;
  const queue: (ObjectValue | ArrayValue)[] = [value];
  for (let literal = queue.pop(); literal; literal = queue.pop()) {
    for (const part of literal.kind === "array" ? literal.items : literal.properties.values()) {
      if (!isLiteral(part) || !part.settled) continue;
      part.settled = false;
      queue.push(part);
    }
  }
}

export function either(candidates: readonly Value[], cell?: Either["cell"], key?: string): Either {
  const only = candidates[0];
  const options =
    only && candidates.length === 1 && only.kind !== "either"
      ? candidates
      : [...new Set(candidates.flatMap((each) => (each.kind === "either" ? each.options : each)))].slice(-MOST_OPTIONS);
  for (const option of options) unsettle(option);
  return { kind: "either", origins: originsOf(candidates), options, cell, key };
}

/** Where a value goes when the analysis loses sight of it. */
export interface Destination {
  readonly node: Node;
  readonly origins: number;
  readonly call?: Call | undefined;
  readonly isStub?: boolean;
}

/** Hands a value to outside code, which may change it, call its functions and wait for its promises. */
export function escape(machine: Machine, value: Value, to: Destination): void {
  if (value.kind === "constant") return;
  if (!(value.origins & TRACKED) && (value.kind === "call" || value.kind === "member"))
    return handOver(machine, value, to);
  const queue: Value[] = [value];
  let seen: Set<Value> | undefined;
  for (let part = queue.pop(); part; part = queue.pop()) {
    if (part.kind === "constant") continue;
    const isNew = isLiteral(part)
      ? part.escapedIn !== machine.trace
      : part.kind === "either" || (part.origins & TRACKED) !== 0;
    handOver(machine, part, to);
    if (!isNew || part.kind === "function") continue;
    if (isLiteral(part)) part.escapedIn = machine.trace;
    else if (seen?.has(part)) continue;
    else (seen ??= new Set()).add(part);
    for (const input of inputsOf(part)) queue.push(input);
  }
}

function handOver(machine: Machine, value: Value, to: Destination): void {
  switch (value.kind) {
    case "object":
      if (value.instanceOf && value.escapedIn !== machine.trace) {
        value.escapedIn = machine.trace;
        runMethods(machine, value, to);
      }
      return taint(value, to);
    case "array":
    case "call":
      return taint(value, to);
    case "function":
      if (value.escapedIn === machine.trace) return;
      value.escapedIn = machine.trace;
      return runAsCallback(machine, value, to);
    case "class":
      return runClass(machine, value, to);
    case "promise":
      value.task.handedOn = true;
      value.task.waitedIn ??= machine.run;
      return;
    case "native":
      return value.behaviour.escape?.(machine, to.node);
    case "opaque":
      value.handedOn = true;
      return;
    case "member":
    case "module":
      if (value.kind === "module" || value.path) machine.lent.push({ value, node: to.node, frame: machine.frame });
      return;
    default:
  }
}

function taint(value: ObjectValue | ArrayValue | Call, to: Destination): void {
  if (value.kind !== "call") value.settled = false;
  if (value.kind !== "call" || !(value.origins & FROM_SUBJECT)) {
    value.origins |= asContent(to.origins & (FROM_SUBJECT | Origin.mixed | Origin.library));
    const isTimeInEnvironment = value.origins & Origin.clock && to.origins & Origin.environment;
    if (to.origins & (Origin.unknown | Origin.double) || isTimeInEnvironment) value.origins |= Origin.library;
  }
}

/** Arguments of which only the sender is known. */
export function argumentsFrom(origins: number, fn: FunctionValue): Value[] {
  return fn.node.params.map((param) => opaque(origins, param.type === "RestElement" ? "other" : "argument"));
}

function runAsCallback(machine: Machine, fn: FunctionValue, to: Destination, receiver?: Value): void {
  const origins = to.origins & FROM_SUBJECT ? Origin.outcome : Origin.library;
  const region = machine.enter({ kind: "callback", receiver: to.isStub ? "stub" : to.call }, fn.node);
  const result = invoke(machine, fn, { args: argumentsFrom(origins, fn), node: to.node, receiver });
  fn.returned = result;
  escape(machine, result, to);
  machine.leave(region);
}

function runMethods(machine: Machine, instance: ObjectValue, to: Destination): void {
  instance.settled = false;
  for (let owner: Value | undefined = instance.instanceOf; owner?.kind === "class"; owner = owner.parent) {
    for (const [name, method] of owner.methods) {
      if (name === "constructor" || method.escapedIn === machine.trace) continue;
      method.escapedIn = machine.trace;
      runAsCallback(machine, method, { ...to, call: undefined }, instance);
    }
  }
}

function runClass(machine: Machine, value: ClassValue, to: Destination): void {
  if (value.escapedIn === machine.trace) return;
  value.escapedIn = machine.trace;
  const init = value.methods.get("constructor");
  machine.within({ kind: "callback", receiver: undefined }, value.node, () => {
    const args = init ? argumentsFrom(Origin.library, init) : [];
    value.returned = construct(machine, value, { args, node: to.node });
    escape(machine, value.returned, to);
    escape(machine, value.statics, to);
  });
}
