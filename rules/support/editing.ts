import { argumentsOf, isFunctionNode, methodName, type FunctionNode, type Node } from "../../src/model/syntax.js";
import type { Edit } from "./define.js";
import type { Context } from "./linted-file.js";

export type Source = Context["sourceCode"];

export function insert(at: number, text: string): Edit {
  return { range: [at, at], text };
}

export function replace({ range }: { readonly range: readonly [number, number] }, text: string): Edit {
  return { range, text };
}

export function textOf({ text }: Source, { range }: Node): string {
  return text.slice(range[0], range[1]);
}

export function lineEnd({ text }: Source): string {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

function lineStart({ text }: Source, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

export function indentAt(source: Source, offset: number): string {
  return /^[ \t]*/.exec(source.text.slice(lineStart(source, offset), offset))?.[0] ?? "";
}

export function startsLine(source: Source, { range }: Node): boolean {
  return source.text.slice(lineStart(source, range[0]), range[0]).trim() === "";
}

export function semicolon({ text }: Source): string {
  return /;[ \t]*\r?$/m.test(text) ? ";" : "";
}

/** A string literal in the file's quotes, whatever the text holds. */
export function stringLiteral(
  { text }: Source,
  value: string,
  quote = /(?:from |\()(["'])/.exec(text)?.[1] ?? '"',
): string {
  const escaped = JSON.stringify(value)
    .slice(1, -1)
    .replaceAll(/\\.|['`]|\$\{/g, (part) => {
      if (part === '\\"') return quote === '"' ? part : '"';
      return part === quote || (part === "${" && quote === "`") ? `\\${part}` : part;
    });
  return quote + escaped + quote;
}

export function enclosingFunction(node: Node): FunctionNode | undefined {
  for (let next = node.parent; next; next = next.parent) if (isFunctionNode(next)) return next;
  return undefined;
}

/** The statement of a block that a node is a part of, unless a function or a condition stands between. */
export function statementOf(node: Node): Node | undefined {
  for (let next: Node = node; next.parent; next = next.parent) {
    const { parent } = next;
    if (parent.type === "BlockStatement" || parent.type === "SwitchCase") return next;
    const isSkippable =
      (parent.type === "LogicalExpression" && parent.right === next) ||
      (parent.type === "ConditionalExpression" && parent.test !== next);
    if (isFunctionNode(parent) || isSkippable || (parent.type === "IfStatement" && parent.test !== next))
      return undefined;
  }
  return undefined;
}

export function insertBefore(source: Source, statement: Node, code: string): Edit {
  const [start] = statement.range;
  const opensWithBracket = /^[[(`]/.test(source.text.slice(start, start + 1));
  if (!startsLine(source, statement) || opensWithBracket)
    return insert(start, `${code};${startsLine(source, statement) ? lineEnd(source) + indentAt(source, start) : " "}`);
  return insert(start, code + semicolon(source) + lineEnd(source) + indentAt(source, start));
}

/** Adds a last statement to a block, after its comments. */
export function append(source: Source, block: Node & { body: Node[] }, code: string): Edit {
  const [open, end] = block.range;
  const inside = source.text.slice(open + 1, end - 1);
  const last = block.body.at(-1);
  const at = open + 1 + inside.trimEnd().length;
  if (!inside.includes("\n")) {
    const separator = last && !/[;}]$/.test(textOf(source, last)) ? ";" : "";
    return insert(at, `${separator} ${code}${semicolon(source)}${at === end - 1 ? " " : ""}`);
  }
  const outer = indentAt(source, end - 1);
  const indent = /\n([ \t]*)\S/.exec(inside)?.[1] ?? outer + (outer.includes("\t") ? "\t" : "  ");
  return insert(at, lineEnd(source) + indent + code + semicolon(source));
}

/** An expression as the left side of `.` or the operand of `!`. */
export function operandText(source: Source, node: Node): string {
  const isTight =
    /^(Identifier|MemberExpression|CallExpression|ThisExpression|TSNonNullExpression|ArrayExpression)$/.test(node.type);
  return isTight ? textOf(source, node) : `(${textOf(source, node)})`;
}

/** Whether evaluating it a second time can change nothing. */
export function isRepeatable(node: Node): boolean {
  switch (node.type) {
    case "AssignmentExpression":
    case "UpdateExpression":
    case "YieldExpression":
      return false;
    case "BinaryExpression":
    case "LogicalExpression":
      return isRepeatable(node.left) && isRepeatable(node.right);
    case "UnaryExpression":
    case "AwaitExpression":
      return isRepeatable(node.argument);
    case "MemberExpression":
      return isRepeatable(node.object);
    case "CallExpression":
      return (
        isRepeatable(node.callee) &&
        argumentsOf(node).every(isRepeatable) &&
        !/^(pop|shift|next|splice|exec|read)$/.test(methodName(node) ?? "")
      );
    default:
      return true;
  }
}

export function makeAsync(fn: FunctionNode): Edit[] | undefined {
  if (fn.async) return [];
  const { parent } = fn;
  const isMethod =
    parent.type === "MethodDefinition" || (parent.type === "Property" && (parent.method || parent.kind !== "init"));
  if (isMethod || fn.generator || fn.returnType) return undefined;
  return [insert(fn.range[0], "async ")];
}
