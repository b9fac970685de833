import { callOutside, callValue } from "../interpreter/calls.js";
import { escape } from "../interpreter/escape.js";
import type { Machine } from "../interpreter/machine.js";
import { startTask } from "../interpreter/promises.js";
import { FROM_SUBJECT, Origin } from "../origins.js";
import { chainOf, isCallable, likely, likelyText, moduleOf, rootOf } from "../reading.js";
import { dottedName } from "../syntax.js";
import type { Site } from "../tests.js";
import { opaque, operation, type Invocation, type Value } from "../values.js";
import { declarer, Declaring, type Declarer } from "./declarations.js";
import { sleep } from "./waiting.js";

/** Testing Library's queries that throw when they find nothing. */
export const THROWING_QUERY =
  /^(get|find)(All)?By(Role|Text|LabelText|PlaceholderText|AltText|Title|DisplayValue|TestId)$/;
const BROWSER_WAIT = /^waitFor(URL|Selector|Function|Response|Request|Event|Navigation)?$/;
const LIBRARY_ASSERTION = /^(assert|expect|verify|should|must)([A-Z_]|$)|^(done|isDone|check[A-Z]\w*)$/;
/** `assertValid(x)` throws if it is not, wherever it is defined. A bare `assert` may be any domain's verb. */
const PROJECT_ASSERTION = /^(assert|expect|verify|ensure)[A-Z]/;
/** The name of a helper that cannot be resolved, and probably stops the clock. */
const FAKES_TIME = /(?:fake|mock|freeze)(?:Time|Clock|Date)/i;
const NOTABLE =
  /^(get|find|wait|assert|expect|verify|ensure|should|must|done|isDone|check|install|setFixedTime|setSystemTime)/;

function isBrowser(machine: Machine, callee: Value): boolean {
  const root = rootOf(callee);
  if (root.kind === "opaque" && root.role === "browser") return true;
  if (root.kind === "module") return /playwright|puppeteer/.test(root.ref.id) && root.ref.kind === "package";
  return machine.declaring.kind === "test" && machine.declaring.runner.browser === true;
}

/** A function that a factory built is still a test function if the file calls it `test`, `it` or `describe`. */
function conventionalDeclaration(machine: Machine, callee: Value, invocation: Invocation): Value | undefined {
  const { node, args } = invocation;
  const written =
    node.type === "CallExpression" && node.callee.type !== "CallExpression" ? dottedName(node.callee) : "";
  const [, name, mode] = /^(test|it|describe)(?:\.(skip|only|todo))?$/.exec(written ?? "") ?? [];
  if (!name || likelyText(args[0]) === undefined || !args.some(isCallable)) return undefined;
  if (!chainOf(callee).some((link) => link.kind === "call")) return undefined;
  const kind = name === "describe" ? "suite" : "test";
  return callValue(
    machine,
    declarer({ kind, runner: { context: "unknown" }, mode: mode as Declarer["mode"] }),
    invocation,
  );
}

export function namedCall(machine: Machine, callee: Value, invocation: Invocation): Value | undefined {
  const declared =
    machine.phase === "collect" && machine.frame.own && conventionalDeclaration(machine, callee, invocation);
  if (declared) return declared;
  const { node } = invocation;
  const key = callee.kind === "member" ? callee.key : undefined;
  // A package's default export goes by the name that the file gives it.
  const name = key === "default" && callee.origins === Origin.library ? dottedName(node) : key;
  if (callee.origins & Origin.unknown && FAKES_TIME.test(name ?? "")) machine.trace.fakeTimers = true;
  if (name === undefined || !NOTABLE.test(name)) return undefined;
  if (name === "waitForTimeout") return sleep(machine, callee, invocation);
  const browser = isBrowser(machine, callee);
  if (browser && /^(install|set)/.test(name)) machine.trace.fakeTimers = true;

  const isQuery = !browser && THROWING_QUERY.test(name) && moduleOf(callee)?.ref.kind !== "subject";
  const isWait = browser && BROWSER_WAIT.test(name);
  const isOwn = (callee.origins & FROM_SUBJECT) !== 0;
  const isAssertion = isOwn
    ? PROJECT_ASSERTION.test(name)
    : callee.origins & Origin.library && LIBRARY_ASSERTION.test(name);
  if (!isQuery && !isWait && !isAssertion) return undefined;
  const run = (): Value => {
    const call = callOutside(machine, callee, invocation);
    machine.bareCheck(node, "opaque", call);
    return call;
  };
  return isQuery && name.startsWith("find") ? startTask(machine, "assertion", node, run) : run();
}

/** Calls of the strategy's `testFunctions`, `assertionFunctions` and `markerFunctions`. */
export function configuredCall(machine: Machine, callee: Value, invocation: Invocation): Value | undefined {
  const { project } = machine;
  const { node, args } = invocation;
  const name = node.type === "CallExpression" ? dottedName(node.callee) : undefined;
  if (name === undefined || node.type !== "CallExpression") return undefined;
  const known = likely(callee);
  if (node.callee.type !== "CallExpression" && project.isNamed("markerFunctions", name)) {
    return markedCall(machine, known, invocation);
  }
  if (known.kind === "native") return undefined;
  if (project.isNamed("assertionFunctions", name)) {
    for (const arg of args) escape(machine, arg, { node, origins: Origin.library });
    machine.trace.touched |= Origin.library;
    machine.bareCheck(node, "opaque", operation("arguments", args), { style: "helper" });
    return opaque(Origin.library);
  }
  return project.isNamed("testFunctions", name) && args.length > 1
    ? callValue(machine, anyTest([]), invocation)
    : undefined;
}

function anyTest(marks: readonly Site[]): Value {
  return declarer({ kind: "test", runner: { context: "done-or-context" }, marks });
}

/** `marker(spec, scenario, body)` is a test; `test.marker(scenario)` gives a function that declares one. */
function markedCall(machine: Machine, callee: Value, invocation: Invocation): Value {
  const { node, args } = invocation;
  const mark: Site = { node, frame: machine.frame, args, callee: undefined };
  const body = args.findLast(isCallable);
  if (body)
    return callValue(machine, anyTest([mark]), {
      args: [args.findLast((arg) => arg.kind !== "function") ?? body, body],
      node,
    });
  const base = [callee, invocation.receiver && likely(invocation.receiver)].find((each) => each?.kind === "native");
  if (base?.kind !== "native" || !(base.behaviour instanceof Declaring)) return anyTest([mark]);
  const { state } = base.behaviour;
  return declarer({ ...state, custom: false, marks: [...(state.marks ?? []), mark] });
}
