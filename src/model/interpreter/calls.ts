import type { TSESTree } from "@typescript-eslint/utils";
import { asContent, FROM_SUBJECT, Origin, REACHES_OUT } from "../origins.js";
import { describedOption, likely, moduleOf } from "../reading.js";
import type { CallNode } from "../syntax.js";
import { constant, native, objectValue, opaque, operation, originsOf } from "../values.js";
import type { Call, Either, FunctionValue, Invocation, Member, Value } from "../values.js";
import { construct, findMethod, initialiseInstance } from "./classes.js";
import { callCollectionMethod } from "./collections.js";
import { either, escape, unsettle } from "./escape.js";
import { evaluate, memberKey } from "./expressions.js";
import { invoke } from "./functions.js";
import { evaluateList } from "./literals.js";
import type { Machine } from "./machine.js";
import { arrayValue, readMember } from "./members.js";
import { callableExport } from "./modules.js";
import { chainPromise } from "./promises.js";
import type { Scope } from "./scope.js";
import { callDouble } from "./stubs.js";

export function evaluateCall(machine: Machine, node: CallNode, scope: Scope): Value {
  const target = node.type === "TaggedTemplateExpression" ? node.tag : node.callee;
  let receiver: Value | undefined;
  let callee: Value;
  if (target.type === "Super") return callSuper(machine, node, scope);
  if (target.type === "MemberExpression") {
    const isSuper = target.object.type === "Super";
    receiver = isSuper ? (scope.self?.value ?? opaque(Origin.unknown)) : evaluate(machine, target.object, scope);
    const key = memberKey(machine, target, scope);
    callee = isSuper ? superMember(machine, key, target, scope) : readMember(machine, receiver, key, target);
  } else {
    callee = evaluate(machine, target, scope);
  }
  const invocation = {
    args: evaluateArguments(machine, node, scope),
    node,
    receiver,
    isNew: node.type === "NewExpression",
  };
  return machine.dialects.configuredCall(machine, callee, invocation) ?? callValue(machine, callee, invocation);
}

function evaluateArguments(machine: Machine, node: CallNode, scope: Scope): Value[] {
  if (node.type !== "TaggedTemplateExpression") return evaluateList(machine, node.arguments, scope);
  const strings = node.quasi.quasis.map(({ value }) => constant(value.raw));
  return [arrayValue(strings, machine), ...evaluateList(machine, node.quasi.expressions, scope)];
}

function callSuper(machine: Machine, node: CallNode, scope: Scope): Value {
  const { value, home } = scope.self ?? {};
  const args = evaluateArguments(machine, node, scope);
  if (value?.kind === "object" && home?.parent) initialiseInstance(machine, home.parent, value, { args, node });
  return value ?? opaque(Origin.unknown);
}

function superMember(machine: Machine, key: string | undefined, node: TSESTree.Node, scope: Scope): Value {
  const parent = scope.self?.home?.parent ?? opaque(Origin.unknown);
  const method = parent.kind === "class" && key !== undefined ? findMethod(parent, key) : undefined;
  return method ?? readMember(machine, parent, key, node);
}

export function callValue(machine: Machine, target: Value, invocation: Invocation): Value {
  const callee = likely(target);
  switch (callee.kind) {
    case "native":
      return callee.behaviour.call?.(machine, invocation) ?? callOutside(machine, opaque(Origin.unknown), invocation);
    case "function":
      // A variable that a callback assigns may hold some other function by now.
      if (target.kind === "either" && target.cell && "volatile" in target.cell && target.cell.volatile)
        machine.advance();
      return callFunction(machine, callee, invocation);
    case "member":
      return callMember(machine, callee, invocation);
    case "double":
      return callDouble(machine, callee, invocation);
    case "class":
      return construct(machine, callee, invocation);
    case "either":
      return callEither(machine, callee, invocation);
    case "module":
      return callValue(machine, callableExport(machine, callee, invocation.node), invocation);
    default:
      return machine.dialects.namedCall(machine, target, invocation) ?? callOutside(machine, target, invocation);
  }
}

function callFunction(machine: Machine, fn: FunctionValue, invocation: Invocation): Value {
  // A support file's function is code worth testing too.
  if (fn.scope.file !== machine.file) machine.trace.touched |= Origin.library;
  if (!invocation.isNew) return invoke(machine, fn, invocation);
  const instance = objectValue(machine);
  instance.rest = opaque(Origin.unknown);
  instance.settled = false;
  invoke(machine, fn, { ...invocation, receiver: instance });
  return instance;
}

function callEither(machine: Machine, callee: Either, invocation: Invocation): Value {
  const chosen = describedOption(callee);
  if (chosen) return callValue(machine, chosen, invocation);
  const options = callee.options.filter(({ kind }) => kind !== "constant");
  if (!options.some(({ kind }) => kind === "function")) return callOutside(machine, callee, invocation);
  const call = (option: Value): Value =>
    machine.within({ kind: "loop", over: undefined, source: undefined }, invocation.node, () =>
      callValue(machine, option, invocation),
    );
  return either(options.map(call));
}

