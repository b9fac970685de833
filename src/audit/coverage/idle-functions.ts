import type { SourceFile } from "../../model/project.js";
import { contains, dottedName, isFunctionNode, type Node } from "../../model/syntax.js";
import { append } from "../../scenarios/multimap.js";
import { positionOf } from "../../verdicts/lines.js";
import { ancestorsOf, type Located, nameOf, nodesIn, parentOf } from "../source/tree.js";
import type { CoveredFunction, FileCoverage } from "./istanbul.js";

export interface IdleFunction {
  /** Such as "`total` in `Cart`" or "A callback of `items.map` in `total`". It holds no position. */
  readonly description: string;
  readonly line: number;
  readonly column: number;
}

/** What c8 lists in place of the functions of a file that was never loaded. */
const WHOLE_FILE = "(empty-report)";

/**
 * The outermost functions that never ran. The source decides what is a function and what it is called, since reports
 * number most methods and arrows, and also list what a compiler added.
 */
export function idleFunctions({ functions }: FileCoverage, file: SourceFile): IdleFunction[] {
  const all = nodesIn(file.program).filter(isFunctionNode);
  const headOf = (node: Node): Node => namingNode({ file, node }) ?? node;
  const byLine = new Map<number, Node[]>();
  const byName = new Map<string | undefined, Node[]>();
  for (const node of all) {
    const lines = [headOf(node), node].map(({ range }) => positionOf(file, range[0]).line);
    for (const line of new Set(lines)) append(byLine, line, node);
    append(byName, nameOf(namingNode({ file, node })), node);
  }

  function find({ name, start }: CoveredFunction): Node[] {
    if (name === WHOLE_FILE) return all;
    if (name.startsWith("<")) return [];
    const distance = (node: Node): number =>
      Math.min(
        ...[headOf(node), node].map(({ range }) => Math.abs(positionOf(file, range[0]).column - 1 - start.column)),
      );
    const namesakes = byName.get(name) ?? [];
    const candidates = namesakes.length === 1 ? namesakes : (byLine.get(start.line) ?? []);
    return candidates.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
  }

  const ran = new Set(functions.filter((it) => it.ran && it.name !== WHOLE_FILE).flatMap(find));
  const idle = new Set(functions.filter((it) => !it.ran).flatMap(find));
  let outer: Node | undefined;
  return all.flatMap((node) => {
    if (!idle.has(node) || ran.has(node) || (outer && contains(outer, node))) return [];
    outer = node;
    return [{ description: describe({ file, node }), ...positionOf(file, headOf(node).range[0]) }];
  });
}

function namingNode(at: Located): Node | undefined {
  const parent = parentOf(at);
  if ("id" in at.node && at.node.id) return at.node.id;
  if (parent?.type === "VariableDeclarator") return parent.id;
  if (parent?.type === "AssignmentExpression" && parent.left.type === "MemberExpression") return parent.left.property;
  return parent && "key" in parent && parent.key !== at.node ? parent.key : undefined;
}

function describe(at: Located): string {
  const owners = [...ancestorsOf(at)].filter((node) => isFunctionNode(node) || node.type.startsWith("Class"));
  const [owner] = owners.flatMap((node) => nameOf(namingNode({ ...at, node })) ?? []);
  const name = nameOf(namingNode(at));
  const parent = parentOf(at);
  const callee = parent?.type === "CallExpression" ? dottedName(parent.callee) : undefined;
  const subject = name ? `\`${name}\`` : callee ? `A callback of \`${callee}\`` : "A function";
  return owner ? `${subject} in \`${owner}\`` : subject;
}
