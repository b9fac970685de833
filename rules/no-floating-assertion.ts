import type { Node } from "../src/model/syntax.js";
import { defineVerdictRule, type Edit } from "./support/define.js";
import { enclosingFunction, insert, makeAsync, replace, textOf, type Source } from "./support/editing.js";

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

/** The statement's whole expression, if `node` is the start of it. */
function chainFrom(node: Node): Node | undefined {
  const { parent } = node;
  if (parent?.type === "ExpressionStatement") return node;
  const continues =
    (parent?.type === "MemberExpression" && parent.object === node) ||
    (parent?.type === "CallExpression" && parent.callee === node);
  return continues ? chainFrom(parent) : undefined;
}

function awaitChain(node: Node): Edit[] | undefined {
  const chain = chainFrom(node);
  const fn = chain && enclosingFunction(chain);
  if (!chain || !fn) return undefined;
  // An async `forEach` callback would float in its turn, and runners refuse an async test that takes `done`.
  const { parent } = fn;
  const isOthersCallback =
    parent.type !== "CallExpression" || (parent.callee.type === "MemberExpression" && parent.arguments[0] === fn);
  const takesDone = fn.params.some((param) => param.type === "Identifier" && param.name === "done");
  const edits = !fn.async && (isOthersCallback || takesDone) ? undefined : makeAsync(fn);
  return edits && [...edits, insert(chain.range[0], "await ")];
}

function awaitAll(source: Source, method: Node): Edit[] | undefined {
  const call = method.parent?.parent;
  const edits =
    call?.parent?.type === "ExpressionStatement" && /^(forEach|map)$/.test(textOf(source, method))
      ? awaitChain(call)
      : undefined;
  if (!call || !edits) return undefined;
  return [
    ...edits.slice(0, -1),
    insert(call.range[0], "await Promise.all("),
    replace(method, "map"),
    insert(call.range[1], ")"),
  ];
}
