import type { Predicate } from "../trace.js";
import { constant, type Constant } from "../values.js";
import { table, words } from "../words.js";

/** What a matcher says. One that no table lists is a check of which nothing more is known. */
export interface Matcher {
  readonly is: Predicate;
  readonly not?: true;
  /** The expected value, where the name gives it. */
  readonly value?: Constant;
  /** It speaks of the subject's length. */
  readonly length?: true;
  /** It returns a promise, and looks at how another one settles. */
  readonly promise?: "resolves" | "rejects";
}

const is = (value: Constant["value"]): Matcher => ({ is: "identical", value: constant(value) });
const not = (matcher: Matcher): Matcher => ({ ...matcher, not: true });
const EMPTY: Matcher = { ...is(0), length: true };
const LENGTH: Matcher = { is: "identical", length: true };
const TRUTHY: Matcher = { is: "truthy" };
const DEFINED: Matcher = { is: "defined" };
const THROWS: Matcher = { is: "throws" };

/** Methods that end an `expect` chain in Jest, Vitest, Bun, Jasmine and Playwright. */
export const EXPECT_MATCHERS = table<Matcher>({
  toBe: { is: "identical" },
  "toEqual toStrictEqual toBeCloseTo": { is: "equals" },
  toBeTruthy: TRUTHY,
  toBeFalsy: not(TRUTHY),
  toBeDefined: DEFINED,
  "toBeNil toBeNullable": not(DEFINED),
  toBeUndefined: is(undefined),
  toBeNull: is(null),
  toBeTrue: is(true),
  toBeFalse: is(false),
  toBeGreaterThan: { is: ">" },
  toBeGreaterThanOrEqual: { is: ">=" },
  toBeLessThan: { is: "<" },
  toBeLessThanOrEqual: { is: "<=" },
  "toHaveLength toHaveCount toHaveSize toBeArrayOfSize": LENGTH,
  "toContain toContainEqual toInclude toStartWith toEndWith toContainText": { is: "contains" },
  toMatch: { is: "matches" },
  toMatchObject: { is: "subset" },
  toBeEmpty: EMPTY,
  toBeOneOf: { is: "oneOf" },
  "toBeInstanceOf toBeTypeOf toBeArray toBeString toBeNumber toBeBoolean toBeObject toBeFunction": { is: "type" },
  "toThrow toThrowError": THROWS,
  "toHaveBeenCalled toBeCalled toHaveBeenCalledOnce toHaveBeenCalledTimes toBeCalledTimes": { is: "called" },
  "toHaveBeenCalledWith toBeCalledWith toHaveBeenLastCalledWith toHaveBeenNthCalledWith": { is: "called" },
  "toHaveBeenCalledExactlyOnceWith lastCalledWith nthCalledWith toHaveReturned toHaveReturnedWith": { is: "called" },
  "toMatchSnapshot toMatchInlineSnapshot toMatchFileSnapshot toHaveScreenshot toMatchAriaSnapshot": { is: "snapshot" },
  "toThrowErrorMatchingSnapshot toThrowErrorMatchingInlineSnapshot": { is: "opaque" },
});

/** Playwright's matchers that retry, and so return a promise. */
export const RETRYING_MATCHERS = words(
  "toBeAttached toBeChecked toBeDisabled toBeEditable toBeEmpty toBeEnabled toBeFocused toBeHidden toBeInViewport",
  "toBeOK toBeVisible toContainClass toContainText toHaveAccessibleDescription toHaveAccessibleErrorMessage",
  "toHaveAccessibleName toHaveAttribute toHaveClass toHaveCount toHaveCSS toHaveId toHaveJSProperty toHaveRole",
  "toHaveScreenshot toHaveText toHaveTitle toHaveURL toHaveValue toHaveValues toMatchAriaSnapshot toPass",
);

/** Words of a chai chain that assert nothing. */
export const CHAI_FILLERS = words(
  "to be been is that which and has have with at of same but does still also always",
  "deep nested own ordered any all itself",
);

