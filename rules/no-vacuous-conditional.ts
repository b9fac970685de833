import type { Attempt } from "../src/model/trace.js";
import { failure, writerLike } from "./support/assertion-writer.js";
import { defineVerdictRule, type Edit } from "./support/define.js";
import { append, insert, insertAfter, insertBefore, replace, semicolon } from "./support/editing.js";
import { startsLine, statementOf, textOf, type Source } from "./support/editing.js";
import { freshName, hoist, isRepeatable } from "./support/hoisting.js";

const NO_ERROR = "Expected an error, but nothing was thrown";

export default defineVerdictRule({
  name: "no-vacuous-conditional",
  description: "Disallow assertions that the code under test can make a passing run skip",
  defect: "vacuousConditional",
  suggestions: {
    assertCondition: "Assert the condition first.",
    failNoErrorPath: "Fail the test if nothing is thrown.",
  },
  suggest({ node, remedy }, source) {
    if (remedy?.kind === "fail-no-error-path") {
      const edits = failNoErrorPath(source, remedy.attempt);
      return edits && { messageId: "failNoErrorPath", edits };
    }
    const statement = statementOf(node);
    if (remedy?.kind !== "assert-condition" || !statement) return undefined;
    const isNegated = node.type === "UnaryExpression" && node.operator === "!";
    const condition = isNegated ? node.argument : node;
    const kept = isRepeatable(condition) ? undefined : hoist(source, condition, "outcome");
    const text = kept?.name ?? textOf(source, condition);
    const assertion = writerLike(source, remedy.like, statement).truthy(text, remedy.holds !== isNegated);
    const edits = kept
      ? [insertBefore(source, statement, kept.declaration, assertion), kept.use]
      : [insertBefore(source, statement, assertion)];
    return { messageId: "assertCondition", edits };
  },
});

/** The failure goes where the handler cannot catch it. */
function failNoErrorPath(source: Source, { node }: Attempt): Edit[] | undefined {
  const fail = failure(source, NO_ERROR);
  if (node.type === "CallExpression") {
    const {
      callee,
      arguments: [handler, second],
    } = node;
    if (callee.type !== "MemberExpression" || !handler || second) return undefined;
    return [replace(callee.property, "then"), insert(handler.range[0], `() => { ${fail}${semicolon(source)} }, `)];
  }
  if (
    node.type !== "TryStatement" ||
    !node.handler ||
    !startsLine(source, node) ||
    node.parent.type !== "BlockStatement"
  )
    return undefined;
  const flag = freshName(source, node, "threw");
  const [first] = node.handler.body.body;
  return [
    insertBefore(source, node, `let ${flag} = false`),
    first ? insertBefore(source, first, `${flag} = true`) : append(source, node.handler.body, `${flag} = true`),
    insertAfter(source, node, `if (!${flag}) ${fail}`),
  ];
}
