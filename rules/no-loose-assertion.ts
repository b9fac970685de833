import { argumentsOf, type Node } from "../src/model/syntax.js";
import { defineVerdictRule, type Edit } from "./support/define.js";
import { replace, textOf, type Source } from "./support/editing.js";

const STRICTER: Readonly<Record<string, string>> = {
  toBeGreaterThanOrEqual: "toBeGreaterThan",
  greaterThanOrEqual: "greaterThan",
  isAtLeast: "isAbove",
  assertGreaterOrEqual: "assertGreater",
  least: "above",
  gte: "gt",
};

export default defineVerdictRule({
  name: "no-loose-assertion",
  description: "Disallow assertions whose bound, pattern or shape lets every value through",
  defect: "loose",
  suggestions: { requirePositive: "Require more than 0." },
  suggest({ node, remedy }, source) {
    const edits = remedy && (tightenOperator(source, node) ?? tightenMatcher(source, node));
    return edits && { messageId: "requirePositive", edits };
  },
});

/** `ok(rows.length >= 0)` and `expect(rows.length > -1).toBe(true)`. */
function tightenOperator(source: Source, assertion: Node): Edit[] | undefined {
  let call: Node = assertion;
  while (argumentsOf(call)[0]?.type !== "BinaryExpression") {
    if (call.type === "CallExpression") call = call.callee;
    else if (call.type === "MemberExpression") call = call.object;
    else return undefined;
  }
  const [comparison] = argumentsOf(call);
  if (
    comparison?.type !== "BinaryExpression" ||
    !comparison.operator.startsWith(">") ||
    /\.not\b|false|Falsy/.test(textOf(source, assertion))
  )
    return undefined;
  const between: [number, number] = [comparison.left.range[1], comparison.right.range[0]];
  return [
    replace({ range: between }, source.text.slice(...between).replace(">=", ">")),
    replace(comparison.right, "0"),
  ];
}

function tightenMatcher(source: Source, assertion: Node): Edit[] | undefined {
  if (assertion.type !== "CallExpression" || assertion.callee.type !== "MemberExpression") return undefined;
  const { object, property } = assertion.callee;
  const name = textOf(source, property);
  const bound = assertion.arguments.find((arg) => /^(0|-\d+)$/.test(textOf(source, arg)));
  if (!bound || !(name in STRICTER || Object.values(STRICTER).includes(name))) return undefined;
  // chai's `at.least` becomes `above`, not `at.above`.
  const start =
    name === "least" && object.type === "MemberExpression" && textOf(source, object.property) === "at"
      ? object.property
      : property;
  return [replace({ range: [start.range[0], property.range[1]] }, STRICTER[name] ?? name), replace(bound, "0")];
}
