import type { TSESLint } from "@typescript-eslint/utils";
import { dottedName, type Node } from "../../src/model/syntax.js";
import type { Check } from "../../src/model/trace.js";
import { stringLiteral, type Source } from "./editing.js";

/** Writes assertions with what is surely in scope: the names that a neighbouring assertion uses. */
export interface Writer {
  truthy(expression: string, holds: boolean): string;
  positive(expression: string): string;
}

/** `expect`, `chai.expect` or `context.expect`, whatever flavour follows. */
const EXPECT = /^((?:[\w$]+\.)?expect)(?:\.(?:soft|poll|element))?$/;

/** From a callee that shows its library, to that library's check that a value is truthy. */
type TruthyChecks = readonly (readonly [callee: RegExp, check: string])[];

/** node:assert and chai. The `assert` of Sinon, whose checks speak of calls, has none. */
const THROWING: TruthyChecks = [
  [/^assert$/, "assert"],
  [/^((?:[\w$]+\.)?assert(?:\.strict)?)\.(?:ok|is[A-Z]\w+|\w*[eE]qual|throws|rejects|include|typeOf)$/, "$1.ok"],
];

/** tap has `ok`, AVA has `assert`, and tape has both. */
const RECORDING: TruthyChecks = [
  [/^([\w$]+)\.(?:ok|notOk|equal|same|strictSame|match|has|error|type)$/, "$1.ok"],
  [/^([\w$]+)\.(?:assert|is|true|false|truthy|falsy|deepEqual|notDeepEqual|regex|like)$/, "$1.assert"],
];

/** `before` is where the new assertion will stand. Where no library fits, it throws an error of its own. */
export function writerLike(source: Source, { node, style, throws }: Check, before: Node): Writer {
  const callee = visibleCallee(source, node, before) ?? "";
  const expect = EXPECT.exec(callee)?.[1];
  if (expect && style === "expect") {
    return {
      truthy: (expression, holds) => `${expect}(${expression}).${holds ? "toBeTruthy" : "toBeFalsy"}()`,
      positive: (expression) => `${expect}(${expression}).toBeGreaterThan(0)`,
    };
  }
  if (expect && style === "chai") {
    return {
      truthy: (expression, holds) => `${expect}(${expression}).to.${holds ? "" : "not."}be.ok`,
      positive: (expression) => `${expect}(${expression}).to.be.above(0)`,
    };
  }
  const row = (throws ? THROWING : RECORDING).find(([pattern]) => pattern.test(callee));
  if (row) {
    const ok = callee.replace(...row);
    return {
      truthy: (expression, holds) => `${ok}(${holds ? expression : negate(expression)})`,
      positive: (expression) => `${ok}(${expression} > 0)`,
    };
  }
  return {
    truthy: (expression, holds) =>
      `if (${holds ? negate(expression) : expression}) ${failure(source, `Expected ${expression} to be ${holds}`)}`,
    positive: (expression) => `if (${expression} === 0) ${failure(source, "Expected at least one item")}`,
  };
}

export function failure(source: Source, message: string): string {
  return `throw new Error(${stringLiteral(source, message)})`;
}

function negate(expression: string): string {
  return /^[\w$.]+(?:\?\.[\w$.]+)*$/.test(expression) ? `!${expression}` : `!(${expression})`;
}

/** The name of the first function that an assertion calls, if it means the same at `place`. */
function visibleCallee(source: Source, assertion: Node, place: Node): string | undefined {
  let callee: Node | undefined;
  let root = assertion;
  while (root.type === "CallExpression" || root.type === "MemberExpression") {
    root = root.type === "CallExpression" ? (callee = root.callee) : root.object;
  }
  if (!callee || root.type !== "Identifier" || !isIn(source, root)) return undefined;
  const variable = variableAt(source, root, root.name);
  const isDeclaredLater = variable?.defs.some((def) => def.type === "Variable" && isAfterIn(def.node, place));
  return variable === variableAt(source, place.parent ?? place, root.name) && !isDeclaredLater
    ? dottedName(callee)
    : undefined;
}

function isAfterIn(declarator: Node, place: Node): boolean {
  return declarator.range[0] > place.range[0] && declarator.parent?.parent === place.parent;
}

function isIn(source: Source, node: Node): boolean {
  return node.parent ? isIn(source, node.parent) : node === source.ast;
}

function variableAt(source: Source, node: Node, name: string): TSESLint.Scope.Variable | undefined {
  for (let scope: TSESLint.Scope.Scope | null = source.getScope(node); scope; scope = scope.upper) {
    const variable = scope.set.get(name);
    if (variable) return variable;
  }
  return undefined;
}
