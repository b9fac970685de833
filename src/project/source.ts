import type { TSESTree } from "@typescript-eslint/utils";
import type { SourceFile } from "../model/project.js";
import { cachedReader } from "./files.js";
import { lazyLibrary } from "./lazy.js";
import { nestingProblemIn } from "./nesting.js";

export interface SourceProblem {
  readonly problem: string;
  readonly line?: number;
}

export type SourceResult = { readonly source: SourceFile } | SourceProblem;

/** A syntax tree weighs some twenty-five times its text. */
const CACHED_TEXT_BYTES = 4 * 1024 * 1024;

const oxc = lazyLibrary<typeof import("oxc-parser")>("oxc-parser");
const readParsed = cachedReader(CACHED_TEXT_BYTES, (text, path) => parseSource(path, text));

export function isScript(path: string): boolean {
  return /\.(?:[cm]?[jt]s|[jt]sx)$/i.test(path);
}

/** The parsed script at a path, or why there is none. */
export function readSource(path: string): SourceResult {
  if (!isScript(path)) return { problem: "It is not a JavaScript or TypeScript file." };
  const loaded = readParsed(path) ?? { problem: "It does not exist." };
  return "value" in loaded ? loaded.value : loaded;
}

/** Parses text as the kind of script that its path names. */
export function parseSource(path: string, text: string): SourceResult {
  const result = parseChecked(path, text);
  if ("problem" in result) return result;
  const comments = result.comments.map(({ value, start, end }) => ({ value, range: [start, end] as const }));
  return { source: { path, text, program: result.program as unknown as TSESTree.Program, comments } };
}

/** Why `parseSource` would refuse a text, at a third of its cost, since the tree is never handed over. */
export function syntaxProblemIn(path: string, text: string): SourceProblem | undefined {
  const result = parseChecked(path, text);
  return "problem" in result ? result : undefined;
}

function parseChecked(path: string, text: string): import("oxc-parser").ParseResult | SourceProblem {
  const problem = nestingProblemIn(text);
  if (problem) return { problem };
  let result = parse(path, text, "module");
  // Only CommonJS allows a top-level `return`, and a file's name seldom says which it is.
  if (result.errors.length > 0) {
    const asCommonJs = parse(path, text, "commonjs");
    if (asCommonJs.errors.length === 0) result = asCommonJs;
  }
  const [error] = result.errors;
  if (error) {
    const line = text.slice(0, error.labels[0]?.start ?? 0).split("\n").length;
    return { problem: `It has a syntax error: ${error.message}`, line };
  }
  return result;
}

function parse(path: string, text: string, sourceType: "module" | "commonjs"): import("oxc-parser").ParseResult {
  const lang = languageOf(path.toLowerCase());
  return oxc().parseSync(path, text, { lang, sourceType, range: true, astType: "ts", preserveParens: false });
}

function languageOf(path: string): "dts" | "ts" | "tsx" | "jsx" {
  if (/\.d\.[cm]?ts$/.test(path)) return "dts";
  if (path.endsWith("ts")) return "ts";
  return path.endsWith("tsx") ? "tsx" : "jsx";
}
