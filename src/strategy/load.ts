import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { LRUCache } from "lru-cache";
import { foldersUpFrom, inFolder } from "../project/files.js";
import { MANIFEST_FILE } from "../project/manifest.js";
import { type Chain, readChain } from "./chain.js";
import { compileStrategy, fallbackStrategy } from "./compile.js";
import type { Strategy } from "./strategy.js";
import { STRATEGY_FILE } from "./vocabulary.js";

const NO_FILES: Chain = { files: [] };

const byRoot = new LRUCache<string, { chain: Chain; strategy: Strategy }>({ max: 256 });

/** The strategy that applies to a file as the disk is now. It is the same object until a strategy file changes. */
export function strategyFor(file: string): Strategy {
  return strategyIn(dirname(file));
}

/** The strategy that applies to the files of a folder. */
export function strategyIn(folder: string): Strategy {
  const folders = foldersUpFrom(folder);
  for (const root of folders) {
    const chain = readChain(inFolder(root, STRATEGY_FILE));
    if (chain) return strategyOf(root, chain);
  }
  const root =
    folders.find((candidate) => existsSync(inFolder(candidate, ".git"))) ??
    folders.findLast((candidate) => existsSync(inFolder(candidate, MANIFEST_FILE))) ??
    folder;
  return strategyOf(root, NO_FILES);
}

function strategyOf(root: string, chain: Chain): Strategy {
  const known = byRoot.get(root);
  if (known && isSameChain(known.chain, chain)) return known.strategy;
  const strategy = chain.problem
    ? fallbackStrategy(root, inFolder(root, STRATEGY_FILE), chain.problem)
    : compileStrategy(root, chain.files);
  byRoot.set(root, { chain, strategy });
  return strategy;
}

function isSameChain(a: Chain, b: Chain): boolean {
  return (
    a.files.length === b.files.length &&
    a.files.every((file, index) => file === b.files[index]) &&
    JSON.stringify(a.problem) === JSON.stringify(b.problem)
  );
}
