import type { Project, SourceFile } from "./project.js";
import type { Node } from "./syntax.js";
import type { Frame, Trace } from "./trace.js";
import type { Member, ModuleValue, Stub, Value } from "./values.js";

export interface Runner {
  /** What a test's callback is given. */
  readonly context: "done-or-context" | "node" | "tap" | "ava" | "playwright" | "deno" | "unknown";
  readonly browser?: boolean;
}

/** A call that declares a test or suite: the runner's own, or that of a wrapper round it. */
export interface Site {
  readonly node: Node;
  readonly frame: Frame;
  readonly args: readonly Value[];
  /** The helper that it called, if it is not the runner's own call. */
  readonly callee: Frame | undefined;
}

export interface Declaration {
  readonly parent: Suite | Test | undefined;
  /** The runner's call first, then the calls of the helpers that led to it. */
  readonly sites: readonly Site[];
  readonly title: Value | undefined;
  readonly options: Value | undefined;
  /** The table of `each` or `for`. */
  readonly table: Value | undefined;
  /** `never` is a declaration in a function that nothing calls; `exported` one that another file may call. */
  mode: "run" | "skip" | "todo" | "only" | "never" | "exported";
  readonly timeout: Value | undefined;
  /** Calls of the team's `markerFunctions` that the declaration went through. */
  readonly marks: readonly Site[];
}

export interface Hook {
  readonly when: "beforeAll" | "beforeEach" | "afterEach" | "afterAll";
  readonly body: Value;
  readonly sites: readonly Site[];
  readonly runner: Runner;
  readonly fixtures: Fixtures;
}

export type Fixtures = ReadonlyMap<string, Value>;

export interface Suite extends Declaration {
  readonly kind: "suite";
  readonly children: (Suite | Test)[];
  readonly hooks: Hook[];
}

export interface Test extends Declaration {
  readonly kind: "test";
  readonly runner: Runner;
  readonly body: Value | undefined;
  /** How its body gets a table's row, or the arguments of an AVA macro. */
  readonly inputs: "spread" | "single" | "generated" | readonly Value[];
  readonly fixtures: Fixtures;
  /** The runner turns its result round, as for `test.fails`. */
  readonly expectedToFail: boolean;
  /** Missing for a test that does not run. */
  trace: Trace | undefined;
}

/** A module that the file, or a helper of it, mocks. */
export interface ModuleMock {
  readonly module: ModuleValue;
  readonly stub: Stub;
  /** The `order` of the first import that gets the mock. */
  readonly from: number;
  readonly factory: Value | undefined;
  /** The function that Vitest gives the factory. */
  readonly importOriginal: Value;
  exports: Value | undefined;
  readonly doubles: Map<string, Value>;
}

export interface FileModel {
  readonly file: SourceFile;
  readonly project: Project;
  readonly root: Suite;
  readonly tests: readonly Test[];
  readonly suites: readonly Suite[];
  /** The collection, each once-per-suite hook, and each test that ran. */
  readonly traces: readonly Trace[];
  /** The run-time imports of the file and of its helpers. */
  readonly imports: readonly ModuleValue[];
  /** Module mocks, spies and replaced globals. */
  readonly stubs: readonly Stub[];
  /** Parts of libraries that were passed to other code. */
  readonly lent: readonly { readonly value: Member | ModuleValue; readonly node: Node; readonly frame: Frame }[];
  /** Project code is imported only for its side effects, so even built-ins may be the subject. */
  readonly patchesGlobals: boolean;
  /** Opens the project file behind an export, to see its definition. */
  inspect(value: Value): Value | undefined;
}

/** The declaration and those round it, innermost first. */
export function lineageOf(declaration: Suite | Test): (Suite | Test)[] {
  const lineage: (Suite | Test)[] = [];
  for (let next: Suite | Test | undefined = declaration; next; next = next.parent) lineage.push(next);
  return lineage;
}
