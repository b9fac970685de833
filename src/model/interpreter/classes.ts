import type { TSESTree } from "@typescript-eslint/utils";
import { Origin } from "../origins.js";
import { likely } from "../reading.js";
import type { ClassNode } from "../syntax.js";
import { functionValue, objectValue, UNDEFINED } from "../values.js";
import type { ClassValue, FunctionValue, Invocation, ObjectValue, Value } from "../values.js";
import { callValue } from "./calls.js";
import { escape } from "./escape.js";
import { evaluate, keyOf } from "./expressions.js";
import { invoke } from "./functions.js";
import type { Machine } from "./machine.js";
import { writeMember } from "./members.js";
import { Scope } from "./scope.js";

export function evaluateClass(machine: Machine, node: ClassNode, scope: Scope): ClassValue {
  const parent = node.superClass ? likely(evaluate(machine, node.superClass, scope)) : undefined;
  const value: ClassValue = {
    kind: "class",
    origins: Origin.code | (parent?.origins ?? 0) | (node.decorators?.length ? Origin.library : 0),
    node,
    scope,
    parent,
    methods: new Map(),
    statics: objectValue(machine),
    escapedIn: undefined,
  };
  for (const element of node.body.body) {
    if (element.type === "MethodDefinition" && element.value.type === "FunctionExpression") {
      // A setter is kept under a name that nothing reads, so that it still runs when the instance escapes.
      const key = `${element.kind === "set" ? "set " : ""}${keyOf(machine, element, scope) ?? element.range[0]}`;
      const method = functionValue(element.value, scope, element.kind === "get" ? "getter" : "plain", value);
      (element.static ? value.statics.properties : value.methods).set(key, method);
    } else if (element.type === "PropertyDefinition" && element.static) {
      initialiseField(machine, element, value.statics, value);
    }
  }
  value.statics.settled = false;
  return value;
}

export function findMethod(start: ClassValue, key: string): FunctionValue | undefined {
  for (let owner: Value | undefined = start; owner?.kind === "class"; owner = owner.parent) {
    const method = owner.methods.get(key);
    if (method) return method;
  }
  return undefined;
}

function initialiseField(
  machine: Machine,
  field: TSESTree.PropertyDefinition,
  on: ObjectValue,
  home: ClassValue,
): void {
  if (!field.value) return;
  const scope = new Scope(home.scope, home.scope.file, true);
  scope.self = { value: on, home, args: [] };
  const { frame } = machine;
  const { file } = scope;
  const site = frame.file === file ? field : machine.region.node;
  machine.frame = { ...frame, parent: frame, file, fn: undefined, site, own: frame.own && frame.file === file };
  writeMember(machine, on, keyOf(machine, field, scope), evaluate(machine, field.value, scope), field);
  machine.frame = frame;
}

export function construct(machine: Machine, target: ClassValue, invocation: Invocation): ObjectValue {
  const instance = objectValue(machine);
  instance.instanceOf = target;
  instance.origins = target.origins;
  // What a class does to its instance is behaviour, which a test may be checking.
  instance.settled = false;
  initialiseInstance(machine, target, instance, invocation);
  return instance;
}

/** Runs the part of a construction that belongs to `target`, which is what `super(…)` asks for. */
export function initialiseInstance(machine: Machine, target: Value, instance: ObjectValue, call: Invocation): void {
  if (target.kind !== "class") {
    instance.rest = callValue(machine, target, { ...call, isNew: true });
    escape(machine, instance, { node: call.node, origins: target.origins });
    return;
  }
  const init = target.methods.get("constructor");
  if (!init && target.parent) initialiseInstance(machine, target.parent, instance, call);
  init?.node.params.forEach((param, index) => {
    if (param.type !== "TSParameterProperty") return;
    const name = param.parameter.type === "AssignmentPattern" ? param.parameter.left : param.parameter;
    const given = call.args[index] ?? (name === param.parameter ? UNDEFINED : undefined);
    if (name.type === "Identifier" && given) writeMember(machine, instance, name.name, given, param);
  });
  for (const element of target.node.body.body) {
    if (element.type === "PropertyDefinition" && !element.static) initialiseField(machine, element, instance, target);
  }
  if (init) invoke(machine, init, { args: call.args, node: call.node, receiver: instance });
}
