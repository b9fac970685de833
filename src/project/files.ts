import { type Dirent, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { dirname, sep } from "node:path";
import { LRUCache } from "lru-cache";

/** No hand-written file is larger, and a generated one would only cost time and memory. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const TOO_LARGE = `It is larger than the limit of ${MAX_FILE_BYTES >> 20} MB.`;

const decoder = new TextDecoder();

/** A file's text, without a byte-order mark. */
export function readText(path: string): string {
  return decoder.decode(readFileSync(path));
}

const readCachedText = cachedReader(MAX_FILE_BYTES, (text) => text);

/** Empty for a file that is missing, unreadable or too large. */
export function textOrNothing(path: string): string {
  const loaded = readCachedText(path);
  return loaded && "value" in loaded ? loaded.value : "";
}

/** `path.join` for a normalised folder and a plain name, at a fraction of the cost. */
export function inFolder(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

/** The folder itself, then each one above it. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let parent = dirname(folder); parent !== folders.at(-1); parent = dirname(parent)) folders.push(parent);
  return folders;
}

export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    // A file where a folder should be, a link cycle, or no permission.
    return undefined;
  }
}

export function isSameVersion(before: Stats | undefined, now: Stats | undefined): boolean {
  return before?.mtimeMs === now?.mtimeMs && before?.size === now?.size && before?.ino === now?.ino;
}

export type Loaded<Value> = { readonly value: Value } | { readonly problem: string };

/**
 * Remembers what `interpret` makes of a file's text until the file changes, for at most `maxBytes` of text.
 * The reader gives nothing for a file that does not exist, and a problem for one that it cannot read or interpret.
 */
export function cachedReader<Value>(
  maxBytes: number,
  interpret: (text: string, path: string) => Value,
): (path: string) => Loaded<Value> | undefined {
  const cache = new LRUCache<string, { stats: Stats; loaded: Loaded<Value> }>({ maxSize: maxBytes });

  function load(path: string, stats: Stats): Loaded<Value> {
    if (stats.size > MAX_FILE_BYTES) return { problem: TOO_LARGE };
    try {
      return { value: interpret(readText(path), path) };
    } catch (error) {
      return { problem: `It cannot be read: ${(error as Error).message}` };
    }
  }

  return (path) => {
    const stats = statsOf(path);
    if (!stats?.isFile()) return undefined;
    const known = cache.get(path);
    if (known && isSameVersion(known.stats, stats)) return known.loaded;
    const loaded = load(path, stats);
    // The floor stands for an entry's own weight, so that empty files cannot fill the memory.
    cache.set(path, { stats, loaded }, { size: Math.max(stats.size, 512) });
    return loaded;
  };
}

/** Calls `visit` for each file below a folder, outside `node_modules`, dot folders and links to folders. */
export function walkFiles(
  folder: string,
  visit: (name: string, folder: string) => void,
  shouldEnter: (folder: string) => boolean = () => true,
): void {
  for (const entry of entriesOf(folder)) {
    if (!entry.isDirectory()) visit(entry.name, folder);
    else if (entry.name !== "node_modules" && !entry.name.startsWith(".")) {
      const child = inFolder(folder, entry.name);
      if (shouldEnter(child)) walkFiles(child, visit, shouldEnter);
    }
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // What cannot be listed cannot be linted either.
    return [];
  }
}
