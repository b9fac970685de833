import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    tarball: string;
  }
}

/** Packs the package once for all the tests that install it. */
export default function setup(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), "test-strategy-pack-"));
  execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: project.config.root });
  project.provide("tarball", join(folder, ...readdirSync(folder)));
  return () => rmSync(folder, { recursive: true });
}
