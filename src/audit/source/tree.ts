import type { SourceFile } from "../../model/project.js";
import type { Node } from "../../model/syntax.js";

/** A node and the file that it stands in. */
export interface Located<Kind extends Node = Node> {
  readonly file: SourceFile;
  readonly node: Kind;
}

const parentsByFile = new WeakMap<SourceFile, Map<Node, Node>>();

/** A node and all that it holds, in the order of the text. */
export function nodesIn(root: Node, link?: (child: Node, parent: Node) => void): Node[] {
  const nodes: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    for (const child of Object.values(node).flat().filter(isNode).reverse()) {
      link?.(child, node);
      pending.push(child);
    }
  }
  return nodes;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "range" in value;
}

export function parentOf({ file, node }: Located): Node | undefined {
  let parents = parentsByFile.get(file);
  if (!parents) {
    const found = new Map<Node, Node>();
    nodesIn(file.program, (child, parent) => found.set(child, parent));
    parentsByFile.set(file, (parents = found));
  }
  return parents.get(node);
}

/** The nodes round one, innermost first. */
export function* ancestorsOf({ file, node }: Located): Generator<Node> {
  for (let next = parentOf({ file, node }); next; next = parentOf({ file, node: next })) yield next;
}

/** An expression without what only guides the compiler, and without `await`. */
export function unwrapped(node: Node): Node {
  switch (node.type) {
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "ChainExpression":
      return unwrapped(node.expression);
    case "AwaitExpression":
      return unwrapped(node.argument);
    default:
      return node;
  }
}

/** The name that an identifier or a string gives as a key. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Identifier" || node?.type === "PrivateIdentifier") return node.name;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** What an object literal writes under a key. */
export function propertyOf(node: Node | undefined, key: string): Node | undefined {
  if (node?.type !== "ObjectExpression") return undefined;
  const found = node.properties.findLast((it) => it.type === "Property" && !it.computed && nameOf(it.key) === key);
  return found?.type === "Property" ? found.value : undefined;
}
