import type { SourceFile } from "../model/project.js";
import { homeOf } from "../model/sites.js";
import { readCommentMarkers } from "./comment-markers.js";
import type { Declared } from "./declarations.js";
import type { Marker, Range } from "./marker.js";
import { append } from "./multimap.js";

export interface AttachedMarker {
  readonly marker: Marker;
  /** Missing where it stands above what looks like a test, but was not recognised as one. */
  readonly owners: readonly Declared[] | undefined;
}

interface Placed {
  readonly declaration: Declared;
  readonly range: Range;
}

const COMMENTED_OUT_TEST = /^[ \t/*]*(?:await\s+)?[xf]?(?:it|test|describe)(?:\.\w+)*\s*\(\s*["'`]/m;
const CALL_PREFIX = /(?:(?:await|void|return)\s+)?/y;
const TITLED_CALL =
  /(?!(?:before|after)|.*\.(?:mock|log|before\w*|after\w*)\()[\w$.]+(?:\([^()]*\))?\s*\(\s*["'`].*["'`]\s*,/y;
const GROUPING = /^(?:For|If|While|Block|Try)\w*Statement$/;

/** The comment markers of a file, each with the tests and suites that it stands above, beside or inside. */
export function attachedMarkers(file: SourceFile, declarations: readonly Declared[]): AttachedMarker[] {
  const { text } = file;
  if (!text.includes("@acceptance")) return [];
  const calls = declarations.flatMap((declaration) =>
    [...declaration.sites, ...declaration.marks]
      .filter(({ frame }) => frame.file.path === file.path)
      .map(({ node }): Placed => ({ declaration, range: node.range })),
  );
  const homes = declarations.flatMap((declaration): Placed[] => {
    const { frame, node } = homeOf(declaration);
    return frame.file.path === file.path ? [{ declaration, range: node.range }] : [];
  });
  const byStart = new Map<number, Declared[]>();
  for (const { declaration, range } of calls) append(byStart, range[0], declaration);

  function ownersOf([start, end]: Range, next: number): Declared[] | undefined {
    const lineStart = text.lastIndexOf("\n", start) + 1;
    const followsCode = /[)}{;]\s*(?:\/\/|\/\*+)\s*$/.test(text.slice(lineStart, start));
    const beside = followsCode ? homes.filter(({ range }) => range.some((at) => lineStart <= at && at <= start)) : [];
    if (beside.length > 0) return innermost(beside);
    if (COMMENTED_OUT_TEST.test(text.slice(end, next))) return [];

    CALL_PREFIX.lastIndex = TITLED_CALL.lastIndex = next;
    const below = byStart.get(next + (CALL_PREFIX.exec(text)?.[0].length ?? 0));
    if (below) return below;
    const groupEnd = groupAt(file.program, next) ?? next;
    const grouped = calls.filter(({ range }) => next <= range[0] && range[1] <= groupEnd);
    if (grouped.length > 0) return grouped.map(({ declaration }) => declaration);
    const around = homes.filter(
      ({ declaration, range }) => declaration.kind === "test" && range[0] < start && end < range[1],
    );
    if (around.length > 0) return innermost(around);
    return TITLED_CALL.test(text) ? undefined : [];
  }

  return runsOf(file).flatMap(({ range, next }) =>
    readCommentMarkers(text.slice(...range), range[0]).map((marker) => ({
      marker,
      owners: ownersOf(marker.range, next),
    })),
  );
}

function innermost(candidates: readonly Placed[]): Declared[] {
  const start = candidates.reduce((last, { range }) => Math.max(last, range[0]), 0);
  return candidates.filter(({ range }) => range[0] === start).map(({ declaration }) => declaration);
}

/** Block comments and runs of line comments, each with the place of the code that follows it. */
function runsOf({ text, comments }: SourceFile): { range: Range; next: number }[] {
  const runs: { range: Range; next: number }[] = [];
  const space = /\s*/y;
  for (const { range } of comments.toReversed()) {
    space.lastIndex = range[1];
    const gap = space.exec(text)?.[0] ?? "";
    const after = range[1] + gap.length;
    const following = runs.at(-1);
    if (following?.range[0] !== after) {
      runs.push({ range, next: after });
    } else if (text.startsWith("//", range[0]) && text.startsWith("//", after) && startsLine(text, range[0])) {
      following.range = [range[0], following.range[1]];
    } else {
      runs.push({ range, next: following.next });
    }
  }
  return runs.reverse();
}

function startsLine(text: string, at: number): boolean {
  return text.slice(text.lastIndexOf("\n", at) + 1, at).trim() === "";
}

/** The end of the loop, condition or block that starts at `at`. */
function groupAt(node: object, at: number): number | undefined {
  const { type, range } = node as { type?: string; range?: Range };
  if (range && type !== "Program" && (at < range[0] || at >= range[1])) return undefined;
  if (range?.[0] === at && GROUPING.test(type ?? "")) return range[1];
  for (const [key, child] of Object.entries(node)) {
    if (typeof child !== "object" || child === null || /^(?:parent|loc|range|tokens|comments)$/.test(key)) continue;
    const end = groupAt(child as object, at);
    if (end !== undefined) return end;
  }
  return undefined;
}
