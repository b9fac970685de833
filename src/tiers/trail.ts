import { basename } from "node:path";
import type { SourceFile } from "../model/project.js";
import { chainOf } from "../model/reading.js";
import { dottedName, type Node } from "../model/syntax.js";
import type { Frame, Step } from "../model/trace.js";
import type { ModuleValue, Value } from "../model/values.js";
import { nodeIn } from "../verdicts/checks.js";

type Placed = Pick<Step, "node" | "frame">;

/** The innermost place in this file that led to a step. */
export function nodeInFile(step: Placed, file: SourceFile): Node | undefined {
  return nodeIn(step, (frame) => frame.file === file);
}

/** The calls from `start` down to the step, as `` `setUp` → `writeFileSync` (files.ts) ``; empty if it is the step itself. */
export function trailOf(step: Placed, start: Node): string {
  const names: string[] = [];
  let node: Node | undefined = step.node;
  for (let frame: Frame | undefined = step.frame; frame && node; node = frame.site, frame = frame.parent) {
    const name = dottedName(node.type === "NewExpression" ? node.callee : node);
    if (name !== "Promise") names.unshift(name === undefined ? "an import" : `\`${name}\``);
    if (node === start) break;
  }
  return step.node === start ? "" : `${names.join(" → ")} in ${basename(step.frame.file.path)}`;
}

export interface ModuleUse {
  readonly module: ModuleValue;
  /** The first name read from it, other than `default` and `promises`. */
  readonly member: string | undefined;
}

export function moduleUseOf(value: Value): ModuleUse | undefined {
  const chain = chainOf(value);
  const module = chain.at(-1);
  if (module?.kind !== "module") return undefined;
  const first = chain.findLast(
    (link) => link !== module && !(link.kind === "member" && (link.key === "default" || link.key === "promises")),
  );
  return { module, member: first?.kind === "member" ? first.key : undefined };
}

/** The specifier of an import or `require`, which is the tight place to report it. */
export function specifierNode(node: Node): Node {
  if (node.type === "ImportDeclaration" || node.type === "ImportExpression") return node.source;
  return node.type === "CallExpression" ? (node.arguments[0] ?? node) : node;
}

/** Keeps the first item for each key. */
export function firstOfEach<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const first = new Map<unknown, Item>();
  for (const item of items) if (!first.has(keyOf(item))) first.set(keyOf(item), item);
  return [...first.values()];
}
