import { resolve } from "node:path";
import type { TSESLint } from "@typescript-eslint/utils";
import { Analysis } from "../../src/analysis.js";
import { openProject } from "../../src/project/project.js";
import { strategyFor } from "../../src/strategy/load.js";
import type { Strategy } from "../../src/strategy/strategy.js";

export type Context = Readonly<TSESLint.RuleContext<string, []>>;

// Keyed on the tree, since oxlint gives every file the same `context` and `sourceCode`.
const analyses = new WeakMap<object, Analysis>();

/** The analysis that all rules share. Markdown, JSON and other languages have none. */
export function analysisOf(context: Context): Analysis | undefined {
  const { sourceCode } = context;
  const program = sourceCode.ast;
  if (program.type !== "Program") return undefined;
  let analysis = analyses.get(program);
  if (!analysis) {
    const path = resolve(context.cwd, context.physicalFilename);
    const { text } = sourceCode;
    let strategy: Strategy | undefined;
    const file = {
      path,
      text,
      program,
      // oxlint builds its comments only when asked.
      get comments() {
        return sourceCode.getAllComments();
      },
    };
    analysis = new Analysis(file, () => (strategy ??= strategyFor(path)), openProject);
    analyses.set(program, analysis);
  }
  return analysis;
}
