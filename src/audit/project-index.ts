import { accessSync, constants } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { inFolder, MAX_FILE_BYTES, readText, statsOf, TOO_LARGE, walkFiles } from "../project/files.js";
import type { Loaded } from "../project/files.js";
import { isScript } from "../project/source.js";
import { catalogueFor, type Catalogue } from "../scenarios/catalogue.js";
import { specFilesOf } from "../scenarios/discovery.js";
import { isTestFileName } from "../strategy/conventions.js";
import { relativePath } from "../strategy/globs.js";
import { strategyIn } from "../strategy/load.js";
import type { Strategy } from "../strategy/strategy.js";
import { STRATEGY_FILE } from "../strategy/vocabulary.js";
import { CommandError } from "./command.js";
import { GitIgnore } from "./gitignore.js";

export interface ProjectFile {
  /** Absolute. */
  readonly path: string;
  /** The nearest one above it. */
  readonly strategy: Strategy;
  /** By its name and place alone. `source` is any other script, and `other` whatever is no script, as fixtures are. */
  readonly role: "test" | "support" | "source" | "other";
}

export interface UnlistedFolder extends Pick<ProjectFile, "path" | "strategy"> {
  readonly problem: string;
}

export function projectFile(path: string, strategy: Strategy): ProjectFile {
  if (isTestFileName(path)) return { path, strategy, role: "test" };
  if (!isScript(path)) return { path, strategy, role: "other" };
  return { path, strategy, role: strategy.isSupport(path) ? "support" : "source" };
}

/** Any file's text, read anew, or why there is none. */
export function loadText(path: string): Loaded<string> {
  try {
    const stats = statsOf(path);
    if (!stats?.isFile()) return { problem: "It is not a file, or it is a link that leads nowhere." };
    return stats.size > MAX_FILE_BYTES ? { problem: TOO_LARGE } : { value: readText(path) };
  } catch (error) {
    return { problem: `It cannot be read (${(error as NodeJS.ErrnoException).code}).` };
  }
}

/** Why a folder cannot be listed, if it cannot. The walk would take it for an empty one. */
function listingProblemOf(folder: string): string | undefined {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return undefined;
  } catch (error) {
    return `It cannot be listed (${(error as NodeJS.ErrnoException).code}).`;
  }
}

/** The strategy of a folder. A wrong strategy file ends the command. */
export function soundStrategyIn(folder: string): Strategy {
  const strategy = strategyIn(folder);
  if (!strategy.problem) return strategy;
  const { file, line, column, message } = strategy.problem;
  throw new CommandError(`${relativePath(process.cwd(), file)}:${line}:${column}: ${message}`);
}

export function isWithin(folder: string, path: string): boolean {
  const way = relativePath(folder, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}

/** The files of a project that neither .gitignore nor its strategies ignore, in a fixed order. */
export class ProjectIndex {
  /** The strategy of `dir`. */
  readonly strategy: Strategy;
  /** `dir`, or the strategy's root above it where what lies outside `dir` can bear on what lies inside. */
  readonly root: string;
  readonly files: readonly ProjectFile[];
  /** That of `dir` first, then the nested ones. */
  readonly strategies: readonly Strategy[];
  /** The files that were left out, and the folders, with a slash at their end. */
  readonly ignored: string[] = [];
  /** The folders whose files are not known. */
  readonly unlisted: readonly UnlistedFolder[];
  readonly #gitIgnore: GitIgnore;
  readonly #catalogues = new Map<Strategy, Catalogue>();
  #byPath: ReadonlyMap<string, ProjectFile> | undefined;

  /** `dir` is the folder that the user asked about. */
  constructor(readonly dir: string) {
    this.strategy = soundStrategyIn(dir);
    const isPart = dir !== this.strategy.root && (this.strategy.file ?? specFilesOf(this.strategy)[0]) !== undefined;
    this.root = isPart ? this.strategy.root : dir;
    this.#gitIgnore = new GitIgnore(dir);

    const { paths, problems } = this.#walk();
    const strategies = new Map([[this.root, this.strategy]]);
    const strategyOf = (folder: string): Strategy => strategies.get(folder) ?? strategyOf(dirname(folder));
    const nested = paths.filter((path) => path.endsWith(STRATEGY_FILE)).sort((a, b) => a.length - b.length);
    for (const path of nested) {
      const folder = dirname(path);
      if (path === inFolder(folder, STRATEGY_FILE) && !strategyOf(folder).isIgnored(path)) {
        strategies.set(folder, soundStrategyIn(folder));
      }
    }

    const files: ProjectFile[] = [];
    for (const path of paths) {
      const strategy = strategyOf(dirname(path));
      if (strategy.isIgnored(path)) this.ignored.push(path);
      else files.push(projectFile(path, strategy));
    }
    this.files = files;
    this.unlisted = [...problems]
      .map(([path, problem]) => ({ path, problem, strategy: strategyOf(path) }))
      .filter(({ path, strategy }) => !strategy.isIgnored(inFolder(path, "any")));
    this.strategies = [...new Set(strategies.values())];
  }

  fileAt(path: string): ProjectFile | undefined {
    return (this.#byPath ??= new Map(this.files.map((file) => [file.path, file]))).get(path);
  }

  /** A path as reports give it. */
  nameOf(path: string): string {
    return relativePath(this.dir, path);
  }

  /** Whether a finding there belongs in the report. */
  isAskedAbout(path: string): boolean {
    return this.root === this.dir || isWithin(this.dir, path);
  }

  specFilesOf(strategy: Strategy): string[] {
    return specFilesOf(strategy).filter((path) => !this.#isGitIgnored(path, "file"));
  }

  catalogueOf(strategy: Strategy): Catalogue {
    let catalogue = this.#catalogues.get(strategy);
    if (!catalogue) {
      this.#catalogues.set(strategy, (catalogue = catalogueFor(strategy, this.specFilesOf(strategy))));
    }
    return catalogue;
  }

  #isGitIgnored(path: string, kind: "file" | "folder"): boolean {
    if (isWithin(path, this.dir)) return false;
    return this.#gitIgnore.excludes(path, kind) || this.#isGitIgnored(dirname(path), "folder");
  }

  #walk(): { paths: string[]; problems: Map<string, string> } {
    const rootProblem = listingProblemOf(this.root);
    if (rootProblem) throw new CommandError(`The folder ${this.root} cannot be audited. ${rootProblem}`);
    const paths: string[] = [];
    const problems = new Map<string, string>();
    walkFiles(
      this.root,
      (name, folder) => {
        const path = inFolder(folder, name);
        (this.#gitIgnore.excludes(path, "file") ? this.ignored : paths).push(path);
      },
      (folder) => {
        // Python's installed packages bring tests of their own.
        const isLeftOut = folder.endsWith("site-packages") || this.#gitIgnore.excludes(folder, "folder");
        if (isLeftOut) this.ignored.push(`${folder}/`);
        const problem = isLeftOut ? undefined : listingProblemOf(folder);
        if (problem) problems.set(folder, problem);
        return !isLeftOut && !problem;
      },
    );
    return { paths: paths.sort(), problems };
  }
}
