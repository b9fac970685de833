import { argumentsOf, dottedName, methodName, type Node } from "../../src/model/syntax.js";
import type { Edit } from "./define.js";
import { replace, textOf, type Source } from "./editing.js";

/** The names of functions that only look. */
const READS =
  /^(?:(?:is|has|can|should|get|query|find|to|contains|exists|match(?:es)?)(?:[A-Z]\w*)?|includes|(?:starts|ends)With|some|every|indexOf|count|at|keys|values|entries|filter|map|slice|trim|test|locator|first|last|nth|catch|Boolean|Number|String)$/;

/** Whether evaluating an expression a second time, as far as it shows, changes nothing. */
export function isRepeatable(node: Node): boolean {
  switch (node.type) {
    case "Identifier":
    case "Literal":
    case "ThisExpression":
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return true;
    case "BinaryExpression":
    case "LogicalExpression":
      return isRepeatable(node.left) && isRepeatable(node.right);
    case "UnaryExpression":
      return node.operator !== "delete" && isRepeatable(node.argument);
    case "AwaitExpression":
      return isRepeatable(node.argument);
    case "ChainExpression":
    case "TSAsExpression":
    case "TSNonNullExpression":
      return isRepeatable(node.expression);
    case "ArrayExpression":
      return node.elements.every((element) => !element || isRepeatable(element));
    case "MemberExpression":
      return isRepeatable(node.object) && (!node.computed || isRepeatable(node.property));
    case "CallExpression":
      return (
        READS.test(methodName(node) ?? dottedName(node.callee) ?? "") &&
        isRepeatable(node.callee) &&
        argumentsOf(node).every(isRepeatable)
      );
    default:
      return false;
  }
}

/** A name that the block round `node` neither declares nor uses. */
export function freshName(source: Source, node: Node, wanted: string): string {
  let block = node;
  while (block.type !== "BlockStatement" && block.parent) block = block.parent;
  const taken = new Set(textOf(source, block).match(/(?<!\w\.)[\w$]+/g));
  for (const { name } of source.getScope(block).variables) taken.add(name);
  let name = wanted;
  for (let suffix = 2; taken.has(name); suffix++) name = wanted + suffix;
  return name;
}

export interface Hoisted {
  readonly name: string;
  readonly declaration: string;
  /** Puts the name where the expression was. */
  readonly use: Edit;
}

/** Keeps an expression's value in a constant, so that a new assertion sees the very value that the old code does. */
export function hoist(source: Source, node: Node, wanted: string, value = textOf(source, node)): Hoisted {
  const name = freshName(source, node, wanted);
  const declaration = `const ${name} = ${node.type === "SequenceExpression" ? `(${value})` : value}`;
  return { name, declaration, use: replace(node, name) };
}
