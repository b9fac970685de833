import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type ignore from "ignore";
import { inFolder, readText, statsOf } from "../project/files.js";
import { lazyLibrary } from "../project/lazy.js";
import { relativePath } from "../strategy/globs.js";

interface Rules {
  readonly folder: string;
  readonly patterns: ignore.Ignore;
}

const ignoreLibrary = lazyLibrary<typeof ignore>("ignore");

/** What the .gitignore files say of the paths below `root`, which itself counts as not ignored. */
export class GitIgnore {
  readonly #rules = new Map<string, readonly Rules[]>();

  constructor(private readonly root: string) {}

  /** Takes for granted that the folder which holds it is not ignored. */
  excludes(path: string, kind: "file" | "folder"): boolean {
    for (const { folder, patterns } of this.#rulesIn(dirname(path))) {
      const { ignored, unignored } = patterns.test(relativePath(folder, path) + (kind === "folder" ? "/" : ""));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** The nearest first, since it has the last word. */
  #rulesIn(folder: string): readonly Rules[] {
    let rules = this.#rules.get(folder);
    if (!rules) {
      const isTop = dirname(folder) === folder || existsSync(inFolder(folder, ".git"));
      const outer = isTop ? [] : this.#rulesIn(dirname(folder));
      rules = [...this.#ownRules(folder), ...outer];
      this.#rules.set(folder, rules);
    }
    return rules;
  }

  #ownRules(folder: string): Rules[] {
    const file = inFolder(folder, ".gitignore");
    if (!statsOf(file)?.isFile()) return [];
    const patterns = ignoreLibrary()({ ignoreCase: false, allowRelativePaths: true }).add(readText(file));
    // Whoever names an ignored folder wants it audited.
    const isAbove = this.root.startsWith(inFolder(folder, "")) && this.root !== folder;
    return isAbove && patterns.ignores(`${relativePath(folder, this.root)}/`) ? [] : [{ folder, patterns }];
  }
}
