import type { ModuleRef } from "../model/project.js";
import { firstMatch, type Globs, pathTest, relativePath } from "./globs.js";

export interface Matcher {
  /** The layer's name or the pattern that matches this package or project file. */
  match(module: ModuleRef): string | undefined;
}

/** A project file keeps the bare specifier that led to it, so that a pattern can name a workspace package. */
export interface NamedModule extends ModuleRef {
  readonly specifier?: string;
}

interface Names {
  readonly specifier: string | undefined;
  readonly path: string | undefined;
}

function isProjectFile(module: ModuleRef): boolean {
  return module.kind === "subject" || module.kind === "support";
}

/** What an empty list compiles to, so that a caller can skip its search altogether. */
export const NO_MODULES: Matcher = { match: () => undefined };

/** Matches project files only. */
export function fileMatcher(globs: Globs): Matcher {
  return { match: (module) => (isProjectFile(module) ? globs.match(module.id) : undefined) };
}

/** Matches packages with their subpaths, and project files relative to `base`. */
export function moduleMatcher(base: string, patterns: readonly string[]): Matcher {
  if (patterns.length === 0) return NO_MODULES;
  const match = firstMatch(patterns, moduleTest);
  return {
    match: (module: NamedModule) =>
      isProjectFile(module)
        ? match({ specifier: module.specifier, path: relativePath(base, module.id) })
        : match({ specifier: module.id, path: undefined }),
  };
}

function moduleTest(pattern: string): (names: Names) => boolean {
  const name = pattern.replace(/^node:/, "");
  const packageTests = /^[.*/]/.test(name)
    ? []
    : [pathTest(name), ...(name.includes("*") ? [pathTest(`${name}/`)] : [])];
  // The package `express` is not a folder that happens to share its name.
  const matchesPath = /^[\w-]+$/.test(name) ? () => false : pathTest(pattern);
  return ({ specifier, path }) =>
    (specifier !== undefined && packageTests.some((test) => test(specifier))) ||
    (path !== undefined && matchesPath(path));
}

/** Answers with the name of the first group that matches. */
export function groupMatcher<Name extends string>(
  groups: Iterable<readonly [Name, Matcher]>,
): { match(module: ModuleRef): Name | undefined } {
  const list = [...groups];
  return { match: (module) => list.find(([, matcher]) => matcher.match(module) !== undefined)?.[0] };
}

/** Matches dotted callees: `*` stands for part of one name, and `**` for any run of names. */
export function calleeTest(patterns: readonly string[]): (callee: string) => boolean {
  const sources = patterns.map((pattern) =>
    pattern.replace(/\*+|\W/g, (token) => (token === "*" ? "[^.]*" : token.startsWith("*") ? ".*" : `\\${token}`)),
  );
  const expression = new RegExp(`^(?:${sources.join("|")})$`);
  return (callee) => sources.length > 0 && expression.test(callee);
}
