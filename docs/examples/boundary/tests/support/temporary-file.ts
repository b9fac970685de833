import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a folder that lasts until the test and its sweep are over. */
export function temporaryFile(): string {
  const folder = mkdtempSync(join(tmpdir(), "parcels-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "parcels.json");
}
