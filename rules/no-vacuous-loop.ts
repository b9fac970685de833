import { writerLike } from "./support/assertion-writer.js";
import { defineVerdictRule } from "./support/define.js";
import { insertBefore, isRepeatable, operandText, statementOf, textOf } from "./support/editing.js";

export default defineVerdictRule({
  name: "no-vacuous-loop",
  description: "Disallow assertions over a result that nothing requires to have items",
  defect: "vacuousLoop",
  suggestions: { requireItems: "Assert first that it has items." },
  suggest({ remedy }, source) {
    if (remedy?.kind !== "require-items") return undefined;
    const { collection, counting, like } = remedy;
    const statement = statementOf(collection);
    if (!statement || !isRepeatable(collection)) return undefined;
    const text = textOf(source, collection);
    const list = { length: operandText(source, collection), spread: `[...${text}]`, keys: `Object.keys(${text})` }[
      counting
    ];
    const guard = writerLike(source, like, statement).positive(`${list}.length`);
    return { messageId: "requireItems", edits: [insertBefore(source, statement, guard)] };
  },
});
