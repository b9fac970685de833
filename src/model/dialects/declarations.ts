import { callValue } from "../interpreter/calls.js";
import { argumentsFrom, escape } from "../interpreter/escape.js";
import { invoke, runCallback } from "../interpreter/functions.js";
import { isSpread } from "../interpreter/literals.js";
import type { Machine } from "../interpreter/machine.js";
import { arrayValue } from "../interpreter/members.js";
import { settle, startTask } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { isCallable, likely, likelyConstant, likelyNumber, likelyText, truthOf, writtenProperty } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Declaration, Fixtures, Hook, Runner, Site, Suite, Test } from "../tests.js";
import type { Frame } from "../trace.js";
import {
  native,
  nativeFunction,
  opaque,
  UNDEFINED,
  type Behaviour,
  type Invocation,
  type Native,
  type Value,
} from "../values.js";
import { table, words } from "../words.js";
import { NODE_MOCK } from "./doubles.js";
import { BROWSER_EXPECT, EXPECT } from "./expect.js";
import { rowArguments, runHookNow, runTest, skipRunning } from "./running.js";

/** What the words before a call, as in `test.concurrent.each(rows)`, have said. */
export interface Declarer {
  readonly kind: "test" | "suite";
  readonly runner: Runner;
  readonly mode?: Declaration["mode"];
  readonly table?: Value;
  readonly inputs?: Test["inputs"];
  readonly fixtures?: Fixtures;
  readonly expectedToFail?: boolean;
  readonly marks?: readonly Site[];
  /** A modifier that no table lists, which may take arguments of its own. */
  readonly custom?: boolean;
}

const MODES = table<Declaration["mode"]>({ "skip fixme ignore": "skip", todo: "todo", only: "only" });
const FAILING = words("fails failing fail");
const NEUTRAL = words("concurrent sequential serial parallel shuffle default");
const SETTINGS = words("use slow setTimeout info configure scoped override run snapshot onFinish onFailure");
const NO_FIXTURES: Fixtures = new Map();

export const HOOKS = table<Hook["when"]>({
  "before beforeAll suiteSetup": "beforeAll",
  "beforeEach setup": "beforeEach",
  "afterEach teardown": "afterEach",
  "after afterAll suiteTeardown": "afterAll",
});

export function declarer(state: Declarer): Native {
  return native(new Declaring(state));
}

export class Declaring implements Behaviour {
  readonly isFallback: boolean;

  constructor(readonly state: Declarer) {
    this.isFallback = state.mode === "skip" || state.mode === "todo";
  }

  member(_machine: Machine, key: string): Value | undefined {
    return modified(this.state, key);
  }

  call(machine: Machine, invocation: Invocation): Value {
    return declare(machine, this.state, invocation);
  }
}

function modified(state: Declarer, key: string): Value | undefined {
  const { runner } = state;
  const mode = MODES.get(key);
  const when = HOOKS.get(key);
  if (mode) return declarer({ ...state, mode });
  if (when) return hook(when, runner, state.fixtures);
  if (FAILING.has(key)) return declarer({ ...state, expectedToFail: true });
  if (NEUTRAL.has(key)) return declarer(state);
  if (SETTINGS.has(key)) return opaque(Origin.library);
  switch (key) {
    case "describe":
    case "suite":
      return declarer({ ...state, kind: "suite" });
    case "test":
    case "it":
      return declarer({ ...state, kind: "test" });
    case "each":
    case "for":
      return nativeFunction((machine, { args, node }) => {
        const isTemplate = node.type === "TaggedTemplateExpression";
        const cells = arrayValue(args.slice(1), machine);
        const rows = isTemplate ? (args.length > 1 ? opaque(cells.origins) : cells) : (args[0] ?? UNDEFINED);
        if (isTemplate) for (const cell of args) escape(machine, cell, { node, origins: 0 });
        return declarer({ ...state, table: rows, inputs: key === "each" && !isTemplate ? "spread" : "single" });
      });
    case "prop":
      return nativeFunction(() => declarer({ ...state, table: opaque(Origin.computed), inputs: "generated" }));
    case "skipIf":
    case "todoIf":
    case "runIf":
    case "if":
      return nativeFunction((_machine, { args: [condition = UNDEFINED] }) =>
        declarer(truthOf(condition) === (key === "skipIf" || key === "todoIf") ? { ...state, mode: "skip" } : state),
      );
    case "extend":
      return nativeFunction((_machine, { args }) => declarer({ ...state, fixtures: extended(state.fixtures, args) }));
    case "step":
      return STEP;
    case "macro":
      return nativeFunction((_machine, { args: [macro = UNDEFINED] }) => writtenProperty(macro, "exec") ?? macro);
    case "expect":
      return runner.browser ? BROWSER_EXPECT : EXPECT;
    case "mock":
      return NODE_MOCK;
    case "bind":
    case "call":
    case "apply":
      return undefined;
    default:
      return declarer({ ...state, custom: true });
  }
}

