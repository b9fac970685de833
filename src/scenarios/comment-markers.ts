import { type Marker, type MarkerArgument, markerFrom } from "./marker.js";

const OPENING = /(?<![\w`@.])@acceptance[ \t]*\(/g;
/** A string ends at its closing quote, or at the next marker if it has none. */
const STRING = ['""', "''", "``", "“”"]
  .map(([open, close]) => String.raw`${open}(?:(?!@acceptance\()[^${close}\\]|\\[^]){0,2000}${close}`)
  .join("|");
const ARGUMENT = new RegExp(String.raw`\s*(?:([\w$]+)\s*[=:]\s*)?(${STRING})\s*(?:,|(?=\)))`, "dy");
const CLOSING = /\s*\)/y;
const END_OF_REMARK = /[ \t]*(?:$|[\r\n@])/y;
const PLACEHOLDER = /^(?:…|\.{3}|<.*>)$/;

/**
 * The `@acceptance(…)` markers in the source of a block comment, or of a run of `//` comments, that starts at `offset`.
 * A marker starts a line or follows another. After other words, it counts only if it is whole and ends the line.
 */
export function readCommentMarkers(comment: string, offset: number): Marker[] {
  if (!comment.includes("@acceptance")) return [];
  const text = blankDelimiters(comment);
  const markers: Marker[] = [];
  let scanned = 0;
  let before = "";
  for (const { index: start, 0: opening } of text.matchAll(OPENING)) {
    if (start < scanned) continue;
    const gap = text.slice(scanned, start);
    before = gap.includes("\n") ? gap.slice(gap.lastIndexOf("\n") + 1) : before.slice(-80) + gap;
    const { marker, end } = readMarker(text, start, start + opening.length, offset);
    scanned = end;
    if (/^[\s,;-]*$/.test(before) || endsRemark(marker, before, matchAt(END_OF_REMARK, text, end) !== null)) {
      markers.push(marker);
      before = "";
    }
  }
  return markers;
}

function endsRemark(marker: Marker, before: string, endsLine: boolean): boolean {
  // A second comment sign means that the marker was commented out with its test.
  if (marker.problem || !endsLine || /(?:^|\s)\/[/*]/.test(before)) return false;
  return !PLACEHOLDER.test(marker.scenario.text) && !/(?:\be\.g\.|example|\blike(?: this)?)[:,]?\s*$/i.test(before);
}

/** Spaces stand in for the comment's own signs, so that places stay as they are. */
function blankDelimiters(comment: string): string {
  const delimiters = comment.startsWith("//") ? /^[ \t]*\/\/+/gm : /^\/\*+|\*\/$|(?<=\n)[ \t]*\*+(?!\/$)/g;
  return comment.replace(delimiters, (signs) => " ".repeat(signs.length));
}

function readMarker(text: string, start: number, from: number, offset: number): { marker: Marker; end: number } {
  const given: MarkerArgument[] = [];
  let end = from;
  for (let match; (match = matchAt(ARGUMENT, text, end)); end += match[0].length) {
    const [, name, quoted = ""] = match;
    const rangeOf = (group: number): [number, number] => {
      const [first = 0, last = 0] = match.indices?.[group] ?? [];
      return [offset + first, offset + last];
    };
    given.push({
      name: name ? { text: name, range: rangeOf(1) } : undefined,
      text: unquote(quoted),
      range: rangeOf(2),
    });
  }
  const closing = matchAt(CLOSING, text, end);
  if (closing) {
    end += closing[0].length;
    return { marker: markerFrom("comment", [offset + start, offset + end], given), end };
  }
  end += matchAt(/(?:(?!@acceptance)[^\r\n)])*\)?/y, text, end)?.[0].trimEnd().length ?? 0;
  const range = [offset + start, offset + end] as const;
  return { marker: { form: "comment", range, problem: { kind: "malformed", range } }, end };
}

function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\s+/g, (space) => (space.includes("\n") ? " " : space))
    .replace(/\\(["'`\\/])/g, "$1");
}

function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}
