import type { Node } from "../src/model/syntax.js";
import { writerLike } from "./support/assertion-writer.js";
import { defineVerdictRule } from "./support/define.js";
import { insertBefore, operand, statementOf, textOf } from "./support/editing.js";
import { hoist, isRepeatable } from "./support/hoisting.js";

export default defineVerdictRule({
  name: "no-vacuous-loop",
  description: "Disallow assertions over a result that nothing requires to have items",
  defect: "vacuousLoop",
  suggestions: { requireItems: "Assert first that it has items." },
  suggest({ remedy }, source) {
    if (remedy?.kind !== "require-items") return undefined;
    const { collection, counting, like } = remedy;
    const statement = statementOf(collection);
    if (!statement) return undefined;
    const written = textOf(source, collection);
    const items = mayBeMissing(collection) ? `(${written} ?? [])` : operand(written, collection);
    // Only `for…of` reads a copy as it would the original: the `forEach` of a Map does not.
    const mustHoist = counting === "copy" || !isRepeatable(collection);
    const isCopied = counting === "copy" || (counting === "spread" && collection.parent?.type === "ForOfStatement");
    const kept = mustHoist ? hoist(source, collection, "items", isCopied ? `[...${items}]` : written) : undefined;
    const subject = !kept ? items : mayBeMissing(collection) && !isCopied ? `(${kept.name} ?? [])` : kept.name;
    const isArray = counting === "length" || (kept && isCopied);
    const list = isArray ? subject : counting === "keys" ? `Object.keys(${subject})` : `[...${subject}]`;
    const guard = writerLike(source, like, statement).positive(`${list}.length`);
    const edits = kept
      ? [insertBefore(source, statement, kept.declaration, guard), kept.use]
      : [insertBefore(source, statement, guard)];
    return { messageId: "requireItems", edits };
  },
});

/** `rows?.forEach(…)` and `page?.rows.forEach(…)`. */
function mayBeMissing({ parent }: Node): boolean {
  return parent?.type === "MemberExpression" && parent.parent.parent?.type === "ChainExpression";
}
