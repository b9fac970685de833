import { Origin } from "../origins.js";
import type { ModuleRef, Project, SourceFile } from "../project.js";
import type { Node } from "../syntax.js";
import type { FileModel, ModuleMock, Suite, Test } from "../tests.js";
import { Trace } from "../trace.js";
import type { Check, Claim, Exit, Frame, Phase, Region, Shape, Step } from "../trace.js";
import { objectValue, opaque } from "../values.js";
import type { Call, Double, FunctionValue, Invocation, Member, ModuleValue, Stub, Value } from "../values.js";
import type { ModuleInstance } from "./modules.js";

/** What the interpreter asks about runners and libraries. */
export interface Dialects {
  /** The described value at a path such as `vitest:expect` or `describe`. */
  valueAt(path: string): Value | undefined;
  /** What calling the function at a path such as `Promise.all` does. */
  intrinsicAt(path: string): ((machine: Machine, callee: Member, invocation: Invocation) => Value) | undefined;
  /** The name that the tables know a module by. */
  libraryName(ref: ModuleRef): string;
  originsOfModule(ref: ModuleRef): number;
  originsOfGlobal(name: string): number;
  /** A runner's function or an assertion, going by the name under which an undescribed module exports it. */
  conventionalExport(name: string): Value | undefined;
  /** A property with a meaning of its own on any value, such as `should`. */
  universalMember(machine: Machine, owner: Value, key: string): Value | undefined;
  doubleMember(machine: Machine, double: Double, key: string): Value | undefined;
  /** Takes over a call of outside code that is known by its name, or returns nothing. */
  namedCall(machine: Machine, callee: Value, invocation: Invocation): Value | undefined;
  /** The same for a call whose name the strategy lists. */
  configuredCall(machine: Machine, callee: Value, invocation: Invocation): Value | undefined;
}

export interface Replacement {
  readonly owner: Value;
  readonly value: Value;
  readonly during: Region;
}

export const LIMITS = {
  /** Nested calls of helpers. */
  callDepth: 24,
  /** Nested syntax, across those calls. */
  nesting: 600,
  /** Characters of function bodies run for one test, beyond the length of its file. */
  workPerTest: 1_000_000,
  /** The same for a whole file, as a multiple of its length, beyond twenty tests' worth. */
  workPerCharacter: 200,
} as const;

/** Thrown when a limit is passed; the test or file that was being run becomes unknown. */
export class LimitPassed extends Error {}

export type CheckDetails = Partial<Pick<Check, "args" | "throws" | "lacks" | "style">>;

/** Past any check's index, and still a small integer to the engine. */
const STILL_OPEN = 2 ** 29;
const NO_VALUES: readonly Value[] = [];

/** The state of the abstract run of one file. */
export class Machine {
  trace = new Trace(undefined);
  frame: Frame;
  region: Region;
  phase: Phase = "collect";
  /** Where declarations go. */
  declaring: Suite | Test;
  /** The syntax that counts as the running test's or hook's own. */
  ownCode: readonly Node[] = [];
  /** Advances whenever outside code may have changed something. */
  tick = 0;
  /** The tick after the last call that may have run the code under test. */
  lastLiveCall = -1;
  nesting = 0;
  importDepth = 0;
  /** Project code was imported only for its side effects. */
  patchesGlobals = false;
  workForFile: number;
  workForTest: number;
  /** Exits whose function or loop is still running. */
  exits: Exit[] = [];

  readonly tests: Test[] = [];
  readonly suites: Suite[] = [];
  readonly traces: Trace[] = [this.trace];
  readonly imports: ModuleValue[] = [];
  readonly stubs: Stub[] = [];
  readonly lent: FileModel["lent"][number][] = [];
  /** The file's functions outside any test, to find suites that nothing declared. */
  readonly topFunctions: FunctionValue[] = [];
  readonly modules = new Map<string, ModuleInstance | undefined>();
  readonly moduleMocks = new Map<string, ModuleMock>();
  /** Replaced properties of opaque values, by key. */
  readonly replacements = new Map<string, Replacement[]>();
  readonly globals: ModuleValue = {
    kind: "module",
    origins: Origin.library,
    ref: { kind: "builtin", id: "" },
    site: undefined,
    order: 0,
    actual: false,
  };

  /** Mocha's `this` and AVA's `t.context`. */
  readonly sharedContext = objectValue(undefined);

  constructor(
    readonly file: SourceFile,
    readonly project: Project,
    readonly dialects: Dialects,
    readonly root: Suite,
  ) {
    this.declaring = root;
    this.frame = moduleFrame(file, undefined, undefined, true);
    this.region = this.enter({ kind: "run" }, file.program);
    this.workForTest = LIMITS.workPerTest + 4 * file.text.length;
    this.workForFile = 20 * LIMITS.workPerTest + LIMITS.workPerCharacter * file.text.length;
  }

