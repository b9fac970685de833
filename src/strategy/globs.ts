import { posix, win32 } from "node:path";
import type { Minimatch } from "minimatch";
import { lazyLibrary } from "../project/lazy.js";

/** Patterns for files, with the folder that they are relative to. */
export interface Globs {
  readonly base: string;
  readonly patterns: readonly string[];
  /** The pattern that matches this absolute path, unless one that starts with `!` does too. */
  match(file: string): string | undefined;
}

const minimatch = lazyLibrary<typeof import("minimatch")>("minimatch");

const WINDOWS_PATH = /^(?:[a-z]:|\\\\)/i;
const GLOB_SYNTAX = /[*?[{]|[+@!]\(/;

/** The way from a folder to a file, with forward slashes on every platform. */
export function relativePath(base: string, file: string): string {
  if (WINDOWS_PATH.test(base)) return win32.relative(base, file).replaceAll("\\", "/");
  return file.startsWith(base) && file[base.length] === "/" ? file.slice(base.length + 1) : posix.relative(base, file);
}

export function globsOf(base: string, patterns: readonly string[]): Globs {
  if (patterns.length === 0) return { base, patterns, match: () => undefined };
  const match = firstMatch(patterns, pathTest);
  return { base, patterns, match: (file) => match(relativePath(base, file)) };
}

/** Finds the first pattern that accepts an input, unless one that starts with `!` accepts it too. */
export function firstMatch<Input>(
  patterns: readonly string[],
  toTest: (pattern: string) => (input: Input) => boolean,
): (input: Input) => string | undefined {
  const included = patterns.filter((it) => !it.startsWith("!")).map((pattern) => ({ pattern, test: toTest(pattern) }));
  const excluded = patterns.filter((it) => it.startsWith("!")).map((pattern) => toTest(pattern.slice(1)));
  return (input) => {
    const found = included.find(({ test }) => test(input));
    return found && !excluded.some((test) => test(input)) ? found.pattern : undefined;
  };
}

/** Tests a relative path. A pattern with no wildcard also stands for all that is below it. */
export function pathTest(pattern: string): (path: string) => boolean {
  if (GLOB_SYNTAX.test(pattern)) {
    let glob: Minimatch | undefined;
    return (path) => (glob ??= compileGlob(pattern)).match(path);
  }
  const exact = normalise(pattern).replace(/\/\*\*$/, "");
  const below = `${exact}/`;
  return (path) => path === exact || path.startsWith(below);
}

export function compileGlob(pattern: string): Minimatch {
  const options = { dot: true, nocomment: true, nonegate: true, platform: "linux" } as const;
  return new (minimatch().Minimatch)(normalise(pattern), options);
}

function normalise(pattern: string): string {
  return pattern
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .replace(/\/$/, "/**");
}
