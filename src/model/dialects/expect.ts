import { unsettle } from "../interpreter/escape.js";
import type { Machine } from "../interpreter/machine.js";
import { member } from "../interpreter/members.js";
import { settle } from "../interpreter/promises.js";
import { asContent, Origin } from "../origins.js";
import { likelyText } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Style } from "../trace.js";
import { native, nativeFunction, opaque, operation, UNDEFINED } from "../values.js";
import type { Behaviour, Invocation, Native, PromiseValue, Value } from "../values.js";
import { assertLibrary } from "./assert.js";
import { assertAt, lengthOf, type Assertion } from "./asserting.js";
import { CHAI_FILLERS, CHAI_METHODS, CHAI_PROPERTIES, EXPECT_MATCHERS, OPAQUE, RETRYING_MATCHERS } from "./matchers.js";
import type { Matcher } from "./matchers.js";

interface Flavour {
  /** Playwright's, whose matchers on pages and locators retry. */
  readonly browser?: boolean;
  /** Bun's, which holds the test until a promise has settled. */
  readonly waitsItself?: boolean;
  readonly soft?: boolean;
  readonly poll?: boolean;
}

/** An assertion in the making: `expect(x)`, `x.should`, or any of the words after them. */
class Chain implements Behaviour {
  negated = false;
  waits: Assertion["waits"];
  deep = false;
  /** The last word, if it is a matcher that has yet to be called. */
  word: string | undefined;
  /** An earlier part of the chain has made a check. */
  checked = false;

  constructor(
    public actual: Value,
    public style: Style,
    readonly flavour: Flavour,
  ) {
    this.waits = flavour.poll ? "retries" : undefined;
  }

  private next(word?: string): Chain {
    const next = new Chain(this.actual, this.style, this.flavour);
    next.negated = this.negated;
    next.waits = this.waits;
    next.deep = this.deep;
    next.checked = this.checked;
    next.word = word;
    return next;
  }

  member(machine: Machine, key: string, node: Node): Value | undefined {
    if (EXPECT_MATCHERS.has(key)) return chainValue(this.next(key));
    if (key === "then" || key === "catch") return undefined;
    const next = this.next();
    if (this.word === "length" || this.word === "lengthOf") next.actual = lengthOf(machine, this.actual);
    if (key === "not") next.negated = true;
    else if (key === "resolves" || key === "eventually") next.waits = "resolves";
    else if (key === "rejects") next.waits = "rejects";
    else if (CHAI_FILLERS.has(key)) {
      next.deep ||= key === "deep";
      if (next.style === "expect") next.style = "chai";
    } else {
      const property = CHAI_PROPERTIES.get(key);
      if (property) return next.finish(machine, property, [], node);
      // A plugin's word may be a property assertion.
      if (next.style === "chai" && !CHAI_METHODS.has(key)) return next.finish(machine, OPAQUE, [], node, key);
      next.word = key;
    }
    return chainValue(next);
  }

  call(machine: Machine, { args, node }: Invocation): Value {
    const { word } = this;
    // dirty-chai turns property assertions into calls.
    if (word === undefined) return this.checked ? chainValue(this) : opaque(this.actual.origins);
    const onProperty = word === "toHaveProperty" && !this.waits && this.property(machine, args, node);
    if (onProperty) return onProperty;
    const matcher = EXPECT_MATCHERS.get(word) ?? CHAI_METHODS.get(word) ?? OPAQUE;
    const chain = this.flavour.browser && RETRYING_MATCHERS.has(word) ? this.next() : this;
    if (chain !== this) chain.waits = "retries";
    return chain.finish(
      machine,
      this.deep && matcher.is === "identical" ? { ...matcher, is: "equals" } : matcher,
      args,
      node,
    );
  }

