import { posix } from "node:path";
import { append } from "../../scenarios/multimap.js";

/** Finds the project's files that a report means by a path, which may start at any folder of any machine. */
export class PathMatcher {
  readonly #files = new Map<string, string>();
  readonly #byEnding = new Map<string, string[]>();

  constructor(files: Iterable<string>) {
    for (const file of files) {
      const path = comparable(file);
      this.#files.set(path, file);
      for (const ending of endingsOf(path)) append(this.#byEnding, ending, path);
    }
  }

  /** Several, where the report gives too little of the path to tell them apart. */
  filesOf(reported: string, reportFolder: string): string[] {
    const path = comparable(reported);
    // A runner most likely started in the report's folder or above it. Failing that, its path may be a longer one.
    const guesses = [
      ...foldersUpFrom(reportFolder).map((folder) => comparable(posix.join(folder, reported))),
      ...endingsOf(path),
    ];
    const exact = guesses.find((guess) => this.#files.has(guess));
    const paths = exact === undefined ? outermost(this.#byEnding.get(path) ?? [], path) : [exact];
    return paths.flatMap((each) => this.#files.get(each) ?? []);
  }
}

function comparable(path: string): string {
  const slashed = posix.normalize(path.replaceAll("\\", "/")).replace(/^(?:\.\.\/)+/, "");
  // pytest writes a folder's end and a dot in its name alike.
  return slashed.endsWith(".py") ? slashed.replaceAll(".", "/") : slashed;
}

/** The path, and what is left as each folder is taken from its start. */
function endingsOf(path: string): string[] {
  const parts = path.split("/");
  return parts.map((_, index) => parts.slice(index).join("/")).filter((ending) => ending !== "py");
}

function foldersUpFrom(folder: string): string[] {
  const parts = folder.split("/").filter((part) => part !== "" && part !== ".");
  return [...parts.map((_, index) => parts.slice(0, parts.length - index).join("/")), ""];
}

/** `cart.spec.ts` means `e2e/cart.spec.ts`, since from there its namesake would be `admin/cart.spec.ts`. */
function outermost(paths: readonly string[], ending: string): string[] {
  const all = new Set(paths);
  return paths.filter((path) => {
    const above = foldersUpFrom(path.slice(0, -ending.length)).slice(1);
    return !above.some((folder) => all.has(posix.join(folder, ending)));
  });
}
