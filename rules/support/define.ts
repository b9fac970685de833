import type { TSESLint } from "@typescript-eslint/utils";
import type { Analysis } from "../../src/analysis.js";
import { relativePath } from "../../src/strategy/globs.js";
import type { StrategyProblem } from "../../src/strategy/strategy.js";
import type { Defect, Finding } from "../../src/verdicts/findings.js";
import { tightRange } from "../../src/verdicts/lines.js";
import { MESSAGES } from "../../src/verdicts/messages.js";
import { analysisOf, type Context } from "./linted-file.js";

export type Rule = TSESLint.RuleModule<string, []>;
export type Range = readonly [number, number];
export type Edit = TSESLint.RuleFix;

export interface Suggestion<MessageId extends string = string> {
  readonly messageId: MessageId;
  readonly data?: Readonly<Record<string, string>>;
  readonly edits: readonly Edit[];
}

export interface Report<MessageId extends string = string> {
  readonly range: Range;
  readonly messageId: MessageId;
  readonly data?: Readonly<Record<string, string>> | undefined;
  readonly fix?: readonly Edit[] | undefined;
  readonly suggestion?: Suggestion<MessageId> | undefined;
}

interface Definition<MessageId extends string> {
  readonly name: string;
  readonly description: string;
  readonly type?: "problem" | "suggestion";
  readonly fixable?: true;
  readonly hasSuggestions?: boolean;
  readonly messages: Readonly<Record<MessageId, string>>;
  check(analysis: Analysis, sourceCode: Context["sourceCode"]): Iterable<Report<NoInfer<MessageId>>>;
}

const DOCS = new URL("../../../docs/rules/", import.meta.url).href;

export function defineRule<MessageId extends string>(definition: Definition<MessageId>): Rule {
  const { name, description, type = "problem", fixable, hasSuggestions, messages } = definition;
  return {
    meta: {
      type,
      docs: { description, url: `${DOCS}${name}.md` },
      ...(fixable && { fixable: "code" }),
      ...(hasSuggestions && { hasSuggestions }),
      schema: [],
      messages: { ...messages, wrongStrategy: "{{file}}:{{line}}:{{column}}: {{message}}" },
    },
    // No listener is needed, and with none oxlint neither walks the tree nor, for a file without tests, builds it.
    create(context) {
      const analysis = analysisOf(context);
      const problem = analysis?.model && analysis.strategy.problem;
      if (problem) reportProblem(context, analysis, problem);
      else if (analysis) for (const found of definition.check(analysis, context.sourceCode)) report(context, found);
      return {};
    },
  };
}

const told = new WeakSet<Analysis>();

/** No verdict can be trusted under a wrong strategy, so the first rule to run says that, and the others nothing. */
function reportProblem(context: Context, analysis: Analysis, { file, line, column, message }: StrategyProblem): void {
  if (told.has(analysis)) return;
  told.add(analysis);
  const data = { file: relativePath(context.cwd, file), line: String(line), column: String(column), message };
  report(context, { range: [0, 0], messageId: "wrongStrategy", data });
}

function report(context: Context, { range, messageId, data = {}, fix, suggestion }: Report): void {
  const { sourceCode } = context;
  context.report({
    loc: { start: sourceCode.getLocFromIndex(range[0]), end: sourceCode.getLocFromIndex(range[1]) },
    messageId,
    data,
    fix: fix ? () => [...fix] : null,
    suggest: suggestion
      ? [{ messageId: suggestion.messageId, data: suggestion.data ?? {}, fix: () => [...suggestion.edits] }]
      : null,
  });
}

interface VerdictDefinition<Kind extends Defect, SuggestionId extends string> {
  readonly name: string;
  readonly description: string;
  readonly defect: Kind;
  readonly suggestions?: Readonly<Record<SuggestionId, string>>;
  suggest?(
    finding: Finding<Kind>,
    sourceCode: Context["sourceCode"],
    analysis: Analysis,
  ): Suggestion<NoInfer<SuggestionId>> | undefined;
}

/** A rule that reports one of the verdicts on whether a test can fail. */
export function defineVerdictRule<Kind extends Defect, SuggestionId extends string = never>(
  definition: VerdictDefinition<Kind, SuggestionId>,
): Rule {
  const { name, description, defect, suggestions } = definition;
  return defineRule<string>({
    name,
    description,
    hasSuggestions: suggestions !== undefined,
    messages: { ...MESSAGES[defect], ...suggestions },
    check: (analysis, sourceCode) =>
      analysis.findings(defect).map((finding) => ({
        range: tightRange(finding.node),
        messageId: finding.reason,
        data: finding.data,
        suggestion: definition.suggest?.(finding, sourceCode, analysis),
      })),
  });
}
