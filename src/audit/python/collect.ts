import type { Definition } from "./definitions.js";
import { combine, type Marks, marksOf, marksOfParams } from "./marks.js";
import { pathOf, UNKNOWN } from "./values.js";

export interface PythonTest extends Marks {
  /** The function's name. */
  readonly title: string;
  /** The classes round it, outermost first. */
  readonly suites: readonly string[];
  /** Of its `def`. */
  readonly line: number;
}

/** How many of a class's ancestors in the file are followed. */
const MAX_ANCESTORS = 50;
const FIXTURE = /^pytest(?:_asyncio)?\.fixture$/;
const PLAIN_BASE = /^(?:object|abc\.ABC|typing\.(?:Generic|Protocol))$/;
/** Another file may well subclass such a class, and so run its tests. */
const SHARED_CLASS = /Base|Mixin|Abstract|Contract|Suite/;

/**
 * The tests that pytest collects by default, and the functions that look like tests or carry a marker although it
 * never runs them. A `pytest.param` that is both marked and skipped is listed as a test of its own.
 */
export function collectTests(module: Definition): PythonTest[] {
  const tests: PythonTest[] = [];
  const known = new Map<Definition, Marks>();
  const marksOnce = (definition: Definition): Marks => {
    const marks = known.get(definition) ?? marksOf(definition);
    known.set(definition, marks);
    return marks;
  };

  function visitScope(scope: Definition, suites: readonly string[], outer: Marks): void {
    const lineage = lineageOf(scope);
    const marks = combine([outer, ...lineage.map(marksOnce)]);
    const subclassed = new Set(scope.children.flatMap(({ parents }) => parents));
    for (const child of [...inheritedMethods(lineage), ...scope.children]) {
      const skipped = whyNeverRun(child, scope);
      if (child.kind === "def") {
        visitFunction(child, scope, suites, combine([{ markers: [], skipped }, marks]));
      } else if (!(subclassed.has(child) && !isCollectedClass(child))) {
        visitScope(child, [...suites, child.name], combine([{ markers: [], skipped }, marks]));
      }
    }
  }

  function visitFunction(test: Definition, scope: Definition, suites: readonly string[], outer: Marks): void {
    const params = marksOfParams(test).filter(({ markers }) => markers.length > 0);
    const own = combine([marksOnce(test), ...params.filter(({ skipped }) => !skipped)]);
    if (own.markers.length > 0 || params.length > 0 || (scope.kind !== "def" && isTestFunction(test))) {
      const place = { title: test.name, suites, line: test.line };
      tests.push({ ...place, ...combine([outer, own]) });
      for (const param of params) if (param.skipped) tests.push({ ...place, ...param });
    }
    for (const inner of test.children) {
      if (inner.kind === "def") visitFunction(inner, test, suites, { markers: [], skipped: whyNeverRun(inner, test) });
    }
  }

  visitScope(module, [], {
    markers: [],
    skipped: isOptedOut(module) ? "is in a module that sets `__test__ = False`" : undefined,
  });
  return tests;
}

function whyNeverRun(definition: Definition, scope: Definition): string | undefined {
  const { kind, name, shadowedAt } = definition;
  if (shadowedAt) return `never runs, since \`${name}\` is defined again on line ${shadowedAt}`;
  if (scope.kind === "def") return "is inside a function, where pytest does not look for tests";
  if (kind === "def") return isTestFunction(definition) ? undefined : "is not a function that pytest collects";
  if (isCollectedClass(definition) || SHARED_CLASS.test(name)) return undefined;
  return `is in \`${name}\`, a class that pytest does not collect`;
}

function isTestFunction({ name, marks }: Definition): boolean {
  return name.startsWith("test") && !marks.some((mark) => FIXTURE.test(pathOf(mark)));
}

function isCollectedClass(definition: Definition): boolean {
  const lineage = lineageOf(definition);
  const flag = lineage.find(({ members }) => members.has("__test__"));
  if (flag) return !isOptedOut(flag);
  // A base from another file may be a `unittest.TestCase`, whose subclasses are collected whatever their names.
  const bases = lineage.flatMap((each) => each.bases);
  if (bases.some((base) => base.kind !== "class" && !PLAIN_BASE.test(pathOf(base)))) return true;
  const hasConstructor = lineage.some(({ members }) => members.has("__init__") || members.has("__new__"));
  return definition.name.startsWith("Test") && !hasConstructor;
}

function isOptedOut({ members }: Definition): boolean {
  return pathOf(members.get("__test__") ?? UNKNOWN) === "False";
}

/** The class itself, and then its ancestors in the file. */
function lineageOf(definition: Definition): Definition[] {
  const lineage = new Set([definition]);
  for (const each of lineage) {
    for (const parent of each.parents) if (lineage.size <= MAX_ANCESTORS) lineage.add(parent);
  }
  return [...lineage];
}

function inheritedMethods(lineage: readonly Definition[]): Definition[] {
  return lineage.slice(1).flatMap((ancestor, index) => {
    const nearer = lineage.slice(0, index + 1);
    return ancestor.children.filter(
      ({ kind, name }) => kind === "def" && !nearer.some(({ members }) => members.has(name)),
    );
  });
}
