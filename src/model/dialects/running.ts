import { callValue } from "../interpreter/calls.js";
import { invoke, withoutAssertion } from "../interpreter/functions.js";
import { LimitPassed, LIMITS, type Machine } from "../interpreter/machine.js";
import { elementOf, readMember } from "../interpreter/members.js";
import { settle } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { likely, writtenProperty } from "../reading.js";
import { isFunctionNode, argumentsOf, type Node } from "../syntax.js";
import { lineageOf, type Hook, type Site, type Suite, type Test } from "../tests.js";
import { Trace, type Phase } from "../trace.js";
import { opaque, type FunctionValue, type Value } from "../values.js";
import { DONE, isAutomatic, TEST_INFO, testContext } from "./context.js";

function isSkipped(declaration: Suite | Test): boolean {
  return lineageOf(declaration).some(({ mode }) => mode === "skip" || mode === "todo");
}

/** `t.skip()`: it skips the test only where nothing makes it conditional. */
export function skipRunning(machine: Machine): void {
  const { region } = machine;
  (region.optional ?? region).skips = region.skips = true;
  if (!region.optional && (machine.declaring.kind === "test" || machine.phase !== "after"))
    machine.declaring.mode = "skip";
}

/** Runs `run` with a trace of its own. Passing a limit abandons that trace alone. */
export function withTrace(machine: Machine, trace: Trace, node: Node, run: () => void): void {
  const { trace: outer, frame, phase, ownCode, nesting, importDepth, declaring, exits, workForTest } = machine;
  machine.trace = trace;
  machine.exits = [];
  machine.workForTest = LIMITS.workPerTest + machine.file.text.length;
  const region = machine.enter({ kind: "run" }, node);
  try {
    run();
  } catch (error) {
    if (!(error instanceof LimitPassed)) throw error;
    trace.abandoned = error.message;
  }
  machine.leave(region);
  machine.trace = outer;
  machine.frame = frame;
  machine.phase = phase;
  machine.ownCode = ownCode;
  machine.nesting = nesting;
  machine.importDepth = importDepth;
  machine.declaring = declaring;
  machine.exits = exits;
  machine.workForTest = workForTest;
}

export function runSuite(machine: Machine, suite: Suite, inherited: readonly Hook[]): void {
  if (suite.mode === "skip" || suite.mode === "todo") return;
  const perTest = [...inherited, ...suite.hooks.filter(({ when }) => when === "beforeEach" || when === "afterEach")];
  const runChildren = (): void => {
    for (const child of suite.children) {
      if (child.kind === "suite") runSuite(machine, child, perTest);
      else runTest(machine, child, perTest);
    }
  };
  if (!suite.hooks.some(({ when }) => when === "beforeAll" || when === "afterAll")) return runChildren();

  const trace = new Trace(machine.trace);
  machine.traces.push(trace);
  withTrace(machine, trace, suite.sites[0]?.node ?? machine.file.program, () => {
    machine.declaring = suite;
    runHooks(machine, suite.hooks, "beforeAll", "before");
    runChildren();
    runHooks(machine, suite.hooks, "afterAll", "after");
  });
}

function runHooks(machine: Machine, hooks: readonly Hook[], when: Hook["when"], phase: Phase): void {
  for (const hook of hooks) {
    if (hook.when !== when) continue;
    const context = testContext(hook.runner, hook.fixtures);
    const result = runBody(machine, hook.body, hook.sites, phase, () => [context, DONE]);
    // Vitest calls what a set-up hook returns, afterwards.
    if (result.kind === "function")
      machine.trace.cleanups.push(() => runBody(machine, result, hook.sites, "after", () => []));
  }
}

/** A hook that a running test declares for its subtests. */
export function runHookNow(machine: Machine, hook: Hook): void {
  const { phase, ownCode, frame } = machine;
  const run = (): void => runHooks(machine, [hook], hook.when, hook.when.startsWith("before") ? "before" : "after");
  if (hook.when === "beforeEach" || hook.when === "afterEach") machine.trace.subtestHooks.push(hook);
  else if (hook.when === "afterAll") machine.trace.cleanups.push(run);
  else run();
  Object.assign(machine, { phase, ownCode, frame });
}

