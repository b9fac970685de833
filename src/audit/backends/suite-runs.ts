import type { SourceFile } from "../../model/project.js";
import { likely } from "../../model/reading.js";
import { contains, methodName, type Node } from "../../model/syntax.js";
import { type FileModel, lineageOf, type Test } from "../../model/tests.js";
import { siteOf } from "../../verdicts/judge.js";
import type { Definitions } from "../source/definitions.js";
import { ancestorsOf, type Located, nodesIn, parentOf } from "../source/tree.js";

/** Code that declares the same tests for whatever it is given. */
export interface SuiteRun {
  /** Where it stands in its file. */
  readonly range: readonly [number, number];
  /**
   * A `repetition` is a loop or a table, which may just as well go over one backend's inputs. An `unseen` one is a call
   * of code that the analysis does not follow, such as a suite that is a package.
   */
  readonly kind: "suite" | "repetition" | "unseen";
}

/** Each call of a suite that is written elsewhere, each exported suite, and each loop or table round tests. */
export function suiteRunsIn(model: FileModel): SuiteRun[] {
  const runs = new Map<Node, SuiteRun>();
  for (const { node, frame, isNew, args } of model.traces[0]?.calls ?? []) {
    const isStatement =
      frame.file === model.file && parentOf({ file: model.file, node })?.type === "ExpressionStatement";
    if (isStatement && !isNew && args.length > 0) runs.set(node, { range: node.range, kind: "unseen" });
  }
  for (const test of model.tests) {
    const found = test.trace && runOf(test, model);
    if (found) runs.set(found.node, { range: found.node.range, kind: found.kind });
  }
  return [...runs.values()];
}

function runOf(test: Test, model: FileModel): { node: Node; kind: SuiteRun["kind"] } | undefined {
  const { file } = model;
  const lineage = lineageOf(test);
  const site =
    test.sites.findLast(({ frame }) => frame.file === file) ?? lineage.map((it) => siteOf(model, it)).find(Boolean);
  if (!site || lineage.some(({ mode }) => mode === "never")) return undefined;
  const around = [site.node, ...ancestorsOf({ file, node: site.node })];
  if (lineage.some(({ mode }) => mode === "exported")) return { node: around.at(-2) ?? site.node, kind: "suite" };

  const body = test.body && likely(test.body);
  const calls = lineage.flatMap(({ sites }) =>
    sites.filter(({ frame }) => frame.file === file).map(({ node }) => node),
  );
  const sharing = calls.findLast(
    (call) => body?.kind === "function" && !isWrittenIn(call, body.node, body.scope.file === file),
  );
  const loop = [...around, ...(sharing ? ancestorsOf({ file, node: sharing }) : [])].findLast(isRepetition);
  const node = loop ?? sharing;
  return node && { node, kind: sharing ? "suite" : "repetition" };
}

function isWrittenIn(call: Node, body: Node, isSameFile: boolean): boolean {
  return isSameFile && contains(call, body);
}

function isRepetition(node: Node): boolean {
  if (node.type !== "CallExpression") return node.type.startsWith("For");
  return /^(?:forEach|map)$/.test(methodName(node) ?? "") || /^(?:each|for)$/.test(methodName(node.callee) ?? "");
}

/** All the code that a stretch of a file names, and that this code names in turn. */
export function reachedFrom(file: SourceFile, [start, end]: SuiteRun["range"], definitions: Definitions): Located[] {
  const reached = new Map<Node, Located>();
  const add = (at: Located): void => {
    if (!reached.has(at.node)) for (const node of nodesIn(at.node)) reached.set(node, { file: at.file, node });
  };
  const root = nodesIn(file.program).find(({ range }) => range[0] === start && range[1] === end);
  if (root) add({ file, node: root });
  for (const at of reached.values()) if (isReference(at)) add(definitions.nodeOf(at));
  return [...reached.values()];
}

function isReference(at: Located): boolean {
  const { node } = at;
  if (node.type !== "Identifier") return /^(?:Member|Call|Import)Expression$/.test(node.type);
  const parent = parentOf(at);
  if (parent?.type === "MemberExpression") return parent.computed || parent.object === node;
  return !(parent && "key" in parent && parent.key === node && !("shorthand" in parent && parent.shorthand));
}
