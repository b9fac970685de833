import type { Analysis } from "../../analysis.js";
import type { ModuleRef, SourceFile } from "../../model/project.js";
import { isCallable, likely, receiverOf } from "../../model/reading.js";
import { type FileModel, lineageOf, type Site, type Suite, type Test } from "../../model/tests.js";
import { GAP, Reader } from "../../scenarios/evaluate.js";
import { append } from "../../scenarios/multimap.js";
import { rowMarkersOf, writtenMarkersOf } from "../../scenarios/test-markers.js";
import { runtimeImportsOf } from "../../tiers/imports.js";
import type { Finding } from "../../verdicts/findings.js";
import { judge, siteOf } from "../../verdicts/judge.js";
import { positionOf, tightRange } from "../../verdicts/lines.js";
import { MESSAGES } from "../../verdicts/messages.js";
import type { ProjectFile } from "../project-index.js";
import { withRows } from "./rows.js";
import type { Brief } from "./summarise.js";
import {
  BLANK,
  COMPUTED,
  type FileSummary,
  type PlacedMarker,
  placeOf,
  type Position,
  type StrayMarker,
  type TestSummary,
} from "./summary.js";

export { analyse } from "../analyses.js";

/** The compiler runs such a file, so it needs no test functions. */
const TYPE_TEST = /\.(?:test|spec)-d\.\w+$/i;
const NO_ROWS = "has a table with no rows, so it is never declared";
const MAX_CODE_LENGTH = 200;

export function summariseModel(
  { path, role }: ProjectFile,
  analysis: Analysis,
  { depth, catalogue }: Brief,
): FileSummary {
  const { model, place } = analysis;
  const markers = new Map<Test, PlacedMarker[]>();
  const strayMarkers: StrayMarker[] = [];
  for (const { marker, file, tests, owners, isDetached } of [
    ...writtenMarkersOf(analysis),
    ...rowMarkersOf(analysis, catalogue),
  ]) {
    const placed = { ...positionIn(file, marker.range[0]), marker: structuredClone(marker) };
    if (tests.length === 0) {
      const reasons = owners.map((owner) => idleness(lineageOf(owner)));
      strayMarkers.push({ ...placed, isDetached, whyIdle: reasons.includes(undefined) ? undefined : reasons[0] });
    }
    for (const test of tests) append(markers, test, placed);
  }
  if (!model) {
    const isTestFile = role === "test" || strayMarkers.length > 0;
    const isEmpty = role === "test" && !TYPE_TEST.test(path);
    const unresolvedImports = isEmpty ? unresolvedAmong(runtimeImportsOf(analysis.file, analysis.project)) : [];
    return { ...BLANK, isTestFile, isListed: true, isEmpty, strayMarkers, unresolvedImports };
  }

  const isShutOut = focusOf(model);
  const tests: TestSummary[] = [];
  const borrowedTests: TestSummary[] = [];
  for (const test of model.tests) {
    const [here, shared] = [siteOf(model, test), sharedSiteOf(model, test)];
    // A helper that makes one test of its arguments stands for that test where it is called.
    const site =
      here && (!shared || (here.callee?.declared === 1 && here.args.length > 0)) ? here : (shared ?? test.sites[0]);
    if (!site) continue;
    const lineage = lineageOf(test);
    const whyIdle =
      idleness(lineage) ??
      (lineage.some((each) => hasEmptyTable(model, each)) ? NO_ROWS : undefined) ??
      (isShutOut(test) ? "is shut out by an `.only` in its file" : undefined);
    const verdict = depth === "verdicts" || markers.has(test) ? judge(model, test, place.policy) : undefined;
    const [title = "", ...suites] = lineage
      .filter((each) => each === test || each.title)
      .map((each) => titleOf(model, each));
    (site.frame.file === model.file ? tests : borrowedTests).push({
      ...positionIn(site.frame.file, site.node.range[0]),
      origin: shared && placeOf(positionIn(shared.frame.file, shared.node.range[0])),
      title,
      suites: suites.reverse(),
      mode: whyIdle ? "idle" : lineage.some(({ mode }) => mode === "exported") ? "exported" : "run",
      whyIdle,
      isJudged: verdict !== undefined,
      cannotFail: verdict?.cannotFail && explanationOf(model.file, verdict.cannotFail),
      markers: withRows(model, test, markers.get(test) ?? []),
    });
  }
  const limit = model.traces[0]?.abandoned;
  return {
    ...BLANK,
    isTestFile: true,
    isListed: true,
    isEmpty: model.tests.length === 0 && model.suites.every(({ mode }) => mode === "run") && limit === undefined,
    usesBrowser: analysis.usesBrowser,
    tests,
    borrowedTests,
    strayMarkers,
    unresolvedImports: unresolvedAmong(model.imports),
    limitPassed: model.traces.slice(1).find(({ abandoned }) => abandoned)?.abandoned,
    problem: limit === undefined ? undefined : { line: 1, message: `Its analysis passed the limit on ${limit}.` },
  };
}

