import type { Node, ParseError } from "jsonc-parser";
import { lazyLibrary } from "../project/lazy.js";
import { type KeyPath, type Mistake, showPath } from "./mistake.js";
import type { StrategyFile } from "./schema.js";
import type { StrategyProblem } from "./strategy.js";
import { firstMistake, strayListMistake } from "./validate.js";

/** One strategy file that fits the schema. */
export interface ParsedFile {
  readonly file: string;
  readonly data: StrategyFile;
  /** Gives its position to a mistake that shows only once the files are merged. */
  locate(mistake: Mistake): StrategyProblem;
}

const jsonc = lazyLibrary<typeof import("jsonc-parser")>("jsonc-parser");

export function parseStrategyFile(text: string, file: string): ParsedFile | StrategyProblem {
  function problemAt(offset: number, message: string): StrategyProblem {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message };
  }

  const errors: ParseError[] = [];
  const tree = jsonc().parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const words = jsonc()
      .printParseErrorCode(error.error)
      .replace(/(?<=[a-z])[A-Z]/g, " $&");
    return problemAt(error.offset, `This is not valid JSON: ${words.toLowerCase()}.`);
  }
  if (!tree) return problemAt(0, "The file is empty. Write {} for the default preset.");

  const locate = (mistake: Mistake): StrategyProblem => problemAt(offsetOf(tree, mistake), mistake.message);
  const data: unknown = jsonc().getNodeValue(tree);
  const mistake = structuralMistake(tree, []) ?? firstMistake(data);
  return mistake ? locate(mistake) : { file, data: data as StrategyFile, locate };
}

/** What the schema would let pass, losing some of what the user wrote. */
function structuralMistake(node: Node, path: KeyPath): Mistake | undefined {
  let mistake = node.type === "array" ? strayListMistake(path) : undefined;
  const seen = new Set<string | number>();
  for (const [index, child] of (node.children ?? []).entries()) {
    const [keyNode, value = child] = child.type === "property" ? (child.children ?? []) : [];
    const key = (keyNode?.value as string | undefined) ?? index;
    const inner = [...path, key];
    if (seen.has(key)) mistake ??= { path: inner, in: "key", message: `${showPath(inner)} is given twice.` };
    // Valibot does not look into a record's entries of these names.
    if (/^(?:__proto__|prototype|constructor)$/.test(String(key))) {
      mistake ??= { path: inner, in: "key", message: `${showPath(inner)} is a reserved name.` };
    }
    seen.add(key);
    mistake ??= structuralMistake(value, inner);
  }
  return mistake;
}

function offsetOf(tree: Node, mistake: Mistake): number {
  const node = jsonc().findNodeAtLocation(tree, [...mistake.path]);
  if (!node) return offsetOf(tree, { ...mistake, path: mistake.path.slice(0, -1) });
  return (mistake.in === "key" ? (node.parent ?? node) : node).offset;
}
