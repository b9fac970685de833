import { dirname, join } from "node:path";
import { MANIFEST_FILE, manifestIn } from "../project/manifest.js";
import { compileStrategy } from "../strategy/compile.js";
import { parseStrategyFile } from "../strategy/parse.js";
import type { StrategyFile } from "../strategy/schema.js";
import type { Strategy } from "../strategy/strategy.js";
import { PRESET_NAMES, type PresetName, STRATEGY_FILE } from "../strategy/vocabulary.js";
import type { ProjectFile, ProjectIndex } from "./project-index.js";
import type { TestFile } from "./summaries/summary.js";

/** What a project's folders and names suggest for its strategy. */

const SOURCE_ROOT = String.raw`^(?:.*\/)?(?:src|lib|app)\/`;
const GLUE_FOLDER = new RegExp(`(${SOURCE_ROOT}(?:cli|commands|handlers|routes|controllers)|^bin)/`);
const GLUE_FILE = new RegExp(String.raw`${SOURCE_ROOT}(?:main|cli|server|bootstrap)\.[cm]?[jt]s$`);
const CORE_FOLDER = new RegExp(`(${SOURCE_ROOT}(?:core|domain)|^domain)/`);

/** One tier more than the plainest preset finds may be chance, such as a `tests/store` folder. */
const TIERS_TO_CONVINCE = 2;

/** The strategy that a folder would have with this file. */
export function strategyFrom(dir: string, data: StrategyFile): Strategy {
  const parsed = parseStrategyFile(JSON.stringify(data), join(dir, STRATEGY_FILE));
  if ("message" in parsed) throw new Error(parsed.message);
  return compileStrategy(dir, [parsed]);
}

/** The preset under which the tests fill clearly more tiers, with none in a wrong place. */
export function likeliestPreset(dir: string, testFiles: readonly TestFile[]): PresetName {
  const fits = PRESET_NAMES.map((preset) => {
    const strategy = strategyFrom(dir, { preset });
    const places = testFiles.map(({ path, usesBrowser }) => strategy.placeOf(path, { browser: usesBrowser }));
    const filled = new Set(places.flatMap(({ tier }) => tier ?? [])).size;
    return { preset, filled: places.some(({ misplaced }) => misplaced) ? 0 : filled };
  });
  const enough = (fits[0]?.filled ?? 0) + TIERS_TO_CONVINCE;
  return fits.sort((a, b) => b.filled - a.filled).find(({ filled }) => filled >= enough)?.preset ?? PRESET_NAMES[0];
}

/** The packages' commands, entry points by their usual names, and folders of handlers. */
export function proposedGlue(index: ProjectIndex, files: readonly ProjectFile[]): string[] {
  const manifests = files.filter(({ path }) => path.endsWith(MANIFEST_FILE));
  const bins = manifests.flatMap(({ path }) => manifestIn(dirname(path))?.bins ?? []);
  const commands = new Set(bins.map((bin) => sourceStemOf(index.nameOf(bin))));
  return globsFor(index, files, (name) => {
    const folder = GLUE_FOLDER.exec(name)?.[1];
    if (folder) return `${escaped(folder)}/**`;
    return GLUE_FILE.test(name) || commands.has(sourceStemOf(name)) ? escaped(name) : undefined;
  });
}

export function proposedCore(index: ProjectIndex, files: readonly ProjectFile[]): string[] {
  return globsFor(index, files, (name) => {
    const folder = CORE_FOLDER.exec(name)?.[1];
    return folder && `${escaped(folder)}/**`;
  });
}

function globsFor(
  index: ProjectIndex,
  files: readonly ProjectFile[],
  globOf: (name: string) => string | undefined,
): string[] {
  const sources = files.filter(({ role }) => role === "source");
  return [...new Set(sources.flatMap(({ path }) => globOf(index.nameOf(path)) ?? []))];
}

/** The same for a source file and for what a build makes of it. */
function sourceStemOf(name: string): string {
  return name.replace(/\.[cm]?[jt]sx?$/, "").replace(/(^|\/)(?:dist|build|lib|out)\/(?:src\/)?/, "$1src/");
}

/** A folder such as `app/[id]` must match itself. */
function escaped(path: string): string {
  return path.replace(/[[*?]/g, "[$&]");
}
