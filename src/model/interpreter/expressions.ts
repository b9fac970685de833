import type { TSESTree } from "@typescript-eslint/utils";
import { Origin } from "../origins.js";
import { likely, truthOf } from "../reading.js";
import type { Node } from "../syntax.js";
import { constant, functionValue, opaque, operation, UNDEFINED, type Value } from "../values.js";
import { openBranch, runArm } from "./branches.js";
import { evaluateCall } from "./calls.js";
import { evaluateClass } from "./classes.js";
import { either, escape, unsettle } from "./escape.js";
import { evaluateArray, evaluateJsx, evaluateObject, evaluateTemplate } from "./literals.js";
import type { Machine } from "./machine.js";
import { arrayValue, readMember, writeMember } from "./members.js";
import { importModule } from "./modules.js";
import { binary, shortCircuits, unary } from "./operators.js";
import { bind } from "./patterns.js";
import { settle } from "./promises.js";
import { read, type Scope } from "./scope.js";

export function evaluate(machine: Machine, node: Node, scope: Scope): Value {
  if (node.type === "Literal") return constant(node.value);
  if (node.type === "Identifier") return evaluateName(machine, node, scope);
  machine.descend();
  const value = evaluateCompound(machine, node, scope);
  machine.nesting--;
  return value;
}

export function evaluateName(
  machine: Machine,
  node: TSESTree.Identifier | TSESTree.JSXIdentifier,
  scope: Scope,
): Value {
  const { name } = node;
  if (name === "undefined") return UNDEFINED;
  const binding = scope.find(name);
  let value: Value;
  if (binding) value = read(machine, binding, node);
  else if (name === "arguments" && scope.self) value = arrayValue([...scope.self.args], machine);
  else value = readMember(machine, machine.globals, name, node);
  machine.trace.touched |= value.origins;
  return value;
}

function evaluateCompound(machine: Machine, node: Node, scope: Scope): Value {
  switch (node.type) {
    case "CallExpression":
    case "NewExpression":
    case "TaggedTemplateExpression":
      return evaluateCall(machine, node, scope);
    case "MemberExpression":
      return readMember(machine, evaluate(machine, node.object, scope), memberKey(machine, node, scope), node);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return functionValue(node, scope);
    case "ObjectExpression":
      return evaluateObject(machine, node, scope);
    case "AwaitExpression": {
      const given = evaluate(machine, node.argument, scope);
      const result = settle(machine, given, node);
      machine.tick++;
      if (!machine.region.deferred && machine.phase !== "after") machine.trace.lastWait = machine.tick;
      // A promise that is kept in a variable is not the same value as its result.
      return result === given && node.argument.type === "Identifier" && given.kind === "call"
        ? either([result])
        : result;
    }
    case "ArrayExpression":
      return evaluateArray(machine, node, scope);
    case "TemplateLiteral":
      return evaluateTemplate(machine, node, scope);
    case "TSSatisfiesExpression":
    case "ChainExpression":
    case "TSAsExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "TSInstantiationExpression":
    case "JSXExpressionContainer":
      return evaluate(machine, node.expression, scope);
    case "BinaryExpression":
      return binary(node.operator, evaluate(machine, node.left, scope), evaluate(machine, node.right, scope));
    case "UnaryExpression":
      return evaluateUnary(machine, node, scope);
    case "LogicalExpression":
      return evaluateLogical(machine, node, node.operator, scope);
    case "ConditionalExpression":
      return evaluateConditional(machine, node, scope);
    case "AssignmentExpression":
      return evaluateAssignment(machine, node, scope);
    case "UpdateExpression": {
      const value = operation(node.operator, [evaluate(machine, node.argument, scope)]);
      bind(machine, node.argument, value, scope, "assignment");
      return value;
    }
    case "ThisExpression": {
      const self = scope.self?.value ?? opaque(Origin.unknown);
      machine.trace.touched |= self.origins;
      return self;
    }
    case "Super":
      return opaque(Origin.unknown);
    case "ImportExpression":
      return importModule(machine, evaluate(machine, node.source, scope), node, false);
    case "SequenceExpression":
      return node.expressions.map((expression) => evaluate(machine, expression, scope)).at(-1) ?? UNDEFINED;
    case "ClassExpression":
      return evaluateClass(machine, node, scope);
    case "JSXElement":
    case "JSXFragment":
      return evaluateJsx(machine, node, scope);
    case "YieldExpression":
      if (node.argument) escape(machine, evaluate(machine, node.argument, scope), { node, origins: Origin.library });
      return opaque(Origin.library);
    case "MetaProperty":
      return opaque(Origin.environment);
    default:
      return opaque(Origin.library);
  }
}

