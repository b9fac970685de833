import type { default as createParser, MarkdownIt, Token } from "markdown-it";
import { lazyLibrary } from "../../project/lazy.js";
import { collapseSpaces } from "../titles.js";

export interface Heading {
  readonly kind: "heading";
  readonly line: number;
  readonly level: number;
  readonly source: string;
  /** Written with a line of `-` or `=` below it, and not with `#`. */
  readonly underlined: boolean;
}

export interface ListItem {
  readonly kind: "item";
  readonly line: number;
  /** Greater for an item that is nested in another. */
  readonly depth: number;
  /** Absent for a bullet. */
  readonly number?: number;
  readonly source: string;
}

export interface Table {
  readonly kind: "table";
  readonly line: number;
  /** The header comes first. */
  readonly rows: { readonly line: number; readonly cells: string[] }[];
}

export type Block =
  Heading | ListItem | Table | { readonly kind: "text"; readonly line: number; readonly source: string };

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n(?:[^]*?\n)??(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/;
/** A Mac types one where Option is still held from the `#`. */
const HARD_SPACE_IN_HEADING = /^(#{1,6})\u00a0/gm;
const HEADING_ID = / \{#[\w-]+\}$/;
const MAY_BE_FORMATTED = /[`*~[\\&<]|(?<![a-z\d])_/i;
const INVISIBLE_HTML = /^<(?:!--|\/?(?:a|b|i|em|strong|code|kbd|span|sub|sup)[\s>])/i;

const library = lazyLibrary<typeof createParser>("markdown-it");
let parser: MarkdownIt | undefined;

function markdown(): MarkdownIt {
  if (!parser) {
    parser = library()({ html: true });
    // Inline rules cost the most, and only titles and cells need them.
    parser.core.ruler.enableOnly(["normalize", "block"]);
  }
  return parser;
}

/** A document's blocks in order, without front matter, code, HTML and quotations. */
export function blocksOf(text: string): Block[] {
  const body = text
    .replace(FRONT_MATTER, (frontMatter) => frontMatter.replace(/[^\n]+/g, ""))
    .replace(HARD_SPACE_IN_HEADING, "$1 ");
  const tokens = markdown().parse(body, {});
  const blocks: Block[] = [];
  let rows: Table["rows"] = [];
  let quotations = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.tag === "blockquote") quotations += token.nesting;
    if (quotations > 0) continue;
    const line = (token.map?.[0] ?? 0) + 1;
    const source = tokens[index + 1]?.content ?? "";
    switch (token.type) {
      case "heading_open":
        blocks.push({
          kind: "heading",
          line,
          source: source.replace(HEADING_ID, ""),
          level: Number(token.tag[1]),
          underlined: token.markup[0] !== "#",
        });
        break;
      case "paragraph_open":
        blocks.push({ kind: "text", line, source });
        break;
      case "list_item_open": {
        const number = token.info ? Number(token.info) : undefined;
        blocks.push({ kind: "item", line, depth: token.level, number, source: tokens[index + 2]?.content ?? "" });
        break;
      }
      case "table_open":
        rows = [];
        blocks.push({ kind: "table", line, rows });
        break;
      case "tr_open":
        rows.push({ line, cells: [] });
        break;
      case "th_open":
      case "td_open":
        rows.at(-1)?.cells.push(source);
    }
  }
  return blocks;
}

/** Inline Markdown as a reader sees it, with its spacing untouched. */
export function withoutFormatting(source: string): string {
  if (!MAY_BE_FORMATTED.test(source)) return source;
  const tokens: Token[] = [];
  markdown().inline.parse(source, markdown(), {}, tokens);
  return tokens.map(visibleText).join("");
}

export function plainText(source: string): string {
  return collapseSpaces(withoutFormatting(source));
}

function visibleText({ type, content }: Token): string {
  if (type.endsWith("break")) return " ";
  if (type !== "html_inline") return content;
  if (/^<br\b/i.test(content)) return " ";
  // An author who writes `Array<string>` or `<id>` in a title means text.
  return INVISIBLE_HTML.test(content) ? "" : content;
}
