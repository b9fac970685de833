import { asContent, Origin } from "../origins.js";
import { likely } from "../reading.js";
import { contains, type Node } from "../syntax.js";
import type { Frame } from "../trace.js";
import { opaque, operation, originsOf, UNDEFINED, type FunctionValue, type Invocation, type Value } from "../values.js";
import { callValue } from "./calls.js";
import { either, escape, unsettle } from "./escape.js";
import { evaluate } from "./expressions.js";
import { LimitPassed, LIMITS, type Machine } from "./machine.js";
import { bindParameters } from "./patterns.js";
import { promiseOf, settle } from "./promises.js";
import { Scope } from "./scope.js";
import { executeBody } from "./statements.js";

/** Runs a function's body. `node` is missing where a runner calls it. */
export function invoke(
  machine: Machine,
  fn: FunctionValue,
  { args, node, receiver }: Omit<Invocation, "node"> & { readonly node?: Node },
): Value {
  const caller = machine.frame;
  if (caller.depth >= LIMITS.callDepth || isRunning(caller, fn)) {
    // A recursive call does what the running one does. Past the limit, anything may happen.
    const origins = caller.depth >= LIMITS.callDepth ? Origin.unknown : Origin.computed;
    const to = { node: node ?? fn.node, origins };
    for (const arg of args) escape(machine, arg, to);
    if (origins === Origin.unknown) machine.bareCheck(to.node, "opaque", operation("arguments", args));
    machine.trace.touched |= origins;
    machine.advance();
    return opaque(origins | asContent(originsOf(args)));
  }
  spend(machine, fn.node);
  fn.calledFrom = fn.calledFrom && fn.calledFrom !== node ? "many" : (node ?? fn.node);
  const { file } = fn.scope;
  const own = file === machine.file && (machine.phase === "collect" || isOwnCode(machine, fn.node));
  const frame: Frame = {
    parent: caller,
    file,
    fn,
    site: node,
    args,
    own,
    depth: caller.depth + 1,
    returns: [],
    declared: 0,
  };
  const { async, generator } = fn.node;
  const region = generator
    ? machine.enter({ kind: "callback", receiver: undefined }, fn.node)
    : async && machine.enter({ kind: "task", what: "promise" }, node ?? fn.node);

  machine.frame = frame;
  let result = runBody(machine, fn, args, receiver);
  if (async) result = settle(machine, result, fn.node);
  machine.frame = caller;

  const isAsked =
    own && fn.node.params.length === 0 && (caller.args.includes(fn) || machine.region.deferred !== undefined);
  if (isAsked && result.kind === "operation") machine.trace.awaitedConditions.push(result);
  if (caller.own && machine.phase !== "collect") result = asHelperResult(result);
  if (!region) return result;
  machine.leave(region);
  return generator ? opaque(result.origins | Origin.mixed) : promiseOf(region, result, region.from);
}

function isRunning(caller: Frame, fn: FunctionValue): boolean {
  for (let frame: Frame | undefined = caller; frame; frame = frame.parent) if (frame.fn === fn) return true;
  return false;
}

function isOwnCode(machine: Machine, node: Node): boolean {
  for (const own of machine.ownCode) if (contains(own, node)) return true;
  return false;
}

function spend(machine: Machine, { range }: Node): void {
  const cost = range[1] - range[0];
  // A suite's body is mostly tests, which pay for themselves.
  if (machine.phase !== "collect" || machine.frame.site) machine.workForTest -= Math.min(cost, 20_000);
  machine.workForFile -= cost;
  if (machine.workForTest < 0 || machine.workForFile < 0) throw new LimitPassed("the amount of helper code run");
}

function runBody(machine: Machine, fn: FunctionValue, args: readonly Value[], receiver: Value | undefined): Value {
  const { node } = fn;
  const scope = new Scope(fn.scope, fn.scope.file, true);
  if (node.type !== "ArrowFunctionExpression") {
    scope.self = { value: receiver ?? opaque(Origin.library), home: fn.home, args };
    if (node.type === "FunctionExpression" && node.id) scope.declare(node.id.name, false, machine.region, fn);
  }
  bindParameters(machine, node.params, args, scope);
  if (node.body.type !== "BlockStatement") return evaluate(machine, node.body, scope);

  const exits = machine.exits.length;
  const left = executeBody(machine, node.body.body, scope);
  machine.exits.length = exits;
  const { returns } = machine.frame;
  if (!left) returns.push(UNDEFINED);
  return returns.length > 1 ? either(returns) : (returns[0] ?? opaque(0));
}

/** What a helper returns is its behaviour: comparing that with a literal tests the helper, and is no tautology. */
function asHelperResult(value: Value): Value {
  unsettle(value);
  return value.kind === "constant" || value.kind === "call" || value.kind === "member" ? either([value]) : value;
}

/** Calls a callback whose caller makes no use of an assertion that it returns. */
export function runCallback(machine: Machine, callback: Value, args: readonly Value[], node: Node): Value {
  const fn = likely(callback);
  if (fn.kind !== "function") return callValue(machine, callback, { args, node });
  return withoutAssertion(machine, fn, invoke(machine, fn, { args, node }));
}

/** `() => expect(x)` is as incomplete as the statement `expect(x);`. */
export function withoutAssertion(machine: Machine, fn: FunctionValue, result: Value): Value {
  if (result.kind !== "native" || !result.behaviour.discard) return result;
  const { body } = fn.node;
  const last = body.type === "BlockStatement" ? body.body.at(-1) : body;
  const node = last?.type === "ReturnStatement" ? last.argument : last;
  if (node && fn.scope.file === machine.frame.file) result.behaviour.discard(machine, node);
  return UNDEFINED;
}
