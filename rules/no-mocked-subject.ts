import type { Node } from "../src/model/syntax.js";
import { defineVerdictRule } from "./support/define.js";
import { indentAt, replace, startsLine } from "./support/editing.js";

export default defineVerdictRule({
  name: "no-mocked-subject",
  description: "Disallow tests that call a stub and check only that stub",
  defect: "stubOnly",
  suggestions: { removeStub: "Remove the stub." },
  suggest({ remedy }, source) {
    const statement = remedy?.kind === "remove-stub" ? ownStatement(remedy.stub) : undefined;
    if (!statement) return undefined;
    const [start, end] = statement.range;
    const lineBreak = startsLine(source, statement)
      ? /^[ \t]*\r?\n/.exec(source.text.slice(end, end + 80))?.[0]
      : undefined;
    const range = lineBreak
      ? ([start - indentAt(source, start).length, end + lineBreak.length] as const)
      : statement.range;
    return { messageId: "removeStub", edits: [replace({ range }, "")] };
  },
});

/** The statement that does nothing but make and configure the stub. */
function ownStatement(node: Node): Node | undefined {
  const { parent } = node;
  if (parent?.type === "ExpressionStatement")
    return /^(BlockStatement|Program)$/.test(parent.parent.type) ? parent : undefined;
  return parent?.type === "MemberExpression" || (parent?.type === "CallExpression" && parent.callee === node)
    ? ownStatement(parent)
    : undefined;
}
