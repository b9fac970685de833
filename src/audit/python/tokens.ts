export interface Token {
  /** A `group` is a pair of brackets with all that they hold. */
  readonly kind: "name" | "number" | "symbol" | "string" | "group";
  /** A string's prefix and quotes are part of it. For a group, its opening bracket. */
  readonly text: string;
  readonly line: number;
  readonly start: number;
  end: number;
  readonly children?: Token[];
}

export interface LogicalLine {
  readonly indent: number;
  readonly tokens: Token[];
}

export class ScanError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** CPython's own limit for brackets. It also bounds every recursion over tokens. */
export const MAX_NESTING = 200;
const TAB_WIDTH = 8;
const CLOSERS: Partial<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const STRING_OPENING = /([rbuft]{0,2})("""|'''|"|')/iy;
const TOKEN =
  /([ \t\f\uFEFF]+|#[^\r\n]*)|(\\?(?:\r\n?|\n))|([\p{ID_Start}_]\p{ID_Continue}*)|(\d[\w.]*)|(?:[-+*/%&|^@<>=!:]=|[^])/uy;

/** Python's logical lines: no comments, and continued lines joined. Throws a `ScanError`. */
export function logicalLinesOf(text: string): LogicalLine[] {
  const lines: LogicalLine[] = [];
  const open: Token[] = [];
  let tokens: Token[] = [];
  let line = 1;
  let lineStart = 0;

  for (let start = 0, end; start < text.length; start = end) {
    const stringEnd = endOfString(text, start, line, 0);
    TOKEN.lastIndex = start;
    const [lexeme = "", blank, lineBreak, name, number] =
      stringEnd === undefined ? (TOKEN.exec(text) ?? []) : [text.slice(start, stringEnd)];
    end = start + lexeme.length;
    if (blank) continue;
    if (lineBreak) {
      line++;
      lineStart = end;
      if (open.length === 0 && lineBreak[0] !== "\\") tokens = [];
      continue;
    }
    if (lexeme === "\0") throw new ScanError("It is not UTF-8 text.", line);
    if (lexeme === ")" || lexeme === "]" || lexeme === "}") {
      const group = open.pop();
      if (!group || CLOSERS[group.text] !== lexeme) throw new ScanError(`This \`${lexeme}\` closes nothing.`, line);
      group.end = end;
      continue;
    }

    const children = lexeme.length === 1 && CLOSERS[lexeme] ? [] : undefined;
    const kind = stringEnd ? "string" : children ? "group" : name ? "name" : number ? "number" : "symbol";
    const token: Token = { kind, text: lexeme, line, start, end, children };
    if (tokens.length === 0) lines.push({ indent: widthOf(text.slice(lineStart, start)), tokens });
    (open.at(-1)?.children ?? tokens).push(token);
    if (children && open.push(token) > MAX_NESTING) throw new ScanError("Brackets are nested too deeply.", line);
    if (stringEnd) line += lexeme.match(/\r\n?|\n/g)?.length ?? 0;
  }

  const unclosed = open.at(-1);
  if (unclosed) throw new ScanError(`This \`${unclosed.text}\` is never closed.`, unclosed.line);
  return lines;
}

function widthOf(indentation: string): number {
  let width = 0;
  for (const character of indentation) {
    if (character === "\t") width += TAB_WIDTH - (width % TAB_WIDTH);
    else if (character === " ") width++;
  }
  return width;
}

/** Nothing if no string starts here. */
function endOfString(text: string, start: number, line: number, nesting: number): number | undefined {
  STRING_OPENING.lastIndex = start;
  const [opening, prefix = "", quote = ""] = STRING_OPENING.exec(text) ?? [];
  if (!opening) return undefined;
  if (nesting > MAX_NESTING) throw new ScanError("Strings are nested too deeply.", line);
  const interpolates = /[ft]/i.test(prefix);

  for (let index = start + opening.length; index < text.length; index++) {
    const character = text[index];
    if (text.startsWith(quote, index)) return index + quote.length;
    if (character === "\\") {
      if (text.startsWith("\r\n", index + 1)) index += 2;
      else if (!interpolates || text[index + 1] !== "{") index++;
    } else if (interpolates && character === "{") {
      index = text[index + 1] === "{" ? index + 1 : endOfExpression(text, index + 1, line, nesting);
    } else if (quote.length === 1 && (character === "\n" || character === "\r")) {
      break;
    }
  }
  throw new ScanError("This string is never closed.", line);
}

/** The `}` or `:` that ends an f-string's expression, which since Python 3.12 may reuse the string's own quotes. */
function endOfExpression(text: string, start: number, line: number, nesting: number): number {
  let brackets = 0;
  let index = start;
  while (index < text.length) {
    const stringEnd = endOfString(text, index, line, nesting + 1);
    if (stringEnd !== undefined) {
      index = stringEnd;
      continue;
    }
    const character = text.charAt(index);
    if (brackets === 0 && (character === "}" || character === ":")) break;
    if (CLOSERS[character]) brackets++;
    else if (")]}".includes(character)) brackets--;
    TOKEN.lastIndex = index;
    index += TOKEN.exec(text)?.[0].length ?? 1;
  }
  return index;
}

/** The runs of tokens between each `separator`. */
export function splitAt(tokens: readonly Token[], separator: string): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === separator) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}

/** The tokens written together, as for a dotted name. */
export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join("");
}
