import type { Node } from "../src/model/syntax.js";
import { defineVerdictRule, type Edit } from "./support/define.js";
import { awaiting, chainFrom, insert, replace, textOf, type Source } from "./support/editing.js";

export default defineVerdictRule({
  name: "no-floating-assertion",
  description: "Disallow asynchronous assertions that the test does not wait for",
  defect: "floating",
  suggestions: { await: "Await it." },
  suggest({ node, reason, remedy }, source) {
    const edits = remedy && (reason === "iteration" ? awaitAll(source, node) : awaitChain(node));
    return edits && { messageId: "await", edits };
  },
});

function awaitChain(node: Node): Edit[] | undefined {
  const chain = chainFrom(node);
  return chain && awaiting(chain);
}

function awaitAll(source: Source, method: Node): Edit[] | undefined {
  const call = method.parent?.parent;
  if (call?.parent?.type !== "ExpressionStatement" || !/^(forEach|map)$/.test(textOf(source, method))) return undefined;
  const edits = awaiting(call, "Promise.all(");
  return edits && [...edits, replace(method, "map"), insert(call.range[1], ")")];
}
