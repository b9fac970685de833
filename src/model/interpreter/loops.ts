import type { TSESTree } from "@typescript-eslint/utils";
import { likely } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Region } from "../trace.js";
import { operation, type Value } from "../values.js";
import { endBreaks } from "./branches.js";
import { evaluate } from "./expressions.js";
import type { Machine } from "./machine.js";
import { elementOf } from "./members.js";
import { bind } from "./patterns.js";
import { settle } from "./promises.js";
import type { Scope } from "./scope.js";
import { declareVariables, execute } from "./statements.js";

/** A loop's body is run once, for any one round. `over` is the collection that decides how many there are. */
export function enterLoop(machine: Machine, node: Node, over: Value | undefined, source: Node | undefined): Region {
  const loop = machine.enter({ kind: "loop", over, source }, node);
  machine.trace.loops.push(loop);
  return loop;
}

export function executeForEach(
  machine: Machine,
  node: TSESTree.ForOfStatement | TSESTree.ForInStatement,
  outer: Scope,
): void {
  const right = evaluate(machine, node.right, outer);
  const over = node.type === "ForInStatement" ? operation("keys", [right]) : right;
  const scope = outer.child();
  const exits = machine.exits.length;
  const loop = enterLoop(machine, node, over, node.right);
  const item = node.type === "ForOfStatement" && node.await ? settle(machine, elementOf(over), node) : elementOf(over);
  if (node.left.type === "VariableDeclaration") {
    declareVariables(machine, node.left, scope);
    for (const { id } of node.left.declarations) bind(machine, id, item, scope, "declaration");
  } else {
    bind(machine, node.left, item, scope, "assignment");
  }
  execute(machine, node.body, scope);
  machine.leave(loop);
  endBreaks(machine, exits, "loop");
}

export function executeCounted(
  machine: Machine,
  node: TSESTree.ForStatement | TSESTree.WhileStatement | TSESTree.DoWhileStatement,
  outer: Scope,
): void {
  const scope = outer.child();
  const init = node.type === "ForStatement" ? node.init : null;
  if (init?.type === "VariableDeclaration") {
    declareVariables(machine, init, scope);
    execute(machine, init, scope);
  } else if (init) {
    evaluate(machine, init, scope);
  }
  const exits = machine.exits.length;
  const counted = init && node.test ? countedCollection(machine, node.test, scope) : undefined;
  const loop = enterLoop(machine, node, counted?.collection, counted?.source);
  if (node.test && !counted) evaluate(machine, node.test, scope);
  // The update comes first so that the body sees the counter as something that changes.
  if (node.type === "ForStatement" && node.update) evaluate(machine, node.update, scope);
  execute(machine, node.body, scope);
  machine.leave(loop);
  endBreaks(machine, exits, "loop");
}

/** The `rows` of `i < rows.length` or `i < rows.length - 1`, or the count that an outcome gave. */
function countedCollection(
  machine: Machine,
  test: Node,
  scope: Scope,
): { collection: Value | undefined; source: Node | undefined } | undefined {
  if (test.type !== "BinaryExpression" || test.operator !== "<" || test.left.type !== "Identifier") return undefined;
  const boundNode =
    test.right.type === "BinaryExpression" && test.right.operator === "-" ? test.right.left : test.right;
  const bound = likely(evaluate(machine, boundNode, scope));
  const size = bound.kind === "call" && bound.args.length === 0 ? likely(bound.callee) : bound;
  const isSize = size.kind === "member" && size.key === (size === bound ? "length" : "count");
  return {
    collection: isSize ? size.owner : undefined,
    source: boundNode.type === "MemberExpression" ? boundNode.object : undefined,
  };
}