function extended(fixtures: Fixtures | undefined, [first, second]: readonly Value[]): Fixtures {
  const added = first && likely(first);
  const name = likelyText(first);
  if (name !== undefined && second) return new Map([...(fixtures ?? []), [name, opaque(Origin.unknown)]]);
  return new Map([...(fixtures ?? []), ...(added?.kind === "object" ? added.properties : [])]);
}

/** A step belongs to its test, which has to wait for it. */
export const STEP: Native = native({
  member: () => nativeFunction(() => UNDEFINED),
  call: (machine, { args, node, receiver }) => {
    const body = args.find(isCallable) ?? writtenProperty(args[0], "fn") ?? opaque(Origin.unknown);
    const context = receiver ?? opaque(Origin.library);
    return startTask(machine, "promise", node, () =>
      settle(machine, runCallback(machine, body, [context], node), node),
    );
  },
});

export function hook(when: Hook["when"], runner: Runner, fixtures: Fixtures = NO_FIXTURES): Native {
  const self: Native = native({
    // AVA's `after.always`.
    member: (_machine, key) => (key === "skip" ? nativeFunction(() => UNDEFINED) : self),
    call: (machine, { args, node }) => {
      const body = args.find(isCallable) ?? args.find((arg) => likely(arg).kind !== "constant");
      if (!body) return UNDEFINED;
      const declared: Hook = { when, body, sites: sitesOf(machine, node, args), runner, fixtures };
      if (machine.declaring.kind === "suite" && machine.phase === "collect") machine.declaring.hooks.push(declared);
      else runHookNow(machine, declared);
      return UNDEFINED;
    },
  });
  return self;
}

function sitesOf(machine: Machine, node: Node, args: readonly Value[]): Site[] {
  const sites: Site[] = [{ node, frame: machine.frame, args, callee: undefined }];
  for (let frame: Frame = machine.frame; frame.fn && frame.site && frame.parent; frame = frame.parent) {
    sites.push({ node: frame.site, frame: frame.parent, args: frame.args, callee: frame });
  }
  return sites;
}

interface Parts {
  title: Value | undefined;
  options: Value | undefined;
  body: Value | undefined;
  after: readonly Value[];
}

/** Sorts out `(title?, options?, body?, …)`, and Deno's single object. */
function partsOf(args: readonly Value[]): Parts {
  const isOptions = (value: Value): boolean => likely(value).kind === "object";
  const [first] = args;
  let at = args.findIndex(
    (arg, index) => isCallable(arg) && (index > 0 || args.length === 1 || !args.slice(1).some(isCallable)),
  );
  if (at < 0)
    at = args.findLastIndex(
      (arg, index) => (index > 0 || isSpread(arg)) && likely(arg).kind !== "constant" && !isOptions(arg),
    );
  const options = args.find((arg, index) => isOptions(arg) && index > 0) ?? (at > 1 ? args[1] : undefined);
  if (first && isOptions(first) && (at < 0 || writtenProperty(first, "name"))) {
    return {
      title: writtenProperty(first, "name"),
      options: first,
      body: writtenProperty(first, "fn") ?? args[at],
      after: [],
    };
  }
  return { title: at === 0 ? undefined : first, options, body: args[at], after: at < 0 ? [] : args.slice(at + 1) };
}

