import { literalText } from "../../src/scenarios/declarations.js";
import type { Edit, Range, Report } from "./define.js";
import { stringLiteral, type Source } from "./editing.js";

const NAMES_SNAPSHOTS = /\.(?:to\w*(?:Matching|Match|Have)(?:Snapshot|Screenshot)|snapshot)\(/;

/** Puts `better` for `written`, if the range is a string literal that holds it once, or is that part of one. */
export function rewordLiteral(source: Source, range: Range, written: string, better: string): Edit[] | undefined {
  const found = source.getNodeByRangeIndex(range[0]);
  const node = found?.type === "TemplateElement" ? found.parent : found;
  if (node?.type !== "TemplateLiteral" && (node?.type !== "Literal" || typeof node.value !== "string"))
    return undefined;
  const quoted = (text: string): string => stringLiteral(source, text, source.text[node.range[0]]);
  if (node.range[0] === range[0]) {
    const parts = literalText(node)?.split(written);
    return parts?.length === 2 ? [{ range: node.range, text: quoted(parts.join(better)) }] : undefined;
  }
  return source.text.slice(...range) === written ? [{ range, text: quoted(better).slice(1, -1) }] : undefined;
}

/** Replaces a quoted field of a comment marker. */
export function rewordComment({ text }: Source, range: Range, better: string): Edit[] {
  const quote = /['`]/.exec(text.charAt(range[0]))?.[0] ?? '"';
  const escaped = better.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`).replaceAll("*/", "*\\/");
  return [{ range, text: quote + escaped + quote }];
}

/** The edits as a suggestion to write `better`. */
export function offer(edits: Edit[] | undefined, better: string): Pick<Report<"write">, "suggestion"> {
  return { suggestion: edits && { messageId: "write", data: { better }, edits } };
}

/** A stored snapshot is named after its test's title, so where there may be one a new spelling is only offered. */
export function fixOrOffer(
  source: Source,
  edits: Edit[] | undefined,
  better: string,
): Pick<Report<"write">, "fix" | "suggestion"> {
  return NAMES_SNAPSHOTS.test(source.text) ? offer(edits, better) : { fix: edits };
}

/** The rows of a table, and the tests of a suite, may each lead to the same report. */
export function withoutRepeats<Each extends Report>(reports: readonly Each[]): Each[] {
  const keyOf = ({ range, messageId, data }: Report): string => JSON.stringify([range, messageId, data]);
  return [...new Map(reports.map((report) => [keyOf(report), report])).values()];
}
