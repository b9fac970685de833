import type { SourceFile } from "../src/model/project.js";
import { defineRule } from "./support/define.js";

type Comment = SourceFile["comments"][number];

const MENTION = /(?:istanbul|[cv]8)\s+ignore|node:coverage/;
const DIRECTIVE =
  /^[\s*!]*(?:@preserve\s+)?(istanbul|[cv]8|node:coverage)\s+(?:ignore\s+(?:next|if|else|file|start)|disable)\b([^]*)/;
const FOR_A_TOOL = /^[\s*!]*(?:eslint|oxlint|biome-|prettier-|@ts-)/;

export default defineRule({
  name: "require-coverage-ignore-reason",
  description: "Require a reason on each comment that hides code from coverage",
  type: "suggestion",
  messages: {
    inside: "This hides code from coverage without saying why. Add the reason after ` -- `.",
    // Node reads its directive only if nothing else is in the comment.
    beside: "This hides code from coverage without saying why. Add the reason in a comment beside it.",
  },
  check(analysis) {
    const { file } = analysis;
    if (!MENTION.test(file.text) || analysis.isIgnored) return [];
    return file.comments.flatMap((comment, index, all) => {
      const [, tool, rest] = DIRECTIVE.exec(comment.value) ?? [];
      if (rest === undefined || hasWords(rest) || isExplained(file, comment, all[index - 1], all[index + 1])) return [];
      return [{ range: comment.range, messageId: tool === "node:coverage" ? "beside" : "inside" } as const];
    });
  },
});

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text.replace(/@preserve|^\s*\d+\s+lines?\b/g, ""));
}

/** By a comment after it on its line, or by one on the line above that is not the code's own documentation. */
function isExplained({ text }: SourceFile, { range }: Comment, before?: Comment, after?: Comment): boolean {
  const isRemark = ({ value }: Comment): boolean => hasWords(value) && !MENTION.test(value) && !FOR_A_TOOL.test(value);
  if (after && /^[ \t]*$/.test(text.slice(range[1], after.range[0])) && isRemark(after)) return true;
  if (!before || !isRemark(before) || before.value.startsWith("*")) return false;
  const startsLine = text.slice(text.lastIndexOf("\n", before.range[0]) + 1, before.range[0]).trim() === "";
  return startsLine && /^[ \t]*(?:\r?\n[ \t]*)?$/.test(text.slice(before.range[1], range[0]));
}
