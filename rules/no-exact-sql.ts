import { argumentsOf, methodName, type Node } from "../src/model/syntax.js";
import { exactSqlOf, type ExactSql } from "../src/tiers/sql.js";
import { defineRule, type Edit } from "./support/define.js";
import { replace, stringLiteral, type Source } from "./support/editing.js";
import { testsOfTier } from "./support/tier-names.js";

export default defineRule({
  name: "no-exact-sql",
  description: "Disallow comparing whole SQL statements, where the tier checks fragments",
  hasSuggestions: true,
  messages: {
    exact:
      "{{tests}} may not compare a whole SQL statement, which any harmless rewrite breaks. Check a fragment such as `{{fragment}}`, and the parameters.",
    useFragment: "Check only that it contains `{{fragment}}`.",
  },
  check(analysis, source) {
    const { model } = analysis;
    if (!model || analysis.place.policy.exactSql) return [];
    return exactSqlOf(model).map((found) => {
      const written = argumentsOf(found.node).find((arg) => textOfLiteral(arg) === found.statement);
      const edits = written && checkFragment(source, found, written);
      const data = { tests: testsOfTier(analysis), fragment: found.fragment.replaceAll(/\s+/g, " ") };
      return {
        range: (written ?? found.node).range,
        messageId: "exact",
        data,
        suggestion: edits && { messageId: "useFragment", data, edits },
      };
    });
  },
});

function textOfLiteral(node: Node): unknown {
  if (node.type === "TemplateLiteral") return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
  return node.type === "Literal" ? node.value : undefined;
}

function checkFragment(source: Source, { node, check, fragment }: ExactSql, written: Node): Edit[] | undefined {
  if (node !== check.node || node.type !== "CallExpression" || node.callee.type !== "MemberExpression")
    return undefined;
  const literal = stringLiteral(source, fragment);
  if (check.style === "expect" && check.predicate === "called") {
    return source.text.startsWith("expect(", node.range[0])
      ? [replace(written, `expect.stringContaining(${literal})`)]
      : undefined;
  }
  const { property } = node.callee;
  // `toHaveProperty("text", …)` takes a key first.
  if (check.style !== "assert" && node.arguments[0] !== written) return undefined;
  if (check.style === "expect") return [replace(property, "toContain"), replace(written, literal)];
  if (check.style === "chai" || check.style === "should")
    return check.predicate === "called" ? undefined : [replace(property, "include"), replace(written, literal)];
  const isPlainPair =
    check.style === "assert" && node.arguments[1] === written && /equal$/i.test(methodName(node) ?? "");
  return isPlainPair
    ? [
        replace(property, "match"),
        replace(written, `/${fragment.replaceAll(/[.[\]]/g, "\\$&").replaceAll(/\s+/g, "\\s+")}/`),
      ]
    : undefined;
}
