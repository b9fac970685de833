import type { TSESTree } from "@typescript-eslint/utils";

export type Node = TSESTree.Node;
export type CallNode = TSESTree.CallExpression | TSESTree.NewExpression | TSESTree.TaggedTemplateExpression;
export type FunctionNode =
  TSESTree.ArrowFunctionExpression | TSESTree.FunctionDeclaration | TSESTree.FunctionExpression;
export type ClassNode = TSESTree.ClassDeclaration | TSESTree.ClassExpression;

export function contains(outer: Node, inner: { readonly range: readonly [number, number] }): boolean {
  return outer.range[0] <= inner.range[0] && inner.range[1] <= outer.range[1];
}

export function isFunctionNode(node: Node): node is FunctionNode {
  return (
    node.type === "ArrowFunctionExpression" || node.type === "FunctionExpression" || node.type === "FunctionDeclaration"
  );
}

export function argumentsOf(node: Node): readonly Node[] {
  return node.type === "CallExpression" || node.type === "NewExpression" ? node.arguments : [];
}

/** `a.b.c` as written, looking through calls: `a.b(x).c` is `a.b.c` too. */
export function dottedName(node: Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "ThisExpression") return "this";
  if (node.type === "CallExpression") return dottedName(node.callee);
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const owner = dottedName(node.object);
  return owner && `${owner}.${node.property.name}`;
}

/** The `b` of a call written `a.b(…)`. */
export function methodName(node: Node): string | undefined {
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  return callee?.type === "MemberExpression" && !callee.computed ? callee.property.name : undefined;
}
