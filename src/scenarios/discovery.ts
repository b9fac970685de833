import { join } from "node:path";
import { inFolder, statsOf, walkFiles } from "../project/files.js";
import { compileGlob, type Globs, relativePath } from "../strategy/globs.js";
import type { Strategy } from "../strategy/strategy.js";

const SPEC_MD = /^spec\.md$/i;
const MARKDOWN = /\.md$/i;
const SPEC_FILE = /\.(?:mdx?|markdown|feature)$/i;
const ARCHIVE = /(?:^|[\\/])openspec[\\/]changes[\\/]archive(?:[\\/]|$)/i;
const OPENSPEC_FOLDER = /^(.*[\\/]openspec)[\\/]specs[\\/]/;

/** Where specs are looked for if the strategy lists none, for messages. */
export const CONVENTIONAL_PLACES = ["specs/**/spec.md", "openspec/specs/**/spec.md", "docs/{specs,plans}/**/*.md"];

/** The absolute paths of a strategy's spec files as the disk is now, sorted. */
export function specFilesOf({ root, specs, isIgnored }: Strategy): string[] {
  const files = specs ? listedFiles(specs) : conventionalFiles(root);
  // A pending change may be named wherever its OpenSpec folder is in use, listed or not.
  const folders = specs ? files.flatMap((file) => OPENSPEC_FOLDER.exec(file)?.[1] ?? []) : [join(root, "openspec")];
  const changes = [...new Set(folders)].flatMap(pendingChanges);
  return [...new Set([...files, ...changes])].filter((file) => !isIgnored(file)).sort();
}

function conventionalFiles(root: string): string[] {
  return [
    ...filesBelow(join(root, "specs"), SPEC_MD),
    ...filesBelow(join(root, "openspec/specs"), SPEC_MD),
    ...filesBelow(join(root, "docs/specs"), MARKDOWN),
    ...filesBelow(join(root, "docs/plans"), MARKDOWN),
  ];
}

function pendingChanges(openspec: string): string[] {
  const changes = join(openspec, "changes");
  const isInSpecs = (path: string): boolean => /^[^/]+(?:$|\/specs(?:\/|$))/.test(relativePath(changes, path));
  return filesBelow(changes, SPEC_MD, isInSpecs).filter(isInSpecs);
}

/** Walks from the folder that each pattern starts with, and only as far as the pattern can reach. */
function listedFiles({ base, patterns, match }: Globs): string[] {
  return patterns
    .filter((pattern) => !pattern.startsWith("!"))
    .flatMap((pattern) => {
      const glob = compileGlob(pattern);
      return glob.set.flatMap((segments) => {
        const wildcard = segments.findIndex((segment) => typeof segment !== "string");
        const start = join(base, ...(segments.slice(0, wildcard < 0 ? undefined : wildcard) as string[]));
        if (statsOf(start)?.isFile()) return [start];
        return filesBelow(start, SPEC_FILE, (folder) => wildcard < 0 || glob.match(relativePath(base, folder), true));
      });
    })
    .filter((file) => match(file) !== undefined);
}

function filesBelow(start: string, name: RegExp, shouldEnter: (folder: string) => boolean = () => true): string[] {
  const files: string[] = [];
  // Most projects lack most of these folders, and a failed listing costs an exception.
  if (!statsOf(start)) return files;
  walkFiles(
    start,
    (file, folder) => {
      if (name.test(file)) files.push(inFolder(folder, file));
    },
    (folder) => !ARCHIVE.test(folder) && shouldEnter(folder),
  );
  return files;
}
