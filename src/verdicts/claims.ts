import { calleeName, calleePath, likely, likelyText } from "../model/reading.js";
import type { Check, Claim, Predicate, Region } from "../model/trace.js";
import type { Call, Operation, Value } from "../model/values.js";
import { table } from "../model/words.js";

const MIRRORED = table<Predicate>({ ">": "<", ">=": "<=", "<": ">", "<=": ">=" });
const OPPOSITE = table<Predicate>({ ">": "<=", ">=": "<", "<": ">=", "<=": ">" });
const BOOLEAN_OPERATORS = /^(!|[!=]==?|[<>]=?|&&|\|\||in|instanceof)$/;
const BOOLEAN_METHODS = table<Predicate>({ "includes startsWith endsWith": "contains", test: "matches" });
const DEEPEST_CONDITION = 32;

export function isEquality({ predicate }: Claim): boolean {
  return predicate === "identical" || predicate === "equals";
}

export function isComparison({ predicate }: Claim): boolean {
  return MIRRORED.has(predicate);
}

/** What a passing run has shown, in one form: `ok(a === b)`, `equal(a, b)` and `if (a !== b) throw` are all the same. */
export function claimsOf(check: Check): readonly Claim[] {
  return (check.claims ??= check.predicate === "fail" ? claimsOfFailure(check) : normalise(check, 0));
}

function claimsOfFailure(check: Check): Claim[] {
  const { optional } = check.region;
  const arm = optional?.shape.kind === "rest" ? optional.shape.exit.region : optional;
  return arm?.shape.kind === "arm"
    ? claimsOfCondition(arm.shape.condition, arm.shape.holds === (arm !== optional))
    : [];
}

export function claimsOfArm({ shape }: Region): Claim[] {
  return shape.kind === "arm" ? claimsOfCondition(shape.condition, shape.holds) : [];
}

export function claimsOfCondition(value: Value, holds: boolean, depth = 0): Claim[] {
  const condition = likely(value);
  let claims: Claim[] | undefined;
  if (depth < DEEPEST_CONDITION && condition.kind === "operation") claims = operatorClaims(condition, holds, depth + 1);
  else if (depth < DEEPEST_CONDITION && condition.kind === "call") claims = methodClaims(condition, holds, depth + 1);
  return claims ?? [{ predicate: "truthy", negated: !holds, actual: value, expected: undefined }];
}

function operatorClaims({ operator, operands }: Operation, holds: boolean, depth: number): Claim[] | undefined {
  const [actual, expected] = operands;
  if (!actual) return undefined;
  if (operator === "!") return claimsOfCondition(actual, !holds, depth);
  if (operator === (holds ? "&&" : "||")) return operands.flatMap((each) => claimsOfCondition(each, holds, depth));
  if (operator === "in" && expected) {
    const field: Value = {
      kind: "member",
      origins: expected.origins,
      owner: expected,
      key: likelyText(actual),
      path: undefined,
      tick: 0,
    };
    return [{ predicate: "present", negated: !holds, actual: field, expected: undefined }];
  }
  if (operator === "instanceof") return [{ predicate: "type", negated: !holds, actual, expected }];
  if (MIRRORED.has(operator))
    return normalise({ predicate: operator as Predicate, negated: !holds, actual, expected }, depth);
  if (!/^[!=]=/.test(operator)) return undefined;
  return normalise({ predicate: "identical", negated: holds === operator.startsWith("!"), actual, expected }, depth);
}

function methodClaims(call: Call, holds: boolean, depth: number): Claim[] | undefined {
  const [argument] = call.args;
  const receiver = call.callee.kind === "member" ? call.callee.owner : undefined;
  if (!argument || !receiver) return undefined;
  const path = calleePath(call);
  if (path === "Boolean") return claimsOfCondition(argument, holds, depth);
  if (path === "Array.isArray") return [{ predicate: "type", negated: !holds, actual: argument, expected: undefined }];
  const predicate = BOOLEAN_METHODS.get(calleeName(call) ?? "");
  if (predicate === "contains") return [{ predicate, negated: !holds, actual: receiver, expected: argument }];
  const isPattern = receiver.kind === "constant" && receiver.value instanceof RegExp;
  return predicate && isPattern ? [{ predicate, negated: !holds, actual: argument, expected: receiver }] : undefined;
}

function normalise(claim: Claim, depth: number): Claim[] {
  const { predicate, negated, actual, expected } = claim;
  if (predicate === "truthy") return claimsOfCondition(actual, !negated, depth);
  if (!expected) return [claim];
  const mirrored = MIRRORED.get(predicate);
  if (actual.kind === "constant" && expected.kind !== "constant" && (mirrored || isEquality(claim))) {
    return normalise({ predicate: mirrored ?? predicate, negated, actual: expected, expected: actual }, depth);
  }
  const search = searchClaim(claim, expected);
  if (search) return [search];
  if (mirrored && negated)
    return [{ predicate: OPPOSITE.get(predicate) ?? predicate, negated: false, actual, expected }];
  const isAnything = isEquality(claim) && expected.kind === "operation" && expected.operator === "expect.anything";
  if (isAnything) return [{ predicate: "defined", negated, actual, expected: undefined }];
  if (!isEquality(claim) || expected.kind !== "constant") return [claim];

  const { value } = expected;
  if (typeof value === "boolean" && isBoolean(likely(actual)))
    return claimsOfCondition(actual, value !== negated, depth);
  if (actual.kind === "operation" && actual.operator === "typeof" && actual.operands[0]) {
    const isAbsence = value === "undefined";
    return [
      {
        predicate: isAbsence ? "defined" : "type",
        negated: negated !== isAbsence,
        actual: actual.operands[0],
        expected,
      },
    ];
  }
  if (negated && (value === null || value === undefined))
    return [{ predicate: "defined", negated: false, actual, expected }];
  return [claim];
}

/** `indexOf(x) === -1` and `indexOf(x) !== -1`, as claims about containing. */
function searchClaim(claim: Claim, expected: Value): Claim | undefined {
  const { actual, negated } = claim;
  if (actual.kind !== "call" || actual.callee.kind !== "member" || actual.callee.key !== "indexOf") return undefined;
  const isAbsence = isEquality(claim) && expected.kind === "constant" && expected.value === -1;
  return isAbsence
    ? { predicate: "contains", negated: !negated, actual: actual.callee.owner, expected: actual.args[0] }
    : undefined;
}

/** Whether the syntax alone shows that a value is a boolean. */
export function isBoolean(value: Value): boolean {
  if (value.kind === "operation") return BOOLEAN_OPERATORS.test(value.operator);
  if (value.kind !== "call") return false;
  return /^(includes|startsWith|endsWith|test|every|some|has|isArray|Boolean)$/.test(calleeName(value) ?? "");
}

/** The check only says that some text or item is absent, which holds just as well of nothing. */
export function onlyExcludes(claims: readonly Claim[]): boolean {
  return (
    claims.length > 0 &&
    claims.every(({ predicate, negated }) => negated && /^(present|contains|matches|opaque)$/.test(predicate))
  );
}