export function runTest(machine: Machine, test: Test, inherited: readonly Hook[]): void {
  const { body, sites, fixtures } = test;
  if (!body || isSkipped(test)) return;
  const hooks = machine.trace.subtestHooks.length > 0 ? [...inherited, ...machine.trace.subtestHooks] : inherited;
  const trace = new Trace(machine.trace);
  machine.traces.push(trace);
  withTrace(machine, trace, sites[0]?.node ?? machine.file.program, () => {
    machine.declaring = test;
    runHooks(machine, hooks, "beforeEach", "before");
    const context = testContext(test.runner, fixtures);
    for (const [name, fixture] of fixtures)
      if (isAutomatic(fixture)) readMember(machine, context, name, machine.region.node);
    const count = writtenProperty(test.options, "plan");
    if (count) trace.plan = { count, counts: "context" };
    trace.bodyTick = machine.tick;
    runBody(machine, body, sites, "test", (fn) => testArguments(machine, test, context, fn));
    for (const cleanup of trace.cleanups) {
      machine.phase = "after";
      cleanup();
    }
    runHooks(machine, hooks, "afterEach", "after");
  });
  if (!isSkipped(test)) test.trace = trace;
}

function runBody(
  machine: Machine,
  body: Value,
  sites: readonly Site[],
  phase: Phase,
  argumentsFor: (fn: FunctionValue) => Value[],
): Value {
  const fn = likely(body);
  const node = sites[0]?.node ?? machine.file.program;
  machine.phase = phase;
  machine.frame = sites[0]?.frame ?? machine.frame;
  machine.ownCode = ownCodeOf(machine, fn, sites);
  if (fn.kind !== "function") {
    // What a wrapper or another file makes of a test is not known, so it may well check something.
    if (phase === "test") machine.bareCheck(node, "opaque");
    machine.trace.touched |= Origin.library;
    return callValue(machine, fn, { args: [], node });
  }
  const result = invoke(machine, fn, { args: argumentsFor(fn), receiver: machine.sharedContext });
  return withoutAssertion(machine, fn, settle(machine, result, fn.node));
}

/** The body, and the callbacks written at each call on the way to the runner's. */
function ownCodeOf(machine: Machine, body: Value, sites: readonly Site[]): Node[] {
  const own: Node[] = [];
  for (const { node, frame, args } of sites) {
    if (frame.file !== machine.file) continue;
    for (const written of argumentsOf(node))
      if (isFunctionNode(written) || written.type === "CallExpression" || written.type === "ObjectExpression")
        own.push(written);
    for (const arg of args) if (arg.kind === "function" && arg.scope.file === machine.file) own.push(arg.node);
  }
  if (body.kind === "function" && body.scope.file === machine.file) own.push(body.node);
  return own;
}

function testArguments(machine: Machine, test: Test, context: Value, fn: FunctionValue): Value[] {
  const { table, inputs } = test;
  if (typeof inputs !== "string")
    return test.runner.context === "ava" ? [context, ...inputs] : [context, test.runner.browser ? TEST_INFO : DONE];
  const row = rowArguments(machine, table ?? opaque(0), inputs, fn);
  if (inputs === "single") return [...row, context];
  return row.map((value, index) => {
    const param = fn.node.params[index];
    return param?.type === "Identifier" && param.name === "done" ? DONE : value;
  });
}

/** The arguments for any one row of a table. */
export function rowArguments(machine: Machine, table: Value, inputs: Test["inputs"], fn: FunctionValue): Value[] {
  const { params } = fn.node;
  const row = elementOf(table);
  // A row is the test's input, even where the subject made the table.
  row.origins = row.origins & Origin.outcome ? (row.origins & ~Origin.outcome) | Origin.subject : row.origins;
  const known = likely(table);
  const isTuple =
    known.kind === "array" && known.items[0] ? likely(known.items[0]).kind === "array" : params.length > 1;
  if (inputs === "single" || (inputs === "spread" && !isTuple)) return inputs === "single" ? [row] : [row, DONE];
  return params.map((param, index) =>
    param.type === "RestElement" ? opaque(row.origins) : readMember(machine, row, String(index), param),
  );
}
