import { existsSync } from "node:fs";
import { join } from "node:path";
import { foldersUpFrom, inFolder } from "../../project/files.js";
import { relativePath } from "../../strategy/globs.js";

/** A code host finds a file only by its path from the top of the repository, whichever folder was audited. */
export function pathsInRepository(dir: string): (file: string) => string {
  const top = foldersUpFrom(dir).find((folder) => existsSync(inFolder(folder, ".git"))) ?? dir;
  return (file) => relativePath(top, join(dir, file));
}
