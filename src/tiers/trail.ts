import { basename } from "node:path";
import type { SourceFile } from "../model/project.js";
import { chainOf } from "../model/reading.js";
import { dottedName, type Node } from "../model/syntax.js";
import type { Frame, Step } from "../model/trace.js";
import type { ModuleValue, Value } from "../model/values.js";

export type Placed = Pick<Step, "node" | "frame">;

/** The step, then each call that led to it. A helper's hook leads back to that helper, unless it is a shared suite. */
function* wayTo(step: Placed): Generator<Placed> {
  let node: Node | undefined = step.node;
  for (let frame: Frame | undefined = step.frame; frame; node = frame.site, frame = frame.parent) {
    if (node) yield { node, frame };
    else if (frame.declared > 0) return;
  }
}

/** The innermost place in this file that led to a step. */
export function nodeInFile(step: Placed, file: SourceFile): Node | undefined {
  for (const { node, frame } of wayTo(step)) if (frame.file === file) return node;
  return undefined;
}

/** The calls from `start` down to the step, as `` `setUp` → `writeFileSync` in files.ts ``; empty if it is the step itself. */
export function trailOf(step: Placed, start: Node): string {
  const names: string[] = [];
  for (const { node } of wayTo(step)) {
    const name = dottedName(node.type === "NewExpression" ? node.callee : node);
    if (name !== "Promise") names.unshift(name === undefined ? "an import" : `\`${name}\``);
    if (node === start) break;
  }
  return step.node === start ? "" : `${names.join(" → ")} in ${basename(step.frame.file.path)}`;
}

/** The text just before a node, back to the start of its line. */
export function textBefore({ node, frame }: Placed): string {
  const near = frame.file.text.slice(Math.max(0, node.range[0] - 80), node.range[0]);
  return near.slice(near.lastIndexOf("\n") + 1);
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

const DOUBLE_NAME = /^(?:Mock|Fake|Stub|Dummy|InMemory)[A-Z]|(?:Mock|Fake|Stub)$/;

/** It happens in a method of a class that is named as a double. */
export function isInFake({ frame }: Placed): boolean {
  for (let next: Frame | undefined = frame; next; next = next.parent) {
    if (DOUBLE_NAME.test(next.fn?.home?.node.id?.name ?? "")) return true;
  }
  return false;
}
