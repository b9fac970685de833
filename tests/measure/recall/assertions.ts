import type { TSESTree } from "@typescript-eslint/utils";
import type { SourceCode } from "eslint";

// The tool reads tests by their syntax alone, so that it shares no mistake with the analysis that it measures.

export type Node = TSESTree.Node;
export type DialectName = "expect" | "chai" | "assert" | "t.assert" | "tape";

export interface Source {
  readonly path: string;
  readonly code: SourceCode;
  /** Tests may import their own project by it. */
  readonly packageName: string | undefined;
}

/** How a dialect spells the assertions that are planted. */
export interface Writer {
  equal(actual: string, expected: string): string;
  truthy(actual: string): string;
  defined(actual: string): string;
  notNegative(actual: string): string;
  contains(actual: string, part: string): string;
  matches(actual: string, pattern: string): string;
  readonly fail: string;
}

export interface Assertion {
  readonly statement: Node;
  readonly dialect: DialectName;
  readonly write: Writer;
  /** The names after `expect(…)` or the assert object, such as `rejects.toThrow`. */
  readonly matcher: string;
  readonly actual: Node;
  readonly expected: Node | undefined;
  /** `expect(…)` itself. */
  readonly head: Node;
  /** Without `await` or `return`. */
  readonly expression: Node;
  readonly isWaitedFor: boolean;
}

const EXPECT: Writer = {
  equal: (actual, expected) => `expect(${actual}).toEqual(${expected})`,
  truthy: (actual) => `expect(${actual}).toBeTruthy()`,
  defined: (actual) => `expect(${actual}).toBeDefined()`,
  notNegative: (actual) => `expect(${actual}).toBeGreaterThanOrEqual(0)`,
  contains: (actual, part) => `expect(${actual}).toContain(${part})`,
  matches: (actual, pattern) => `expect(${actual}).toMatch(${pattern})`,
  fail: "expect(true).toBe(false)",
};

const CHAI: Writer = {
  equal: (actual, expected) => `expect(${actual}).to.deep.equal(${expected})`,
  truthy: (actual) => `expect(${actual}).to.be.ok`,
  defined: (actual) => `expect(${actual}).to.not.equal(undefined)`,
  notNegative: (actual) => `expect(${actual}).to.be.at.least(0)`,
  contains: (actual, part) => `expect(${actual}).to.include(${part})`,
  matches: (actual, pattern) => `expect(${actual}).to.match(${pattern})`,
  fail: `expect.fail("no error")`,
};

function assertWriter(object: string): Writer {
  return {
    equal: (actual, expected) => `${object}.deepEqual(${actual}, ${expected})`,
    truthy: (actual) => `${object}.ok(${actual})`,
    defined: (actual) => `${object}.notEqual(${actual}, undefined)`,
    notNegative: (actual) => `${object}.ok(${actual} >= 0)`,
    contains: (actual, part) => `${object}.ok((${actual}).includes(${part}))`,
    matches: (actual, pattern) => `${object}.match(${actual}, ${pattern})`,
    fail: `${object}.fail("no error")`,
  };
}

export function textOf({ code }: Source, node: Node): string {
  return code.text.slice(...node.range);
}

export function descendants(source: Source, node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const key of source.code.visitorKeys[node.type] ?? [])
    for (const child of [Reflect.get(node, key)].flat()) if (child) descendants(source, child, found);
  return found;
}

/** The assertion that a statement consists of. `context` is the name of the test's first parameter. */
export function assertionIn(source: Source, statement: Node, context: string | undefined): Assertion | undefined {
  const whole =
    statement.type === "ExpressionStatement"
      ? statement.expression
      : statement.type === "ReturnStatement" && statement.argument;
  if (!whole) return undefined;
  const expression = whole.type === "AwaitExpression" ? whole.argument : whole;
  const names: string[] = [];
  let head: Node = expression.type === "CallExpression" ? expression.callee : expression;
  for (; head.type === "MemberExpression" && !head.computed; head = head.object)
    names.unshift(textOf(source, head.property));
  const args = expression.type === "CallExpression" ? expression.arguments : [];
  if (names.length === 0 || args.some((arg) => arg.type === "SpreadElement")) return undefined;
  const shared = {
    statement,
    expression,
    head,
    isWaitedFor: whole !== expression || statement.type === "ReturnStatement",
  };

  if (head.type === "CallExpression" && textOf(source, head.callee) === "expect" && head.arguments[0]) {
    const isChai = names[0] === "to" || names[1] === "to";
    const [dialect, write] = isChai ? (["chai", CHAI] as const) : (["expect", EXPECT] as const);
    return { ...shared, dialect, write, matcher: names.join("."), actual: head.arguments[0], expected: args[0] };
  }
  const matcher = names.pop()!;
  const object = [textOf(source, head), ...names].join(".");
  const isTape =
    object === context && /["']tape?["']/.test(source.code.text) && /^(\w*[eE]qual|ok|throws)$/.test(matcher);
  const dialect = object === "assert" ? "assert" : object === `${context}.assert` ? "t.assert" : isTape && "tape";
  if (!dialect || !args[0]) return undefined;
  return { ...shared, dialect, write: assertWriter(object), matcher, actual: args[0], expected: args[1] };
}

export function isEquality({ matcher }: Assertion): boolean {
  return /^(to(Be|Equal|StrictEqual)|(to\.(be\.)?(deep\.)?)?(equal|eql)|(deep|strict|deepStrict)Equal)$/.test(matcher);
}

export function isAsync({ matcher }: Assertion): boolean {
  return /\b(resolves|rejects|doesNotReject|eventually|rejected(With)?|fulfilled|become)\b/.test(matcher);
}
