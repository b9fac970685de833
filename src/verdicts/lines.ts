import type { SourceFile } from "../model/project.js";
import { isFunctionNode, type Node } from "../model/syntax.js";

const lineStarts = new WeakMap<object, number[]>();

/** The line and column of an offset, both from 1, with JavaScript's line ends. */
export function positionOf(file: Pick<SourceFile, "text">, offset: number): { line: number; column: number } {
  let starts = lineStarts.get(file);
  if (!starts) {
    starts = [0, ...Array.from(file.text.matchAll(/\r\n|[\n\r\u2028\u2029]/g), (end) => end.index + end[0].length)];
    lineStarts.set(file, starts);
  }
  let low = 0;
  for (let high = starts.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
}

export function lineOf(file: SourceFile, { range }: { readonly range: readonly [number, number] }): string {
  return String(positionOf(file, range[0]).line);
}

/** What to underline: of a function or a `catch` only the head, and of a call with a callback only the callee. */
export function tightRange(node: Node): readonly [number, number] {
  if (isFunctionNode(node) || node.type === "CatchClause")
    return [node.range[0], Math.max(node.range[0] + 1, node.body.range[0] - 1)];
  if (
    node.type !== "CallExpression" ||
    !node.arguments.some((arg) => isFunctionNode(arg) && arg.body.type === "BlockStatement")
  )
    return node.range;
  return node.callee.type === "MemberExpression" ? node.callee.property.range : node.callee.range;
}
