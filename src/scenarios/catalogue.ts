import { cachedReader, type Loaded } from "../project/files.js";
import { relativePath } from "../strategy/globs.js";
import type { Strategy } from "../strategy/strategy.js";
import { specFilesOf } from "./discovery.js";
import { readSpec, unreadableSpec } from "./formats/index.js";
import { Catalogue } from "./lookup.js";
import type { Spec } from "./spec.js";

export type { Catalogue };

interface Shelf {
  readonly read: (path: string) => Loaded<Spec> | undefined;
  latest?: { readonly loaded: readonly (Loaded<Spec> | undefined)[]; readonly catalogue: Catalogue };
}

const MAX_CACHED_BYTES = 64 * 1024 * 1024;

const shelves = new WeakMap<Strategy, Shelf>();

/**
 * A strategy's specs as the disk is now. It is the same object until one of them changes.
 * Each call looks at every spec file, so ask once per lint or audit. `files` are absolute.
 */
export function catalogueFor(strategy: Strategy, files: readonly string[] = specFilesOf(strategy)): Catalogue {
  const shelf = shelves.get(strategy) ?? newShelf(strategy);
  const loaded = files.map((file) => shelf.read(file));
  const { latest } = shelf;
  if (latest?.loaded.length === loaded.length && latest.loaded.every((each, index) => each === loaded[index])) {
    return latest.catalogue;
  }
  const specs = files.flatMap((file, index) => {
    const result = loaded[index];
    if (!result) return [];
    return "value" in result ? result.value : unreadableSpec(relativePath(strategy.root, file), result.problem);
  });
  shelf.latest = { loaded, catalogue: new Catalogue(specs) };
  return shelf.latest.catalogue;
}

function newShelf(strategy: Strategy): Shelf {
  const read = cachedReader(MAX_CACHED_BYTES, (text, path) =>
    readSpec(relativePath(strategy.root, path), text, strategy.specs !== undefined),
  );
  const shelf = { read };
  shelves.set(strategy, shelf);
  return shelf;
}
