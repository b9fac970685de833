import { calleeName, calleePath, chainOf, likely } from "../model/reading.js";
import { methodName, type FunctionNode, type Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Value } from "../model/values.js";
import { functionOf } from "./definitions.js";

/** How a collection's items can be counted. Reading an iterator uses it up, so that needs a `copy`. */
export type Counting = "length" | "spread" | "copy" | "keys";

const MAKES_ARRAY =
  /^(?:map|flatMap|filter|slice|sort|toSorted|toArray|all|Array\.from|Object\.\w+|queryAllBy\w+|all\w*Text\w*)$/;
const MAKES_ITERATOR = /^(?:keys|values|entries|matchAll)$/;
const ARRAY_TYPE = /^(?:Promise<)?(?:(?:readonly )?[\w.]+\[\]|(?:Readonly)?Array<[^|]+>)>?$/;

export function countingOf(model: FileModel, loop: Node, over: Value): Counting | undefined {
  if (loop.type === "ForInStatement") return "keys";
  if (loop.type === "ForOfStatement" && loop.await) return undefined;
  const known = likely(over);
  const call = known.kind === "call" ? known : undefined;
  const maker = call && functionOf(model, call);
  const name = call && !maker ? (calleeName(call) ?? "") : "";
  const isArray = maker
    ? returnsArray(maker.node, maker.scope.file.text)
    : known.kind === "array" || MAKES_ARRAY.test(name) || MAKES_ARRAY.test((call && calleePath(call)) ?? "");
  if (isArray) return "length";
  if (maker?.node.generator || MAKES_ITERATOR.test(name)) return "copy";
  const isIndexed = loop.type === "ForStatement" || (loop.type === "CallExpression" && methodName(loop) !== "forEach");
  return isIndexed || isJson(known) ? "length" : "spread";
}

function returnsArray({ returnType, body, generator }: FunctionNode, text: string): boolean {
  if (returnType) return ARRAY_TYPE.test(text.slice(...returnType.typeAnnotation.range));
  const last = body.type === "BlockStatement" ? body.body.at(-1) : undefined;
  const result = last?.type === "ReturnStatement" ? last.argument : body;
  return !generator && !!result && (result.type === "ArrayExpression" || MAKES_ARRAY.test(methodName(result) ?? ""));
}

/** JSON has no other collection than the array. */
function isJson(value: Value): boolean {
  const source = chainOf(value).find((link) => link.kind === "call");
  return source?.kind === "call" && (calleeName(source) === "json" || calleePath(source) === "JSON.parse");
}