  /** `toHaveProperty`, as a check on that property, where that says more than a check on its owner. */
  private property(machine: Machine, [name, ...args]: readonly Value[], node: Node): Value | undefined {
    const { actual } = this;
    const key = likelyText(name);
    if (key === undefined || /[.[]/.test(key)) return undefined;
    const written = actual.kind === "object" && actual.settled && actual.origins === 0 && actual.properties.get(key);
    if (!written && args.length > 0) return undefined;
    const read = this.next();
    read.actual = written || member(machine, actual, key);
    return read.finish(machine, { is: args.length > 0 ? "equals" : written ? "defined" : "present" }, args, node);
  }

  private finish(machine: Machine, matcher: Matcher, args: readonly Value[], node: Node, word?: string): Value {
    const { actual, negated, style, flavour } = this;
    const awaitsThrow =
      flavour.waitsItself && matcher.is === "throws" && actual.kind === "function" && actual.node.async;
    const waits = this.waits ?? (awaitsThrow ? "resolves" : undefined);
    const result = assertAt(machine, node, {
      matcher,
      actual,
      args,
      negated,
      waits,
      style,
      throws: !this.flavour.soft,
    });
    if (flavour.waitsItself) settle(machine, result, node);
    if (result.kind === "promise") return result;
    if (style === "expect" && word === undefined && !CHAI_METHODS.has(this.word ?? "")) return UNDEFINED;
    const rest = this.next(word);
    rest.checked = true;
    // `property` and `throw` move the chain on to another subject.
    if (word === undefined && (matcher.is === "opaque" || matcher.is === "throws"))
      rest.actual = member(machine, actual, undefined);
    return chainValue(rest);
  }

  discard(machine: Machine, node: Node): void {
    const { word, style } = this;
    const isMatcher = word !== undefined && (CHAI_METHODS.has(word) || /^to[A-Z]/.test(word));
    if (isMatcher || (word === undefined && !this.checked)) {
      machine.bareCheck(node, "opaque", this.actual, { style, lacks: isMatcher ? "call" : "matcher" });
    } else if (!this.checked) {
      machine.bareCheck(node, "opaque", this.actual, { style });
    }
  }

  escape(machine: Machine, node: Node): void {
    if (!this.checked) machine.bareCheck(node, "opaque", this.actual);
  }
}

function chainValue(chain: Chain): Native {
  return native(chain, chain.style === "should" ? chain.actual.origins : 0);
}

export function shouldChain(actual: Value): Value {
  return chainValue(new Chain(actual, "should", {}));
}

/** chai goes on after an assertion on a promise, as in `.fulfilled.and.equal(1)`. */
export function chainAfter(machine: Machine, promise: PromiseValue): Value {
  promise.task.waitedIn ??= machine.region;
  const chain = new Chain(opaque(Origin.outcome), "chai", {});
  chain.waits = "resolves";
  return chainValue(chain);
}

function plan(counted: boolean): Value {
  return nativeFunction((machine, { args }) => {
    machine.trace.plan = { count: counted ? (args[0] ?? UNDEFINED) : undefined, counts: "expect" };
    return UNDEFINED;
  });
}

export const FAIL = nativeFunction((machine, { args, node }) => {
  machine.bareCheck(node, "fail", operation("arguments", args), { style: "helper" });
  return UNDEFINED;
});

/** `expect.any(…)` and the like, as an operation named after the matcher. */
function asymmetric(name: string): Value {
  return native({
    member: (_machine, key) => asymmetric(`${name}.${key}`),
    call: (_machine, { args }) => {
      if (name !== "arrayContaining" && name !== "objectContaining") args.forEach(unsettle);
      const matcher = operation(`expect.${name}`, args);
      matcher.origins = asContent(matcher.origins) & ~Origin.code;
      return matcher;
    },
  });
}

function expectFunction(flavour: Flavour): Native {
  const self: Native = native({
    call: (_machine, { args }) => chainValue(new Chain(args[0] ?? UNDEFINED, "expect", flavour)),
    escape: (machine, node) => machine.bareCheck(node, "opaque"),
    member: (_machine, key) => {
      switch (key) {
        case "soft":
          return expectFunction({ ...flavour, soft: true });
        case "poll":
        case "element":
          return expectFunction({ ...flavour, poll: true });
        case "assertions":
        case "hasAssertions":
          return plan(key === "assertions");
        case "fail":
        case "unreachable":
          return FAIL;
        case "assert":
          return assertLibrary("assert");
        case "extend":
          return nativeFunction(() => self);
        // It may be configured to be soft.
        case "configure":
          return nativeFunction(() => expectFunction({ ...flavour, soft: true }));
        case "default":
        case "expect":
          return self;
        default:
          return asymmetric(key);
      }
    },
  });
  return self;
}

export const EXPECT = expectFunction({});
export const BUN_EXPECT = expectFunction({ waitsItself: true });
export const BROWSER_EXPECT = expectFunction({ browser: true });