/** chai's assertions that are properties, with those of sinon-chai and chai-as-promised. */
export const CHAI_PROPERTIES = table<Matcher>({
  ok: TRUTHY,
  true: is(true),
  false: is(false),
  null: is(null),
  undefined: is(undefined),
  "exist exists": DEFINED,
  empty: EMPTY,
  "called calledOnce calledTwice calledThrice": { is: "called" },
  fulfilled: { is: "throws", not: true, promise: "resolves" },
  rejected: { is: "throws", promise: "rejects" },
});

export const CHAI_METHODS = table<Matcher>({
  "equal equals eq": { is: "identical" },
  "eql eqls closeTo approximately": { is: "equals" },
  "above gt greaterThan": { is: ">" },
  "least gte greaterThanOrEqual": { is: ">=" },
  "below lt lessThan": { is: "<" },
  "most lte lessThanOrEqual": { is: "<=" },
  "length lengthOf": LENGTH,
  "include includes contain contains string": { is: "contains" },
  "match matches": { is: "matches" },
  containSubset: { is: "subset" },
  oneOf: { is: "oneOf" },
  "a an instanceof instanceOf": { is: "type" },
  "throw throws Throw": THROWS,
  "calledWith calledWithExactly calledOnceWith calledOnceWithExactly calledWithMatch callCount": { is: "called" },
  rejectedWith: { is: "throws", promise: "rejects" },
  become: { is: "equals", promise: "resolves" },
  "property ownProperty keys key members within satisfy satisfies respondTo": { is: "opaque" },
});

/** Assertions that are functions of (actual, expected): node:assert, chai's, Deno's, tap's, tape's and AVA's. */
export const ASSERT_FUNCTIONS = table<Matcher>({
  "ok isOk assert truthy": TRUTHY,
  "notOk notok isNotOk falsy ifError ifErr error false assertFalse": not(TRUTHY),
  true: TRUTHY,
  isTrue: is(true),
  isFalse: is(false),
  isNull: is(null),
  isNotNull: not(is(null)),
  isUndefined: is(undefined),
  "isDefined exists assertExists": DEFINED,
  notExists: not(DEFINED),
  "equal equals isEqual strictEqual strictEquals is assertStrictEquals": { is: "identical" },
  "notEqual notEquals notStrictEqual not isNot assertNotStrictEquals": { is: "identical", not: true },
  "deepEqual deepEquals deepStrictEqual same strictSame looseEqual deepLooseEqual assertEquals": { is: "equals" },
  "notDeepEqual notDeepStrictEqual notSame strictNotSame assertNotEquals": { is: "equals", not: true },
  "isAbove assertGreater": { is: ">" },
  "isAtLeast assertGreaterOrEqual": { is: ">=" },
  "isBelow assertLess": { is: "<" },
  "isAtMost assertLessOrEqual": { is: "<=" },
  lengthOf: LENGTH,
  isEmpty: EMPTY,
  isNotEmpty: not(EMPTY),
  "include deepInclude assertStringIncludes assertArrayIncludes": { is: "contains" },
  notInclude: { is: "contains", not: true },
  "match regex assertMatch": { is: "matches" },
  "doesNotMatch notMatch notRegex assertNotMatch": { is: "matches", not: true },
  "like has hasStrict partialDeepStrictEqual containsSubset assertObjectMatch": { is: "subset" },
  oneOf: { is: "oneOf" },
  "type typeOf instanceOf isArray isString isNumber isBoolean isObject isFunction assertInstanceOf": { is: "type" },
  "throws assertThrows": THROWS,
  "doesNotThrow notThrows": not(THROWS),
  "rejects throwsAsync isRejected assertRejects": { is: "throws", promise: "rejects" },
  "doesNotReject notThrowsAsync resolves isFulfilled": { is: "throws", not: true, promise: "resolves" },
  "snapshot matchSnapshot fileSnapshot": { is: "snapshot" },
  "fail unreachable": { is: "fail" },
  pass: { is: "pass" },
});

export const OPAQUE: Matcher = { is: "opaque" };
