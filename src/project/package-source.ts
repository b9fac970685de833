import type { Manifest } from "./manifest.js";
import { resolvePlainly } from "./resolver.js";

const BUILD_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out|esm?|cjs)\/(?:(?:esm?|cjs|mjs|commonjs|types|src)\/)*/;
const SCRIPT_ENDING = /(?:\.d)?\.[cm]?[jt]sx?$/;
const DECLARATION_ENDING = /\.d\.[cm]?ts$/;

/** The file behind a subpath (`.`, `./x`) of one of the project's packages: its source rather than its build. */
export function packageSource(manifest: Manifest, subpath: string): string | undefined {
  const targets = targetsOf(manifest, subpath);
  const built = targets.filter((target) => BUILD_FOLDER.test(target));
  const runnable = targets.filter((target) => !DECLARATION_ENDING.test(target));
  const stems = built.map((target) => target.replace(BUILD_FOLDER, "").replace(SCRIPT_ENDING, ""));
  const name = subpath === "." ? "index" : subpath.replace(BUILD_FOLDER, "");
  const candidates = [
    ...runnable.filter((target) => !built.includes(target)),
    ...stems.map((stem) => `src/${stem}`),
    `src/${name}`,
    ...runnable,
    ...stems,
    name,
    subpath,
  ];
  for (const candidate of candidates) {
    const path = resolvePlainly(`./${candidate}`, manifest.folder);
    if (path) return path;
  }
  return undefined;
}

function targetsOf({ entryPoints }: Manifest, subpath: string): readonly string[] {
  const exact = entryPoints.get(subpath);
  if (exact) return exact;
  // As in Node, the pattern with the longest prefix wins.
  const patterns = [...entryPoints].sort(([a], [b]) => b.indexOf("*") - a.indexOf("*"));
  for (const [pattern, targets] of patterns) {
    const [prefix = "", suffix] = pattern.split("*");
    if (suffix === undefined || !subpath.startsWith(prefix) || !subpath.endsWith(suffix)) continue;
    const middle = subpath.slice(prefix.length, subpath.length - suffix.length);
    return targets.map((target) => target.split("*").join(middle));
  }
  return [];
}
