import { spawn, spawnSync, type SpawnSyncReturns } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const cwd = fileURLToPath(new URL("../..", import.meta.url));
const cli = ["--import", "jiti/register", "src/cli.ts"];

/** A path in a folder that lasts as long as the test. */
export function newPantryFile(): string {
  const folder = mkdtempSync(join(tmpdir(), "pantry-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "pantry.json");
}

export function runPantry(file: string, args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [...cli, "--file", file, ...args], { cwd, encoding: "utf8" });
}

/** Starts a command that keeps running, and gives the first line that it prints. */
export async function startPantry(file: string, args: string[]): Promise<string> {
  const child = spawn(process.execPath, [...cli, "--file", file, ...args], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const [line] = await once(createInterface(child.stdout), "line");
  return line;
}