/** The declaration in another file's shared suite that holds a test's body. A wrapper is given its body. */
function sharedSiteOf(model: FileModel, { body, sites }: Test): Site | undefined {
  const fn = body && likely(body);
  const home = fn?.kind === "function" ? fn.scope.file : sites[0]?.frame.file;
  const givesBody = ({ frame, callee, args }: Site): boolean =>
    frame.file === model.file && callee?.declared === 1 && args.some(isCallable);
  if (home === model.file || sites.some(givesBody)) return undefined;
  return sites.find(({ frame }) => frame.file === home);
}

function unresolvedAmong(imports: readonly { readonly ref: ModuleRef }[]): string[] {
  return imports.filter(({ ref }) => ref.kind === "unknown").map(({ ref }) => detached(ref.id));
}

function idleness(lineage: readonly (Suite | Test)[]): string | undefined {
  const idle = lineage.find(({ mode }) => mode === "skip" || mode === "todo" || mode === "never");
  if (!idle) return undefined;
  if (idle.mode === "never" && idle.sites.length > 0)
    return "is in code that cannot be reached, so it is never declared";
  if (idle.mode === "never") return "is in a function that nothing calls, so it is never declared";
  if (idle === lineage[0]) return idle.mode === "skip" ? "is skipped" : "is a todo";
  return idle.mode === "skip" ? "is in a suite that is skipped" : "is in a suite that is a todo";
}

function hasEmptyTable({ traces: [collection] }: FileModel, { table }: Suite | Test): boolean {
  if (table?.kind !== "array" || table.items.length > 0 || table.escapedIn || table.writtenIn) return false;
  return !collection?.calls.some((call) => receiverOf(call) === table);
}

/** Runners differ on an `.only` within another. A test counts as running if it would under any of them. */
function focusOf({ tests, suites }: FileModel): (test: Test) => boolean {
  const focused = [...tests, ...suites].filter(
    (each) =>
      each.mode === "only" &&
      // node:test heeds it only under a flag.
      (each.kind === "test" ? each : tests[0])?.runner.context !== "node" &&
      lineageOf(each).every(({ mode }) => mode === "only" || mode === "run"),
  );
  const leadsToFocus = new Set(focused.flatMap(lineageOf));
  return (test) =>
    focused.length > 0 && !leadsToFocus.has(test) && !lineageOf(test).some(({ mode }) => mode === "only");
}

function titleOf(model: FileModel, { title }: Suite | Test): string {
  return detached(new Reader(model, undefined).text(title).replaceAll(GAP, COMPUTED));
}

function explanationOf(file: SourceFile, { defect, reason, node, data }: Finding): TestSummary["cannotFail"] {
  const template = (MESSAGES[defect] as Record<string, string>)[reason] ?? "";
  const [start, end] = tightRange(node);
  return {
    line: positionOf(file, start).line,
    reason: detached(template.replace(/\{\{(\w+)\}\}/g, (_, key: string) => data?.[key] ?? "")),
    code: detached(file.text.slice(start, Math.min(end, start + MAX_CODE_LENGTH))),
  };
}

function positionIn(file: SourceFile, offset: number): Position {
  return { path: file.path, ...positionOf(file, offset) };
}

/** A slice of a file's text would keep the whole text in memory. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}
