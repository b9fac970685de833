// Real test suites: npm packages that ship their tests. They are unpacked outside the repository and never run.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Each package, and the folder of it that holds a second copy of the tests. */
const PACKAGES = [
  ["zod", "4.1.12"],
  ["fastify", "5.6.1"],
  ["@atproto/pds", "0.4.123"],
  ["serverless", "1.30.1"],
  ["qs", "6.14.0"],
  ["openclaw", "2026.3.13"],
  ["oh-my-codex", "0.18.11", "src"],
  ["claude-flow", "2.7.47", "dist"],
  ["@claude-flow/shared", "3.0.0-alpha.1", "dist"],
  ["@claude-flow/browser", "3.0.0-alpha.1", "dist"],
];

export const CORPUS = join(tmpdir(), "test-strategy-corpus");

/** Downloads whatever `folder` still lacks. */
export function fetchCorpus(folder = CORPUS) {
  mkdirSync(folder, { recursive: true });
  for (const [name, version, copy] of PACKAGES) {
    const target = join(folder, name.replace("/", "+"));
    if (existsSync(target)) continue;
    const staging = mkdtempSync(join(folder, ".download-"));
    const inStaging = { cwd: staging, encoding: "utf8" };
    const tarball = execFileSync("npm", ["pack", "--silent", "--ignore-scripts", `${name}@${version}`], inStaging);
    execFileSync("tar", ["-xzf", tarball.trim(), "--exclude=node_modules"], inStaging);
    if (copy) rmSync(join(staging, "package", copy), { recursive: true, force: true });
    renameSync(join(staging, "package"), target);
    rmSync(staging, { recursive: true });
  }
  return folder;
}

export function scriptsIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /(?<!\.d)\.[cm]?[jt]sx?$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !path.includes("node_modules"))
    .sort();
}

export function isNamedAsTest(path) {
  return /\.(test|spec)\.\w+$/.test(path);
}

if (process.argv[1] === import.meta.filename) console.log(fetchCorpus(process.argv[2]));
