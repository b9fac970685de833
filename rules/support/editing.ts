import { isFunctionNode, methodName, type FunctionNode, type Node } from "../../src/model/syntax.js";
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

function lineEnd({ text }: Source): string {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

function lineStart({ text }: Source, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

export function indentAt(source: Source, offset: number): string {
  return /^[ \t]*/.exec(source.text.slice(lineStart(source, offset), offset))?.[0] ?? "";
}

export function startsLine(source: Source, { range }: Pick<Node, "range">): boolean {
  return source.text.slice(lineStart(source, range[0]), range[0]).trim() === "";
}

/** The ending of the file's first statement that could have one. */
export function semicolon(source: Source): string {
  const first = source.ast.body.find(({ type }) => /^(Import|Variable)Declaration$|^ExpressionStatement$/.test(type));
  return !first || textOf(source, first).endsWith(";") ? ";" : "";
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

function enclosingFunction(node: Node): FunctionNode | undefined {
  for (let next = node.parent; next; next = next.parent) if (isFunctionNode(next)) return next;
  return undefined;
}

/** The statement of a block that a node is a part of, if the node would mean the same just before it. */
export function statementOf(node: Node): Node | undefined {
  for (let next: Node = node; next.parent; next = next.parent) {
    const { parent } = next;
    if (parent.type === "BlockStatement" || parent.type === "SwitchCase") return next;
    const comesLater =
      (parent.type === "LogicalExpression" && parent.right === next) ||
      ((parent.type === "ConditionalExpression" || parent.type === "IfStatement") && parent.test !== next) ||
      (parent.type === "VariableDeclaration" &&
        parent.declarations[0] !== next &&
        parent.parent.type !== "ForStatement") ||
      (parent.type !== "LabeledStatement" && "body" in parent && parent.body === next);
    if (isFunctionNode(parent) || comesLater) return undefined;
  }
  return undefined;
}

const FOR_NEXT_LINE = /^\s*(?:\w+-disable-next-line|@ts-|(?:prettier|biome)-ignore|(?:istanbul|[cv]8) ignore)/;

/** Adds statements before another, and before the comments that are directives for it. */
export function insertBefore(source: Source, statement: Node, ...code: string[]): Edit {
  const directive = source.getCommentsBefore(statement).find(({ value }) => FOR_NEXT_LINE.test(value));
  const next = directive && startsLine(source, directive) ? directive : statement;
  const [start] = next.range;
  const isOnOwnLine = startsLine(source, next);
  const end = !isOnOwnLine || /^[[(`]/.test(textOf(source, statement)) ? ";" : semicolon(source);
  const gap = isOnOwnLine ? lineEnd(source) + indentAt(source, start) : " ";
  return insert(start, code.map((each) => each + end + gap).join(""));
}

/** Adds a statement after one that starts its line, and after the comment that ends it. */
export function insertAfter(source: Source, statement: Node, code: string): Edit {
  const comment = source.getCommentsAfter(statement).findLast(({ loc }) => loc.start.line === statement.loc.end.line);
  const indent = indentAt(source, statement.range[0]);
  const isFollowed = source.getTokenAfter(statement)?.loc.start.line === statement.loc.end.line;
  return insert(
    (comment ?? statement).range[1],
    lineEnd(source) + indent + code + (isFollowed ? ";" : semicolon(source)),
  );
}

/** Adds a last statement to a block, after its comments. */
export function append(source: Source, block: Node & { body: Node[] }, code: string): Edit {
  const [open, end] = block.range;
  const inside = source.text.slice(open + 1, end - 1);
  const last = block.body.at(-1);
  const at = open + 1 + inside.trimEnd().length;
  if (!inside.includes("\n")) {
    const separator = last && !textOf(source, last).endsWith(";") ? ";" : "";
    return insert(at, `${separator} ${code}${semicolon(source)}${at === end - 1 ? " " : ""}`);
  }
  const outer = indentAt(source, end - 1);
  const indent = /\n([ \t]*)\S/.exec(inside)?.[1] ?? outer + (outer.includes("\t") ? "\t" : "  ");
  return insert(at, lineEnd(source) + indent + code + semicolon(source));
}

/** An expression as the left side of `.` or the operand of `!`. */
export function operand(text: string, node: Node): string {
  const isTight = /^(Identifier|(Member|Call|This|TSNonNull|Array|Chain)Expression)$/.test(node.type);
  return isTight || /^[\w$]+$/.test(text) ? text : `(${text})`;
}

function makeAsync(fn: FunctionNode): Edit[] | undefined {
  if (fn.async) return [];
  const { parent } = fn;
  // Only a callback is known to be waited for, and runners refuse an async test that takes `done`.
  const isOthersCallback =
    parent.type !== "CallExpression" || (parent.callee.type === "MemberExpression" && parent.arguments[0] === fn);
  const takesDone = fn.params.some((param) => param.type === "Identifier" && param.name === "done");
  if (isOthersCallback || takesDone || fn.generator || fn.returnType) return undefined;
  return [insert(fn.range[0], "async ")];
}

/** The statement's whole expression, if `node` is the start of it. */
export function chainFrom(node: Node): Node | undefined {
  const { parent } = node;
  if (parent?.type === "ExpressionStatement") return node;
  const continues =
    parent?.type === "ChainExpression" ||
    (parent?.type === "MemberExpression" && parent.object === node) ||
    (parent?.type === "CallExpression" && parent.callee === node);
  return continues ? chainFrom(parent) : undefined;
}

/** Puts `await` and then `opening` before an expression, if the test would then wait for it. */
export function awaiting(expression: Node, opening = ""): Edit[] | undefined {
  const fn = enclosingFunction(expression);
  const edits = fn && methodName(fn.parent) !== "forEach" ? makeAsync(fn) : undefined;
  return edits && [...edits, insert(expression.range[0], `await ${opening}`)];
}
