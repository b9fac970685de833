import { unsettle } from "../interpreter/escape.js";
import { runCallback } from "../interpreter/functions.js";
import type { Machine } from "../interpreter/machine.js";
import { settle } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { isCallable, likely, likelyConstant, likelyText, writtenProperty } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Fixtures, Runner } from "../tests.js";
import { native, nativeFunction, opaque, UNDEFINED, type Invocation, type Native, type Value } from "../values.js";
import { words } from "../words.js";
import { assertFunction, assertLibrary } from "./assert.js";
import { declarer, hook, HOOKS, STEP } from "./declarations.js";
import { NODE_MOCK } from "./doubles.js";
import { EXPECT, FAIL } from "./expect.js";
import { ASSERT_FUNCTIONS, OPAQUE } from "./matchers.js";
import { skipRunning } from "./running.js";
import { retry, signal } from "./waiting.js";

/** Members of a context that are no assertions. */
const INERT = words(
  "log comment diagnostic annotate name fullName title signal task filePath timeoutAfter setTimeout slow retries",
  "runOnly testdir testdirName fixture on once capture captureFn intercept mockRequire mockImport chdir currentTest",
);
const CLEANUPS = words("after teardown tearDown onTestFinished");
const BROWSER_FIXTURES = words("page context browser request mount");
const ENVIRONMENT_FIXTURES = words("browserName baseURL isMobile channel headless viewport hasTouch locale");

const CONTEXT_ASSERT = assertLibrary("context");

const PLAN = nativeFunction((machine, { args }) => {
  machine.trace.plan = { count: args[0] ?? UNDEFINED, counts: "context" };
  return UNDEFINED;
});

const SKIP = nativeFunction((machine, { args: [first] }) => {
  if (
    !first ||
    likelyText(first) !== undefined ||
    (first.kind === "operation" && first.operator === "template") ||
    likelyConstant(first) === true
  ) {
    skipRunning(machine);
  } else {
    machine.trace.skipConditions.push(first);
    machine.region.skips = true;
  }
  return UNDEFINED;
});

export const CLEANUP = nativeFunction((machine, { args: [callback = UNDEFINED], node }) => {
  const { frame } = machine;
  machine.trace.cleanups.push(() => {
    machine.frame = frame;
    settle(machine, runCallback(machine, callback, [opaque(Origin.library), opaque(Origin.library)], node), node);
  });
  return UNDEFINED;
});

function finish(machine: Machine, { args: [error], node }: Invocation): Value {
  signal(machine, node);
  const given = error && likely(error);
  if (!given || (given.kind === "constant" && !given.value)) return UNDEFINED;
  if (given.kind === "opaque") given.handedOn = true;
  const isSure =
    given.kind === "constant" ||
    (given.kind === "call" && given.isNew) ||
    (given.kind === "opaque" && given.role === "error");
  machine.check(
    node,
    { predicate: isSure ? "fail" : "truthy", negated: !isSure, actual: given, expected: undefined },
    { throws: false },
  );
  return UNDEFINED;
}

/** Whoever is given it decides when, and whether, the test passes. */
function handOver(machine: Machine, node: Node): void {
  machine.signal();
  machine.trace.waitsForSignal = true;
  machine.bareCheck(node, "opaque", undefined, { throws: false });
}

export const DONE: Native = native({
  call: finish,
  escape: handOver,
  member: (_machine, key) => (key === "fail" ? FAIL : undefined),
});

/** The second argument of a Playwright test. */
export const TEST_INFO = native(
  { member: (_machine, key) => (key === "skip" || key === "fixme" ? SKIP : undefined) },
  Origin.environment,
);

/** What a test's or hook's callback is given: `t`, Vitest's context, Playwright's fixtures, or `done`. */
export function testContext(runner: Runner, fixtures: Fixtures): Native {
  const made = new Map<string, Value>();
  const self: Native = native({
    call: finish,
    escape: handOver,
    member: (machine, key, node) => {
      const known = made.get(key);
      if (known) return known;
      const fixture = fixtures.get(key);
      if (!fixture) return runnerMember(machine, runner, key);
      // A fixture that overrides another of its name is given that other one.
      made.set(key, runnerMember(machine, runner, key) ?? opaque(Origin.unknown));
      made.set(key, setUp(machine, fixture, self, node));
      return made.get(key);
    },
  });
  return self;
}

export function isAutomatic(fixture: Value): boolean {
  const known = likely(fixture);
  return known.kind === "array" && likelyConstant(writtenProperty(known.items[1], "auto")) === true;
}

function setUp(machine: Machine, fixture: Value, context: Value, node: Node): Value {
  const known = likely(fixture);
  const source = known.kind === "array" && known.items[1]?.kind === "object" ? (known.items[0] ?? fixture) : fixture;
  if (!isCallable(source)) return opaque(source.origins | Origin.environment);
  let provided: Value = opaque(Origin.unknown);
  const use = nativeFunction((_machine, { args }) => {
    provided = args[0] ?? UNDEFINED;
    machine.phase = "after";
    return UNDEFINED;
  });
  const { phase } = machine;
  machine.phase = "before";
  settle(machine, runCallback(machine, source, [context, use, opaque(Origin.library)], node), node);
  machine.phase = phase;
  unsettle(provided);
  return provided;
}

function runnerMember(machine: Machine, runner: Runner, key: string): Value | undefined {
  if (runner.context === "unknown") return key === "expect" ? EXPECT : opaque(Origin.unknown);
  if (runner.context === "playwright") {
    if (BROWSER_FIXTURES.has(key)) return opaque(Origin.subject, key === "request" ? "other" : "browser");
    return opaque(ENVIRONMENT_FIXTURES.has(key) ? Origin.environment : Origin.unknown);
  }
  if (INERT.has(key)) return opaque(Origin.environment);
  if (CLEANUPS.has(key)) return CLEANUP;
  const when = HOOKS.get(key);
  if (when) return hook(when, runner);
  const records = runner.context === "tap" || runner.context === "ava";
  switch (key) {
    case "plan":
      return PLAN;
    case "skip":
    case "todo":
      return SKIP;
    case "timeout":
      return nativeFunction((_machine, { args }) => (machine.trace.timeout = args[0]) ?? UNDEFINED);
    case "test":
    case "only":
      return runner.context === "done-or-context" ? opaque(Origin.environment) : declarer({ kind: "test", runner });
    case "step":
      return STEP;
    case "end":
      return DONE;
    case "expect":
      return EXPECT;
    case "mock":
      return runner.context === "node" ? NODE_MOCK : opaque(Origin.library);
    case "waitFor":
      return nativeFunction(retry);
    case "context":
      return machine.sharedContext;
    case "bind":
    case "call":
    case "apply":
      return undefined;
    default:
      if (key === "assert" && !records) return CONTEXT_ASSERT;
      if (!records) return key === "fail" ? FAIL : opaque(Origin.unknown);
      return assertFunction(ASSERT_FUNCTIONS.get(key) ?? OPAQUE, {
        style: "context",
        throws: false,
        waitsItself: runner.context === "tap",
      });
  }
}
