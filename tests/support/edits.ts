import parser from "@typescript-eslint/parser";
import { Linter, type Rule } from "eslint";
import plugin from "../../src/index.js";

/** One fix or suggestion, applied to the file on its own. */
export interface Outcome {
  readonly message: Linter.LintMessage;
  readonly text: string;
  /** Each way in which the edit is not a clean mend. */
  readonly faults: string[];
}

const CONFIG: Linter.Config[] = [
  {
    files: ["**/*.{js,jsx,cjs,mjs,ts,tsx,cts,mts}"],
    languageOptions: { parser },
    linterOptions: { noInlineConfig: true },
  },
  plugin.configs.strict,
];

const ALWAYS_IN_SCOPE = new Set(["Error", "Object", "Promise"]);

/** A report apart from its place, which an edit can move. */
function gistOf({ ruleId, message }: Linter.LintMessage): string {
  return `${ruleId}: ${message.replace(/line \d+/, "line …")}`;
}

function read(root: string, path: string, text: string) {
  const linter = new Linter({ cwd: root });
  const all = linter.verify(text, CONFIG, path);
  const code = linter.getSourceCode();
  const messages = all.filter(({ ruleId }) => ruleId);
  return {
    error: all.find(({ fatal }) => fatal)?.message,
    messages,
    count: (like: Linter.LintMessage) => messages.filter((each) => gistOf(each) === gistOf(like)).length,
    comments: code?.getAllComments().map(({ value }) => value) ?? [],
    undeclared: code?.scopeManager.globalScope?.through.map(({ identifier }) => identifier.name) ?? [],
  };
}

function editsOf({ fix, suggestions = [] }: Linter.LintMessage): Rule.Fix[] {
  return [...(fix ? [fix] : []), ...suggestions.map((suggestion) => suggestion.fix)];
}

export function applyEdit(text: string, { range: [start, end], text: replacement }: Rule.Fix): string {
  const offset = text.startsWith("\uFEFF") ? 1 : 0;
  return text.slice(0, start + offset) + replacement + text.slice(end + offset);
}

const mixesLineEnds = (text: string): boolean => text.includes("\r\n") && /(?<!\r)\n/.test(text);

/** Lints a file of the project at `root`, and tries each edit that the rules offer. */
export function tryEdits(root: string, path: string, original: string): { reports: number; outcomes: Outcome[] } {
  const before = read(root, path, original);
  const outcomes = before.messages.flatMap((message) =>
    editsOf(message).map((edit) => {
      const text = applyEdit(original, edit);
      const after = read(root, path, text);
      if (after.error) return { message, text, faults: [`does not parse: ${after.error}`] };
      const faults = [
        ...(after.count(message) < before.count(message) ? [] : ["does not clear its report"]),
        ...after.messages
          .filter((each) => after.count(each) > before.count(each))
          .map((each) => `adds ${gistOf(each)}`),
        ...(after.comments.length < before.comments.length ? ["loses a comment"] : []),
        ...(mixesLineEnds(text) && !mixesLineEnds(original) ? ["mixes line ends"] : []),
        ...after.undeclared
          .filter((name) => !before.undeclared.includes(name) && !ALWAYS_IN_SCOPE.has(name))
          .map((name) => `uses ${name}, which is not in scope`),
      ];
      return { message, text, faults };
    }),
  );
  return { reports: before.messages.length, outcomes };
}
