import { Origin } from "../model/origins.js";
import { calleeName, calleePath, chainOf, likely, rootOf, samePlace, truthOf } from "../model/reading.js";
import type { Claim } from "../model/trace.js";
import type { Call, Value } from "../model/values.js";
import { isBoolean } from "./claims.js";
import { returnsPromise } from "./definitions.js";
import type { Finding, Hearing } from "./findings.js";
import { titleSays } from "./titles.js";

type Evidence = Pick<Finding<"tautological">, "reason" | "data">;

const LOCATOR = /^(?:locator|getBy[A-Z]\w+|frameLocator|first|last|nth|filter|and|or)$/;
const BROWSER_QUESTION =
  /^(?:is(?:Visible|Hidden|Enabled|Disabled|Checked|Editable)|count|textContent|innerText|inputValue|getAttribute|title)$/;
const MAKES_LIST = /^(?:filter|map|flatMap|queryAllBy\w+|querySelectorAll|Object\.(?:keys|values|entries))$/;

const there = (what: string, instead: string): Evidence => ({ reason: "alwaysThere", data: { what, instead } });
const PROMISE = there("A promise is always defined and truthy", "Await it.");
const LOCATOR_THERE = there(
  "A locator is always defined and truthy",
  "Await `toBeVisible()` or another of its matchers.",
);
const RESULT = "Assert on a result of the code under test.";

/** Why a claim that something is defined or truthy holds by the language alone, if it does. */
export function alwaysThere(hearing: Hearing, { predicate, actual }: Claim): Evidence | undefined {
  if (
    predicate === "defined" &&
    isBoolean(actual) &&
    !(actual.kind === "operation" && /&&|\|\|/.test(actual.operator))
  ) {
    return actual.kind === "call" && calleeName(actual) === "has"
      ? undefined
      : there("`false` is defined too", "Assert that it is true.");
  }
  switch (actual.kind) {
    case "operation":
      if (actual.operator === "typeof") return there("The name of a type is always defined and truthy", "Compare it.");
      return isForced(actual, predicate === "defined", 0) ? { reason: "forced" } : undefined;
    case "promise":
      return PROMISE;
    case "function":
      return actual.node.type === "ArrowFunctionExpression" &&
        !actual.calledFrom &&
        actual.scope.file === hearing.model.file
        ? there("A function is always defined and truthy", "Call it, or use a matcher that does.")
        : undefined;
    case "object":
    case "array":
      // What a helper made is its behaviour.
      return actual.madeBy?.own && !(actual.kind === "object" && actual.instanceOf)
        ? there("A literal is always defined and truthy", RESULT)
        : undefined;
    case "either":
      // A page object's field.
      return actual.key !== undefined && isLocator(likely(actual)) ? LOCATOR_THERE : undefined;
    case "call":
      return isBoolean(actual) ? undefined : callResult(hearing, actual);
    default:
      return undefined;
  }
}

function isFromBrowser(value: Value): boolean {
  const root = rootOf(value);
  return root.kind === "opaque" && root.role === "browser";
}

function isLocator(value: Value): boolean {
  return value.kind === "call" && LOCATOR.test(calleeName(value) ?? "") && isFromBrowser(value);
}

function callResult(hearing: Hearing, call: Call): Evidence | undefined {
  // That the export can be constructed at all is then the check.
  if (call.isNew && titleSays(hearing.test, "exports")) return undefined;
  if (call.isNew) return there("The result of `new` is always defined and truthy", "Assert on what the object does.");
  const name = calleeName(call) ?? "";
  if (isLocator(call)) return LOCATOR_THERE;
  if (isFromBrowser(call)) return BROWSER_QUESTION.test(name) && !call.awaited ? PROMISE : undefined;
  const isList =
    MAKES_LIST.test(calleePath(call)?.startsWith("Object.") ? `Object.${name}` : name) &&
    (call.yields !== undefined || !/^(filter|map|flatMap)$/.test(name));
  const isOptional =
    call.node.type === "CallExpression" && hearing.model.file.text.slice(...call.node.callee.range).includes("?.");
  if (isList && !isOptional)
    return there("Even an empty list is defined and truthy", "Assert its length or its items.");
  // If the test looks into it, it is no promise, and its source need not be opened.
  if (call.awaited || !(call.origins & Origin.outcome) || isLookedInto(hearing, call)) return undefined;
  return returnsPromise(hearing.model, call) ? PROMISE : undefined;
}

function isLookedInto({ trace }: Hearing, value: Value): boolean {
  return trace.checks.slice(0, 64).some(({ actual }) => actual !== value && chainOf(actual).includes(value));
}

/** `x || true`, `x || !x`, and for being defined `x ?? fallback`. */
function isForced(value: Value, onlyDefined: boolean, depth: number): boolean {
  const isChoice = value.kind === "operation" && (value.operator === "||" || (onlyDefined && value.operator === "??"));
  if (!isChoice || depth > 16) return depth > 0 && truthOf(value) === true;
  const [left, right] = value.operands as [Value, Value];
  const negates = (a: Value, b: Value): boolean =>
    a.kind === "operation" && a.operator === "!" && a.operands.some((operand) => samePlace(operand, b));
  return (
    negates(left, right) || negates(right, left) || [left, right].some((side) => isForced(side, onlyDefined, depth + 1))
  );
}
