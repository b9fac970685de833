import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const scratch = mkdtempSync(join(tmpdir(), "test-strategy-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Writes a file that lasts as long as the benchmark, and gives its path. */
export function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
  return join(scratch, path);
}
