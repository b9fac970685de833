import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

/** The text of each file under a folder of this repository whose name matches. */
export function textsUnder(folder: string, name: RegExp): string[] {
  const root = join(REPOSITORY, folder);
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => name.test(file) && !file.includes("node_modules"))
    .sort()
    .map((file) => readFileSync(join(root, file), "utf8"));
}
