import type { ESLint, Linter, Rule } from "eslint";

/*
 * An ESLint formatter for reviewdog. The two count differently: ESLint in UTF-16 units after any byte-order mark, with
 * every JavaScript line terminator; reviewdog in the bytes of the file, with the lines that git sees.
 */

interface Position {
  readonly line: number;
  readonly column: number;
}

interface Range {
  readonly start: Position;
  readonly end: Position;
}

export interface Diagnostic {
  readonly message: string;
  readonly severity: "ERROR" | "WARNING";
  readonly location: { readonly path: string; readonly range?: Range };
  readonly code?: { readonly value: string; readonly url?: string };
  readonly suggestions?: readonly { readonly range: Range; readonly text: string }[];
}

export default function format(results: ESLint.LintResult[], { rulesMeta }: ESLint.LintResultData): string {
  const diagnostics = results.flatMap(({ filePath, messages, source, output }) => {
    // After `--fix`, the remaining messages are about the output.
    const text = new Text(output ?? source ?? "");
    return messages.map((message) => diagnosticOf(message, filePath, text, rulesMeta));
  });
  return JSON.stringify({ source: { name: "eslint" }, diagnostics });
}

function diagnosticOf(
  found: Linter.LintMessage,
  path: string,
  text: Text,
  rulesMeta: ESLint.LintResultData["rulesMeta"],
): Diagnostic {
  const { message, severity, ruleId, line, column, endLine = line, endColumn = column } = found;
  const edit = found.fix ?? found.suggestions?.[0]?.fix;
  const url = ruleId && rulesMeta[ruleId]?.docs?.url;
  return {
    message,
    severity: severity === 2 ? "ERROR" : "WARNING",
    location: {
      path,
      ...(line > 0 && { range: text.range([text.offsetAt(line, column), text.offsetAt(endLine, endColumn)]) }),
    },
    // A link to a page on the CI machine's disk would lead nowhere.
    ...(ruleId && { code: { value: ruleId, ...(url?.startsWith("http") && { url }) } }),
    ...(edit && { suggestions: [{ range: text.range(edit.range), text: edit.text }] }),
  };
}

/** Offsets are ESLint's, so the byte-order mark is at -1. */
class Text {
  readonly #mark: number;
  readonly #eslintLines: readonly number[];
  readonly #gitLines: readonly number[];

  constructor(private readonly content: string) {
    this.#mark = content.startsWith("\uFEFF") ? 1 : 0;
    this.#eslintLines = lineStarts(content.slice(this.#mark), /\r\n|[\r\n\u2028\u2029]/g);
    this.#gitLines = lineStarts(content, /\n/g);
  }

  offsetAt(line: number, column: number): number {
    return (this.#eslintLines[line - 1] ?? this.content.length) + Math.max(column - 1, 0);
  }

  range([start, end]: Rule.Fix["range"]): Range {
    return { start: this.#position(start + this.#mark), end: this.#position(end + this.#mark) };
  }

  #position(index: number): Position {
    let [line, after] = [0, this.#gitLines.length];
    while (after - line > 1) {
      const middle = (line + after) >> 1;
      if ((this.#gitLines[middle] ?? 0) <= index) line = middle;
      else after = middle;
    }
    return { line: line + 1, column: Buffer.byteLength(this.content.slice(this.#gitLines[line], index)) + 1 };
  }
}

function lineStarts(text: string, lineEnd: RegExp): number[] {
  return [0, ...Array.from(text.matchAll(lineEnd), (match) => match.index + match[0].length)];
}