function keyFrom(value: Value): string | undefined {
  return value.kind === "constant" ? String(value.value) : undefined;
}

export function memberKey(machine: Machine, node: TSESTree.MemberExpression, scope: Scope): string | undefined {
  if (node.computed) return keyFrom(evaluate(machine, node.property, scope));
  return node.property.type === "PrivateIdentifier" ? `#${node.property.name}` : node.property.name;
}

export function keyOf(machine: Machine, node: { key: Node; computed: boolean }, scope: Scope): string | undefined {
  const { key } = node;
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return !node.computed && key.type === "Identifier" ? key.name : keyFrom(evaluate(machine, key, scope));
}

/** Tells an unfinished assertion that nothing will finish it. */
export function discard(machine: Machine, value: Value, node: Node): void {
  if (value.kind === "native") value.behaviour.discard?.(machine, node);
}

function evaluateUnary(machine: Machine, node: TSESTree.UnaryExpression, scope: Scope): Value {
  const { operator, argument } = node;
  if (operator === "delete" && argument.type === "MemberExpression") {
    const owner = evaluate(machine, argument.object, scope);
    writeMember(machine, owner, memberKey(machine, argument, scope), either([UNDEFINED]), node);
    return opaque(0);
  }
  const operand = evaluate(machine, argument, scope);
  return operator === "void" ? UNDEFINED : unary(operator, operand);
}

function evaluateLogical(
  machine: Machine,
  node: TSESTree.LogicalExpression | TSESTree.AssignmentExpression,
  operator: string,
  scope: Scope,
): Value {
  const left = evaluate(machine, node.left, scope);
  const decided = shortCircuits(operator, left);
  if (decided !== undefined) return decided ? left : evaluate(machine, node.right, scope);
  const branch = openBranch(machine, node, node.left, left);
  const right = runArm(machine, branch, operator === "&&", node.right, () => evaluate(machine, node.right, scope));
  runArm(machine, branch, operator !== "&&", node.left, () => undefined);
  const probably = likely(left) === left ? undefined : shortCircuits(operator, likely(left));
  const isCode = (value: Value): boolean =>
    value.kind === "function" || value.kind === "native" || value.kind === "double";
  if (probably && isCode(likely(left))) return left;
  if (isCode(right)) return either([left, right]);
  unsettle(right);
  return operation(operator, [left, right]);
}

function evaluateConditional(machine: Machine, node: TSESTree.ConditionalExpression, scope: Scope): Value {
  const { test, consequent, alternate } = node;
  const condition = evaluate(machine, test, scope);
  const truth = truthOf(condition);
  if (truth !== undefined && condition.origins & Origin.computed) machine.trace.worksOutBranches = true;
  if (truth !== undefined) return evaluate(machine, truth ? consequent : alternate, scope);
  const branch = openBranch(machine, node, test, condition);
  const options = [
    runArm(machine, branch, true, consequent, () => evaluate(machine, consequent, scope)),
    runArm(machine, branch, false, alternate, () => evaluate(machine, alternate, scope)),
  ];
  const result = either(options);
  result.origins |= condition.origins & ~(Origin.code | Origin.pending | Origin.outcome | Origin.subject);
  if (condition.origins & (Origin.outcome | Origin.subject)) result.origins |= Origin.mixed;
  return result;
}

function evaluateAssignment(machine: Machine, node: TSESTree.AssignmentExpression, scope: Scope): Value {
  const operator = node.operator.slice(0, -1);
  let value: Value;
  if (operator === "") value = evaluate(machine, node.right, scope);
  else if (operator === "&&" || operator === "||" || operator === "??")
    value = evaluateLogical(machine, node, operator, scope);
  else value = operation(operator, [evaluate(machine, node.left, scope), evaluate(machine, node.right, scope)]);
  bind(machine, node.left, value, scope, "assignment");
  return value;
}
