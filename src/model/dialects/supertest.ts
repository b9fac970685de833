import { callOutside } from "../interpreter/calls.js";
import { escape } from "../interpreter/escape.js";
import { runCallback } from "../interpreter/functions.js";
import type { Machine } from "../interpreter/machine.js";
import { member } from "../interpreter/members.js";
import { startTask } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { isCallable, likely, likelyNumber, likelyText } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Region } from "../trace.js";
import { native, nativeFunction, UNDEFINED, type Invocation, type Member, type Native, type Value } from "../values.js";
import { words } from "../words.js";

const HTTP_METHODS = words("get post put patch delete del head options");

/** supertest's `request(app)` and `agent(app)`. */
export function requestAgent(machine: Machine, callee: Member, invocation: Invocation): Value {
  const agent = callOutside(machine, callee, invocation);
  const self: Native = native(
    {
      member: (_machine, key) =>
        nativeFunction((_inner, call) => {
          const startsRequest = key === "" || HTTP_METHODS.has(key) || likelyText(call.args[0])?.startsWith("/");
          return startsRequest ? request(callOutside(machine, member(machine, agent, key), call)) : self;
        }),
    },
    agent.origins,
  );
  return self;
}

/** `after(2, done)` and the like. */
function isMadeFromDone(value: Value): boolean {
  const made = likely(value);
  return made.kind === "call" && made.args.some((arg) => arg.kind === "native" || isCallable(arg));
}

/** A request, which is sent, and checked, only when something waits for it or ends it. */
function request(response: Value): Native {
  const tasks: Region[] = [];
  const send = (region: Region): void => {
    for (const task of tasks) task.waitedIn ??= region;
  };
  const end = (machine: Machine, callback: Value | undefined, node: Node): void => {
    send(machine.run);
    if (callback) escape(machine, callback, { node, origins: Origin.library });
  };
  const expect = (machine: Machine, { args, node }: Invocation): Value => {
    const last = args.length > 1 ? args.at(-1) : undefined;
    const callback = last && (isCallable(last) || last.kind === "native" || isMadeFromDone(last)) ? last : undefined;
    const expected = callback ? args.slice(0, -1) : args;
    tasks.push(startTask(machine, "request", node, () => checkResponse(machine, response, expected, node)).task);
    if (callback) end(machine, callback, node);
    return self;
  };
  const self: Native = native(
    {
      settle: (machine) => {
        send(machine.region);
        return response;
      },
      escape: (machine) => send(machine.run),
      member: (_machine, key) => {
        if (key === "then" || key === "catch" || key === "finally") return undefined;
        if (key === "expect") return nativeFunction(expect);
        return nativeFunction((machine, { args, node }) => {
          if (key === "end") end(machine, args[0], node);
          else for (const arg of args) escape(machine, arg, { node, origins: Origin.library });
          return self;
        });
      },
    },
    Origin.outcome | Origin.pending,
  );
  return self;
}

function checkResponse(machine: Machine, response: Value, args: readonly Value[], node: Node): Value {
  const [first = UNDEFINED, second] = args;
  if (isCallable(first)) {
    const { length } = machine.trace.checks;
    runCallback(machine, first, [response], node);
    if (machine.trace.checks.length === length) machine.bareCheck(node, "opaque", response);
    return UNDEFINED;
  }
  const equals = (key: string, expected: Value): void =>
    machine.check(
      node,
      { predicate: "equals", negated: false, actual: member(machine, response, key), expected },
      { style: "helper" },
    );
  if (first.kind !== "object" && first.kind !== "array" && typeof likelyNumber(first) === "number") {
    equals("status", first);
    if (second) equals("body", second);
  } else {
    equals(second ? "headers" : "body", second ?? first);
  }
  return UNDEFINED;
}
