import type { Stats } from "node:fs";
import { dirname } from "node:path";
import { LRUCache } from "lru-cache";
import { compileGlob, globsOf, relativePath } from "../strategy/globs.js";
import { cachedReader, inFolder, isSameVersion, MAX_FILE_BYTES, statsOf, walkFiles } from "./files.js";
import { lazyLibrary } from "./lazy.js";
import { type Manifest, MANIFEST_FILE, manifestIn, stringsIn } from "./manifest.js";

/** The folder of each package in a workspace, by its name. */
export type Workspace = ReadonlyMap<string, string>;

interface Scan {
  readonly patterns: string;
  readonly workspace: Workspace;
  /** The folders in which a new package would appear. */
  readonly watched: readonly (readonly [string, Stats | undefined])[];
}

const yaml = lazyLibrary<typeof import("js-yaml")>("js-yaml");
const readPnpmPatterns = cachedReader(MAX_FILE_BYTES, (text) =>
  stringsIn((yaml().load(text) as { packages?: unknown }).packages),
);

// Checking every member for each linted file would cost too much, so a scan expires in case one was renamed.
const scans = new LRUCache<string, Scan>({ max: 32, ttl: 2000 });

/** The npm, Yarn or pnpm workspace whose root is this folder. */
export function workspaceIn(folder: string, manifest: Manifest | undefined): Workspace | undefined {
  const pnpm = readPnpmPatterns(inFolder(folder, "pnpm-workspace.yaml"));
  const patterns = [...(manifest?.workspaces ?? []), ...(pnpm && "value" in pnpm ? pnpm.value : [])];
  if (patterns.length === 0) return undefined;

  const known = scans.get(folder);
  const isCurrent =
    known?.patterns === patterns.join() && known.watched.every(([path, stats]) => isSameVersion(stats, statsOf(path)));
  if (isCurrent) return known.workspace;
  const fresh = scan(folder, patterns);
  scans.set(folder, fresh);
  return fresh.workspace;
}

function scan(root: string, declared: readonly string[]): Scan {
  const patterns = declared.map((pattern) => `${pattern.replace(/\/$/, "")}/${MANIFEST_FILE}`);
  const members = globsOf(root, patterns);
  const included = patterns.filter((pattern) => !pattern.startsWith("!")).map(compileGlob);
  const workspace = new Map<string, string>();
  const outsidePackages = new Set([root]);

  function mayHoldMembers(folder: string): boolean {
    if (!included.some((glob) => glob.match(relativePath(root, folder), true))) return false;
    const manifest = manifestIn(folder);
    if (manifest?.name && members.match(inFolder(folder, MANIFEST_FILE))) workspace.set(manifest.name, folder);
    if (!manifest && outsidePackages.has(dirname(folder))) outsidePackages.add(folder);
    return true;
  }

  walkFiles(root, () => {}, mayHoldMembers);
  return { patterns: declared.join(), workspace, watched: [...outsidePackages].map((path) => [path, statsOf(path)]) };
}
