import type { Node } from "../../src/model/syntax.js";
import type { Check } from "../../src/model/trace.js";
import { stringLiteral, textOf, type Source } from "./editing.js";

/** Writes assertions with what is surely in scope: the names that a neighbouring assertion uses. */
export interface Writer {
  truthy(expression: string, holds: boolean): string;
  positive(expression: string): string;
}

function rootName(node: Node): Node {
  if (node.type === "CallExpression") return rootName(node.callee);
  return node.type === "MemberExpression" ? rootName(node.object) : node;
}

/** `before` is where the new assertion will stand, which has to see the name too. */
export function writerLike(source: Source, { node, style, frame, throws }: Check, before: Node): Writer {
  const isHere = frame.own && node.range[0] >= before.range[0];
  const root = textOf(source, rootName(node));
  const isVisible =
    isHere &&
    !new RegExp(`\\b(?:const|let|var)\\b[^=]*\\b${root.replaceAll(/\W/g, ".")}\\b`).test(
      source.text.slice(before.range[0], node.range[0]),
    );
  const callee = node.type === "CallExpression" ? node.callee : undefined;

  if (isVisible && style === "expect") {
    return {
      truthy: (expression, holds) => `${root}(${expression}).${holds ? "toBeTruthy" : "toBeFalsy"}()`,
      positive: (expression) => `${root}(${expression}).toBeGreaterThan(0)`,
    };
  }
  if (isVisible && style === "chai") {
    return {
      truthy: (expression, holds) => `${root}(${expression}).to.${holds ? "" : "not."}be.ok`,
      positive: (expression) => `${root}(${expression}).to.be.above(0)`,
    };
  }
  const negate = (expression: string): string =>
    /^[\w$.?]+$/.test(expression) ? `!${expression}` : `!(${expression})`;
  if (isVisible && (style === "assert" || style === "context") && callee?.type === "MemberExpression") {
    // tap, tape and AVA have only `assert` in common.
    const ok = `${textOf(source, callee.object)}.${throws ? "ok" : "assert"}`;
    const name =
      !throws && /\.(equal|same|ok|notOk|match|strictSame|error)$/.test(textOf(source, callee))
        ? ok.replace(/assert$/, "ok")
        : ok;
    return {
      truthy: (expression, holds) => `${name}(${holds ? expression : negate(expression)})`,
      positive: (expression) => `${name}(${expression} > 0)`,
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