/** AVA's `(title?, macro, …arguments)`, where a macro is a function or has one as `exec`. */
function macroPartsOf(args: readonly Value[]): Parts {
  const [first] = args;
  const at = first && (isCallable(first) || writtenProperty(first, "exec")) ? 0 : 1;
  const body = writtenProperty(args[at], "exec") ?? args[at];
  return { title: at === 0 ? undefined : first, options: undefined, body, after: args.slice(at + 1) };
}

function modeOf(state: Declarer, { options, body }: Parts): Declaration["mode"] {
  const says = (key: string): boolean => {
    const value = writtenProperty(options, key);
    return value !== undefined && truthOf(value) === true;
  };
  if (says("skip") || says("ignore")) return "skip";
  if (says("todo") || (!body && state.kind === "test" && state.mode !== "skip")) return "todo";
  return says("only") ? "only" : (state.mode ?? "run");
}

function declare(machine: Machine, state: Declarer, invocation: Invocation): Value {
  const { args, node } = invocation;
  const parts = state.runner.context === "ava" ? macroPartsOf(args) : partsOf(args);
  const { title, options, body, after } = parts;
  if (state.custom && !(body && isCallable(body))) return declarer({ ...state, custom: false });
  // Playwright's `test.skip(condition)` and `test.fail()` annotate the test or suite that they stand in.
  const annotates =
    state.runner.browser && (state.mode === "skip" || state.expectedToFail) && !(title && body && isCallable(body));
  if (annotates) {
    const [condition] = args;
    if (state.expectedToFail) machine.bareCheck(node, "opaque");
    else if (!condition || (condition.kind === "constant" && likelyConstant(condition))) skipRunning(machine);
    else machine.trace.skipConditions.push(condition);
    return UNDEFINED;
  }

  const sites = sitesOf(machine, node, args);
  for (const { callee } of sites) if (callee) callee.declared += state.kind === "test" ? 1 : 2;
  const common = {
    parent: machine.declaring,
    sites,
    title,
    options,
    table: state.table,
    mode: machine.region.unreachable ? "never" : modeOf(state, parts),
    timeout:
      writtenProperty(options, "timeout") ??
      (state.runner.context !== "ava" && likelyNumber(after[0]) ? after[0] : undefined),
    marks: state.marks ?? [],
  };
  const { declaring } = machine;
  if (state.kind === "suite") {
    const suite: Suite = { kind: "suite", ...common, children: [], hooks: [] };
    machine.suites.push(suite);
    if (declaring.kind === "suite" && machine.phase === "collect") declaring.children.push(suite);
    collect(machine, suite, body, state, node);
    return UNDEFINED;
  }
  const test: Test = {
    kind: "test",
    ...common,
    runner: state.runner,
    body,
    inputs: state.inputs ?? (state.runner.context === "ava" ? after : []),
    fixtures: state.fixtures ?? NO_FIXTURES,
    expectedToFail: state.expectedToFail ?? likelyConstant(writtenProperty(options, "fails")) === true,
    trace: undefined,
  };
  machine.tests.push(test);
  if (declaring.kind === "suite" && machine.phase === "collect") {
    declaring.children.push(test);
  } else {
    machine.trace.hasSubtests = true;
    runTest(machine, test, []);
  }
  return opaque(0);
}

function collect(machine: Machine, suite: Suite, body: Value | undefined, state: Declarer, node: Node): void {
  const fn = body && likely(body);
  const outer = machine.declaring;
  machine.declaring = suite;
  if (fn?.kind === "function") {
    const args = suite.table
      ? rowArguments(machine, suite.table, state.inputs ?? [], fn)
      : argumentsFrom(Origin.library, fn);
    settle(machine, invoke(machine, fn, { args, receiver: machine.sharedContext }), node);
  } else if (fn) {
    callValue(machine, fn, { args: [], node });
  }
  machine.declaring = outer;
}
