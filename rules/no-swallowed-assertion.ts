import { isFunctionNode, type Node } from "../src/model/syntax.js";
import { defineVerdictRule, type Edit } from "./support/define.js";
import { append, insert, replace, semicolon, textOf, type Source } from "./support/editing.js";
import { freshName } from "./support/hoisting.js";

export default defineVerdictRule({
  name: "no-swallowed-assertion",
  description: "Disallow assertions whose failure is discarded, or that nothing reaches",
  defect: "swallowed",
  suggestions: { rethrow: "Rethrow the error." },
  suggest({ remedy }, source) {
    const handler = remedy?.kind === "rethrow" ? remedy.attempt.handler?.node : undefined;
    const edits = handler && rethrowFrom(source, handler);
    return edits && { messageId: "rethrow", edits };
  },
});

function rethrowFrom(source: Source, handler: Node): Edit[] | undefined {
  if (handler.type !== "CatchClause" && !isFunctionNode(handler)) return undefined;
  const { body } = handler;
  const param = handler.type === "CatchClause" ? handler.param : handler.params[0];
  if (param && param.type !== "Identifier") return undefined;
  const name = param?.name ?? freshName(source, body, "error");
  const edits: Edit[] = [];
  if (!param) {
    const head = source.text.slice(handler.range[0], body.range[0]);
    edits.push(
      handler.type === "CatchClause"
        ? insert(handler.range[0] + "catch".length, ` (${name})`)
        : insert(handler.range[0] + head.indexOf("(") + 1, name),
    );
  }
  if (body.type !== "BlockStatement") {
    const isPlain =
      body.type === "CallExpression" && source.text.slice(handler.range[0], body.range[0]).trimEnd().endsWith("=>");
    return isPlain
      ? [...edits, replace(body, `{ ${textOf(source, body)}; throw ${name}${semicolon(source)} }`)]
      : undefined;
  }
  const last = body.body.at(-1);
  if (last?.type === "ReturnStatement" || last?.type === "ContinueStatement" || last?.type === "BreakStatement") {
    return [
      ...edits,
      last.type === "ReturnStatement" && last.argument?.type === "CallExpression"
        ? replace(last, `${textOf(source, last.argument)}; throw ${name}${semicolon(source)}`)
        : replace(last, `throw ${name}${semicolon(source)}`),
    ];
  }
  return [...edits, append(source, body, `throw ${name}`)];
}