function callMember(machine: Machine, callee: Member, invocation: Invocation): Value {
  const { key, path } = callee;
  const intrinsic = path === undefined ? undefined : machine.dialects.intrinsicAt(path);
  if (intrinsic) return intrinsic(machine, callee, invocation);
  if ((key === "then" || key === "catch" || key === "finally") && isPromiseHandler(invocation)) {
    return chainPromise(machine, callee.owner, key, invocation);
  }
  const owner = likely(callee.owner);
  if (
    (key === "call" || key === "apply") &&
    (owner.kind === "function" || owner.kind === "native" || owner.kind === "double")
  ) {
    const [receiver, ...rest] = invocation.args;
    const args = key === "call" ? rest : rest.map((list) => operation("...", [list]));
    return callValue(machine, owner, { args, node: invocation.node, receiver });
  }
  if (key === "bind" && invocation.args.length <= 1 && (owner.kind === "native" || owner.kind === "double"))
    return owner;
  if (key === "bind" && owner.kind === "function") return bound(owner, invocation.args);
  return (
    callCollectionMethod(machine, callee, invocation) ??
    machine.dialects.namedCall(machine, callee, invocation) ??
    callOutside(machine, callee, invocation)
  );
}

function bound(fn: FunctionValue, given: readonly Value[]): Value {
  const [receiver, ...first] = given;
  return native(
    {
      call: (machine, { args, node }) => callValue(machine, fn, { args: [...first, ...args], node, receiver }),
      escape(machine, node) {
        for (const part of [fn, ...given]) escape(machine, part, { node, origins: Origin.library });
      },
    },
    Origin.code,
  );
}

/** Tells `promise.catch(handler)` from a method such as `schema.catch("fallback")`. */
function isPromiseHandler({ args }: Invocation): boolean {
  return (
    args.length === 0 || args.some((arg) => arg.kind !== "constant" && arg.kind !== "object" && arg.kind !== "array")
  );
}

/** Records a call of code that is not followed, without handing over its arguments. */
export function recordOutside(machine: Machine, callee: Value, invocation: Invocation): Call {
  const from = callee.origins & ~(Origin.code | Origin.pending | Origin.computed | Origin.early);
  let origins: number;
  if (from & FROM_SUBJECT) {
    const when = machine.phase === "collect" ? Origin.early : 0;
    origins = (from & ~(Origin.subject | Origin.clock | Origin.mixed | Origin.double)) | Origin.outcome | when;
  } else {
    const given = originsOf(invocation.args);
    // A built-in only reshapes its arguments; what a library makes of the subject is the library's.
    origins = from | Origin.computed | (from & REACHES_OUT ? asContent(given) & ~Origin.code : given);
  }
  const call = machine.record(callee, invocation, origins);
  if (callee.origins & (REACHES_OUT & ~Origin.environment) && !isPlainBuiltin(machine, callee)) machine.advance();
  else if (callee.origins & REACHES_OUT) machine.tick++;
  // Code that cannot be resolved may be an assertion helper.
  if (from & Origin.unknown && !(from & FROM_SUBJECT)) machine.bareCheck(invocation.node, "opaque", call);
  return call;
}

/** A function of Node's, such as `writeFile`, changes the world without running the code under test. */
function isPlainBuiltin(machine: Machine, callee: Value): boolean {
  const module =
    callee.origins === Origin.library && callee.kind === "member" && callee.path ? moduleOf(callee) : undefined;
  return module?.ref.kind === "builtin" && module !== machine.globals;
}

export function callOutside(machine: Machine, callee: Value, invocation: Invocation): Call {
  const call = recordOutside(machine, callee, invocation);
  const to = { node: invocation.node, origins: callee.origins, call };
  for (const arg of invocation.args) escape(machine, arg, to);
  if (callee.origins & Origin.pending || (callee.origins & Origin.code && !(callee.origins & FROM_SUBJECT))) {
    // A function out of a table: any of the table's functions may be the one.
    if (callee.origins & Origin.code) machine.advance();
    escape(machine, callee, { ...to, origins: Origin.library, call: undefined });
  }
  const receiver = callee.kind === "member" ? likely(callee.owner) : undefined;
  if (receiver && !(receiver.origins & FROM_SUBJECT) && (receiver.kind === "call" || receiver.kind === "array")) {
    // A local Map, Set or array, which may now hold the arguments.
    unsettle(receiver);
    if (receiver.kind === "array") receiver.sureLength = 0;
    receiver.origins |= asContent(originsOf(invocation.args)) & ~Origin.pending;
    if (machine.region.deferred) receiver.origins |= Origin.mixed;
    machine.region.writes = true;
    const { doubtful } = machine.region;
    if (doubtful && doubtful !== receiver.writtenIn?.at(-1)) (receiver.writtenIn ??= []).push(doubtful);
  }
  return call;
}
