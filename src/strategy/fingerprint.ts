import { createHash } from "node:crypto";
import { foldersUpFrom, inFolder, walkFiles } from "../project/files.js";
import { readChain } from "./chain.js";
import { relativePath } from "./globs.js";
import { STRATEGY_FILE } from "./vocabulary.js";

/** Changes whenever the meaning of a strategy file above or below `cwd`, or of one that it extends, changes. */
export function strategyFingerprint(cwd: string): string {
  const folders = new Set(foldersUpFrom(cwd));
  walkFiles(cwd, (name, folder) => {
    if (name === STRATEGY_FILE) folders.add(folder);
  });

  const hash = createHash("sha256");
  for (const folder of [...folders].sort()) {
    const chain = readChain(inFolder(folder, STRATEGY_FILE));
    if (!chain) continue;
    hash.update(JSON.stringify([relativePath(cwd, folder), chain.files.map(({ data }) => data), chain.problem]));
  }
  return hash.digest("hex");
}
