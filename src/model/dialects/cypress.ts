import { callValue } from "../interpreter/calls.js";
import { escape } from "../interpreter/escape.js";
import { runCallback } from "../interpreter/functions.js";
import type { Machine } from "../interpreter/machine.js";
import { member, readMember } from "../interpreter/members.js";
import { settle } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import { isCallable, likelyNumber, likelyText } from "../reading.js";
import { native, nativeFunction, opaque, type Invocation, type Native, type Value } from "../values.js";
import { words } from "../words.js";
import { shouldChain } from "./expect.js";

/** Commands that only act. Every other one is a query, an assertion or the team's own, and may fail. */
const ACTIONS = words(
  "visit reload go viewport log intercept as wrap fixture clock tick stub spy screenshot",
  "clearCookies clearLocalStorage setCookie then each within",
);

const RESULT = Origin.outcome | Origin.library;

/** Queries that fail unless they find an element. */
const FINDS = words("get find contains children filter first last eq siblings parents closest");

/** What the last command yields. */
interface Yield {
  readonly subject?: Value;
  readonly hasItems?: boolean;
}

/** Cypress runs a chain's commands in order and waits for each. */
function commandChain(last: Yield): Native {
  return native(
    { member: (_machine, key) => nativeFunction((machine, call) => command(machine, key, last, call)) },
    Origin.subject,
  );
}

export const CYPRESS = commandChain({});
const WITH_ITEMS = commandChain({ hasItems: true });

function command(machine: Machine, key: string, { subject, hasItems }: Yield, invocation: Invocation): Value {
  const { args, node } = invocation;
  const call = machine.record(member(machine, CYPRESS, key, `cy.${key}`), invocation, RESULT);
  machine.advance();
  if (key === "clock") machine.trace.fakeTimers = true;
  if (key === "wrap" && args[0]?.kind === "constant") return commandChain({ subject: args[0] });
  const chainer = key === "should" || key === "and" ? likelyText(args[0]) : undefined;
  if (chainer !== undefined && (subject || BOUND.test(chainer))) {
    assertInWords(machine, chainer, subject ?? call, invocation);
  } else if (key === "wait" && likelyNumber(args[0]) !== undefined) {
    machine.trace.sleeps.push({ ...machine.stepAt(node), duration: args[0] });
  } else if (!ACTIONS.has(key)) {
    machine.bareCheck(node, "opaque", call, { throws: false, style: chainer === undefined ? "implicit" : "helper" });
  }
  for (const arg of args) {
    const runsInOrder = isCallable(arg) && /^(then|each|within|should|and|spread)$/.test(key);
    const given = opaque(Origin.outcome);
    if (runsInOrder && hasItems) machine.trace.awaitedConditions.push(member(machine, given, "length"));
    if (runsInOrder) settle(machine, runCallback(machine, arg, [given, opaque(0)], node), node);
    else escape(machine, arg, { node, origins: Origin.library });
  }
  return FINDS.has(key) || (chainer !== undefined && (hasItems || /length|not\.be\.empty/.test(chainer)))
    ? WITH_ITEMS
    : CYPRESS;
}

/** On an element, Cypress gives most of chai's words a meaning of its own, but not these. */
const BOUND = /\.(?:least|gte|above|gt|greaterThan)$/;

/** `should("be.at.least", 1)` is chai's `.be.at.least(1)`. */
function assertInWords(machine: Machine, chainer: string, subject: Value, { args, node }: Invocation): void {
  const chain = chainer.split(".").reduce((link, word) => readMember(machine, link, word, node), shouldChain(subject));
  callValue(machine, chain, { args: args.slice(1), node });
}
