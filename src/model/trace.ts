import type { SourceFile } from "./project.js";
import type { Node } from "./syntax.js";
import type { Hook } from "./tests.js";
import type { Call, FunctionValue, Opaque, Value } from "./values.js";

/** One activation of a function, or of a module's top level. */
export interface Frame {
  readonly parent: Frame | undefined;
  readonly file: SourceFile;
  readonly fn: FunctionValue | undefined;
  /** The call or import in the parent that led here. A suite's or test's body has none. */
  readonly site: Node | undefined;
  readonly args: readonly Value[];
  /** Whether this is the running test's or hook's own code, as opposed to a helper's. */
  readonly own: boolean;
  readonly depth: number;
  readonly returns: Value[];
  /** How many tests and suites were declared during it. */
  declared: number;
}

export type Phase = "collect" | "before" | "test" | "after";

/** Something that happened at one place in a run. */
export interface Step {
  readonly node: Node;
  readonly frame: Frame;
  readonly region: Region;
  readonly phase: Phase;
}

export type Predicate =
  | "identical"
  | "equals"
  | "truthy"
  | "defined"
  | ">"
  | ">="
  | "<"
  | "<="
  | "contains"
  | "matches"
  | "subset"
  /** `actual` is a property that is there, as `in` tells. */
  | "present"
  | "oneOf"
  | "type"
  | "throws"
  | "called"
  | "snapshot"
  | "fail"
  | "pass"
  /** The test waits to be called back, and times out if it is not. */
  | "arrival"
  | "opaque";

export interface Claim {
  readonly predicate: Predicate;
  readonly negated: boolean;
  readonly actual: Value;
  readonly expected: Value | undefined;
}

/**
 * The family of an assertion, which decides how a suggestion is written and which plans count it. An `implicit` one
 * can fail the test without having been written for that, as a query or a call of unknown code can.
 */
export type Style = "expect" | "chai" | "should" | "assert" | "context" | "throw" | "helper" | "implicit";

export interface Check extends Step, Claim {
  /** Every argument of the matcher. */
  readonly args: readonly Value[];
  readonly style: Style;
  /** False where a failure is recorded and the test goes on, so that no `catch` can discard it. */
  readonly throws: boolean;
  readonly lacks: "matcher" | "call" | undefined;
  readonly tick: number;
  readonly index: number;
  /** Its claims in their normal form, once a verdict has asked. */
  claims: readonly Claim[] | undefined;
}

export type Shape =
  | { readonly kind: "run" }
  /** Taken when `condition` is `holds`. */
  | { readonly kind: "arm"; readonly branch: Branch; readonly condition: Value; readonly holds: boolean }
  /** What follows a statement that may have left. */
  | { readonly kind: "rest"; readonly exit: Exit }
  | { readonly kind: "unreachable" }
  | { readonly kind: "loop"; readonly over: Value | undefined; readonly source: Node | undefined }
  | { readonly kind: "try"; readonly attempt: Attempt }
  | { readonly kind: "catch"; readonly attempt: Attempt }
  /** Handed to other code, which may call it at any time. */
  | { readonly kind: "callback"; readonly receiver: Call | "stub" | undefined }
  /** Run by an assertion that looks at whether it throws. */
  | { readonly kind: "probe" }
  /** Waits only for the first of several promises. */
  | { readonly kind: "race" }
  /** Its failure counts only if something waits for it. */
  | { readonly kind: "task"; readonly what: "assertion" | "promise" | "timer" | "request" };

/** A stretch of a run. Its checks are those with an index from `from` up to `to`. */
export interface Region {
  readonly shape: Shape;
  readonly node: Node;
  readonly frame: Frame;
  readonly parent: Region | undefined;
  readonly phase: Phase;
  readonly from: number;
  to: number;
  open: boolean;
  /** The nearest region, this one included, that a passing run may not enter. */
  optional: Region | undefined;
  /** The nearest that may be left half-way or not entered, so that its writes are uncertain. */
  doubtful: Region | undefined;
  /** The nearest that may run many times. */
  repeated: Region | undefined;
  /** The nearest callback or timer. */
  deferred: Region | undefined;
  /** The nearest that a failure has to get through. */
  barrier: Region | undefined;
  unreachable: Region | undefined;
  /** The nearest test or suite run. */
  run: Region | undefined;
  /** Where a task is waited for. */
  waitedIn: Region | undefined;
  /** Its promise went to outside code, which is taken to wait for it. */
  handedOn: boolean;
  /** It, or a region in it, calls `done` or settles a promise. */
  signals: boolean;
  /** It, or a region in it, changes a variable or literal from outside it. */
  writes: boolean;
  /** It skips the test. */
  skips: boolean;
  /** The `return`, `break` or `continue` that stands directly in it. */
  exit: Exit | undefined;
  /** The machine's tick when it ended. */
  endTick: number;
}

export interface Exit extends Step {
  readonly how: "return" | "break" | "continue";
  /** The code that it skips. */
  readonly skipped: Region[];
}

export interface Branch extends Step {
  readonly condition: Value;
  readonly test: Node;
  readonly arms: Region[];
}

/** A `try` statement or a rejection handler. */
export interface Attempt extends Step {
  /** The index of the first check whose failure reaches it. */
  readonly from: number;
  body: Region | undefined;
  handler: Region | undefined;
  /** The second half of `then(ok, bad)`'s pair: what runs when nothing was thrown. */
  success: Region | undefined;
  error: Opaque | undefined;
  /** Its handler gives a value in place of the error. */
  answers: boolean;
  /** A `return` in its `finally`. */
  overridingReturn: Node | undefined;
}

/** A wait for a fixed time. */
export interface Sleep extends Step {
  readonly duration: Value | undefined;
}

export interface Plan {
  /** Missing where only "at least one" is promised. */
  readonly count: Value | undefined;
  /** The family of assertions that it counts. */
  readonly counts: Style;
}

/** What one test, with its per-test hooks, does. Collection and once-per-suite hooks have their own. */
export class Trace {
  readonly checks: Check[] = [];
  readonly loops: Region[] = [];
  readonly branches: Branch[] = [];
  readonly attempts: Attempt[] = [];
  /** Calls that were not followed into source. */
  readonly calls: Call[] = [];
  readonly sleeps: Sleep[] = [];
  /** The conditions of `test.skip(condition)`. */
  readonly skipConditions: Value[] = [];
  /** What a helper or a query has waited for, as in `until(() => rows.length === 2)`. */
  readonly awaitedConditions: Value[] = [];
  /** What is to run once its body has. */
  readonly cleanups: (() => void)[] = [];
  readonly subtestHooks: Hook[] = [];
  plan: Plan | undefined;
  /** What Mocha's `this.timeout` was given. */
  timeout: Value | undefined;
  /** The origins of everything that was read or called. */
  touched = 0;
  /** It holds a check for the compiler, such as a type alias. */
  checksTypes = false;
  /** Annotated variables, which check a type when nothing reads them. */
  readonly annotated: { readonly read: boolean }[] = [];
  /** It takes a branch by a condition that it works out from literals. */
  worksOutBranches = false;
  hasSubtests = false;
  /** It ends only when a callback says so. */
  waitsForSignal = false;
  fakeTimers: boolean;
  /** The index of the first sleep after the real timers were put back. */
  realTimersFrom = Infinity;
  /** The tick of the last `await` or advance of fake timers. */
  lastWait = -1;
  bodyTick = 0;
  /** Which limit stopped the analysis, if one did. */
  abandoned: string | undefined;

  constructor(readonly parent: Trace | undefined) {
    this.fakeTimers = parent?.fakeTimers ?? false;
  }
}
