import { basename } from "node:path";
import { escape } from "minimatch";
import type { Runner } from "../../model/tests.js";
import { GAP } from "../../scenarios/evaluate.js";
import { QUOTE, type Candidate } from "./candidates.js";

/** The titles that make up one name of a test. */
export type Name = readonly string[];

export interface RunnerSyntax {
  /** The kinds of test that it runs. */
  readonly contexts: readonly Runner["context"][];
  readonly ignoresCase?: true;
  /** Each name that it tries a pattern on. The most exact comes first. */
  namesOf(candidate: Candidate): Name[];
  /** What stands before, between and after the titles of a name, as patterns. */
  readonly frame: readonly [start: string, separator: string, end: string];
  filter(pattern: string): string;
  /** `others` are the project's other test files. All are relative. */
  files(chosen: readonly string[], others: readonly string[]): string[];
}

const SINCE_NODE_22 = Number.parseInt(process.versions.node) >= 22;
const PLAYWRIGHT_TAGS = String.raw`(?: @\S+)*`;

const fullName = ({ titles }: Candidate): Name[] => [titles];
const asOperand = (file: string): string => (file.startsWith("-") ? `./${file}` : file);

export const RUNNERS = {
  vitest: {
    contexts: ["done-or-context", "unknown"],
    namesOf: fullName,
    frame: ["^ ?", " (?:> )?", "$"],
    filter: (pattern) => `--testNamePattern=${pattern}`,
    // It runs each file whose path contains an argument.
    files: (chosen, others) => [
      ...others
        .filter((other) => chosen.some((file) => other.toLowerCase().includes(file.toLowerCase())))
        .map((other) => `--exclude=${escape(other, { magicalBraces: true })}`),
      ...chosen.map(asOperand),
    ],
  },
  jest: {
    contexts: ["done-or-context", "unknown"],
    ignoresCase: true,
    namesOf: fullName,
    frame: ["^", " ", "$"],
    filter: (pattern) => `--testNamePattern=${pattern}`,
    files: (chosen) => ["--runTestsByPath", ...chosen.map(asOperand)],
  },
  playwright: {
    contexts: ["playwright", "unknown"],
    namesOf: ({ path, titles }) => [[basename(path), ...titles]],
    // Its name starts with the project and the file's folder, and each title is followed by its tags.
    frame: [String.raw`(?:^|[ /\\])`, `${PLAYWRIGHT_TAGS} `, `${PLAYWRIGHT_TAGS}$`],
    // Without the slashes it ignores case.
    filter: (pattern) => `--grep=/${pattern}/`,
    // Its arguments are patterns for an absolute path.
    files: (chosen) => chosen.map((file) => `/${patternOf(file.replace(/^(?:\.\.\/)+/, ""))}$`),
  },
  node: {
    contexts: ["node", "unknown"],
    namesOf: ({ titles }) => [
      // Node 20 tries each title alone.
      ...(SINCE_NODE_22 ? [titles] : []),
      ...titles.toReversed().map((title) => [title]),
    ],
    frame: ["^", " ", "$"],
    filter: (pattern) => `--test-name-pattern=${pattern}`,
    // From Node 22 on, its arguments are globs.
    files: (chosen) =>
      chosen.map((file) => asOperand(SINCE_NODE_22 ? escape(file, { windowsPathsNoEscape: true }) : file)),
  },
} satisfies Record<string, RunnerSyntax>;

/** A pattern for exactly this text, on one line. */
function patternOf(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]|\0+|[\p{Cc}\u2028\u2029]/gu, (sign) => {
    if (sign.startsWith(GAP)) return "[^]*";
    if (sign === QUOTE) return "'?";
    return /[!-~]/.test(sign) ? `\\${sign}` : `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

export function patternFor({ frame: [start, separator, end] }: RunnerSyntax, names: readonly Name[]): string {
  const choices = new Set(names.map((name) => name.map(patternOf).join(separator)));
  return `${start}(?:${[...choices].join("|")})${end}`;
}

/** One word for a POSIX shell, or for `xargs`. */
export function shellWord(text: string): string {
  return /^[\w./:=@-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
