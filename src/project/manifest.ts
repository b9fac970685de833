import { dirname, resolve } from "node:path";
import { cachedReader, foldersUpFrom, inFolder, MAX_FILE_BYTES } from "./files.js";

/** What matters of a package.json. */
export interface Manifest {
  readonly folder: string;
  readonly name: string | undefined;
  readonly version: string | undefined;
  /** Dependencies of every kind, with their version ranges. */
  readonly dependencies: ReadonlyMap<string, string>;
  /** The absolute paths of its commands, as declared: they may be build output that does not exist. */
  readonly bins: readonly string[];
  readonly workspaces: readonly string[];
  /** For each public subpath (`.`, `./x`, `./x/*`), the files that it may stand for under any condition. */
  readonly entryPoints: ReadonlyMap<string, readonly string[]>;
}

export const MANIFEST_FILE = "package.json";

const DEPENDENCY_FIELDS = ["peerDependencies", "optionalDependencies", "devDependencies", "dependencies"];

const readManifest = cachedReader(2 * MAX_FILE_BYTES, (text, path) =>
  toManifest(JSON.parse(text) as Record<string, unknown>, dirname(path)),
);

/** A package.json that is broken counts as absent. */
export function manifestIn(folder: string): Manifest | undefined {
  const loaded = readManifest(inFolder(folder, MANIFEST_FILE));
  return loaded && "value" in loaded ? loaded.value : undefined;
}

export function nearestManifest(file: string): Manifest | undefined {
  for (const folder of foldersUpFrom(dirname(file))) {
    const manifest = manifestIn(folder);
    if (manifest) return manifest;
  }
  return undefined;
}

function toManifest(json: Record<string, unknown>, folder: string): Manifest {
  const dependencies = DEPENDENCY_FIELDS.flatMap((field) => entriesOf(json[field]));
  const workspaces = json.workspaces as { packages?: unknown } | undefined;
  return {
    folder,
    name: stringsIn(json.name)[0],
    version: stringsIn(json.version)[0],
    dependencies: new Map(dependencies.map(([name, range]) => [name, String(range)])),
    bins: stringsIn(json.bin).map((bin) => resolve(folder, bin)),
    workspaces: stringsIn(workspaces?.packages ?? workspaces),
    entryPoints: entryPointsOf(json),
  };
}

function entryPointsOf(json: Record<string, unknown>): Map<string, string[]> {
  const subpaths = entriesOf(json.exports).filter(([key]) => key.startsWith("."));
  const entryPoints = new Map(subpaths.map(([subpath, targets]) => [subpath, stringsIn(targets)]));
  const main = subpaths.length > 0 ? entryPoints.get(".") : json.exports;
  return entryPoints.set(".", stringsIn([json.source, main, json.module, json.main]));
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

/** Every string in a JSON value, however it is nested. */
export function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : entriesOf(value).flatMap(([, child]) => stringsIn(child));
}
