import { buildModel } from "../../model/build.js";
import type { Project } from "../../model/project.js";
import { calleeName } from "../../model/reading.js";
import { type FileModel, lineageOf, type Test } from "../../model/tests.js";
import { parseSource } from "../../project/source.js";

const SWEEP_NAME = /invariant|sweep/i;
const SWEEP_MODULE = /(?:invariants|sweep)[^\\/]*$/i;

/** The running tests after which nothing is checked. A hook that only tidies up is no sweep. */
export function unsweptTests({ tests, imports }: FileModel, project: Project): Test[] {
  // The analysis does not run a module that it cannot find, or that it takes for the product's.
  const isUnseen = imports.some(({ ref: { kind, id } }) =>
    kind === "subject" ? project.read(id)?.text.includes("afterEach") : kind !== "support" && SWEEP_MODULE.test(id),
  );
  return isUnseen ? [] : tests.filter((test) => isRunning(test) && !isSwept(test));
}

function isRunning(test: Test): boolean {
  return lineageOf(test).every(({ mode }) => mode === "run" || mode === "only");
}

function isSwept(test: Test): boolean {
  const { trace } = test;
  // A subtest is swept with the test that holds it.
  if (!trace || trace.abandoned || test.parent?.kind === "test") return true;
  return (
    trace.checks.some(({ phase }) => phase === "after") ||
    trace.calls.some((call) => call.phase === "after" && SWEEP_NAME.test(calleeName(call) ?? ""))
  );
}

/** Whether a runner's set-up file puts a sweep after every test. It is tried on an empty one. */
export function installsSweep(path: string, project: Project): boolean {
  const text = project.read(path)?.text;
  if (text === undefined) return true;
  const probe = `${path}.probe.js`;
  const hooks = text.includes("mochaHooks") ? "afterEach(setUp.mochaHooks.afterEach);" : "";
  const parsed = parseSource(probe, `import * as setUp from "set-up"; ${hooks} test("", () => {});`);
  if (!("source" in parsed)) return true;
  const resolve: Project["resolve"] = (specifier, importer) =>
    importer === probe ? { kind: "support", id: path } : project.resolve(specifier, importer);
  return unsweptTests(buildModel(parsed.source, { ...project, resolve }), project).length === 0;
}
