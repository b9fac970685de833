import type { TSESTree } from "@typescript-eslint/utils";
import { likely } from "../reading.js";
import type { Node } from "../syntax.js";
import { objectValue, operation, UNDEFINED, type Value } from "../values.js";
import { either } from "./escape.js";
import { evaluate, keyOf, memberKey } from "./expressions.js";
import type { Machine } from "./machine.js";
import { arrayValue, readMember, writeMember } from "./members.js";
import { assign, initialise, type Scope } from "./scope.js";

/** How a pattern's names get their values. */
export type Store = "parameter" | "declaration" | "assignment";

export function forEachName(pattern: Node | null, visit: (name: string) => void): void {
  switch (pattern?.type) {
    case "Identifier":
      return visit(pattern.name);
    case "AssignmentPattern":
      return forEachName(pattern.left, visit);
    case "RestElement":
      return forEachName(pattern.argument, visit);
    case "Property":
      return forEachName(pattern.value, visit);
    case "ArrayPattern":
      return pattern.elements.forEach((element) => forEachName(element, visit));
    case "ObjectPattern":
      return pattern.properties.forEach((property) => forEachName(property, visit));
    default:
  }
}

export function bindParameters(machine: Machine, params: readonly Node[], args: readonly Value[], scope: Scope): void {
  let index = 0;
  let spread: Value | undefined;
  for (const param of params) {
    if (param.type === "Identifier" && param.name === "this") continue;
    const arg = args[index];
    if (arg?.kind === "operation" && arg.operator === "...") spread = arg.operands[0];
    if (param.type === "RestElement") {
      const rest = spread ?? (arg?.kind === "opaque" && arg.role === "other" ? arg : undefined);
      bind(machine, param.argument, rest ?? arrayValue(args.slice(index), machine), scope, "parameter");
    } else {
      bind(
        machine,
        param,
        spread ? readMember(machine, spread, undefined, param) : (arg ?? UNDEFINED),
        scope,
        "parameter",
      );
    }
    index++;
  }
}

export function bind(machine: Machine, pattern: Node, value: Value, scope: Scope, store: Store): void {
  switch (pattern.type) {
    case "Identifier":
      return bindName(machine, pattern, value, scope, store);
    case "ObjectPattern":
      return bindObject(machine, pattern, value, scope, store);
    case "ArrayPattern":
      return pattern.elements.forEach((element, index) => {
        if (element?.type === "RestElement") bind(machine, element.argument, operation("rest", [value]), scope, store);
        else if (element) bind(machine, element, readMember(machine, value, String(index), element), scope, store);
      });
    case "AssignmentPattern":
      return bind(machine, pattern.left, withDefault(machine, value, pattern.right, scope), scope, store);
    case "MemberExpression":
      return writeMember(
        machine,
        evaluate(machine, pattern.object, scope),
        memberKey(machine, pattern, scope),
        value,
        pattern,
      );
    case "TSParameterProperty":
      return bind(machine, pattern.parameter, value, scope, store);
    case "TSAsExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "TSSatisfiesExpression":
      return bind(machine, pattern.expression, value, scope, store);
    default:
  }
}

function bindName(machine: Machine, node: TSESTree.Identifier, value: Value, scope: Scope, store: Store): void {
  if (store === "parameter") {
    scope.declare(node.name, false, machine.region, value);
    return;
  }
  const binding = scope.find(node.name);
  if (!binding) writeMember(machine, machine.globals, node.name, value, node);
  else if (store === "declaration") initialise(binding, value);
  else assign(machine, binding, value);
}

function withDefault(machine: Machine, value: Value, fallback: Node, scope: Scope): Value {
  const given = likely(value);
  if (given.kind === "constant" && given.value === undefined) {
    const result = evaluate(machine, fallback, scope);
    return given === value ? result : either([result]);
  }
  const mayBeMissing = given.kind === "member" || given.kind === "opaque" || given.kind === "element";
  return mayBeMissing ? operation("??", [value, evaluate(machine, fallback, scope)]) : value;
}

function bindObject(machine: Machine, pattern: TSESTree.ObjectPattern, value: Value, scope: Scope, store: Store): void {
  const taken: (string | undefined)[] = [];
  for (const property of pattern.properties) {
    if (property.type === "RestElement") {
      bind(machine, property.argument, without(machine, value, taken), scope, store);
    } else {
      const key = keyOf(machine, property, scope);
      taken.push(key);
      bind(machine, property.value, readMember(machine, value, key, property), scope, store);
    }
  }
}

function without(machine: Machine, value: Value, keys: readonly (string | undefined)[]): Value {
  const source = likely(value);
  if (source.kind !== "object") return operation("rest", [value]);
  const rest = objectValue(machine);
  for (const [key, held] of source.properties) if (!keys.includes(key)) rest.properties.set(key, held);
  rest.origins = source.origins;
  rest.rest = source.rest;
  rest.settled = source.settled && source === value;
  return rest;
}
