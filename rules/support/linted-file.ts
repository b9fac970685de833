import { resolve } from "node:path";
import type { TSESLint } from "@typescript-eslint/utils";
import { Analysis } from "../../src/analysis.js";
import type { SourceFile } from "../../src/model/project.js";
import { projectForLint } from "../../src/project/batch.js";
import { strategyFor } from "../../src/strategy/load.js";
import type { Strategy } from "../../src/strategy/strategy.js";

export type Context = Readonly<TSESLint.RuleContext<string, []>>;

/** One lint of one file. */
interface Lint {
  readonly name: string;
  readonly analysis: Analysis;
  /** The rules that have had their turn. */
  readonly served: Set<string>;
}

const lints = new WeakMap<object, Lint>();

/** The analysis that all rules share. Markdown, JSON and other languages have no scopes, and get none. */
export function analysisOf(context: Context): Analysis | undefined {
  const { sourceCode, physicalFilename: name, id } = context;
  let lint = lints.get(sourceCode);
  // oxlint gives every lint the same `sourceCode`, and the tree cannot be the key, as it builds that only when asked.
  if (!lint || lint.served.has(id) || lint.name !== name || lint.analysis.file.text !== sourceCode.text) {
    if (!("scopeManager" in sourceCode)) return undefined;
    const file = new LintedFile(resolve(context.cwd, name), sourceCode);
    let strategy: Strategy | undefined;
    const analysis = new Analysis(file, () => (strategy ??= strategyFor(file.path)), projectForLint);
    lints.set(sourceCode, (lint = { name, analysis, served: new Set() }));
  }
  lint.served.add(id);
  return lint.analysis;
}

class LintedFile implements SourceFile {
  readonly text: string;

  constructor(
    readonly path: string,
    private readonly source: Context["sourceCode"],
  ) {
    this.text = source.text;
  }

  get program(): SourceFile["program"] {
    return this.source.ast;
  }

  get comments(): SourceFile["comments"] {
    return this.source.getAllComments();
  }
}
