import { posix } from "node:path";

export interface Whereabouts {
  /** The project's folder on this machine. */
  readonly root: string;
  /** The report's folder, relative to the root. The run may have seen it, or one above it, as its own root. */
  readonly folder: string;
  /** Relative to the root. */
  readonly files: ReadonlySet<string>;
}

/**
 * Keys a report by the project's files. Its paths may be another machine's, so they are all moved in the one way
 * that fits the most of them: file by file, another package's `src/index.ts` would pass for this one's.
 */
export function inProject<Value>(report: ReadonlyMap<string, Value>, where: Whereabouts): Map<string, Value> {
  const folders = where.folder.split("/").map((_, index, all) => all.slice(0, index + 1).join("/"));
  const moves = new Map<string, Map<string, Value>>();
  for (const [reported, value] of report) {
    const parts = slashed(reported).split("/");
    for (let cut = 0; cut < parts.length; cut++) {
      for (const folder of new Set([".", ...folders])) {
        const file = posix.join(folder, ...parts.slice(cut));
        if (!where.files.has(file)) continue;
        const move = `${parts.slice(0, cut).join("/")}\0${folder}`;
        moves.set(move, (moves.get(move) ?? new Map<string, Value>()).set(file, value));
      }
    }
  }
  const unmoved = moves.get(`${slashed(where.root)}\0.`);
  return (
    unmoved ??
    [...moves.values()].reduce((best, files) => (files.size > best.size ? files : best), new Map<string, Value>())
  );
}

function slashed(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}
