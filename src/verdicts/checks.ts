import type { SourceFile } from "../model/project.js";
import { likely } from "../model/reading.js";
import { contains, type Node } from "../model/syntax.js";
import type { Test } from "../model/tests.js";
import type { Check, Frame, Region, Step, Trace } from "../model/trace.js";
import { outcomeOf } from "./constants.js";

/** Written as an assertion, unlike a `throw` in a helper, a query or a call of unknown code. */
export function isExplicit({ style, frame }: Check): boolean {
  return style !== "implicit" && (style !== "throw" || frame.own);
}

/** Reaching it fails the test: `assert.fail()`, `throw`, `expect(true).toBe(false)`. */
export function isFailMarker(check: Check): boolean {
  return check.predicate === "fail" || (check.actual.kind === "constant" && outcomeOf(check) === false);
}

export function checksIn(trace: Trace, { from, to }: Pick<Region, "from" | "to">): Check[] {
  return trace.checks.slice(from, to).filter(({ predicate }) => predicate !== "arrival");
}

export function isInside(check: Check, { from, to }: Region): boolean {
  return from <= check.index && check.index < to;
}

/** The step's own node if a frame that `accepts` ran it, else the call in such a frame that led to it. */
export function nodeIn(
  { node, frame }: Pick<Step, "node" | "frame">,
  accepts: (frame: Frame, node: Node) => boolean,
): Node | undefined {
  let at: Node | undefined = node;
  for (let next: Frame | undefined = frame; next && at; at = next.site, next = next.parent)
    if (accepts(next, at)) return at;
  return undefined;
}

/** Where a step shows in the test's own code. */
export function ownNode(step: Pick<Step, "node" | "frame">): Node | undefined {
  return nodeIn(step, ({ own }) => own);
}

/** Code that serves this test alone: its own, or a helper in its file that is called from one place. */
export function belongsToTest({ frame }: Pick<Step, "frame">, file: SourceFile): boolean {
  for (let next: Frame | undefined = frame; next; next = next.parent) {
    if (next.own) return true;
    if (next.file !== file || next.fn?.calledFrom === "many") return false;
  }
  return false;
}

/** The way that a region is on, unless something before it leaves early. */
export function armOf(region: Region): Region | undefined {
  let arm = region.optional;
  while (arm?.shape.kind === "rest") arm = arm.parent?.optional;
  return arm;
}

export function isInLoop(region: Region | undefined): boolean {
  for (let next = region?.repeated; next && next.shape.kind !== "run"; next = next.parent?.repeated) {
    if (next.shape.kind === "loop") return true;
  }
  return false;
}

const LONGEST_QUOTE = 48;

/** A node's text on one line, short enough for a message. */
export function quote(file: SourceFile, { range: [start, end] }: Pick<Node, "range">): string {
  const text = file.text
    .slice(start, Math.min(end, start + 8 * LONGEST_QUOTE))
    .replaceAll(/\s*\n\s*(?=[.?])/g, "")
    .replaceAll(/\s+/g, " ");
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1).toWellFormed()}…` : text;
}

export function bodyHasComment({ body }: Test, matches: (text: string) => boolean): boolean {
  const fn = body && likely(body);
  if (fn?.kind !== "function") return false;
  const { file } = fn.scope;
  // The text first, since a host may build its comments only when they are asked for.
  if (!matches(file.text.slice(...fn.node.range))) return false;
  return file.comments.some((comment) => contains(fn.node, comment) && matches(comment.value));
}
