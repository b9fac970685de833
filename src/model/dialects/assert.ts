import { settle } from "../interpreter/promises.js";
import { Origin } from "../origins.js";
import type { Style } from "../trace.js";
import { native, opaque, operation, UNDEFINED, type Native, type Value } from "../values.js";
import { assertAt } from "./asserting.js";
import { ASSERT_FUNCTIONS, OPAQUE, type Matcher } from "./matchers.js";

export interface AssertOptions {
  readonly style: Style;
  /** False where the runner records a failure and goes on. */
  readonly throws: boolean;
  /** The runner itself waits for assertions that return a promise, or fails the test. */
  readonly waitsItself?: boolean;
}

export function assertFunction(matcher: Matcher, { style, throws, waitsItself }: AssertOptions): Native {
  return native({
    escape: (machine, node) => machine.bareCheck(node, "opaque"),
    call: (machine, { args: [first = UNDEFINED, ...args], node }) => {
      const actual = matcher.is === "fail" ? operation("arguments", [first, ...args]) : first;
      const result = assertAt(machine, node, {
        matcher,
        actual,
        args,
        negated: false,
        waits: undefined,
        style,
        throws,
      });
      if (waitsItself) settle(machine, result, node);
      return result;
    },
  });
}

/** An object of assertion functions that is itself `ok`. */
export function assertLibrary(style: Style): Native {
  const options = { style, throws: true };
  const ok = assertFunction({ is: "truthy" }, options);
  const functions = new Map<string, Value>();
  const self: Native = native({
    ...ok.behaviour,
    member: (_machine, key) => {
      if (key === "strict" || key === "default") return self;
      if (key === "AssertionError" || key === "CallTracker") return opaque(Origin.library);
      if (key === "bind" || key === "call" || key === "apply") return undefined;
      const matcher = ASSERT_FUNCTIONS.get(key);
      if (!matcher) return assertFunction(OPAQUE, options);
      if (!functions.has(key)) functions.set(key, assertFunction(matcher, options));
      return functions.get(key);
    },
  });
  return self;
}

export const ASSERT = assertLibrary("assert");

/** What `chai.should()` returns: `should.exist(x)` and `should.not.exist(x)`. */
export const SHOULD = native({
  member: (machine, key, node) =>
    key === "not"
      ? native({ member: () => assertFunction(OPAQUE, { style: "helper", throws: true }) })
      : ASSERT.behaviour.member?.(machine, key === "exist" ? "exists" : key, node),
});

export const CALLED = assertFunction({ is: "called" }, { style: "helper", throws: true });
const NOT_CALLED = assertFunction({ is: "called", not: true }, { style: "helper", throws: true });

export const SPY_ASSERT = native({ member: (_machine, key) => (/^(not|never)/.test(key) ? NOT_CALLED : CALLED) });

/** `expectTypeOf` and its kin: any chain of calls, checked by the compiler. */
export const TYPE_CHECK: Native = native({
  member: () => TYPE_CHECK,
  call: (machine, { node }) => {
    machine.trace.checksTypes = true;
    machine.trace.touched |= Origin.library;
    machine.bareCheck(node, "opaque");
    return TYPE_CHECK;
  },
});
