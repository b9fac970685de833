import type { TSESTree } from "@typescript-eslint/utils";
import { asContent, Origin } from "../origins.js";
import { likely } from "../reading.js";
import type { Node } from "../syntax.js";
import { constant, functionValue, objectValue, operation, UNDEFINED } from "../values.js";
import type { ObjectValue, Value } from "../values.js";
import { escape, unsettle } from "./escape.js";
import { evaluate, evaluateName, keyOf } from "./expressions.js";
import type { Machine } from "./machine.js";
import { arrayValue } from "./members.js";
import { template } from "./operators.js";
import type { Scope } from "./scope.js";

const MOST_SPREAD_ITEMS = 1000;

export function evaluateObject(machine: Machine, node: TSESTree.ObjectExpression, scope: Scope): ObjectValue {
  const object = objectValue(machine);
  let settled = true;
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      const source = evaluate(machine, property.argument, scope);
      if (!spreadInto(object, source)) settled = false;
      continue;
    }
    const key = keyOf(machine, property, scope);
    const value =
      property.kind === "get" && property.value.type === "FunctionExpression"
        ? functionValue(property.value, scope, "getter")
        : evaluate(machine, property.value, scope);
    if (key === undefined || property.kind === "set") settled = false;
    object.properties.set(key === undefined || property.kind === "set" ? `\0${property.range[0]}` : key, value);
    object.origins |= asContent(value.origins);
  }
  if (!settled) unsettle(object);
  return object;
}

/** Copies what is known of `from`, and tells whether that was all of it. */
export function spreadInto(object: ObjectValue, from: Value): boolean {
  const source = likely(from);
  object.origins |= asContent(from.origins);
  if (source.kind === "constant") return source === from;
  if (source.kind !== "object") {
    object.rest = object.rest ? operation("spread", [object.rest, from]) : from;
    return false;
  }
  for (const [key, value] of source.properties) object.properties.set(key, value);
  object.rest ??= source.rest;
  return source.settled && source === from;
}

/** The items of an array literal or argument list. A spread that cannot be listed stays one `...` operation. */
export function evaluateList(machine: Machine, nodes: readonly (Node | null)[], scope: Scope): Value[] {
  const values: Value[] = [];
  for (const node of nodes) {
    if (node?.type !== "SpreadElement") {
      values.push(node ? evaluate(machine, node, scope) : UNDEFINED);
      continue;
    }
    const source = evaluate(machine, node.argument, scope);
    const listed = source.kind === "array" && source.settled && source.items.length <= MOST_SPREAD_ITEMS;
    if (listed) values.push(...source.items);
    else values.push(operation("...", [source]));
  }
  return values;
}

export function isSpread(value: Value): boolean {
  return value.kind === "operation" && value.operator === "...";
}

export function evaluateArray(machine: Machine, node: TSESTree.ArrayExpression, scope: Scope): Value {
  const items = evaluateList(machine, node.elements, scope);
  const spreads = items.filter(isSpread).length;
  if (spreads > 0 && spreads === items.length) return operation("spread", items);
  const array = arrayValue(items, machine);
  array.sureLength -= spreads;
  if (spreads > 0) unsettle(array);
  return array;
}

export function evaluateTemplate(machine: Machine, node: TSESTree.TemplateLiteral, scope: Scope): Value {
  const parts: Value[] = [];
  node.quasis.forEach((quasi, index) => {
    parts.push(constant(quasi.value.cooked ?? quasi.value.raw));
    const expression = node.expressions[index];
    if (expression) parts.push(evaluate(machine, expression, scope));
  });
  return parts.length === 1 ? (parts[0] ?? UNDEFINED) : template(parts);
}

export function evaluateJsx(machine: Machine, node: TSESTree.JSXElement | TSESTree.JSXFragment, scope: Scope): Value {
  const parts: Value[] = [];
  if (node.type === "JSXElement") {
    let { name } = node.openingElement;
    const isComponent =
      name.type === "JSXMemberExpression" || (name.type === "JSXIdentifier" && /^[^a-z]/.test(name.name));
    while (name.type === "JSXMemberExpression") name = name.object;
    if (isComponent && name.type === "JSXIdentifier") parts.push(evaluateName(machine, name, scope));
    for (const attribute of node.openingElement.attributes) {
      const value = attribute.type === "JSXAttribute" ? attribute.value : attribute.argument;
      if (value) parts.push(evaluate(machine, value, scope));
    }
  }
  for (const child of node.children) if (child.type !== "JSXText") parts.push(evaluate(machine, child, scope));
  for (const part of parts) escape(machine, part, { node, origins: Origin.library });
  const element = operation("jsx", parts);
  element.origins = asContent(element.origins) | Origin.library;
  return element;
}
