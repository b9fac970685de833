import { type FolderMark, folderMarks, suffixMarks } from "./conventions.js";
import { type Globs, globsOf, relativePath } from "./globs.js";
import type { MergedTier } from "./merge.js";
import { quote } from "./mistake.js";

/** The tier that a file's path points to. It may be one that the strategy drops. */
export interface Claim {
  readonly tier: string;
  readonly why: string;
}

interface Marks {
  readonly tier: string;
  readonly files: Globs;
  readonly folders: readonly (readonly string[])[];
  readonly suffixes: readonly string[];
  readonly browser: boolean;
}

export function tierFinder(
  root: string,
  tiers: ReadonlyMap<string, MergedTier>,
): (file: string, browser: boolean) => Claim | undefined {
  const marks = [...tiers]
    .sort(([, a], [, b]) => b.rank - a.rank)
    .map(([tier, { fields, bases, dropped }]): Marks => ({
      tier,
      files: globsOf(bases.files ?? root, fields.files ?? []),
      folders: (fields.folders ?? []).map((folder) =>
        folderMarks(`${folder.replace(/\/$/, "")}/`).map(({ name }) => name),
      ),
      suffixes: (fields.suffixes ?? []).map((suffix) => suffix.toLowerCase().replace(/^\./, "")),
      browser: !dropped && fields.browser === true,
    }));

  return (file, browser) => {
    const path = relativePath(root, file);
    return (
      byGlob(marks, file) ?? bySuffix(marks, path) ?? byFolder(marks, path) ?? (browser ? byRunner(marks) : undefined)
    );
  };
}

function byGlob(marks: readonly Marks[], file: string): Claim | undefined {
  for (const { tier, files } of marks) {
    const pattern = files.match(file);
    if (pattern !== undefined) return { tier, why: `it matches ${quote(pattern)}` };
  }
  return undefined;
}

function bySuffix(marks: readonly Marks[], path: string): Claim | undefined {
  for (const suffix of suffixMarks(path)) {
    const found = marks.find(({ suffixes }) => suffixes.includes(suffix));
    if (found) return { tier: found.tier, why: `its name has the suffix ${quote(`.${suffix}`)}` };
  }
  return undefined;
}

function byFolder(marks: readonly Marks[], path: string): Claim | undefined {
  const folders = folderMarks(path);
  for (let end = folders.length; end > 0; end--) {
    // The longer run is the more specific: `unit/core` before `core`.
    for (let start = 0; start < end; start++) {
      if (!folders[start]?.holdsTests) continue;
      const run = folders.slice(start, end);
      const found = marks.find((mark) => mark.folders.some((names) => spells(run, names)));
      if (found)
        return { tier: found.tier, why: `it is in the folder ${quote(path.split("/").slice(start, end).join("/"))}` };
    }
  }
  return undefined;
}

function spells(run: readonly FolderMark[], names: readonly string[]): boolean {
  return run.length === names.length && run.every(({ name }, index) => name === names[index]);
}

function byRunner(marks: readonly Marks[]): Claim | undefined {
  const found = marks.find(({ browser }) => browser);
  return found && { tier: found.tier, why: "it is a Playwright or Cypress file" };
}
