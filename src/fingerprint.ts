import { createHash } from "node:crypto";
import { foldersUpFrom, inFolder, textOrNothing, walkFiles } from "./project/files.js";
import { specFilesOf } from "./scenarios/discovery.js";
import { readChain } from "./strategy/chain.js";
import { relativePath } from "./strategy/globs.js";
import { strategyIn } from "./strategy/load.js";
import { STRATEGY_FILE } from "./strategy/vocabulary.js";

/**
 * Changes whenever the meaning of a strategy file above or below `cwd`, or of one that it extends, changes, and
 * whenever one of their specs does.
 */
export function strategyFingerprint(cwd: string): string {
  const below = new Set([cwd]);
  walkFiles(cwd, (name, folder) => {
    if (name === STRATEGY_FILE) below.add(folder);
  });

  const hash = createHash("sha256");
  for (const folder of [...new Set([...foldersUpFrom(cwd), ...below])].sort()) {
    const chain = readChain(inFolder(folder, STRATEGY_FILE));
    if (!chain) continue;
    hash.update(JSON.stringify([relativePath(cwd, folder), chain.files.map(({ data }) => data), chain.problem]));
  }
  // Texts and not times, so that a cache outlives a fresh checkout.
  const specs = new Set([...below].flatMap((folder) => specFilesOf(strategyIn(folder))));
  for (const file of [...specs].sort()) hash.update(JSON.stringify([relativePath(cwd, file), textOrNothing(file)]));
  return hash.digest("hex");
}
