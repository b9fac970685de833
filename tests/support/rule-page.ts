/*
 * How a page in docs/rules gives its examples:
 *
 * - Each JavaScript or TypeScript block under `## Incorrect` or `## Correct` is one example.
 * - A block whose first line is a comment holding only a path (`// tests/unit/cart.test.ts`, `// test-strategy.json`,
 *   `<!-- specs/cart/spec.md -->`) is that file. An example without one is `tests/example.test.*`.
 * - Any other named block is a file of the project, for all the examples that follow it.
 * - A relative import of a file that the page does not show gets an empty one, since the rules are silent on what
 *   cannot be resolved.
 */
import { posix } from "node:path";
import MarkdownIt from "markdown-it";

export interface Example {
  readonly verdict: "Incorrect" | "Correct";
  readonly line: number;
  readonly path: string;
  /** The whole project, with the example in it. */
  readonly files: Record<string, string>;
}

const FILE_NAME = /^(?:\/\/|#|<!--) (\S+\.\w+)(?: -->)?\n/;
const RELATIVE_IMPORT = /(?<=(?:from |(?:import|require|mock)\()")\.\.?\/[^"]+/g;

export function examplesOn(page: string): Example[] {
  const examples: Example[] = [];
  const project: Record<string, string> = {};
  const tokens = new MarkdownIt().parse(page, {});
  let section = "";
  for (const [index, { type, tag, info, content, map }] of tokens.entries()) {
    if (type === "heading_open" && tag === "h2") section = tokens[index + 1]?.content ?? "";
    if (type !== "fence") continue;
    const name = FILE_NAME.exec(content)?.[1];
    const text = content.replace(FILE_NAME, "");
    if ((section === "Incorrect" || section === "Correct") && /^[jt]sx?$/.test(info)) {
      const path = name ?? `tests/example.test.${info}`;
      const files = withImportedFiles({ ...project, [path]: text });
      examples.push({ verdict: section, line: (map?.[0] ?? 0) + 1, path, files });
    } else if (name) project[name] = text;
  }
  return examples;
}

function withImportedFiles(files: Record<string, string>): Record<string, string> {
  const stem = (path: string): string => path.replace(/\.[cm]?[jt]sx?$/, "");
  const shown = Object.keys(files).map(stem);
  const missing = Object.entries(files)
    .flatMap(([path, text]) => [...text.matchAll(RELATIVE_IMPORT)].map(([to]) => posix.join(path, "..", to)))
    .filter((path) => !shown.includes(stem(path)));
  return { ...Object.fromEntries(missing.map((path) => [posix.extname(path) ? path : `${path}.ts`, ""])), ...files };
}