  /** Opens a region inside the current one; `leave` closes it. */
  enter(shape: Shape, node: Node): Region {
    const { kind } = shape;
    const parent = this.region as Region | undefined;
    const outer = kind === "run" ? undefined : parent;
    const region: Region = {
      shape,
      node,
      frame: this.frame,
      parent,
      phase: this.phase,
      from: this.trace.checks.length,
      to: STILL_OPEN,
      open: true,
      optional: outer?.optional,
      doubtful: outer?.doubtful,
      repeated: outer?.repeated,
      deferred: outer?.deferred,
      barrier: outer?.barrier,
      unreachable: outer?.unreachable,
      run: outer?.run,
      waitedIn: undefined,
      handedOn: false,
      signals: false,
      writes: false,
      skips: false,
      exit: undefined,
      endTick: 0,
    };
    const deferred = kind === "callback" || (kind === "task" && shape.what === "timer");
    if (kind === "run") region.run = region;
    else if (kind === "try" || kind === "probe" || kind === "task" || kind === "race") region.barrier = region;
    else region.optional = region;
    if (kind === "unreachable") region.unreachable = region;
    if (deferred) region.deferred = region.barrier = region;
    if (deferred || kind === "loop" || kind === "run") region.repeated = region;
    if (deferred || kind !== "task") region.doubtful = region;
    return (this.region = region);
  }

  /** Closes a region, and any that are still open inside it. */
  leave(region: Region): void {
    while (region.open) {
      const closing = this.region;
      closing.open = false;
      closing.to = this.trace.checks.length;
      closing.endTick = this.tick;
      const { parent } = closing;
      if (!parent) return;
      if (closing.shape.kind !== "run") parent.writes ||= closing.writes;
      this.region = parent;
    }
  }

  within<Result>(shape: Shape, node: Node, run: (region: Region) => Result): Result {
    const region = this.enter(shape, node);
    const result = run(region);
    this.leave(region);
    return result;
  }

  /** Marks the open regions inside `outer`, or inside the run, as ones that let the test go on. */
  signal(outer?: Region): void {
    for (let region = this.region; region !== outer && region !== region.run && region.parent; region = region.parent) {
      region.signals = true;
    }
  }

  descend(): void {
    if (++this.nesting > LIMITS.nesting) throw new LimitPassed("the depth of nested code");
  }

  nested<Result>(run: () => Result): Result {
    this.descend();
    const result = run();
    this.nesting--;
    return result;
  }

  stepAt(node: Node): Step {
    return { node, frame: this.frame, region: this.region, phase: this.phase };
  }

  check(node: Node, claim: Claim, details: CheckDetails = {}): void {
    const { checks } = this.trace;
    checks.push({
      node,
      frame: this.frame,
      region: this.region,
      predicate: claim.predicate,
      negated: claim.negated,
      actual: claim.actual,
      expected: claim.expected,
      args: details.args ?? NO_VALUES,
      style: details.style ?? "implicit",
      throws: details.throws ?? true,
      lacks: details.lacks,
      phase: this.phase,
      tick: this.lastLiveCall,
      index: checks.length,
      claims: undefined,
    });
  }

  /** Records a check of which nothing is known but its kind. */
  bareCheck(node: Node, predicate: Check["predicate"], actual?: Value, details?: CheckDetails): void {
    this.check(node, { predicate, negated: false, actual: actual ?? opaque(0), expected: undefined }, details);
  }

  /** Records a call that is not followed into source. */
  record(callee: Value, { args, node, isNew = false }: Invocation, origins: number): Call {
    const call: Call = {
      kind: "call",
      origins,
      node,
      frame: this.frame,
      region: this.region,
      phase: this.phase,
      callee,
      args,
      isNew,
      tick: this.tick,
      awaited: false,
      triedIn: undefined,
      writtenIn: undefined,
      answer: undefined,
      yields: undefined,
    };
    this.trace.calls.push(call);
    this.trace.touched |= origins;
    return call;
  }

  /** Code that may have effects ran. */
  advance(): void {
    this.lastLiveCall = ++this.tick;
  }

  /** The test or suite run in progress. */
  get run(): Region {
    return this.region.run ?? this.region;
  }
}

export function moduleFrame(file: SourceFile, parent: Frame | undefined, site: Node | undefined, own: boolean): Frame {
  return { parent, file, fn: undefined, site, args: NO_VALUES, own, depth: 0, returns: [], declared: 0 };
}
