import type { Project } from "../../model/project.js";
import { isProjectFile } from "../../model/reading.js";
import { append } from "../../scenarios/multimap.js";
import type { Strategy } from "../../strategy/strategy.js";
import { impurityOf, isCoreFile } from "../../tiers/core-imports.js";
import { runtimeImportsOf } from "../../tiers/imports.js";
import { positionOf } from "../../verdicts/lines.js";
import { projectOf } from "../analyses.js";
import type { Check } from "../check.js";

/** One import. `to` is a project file's path, or a package as it is written. */
interface Link {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  readonly column: number;
  readonly impurity: string | undefined;
}

export default {
  isIdle: (strategy) => strategy.core === undefined,
  *run({ audit: { index }, strategy, files }) {
    const core = files.filter(({ path, role }) => role === "source" && isCoreFile(strategy, path)).map((it) => it.path);
    const ways = waysToImpurity(core, strategy, projectOf(strategy));
    for (const path of core) {
      const chain: Link[] = [];
      for (let link = ways.get(path); link; link = link.impurity ? undefined : ways.get(link.to)) chain.push(link);
      const [first, last] = [chain[0], chain.at(-1)];
      if (!first || !last) continue;
      const names = [path, ...chain.map(({ to }) => to)].map((it) => (index.fileAt(it) ? index.nameOf(it) : it));
      const message = `This core module reaches ${last.impurity}: ${names.join(" → ")}. Have the caller pass in what it needs.`;
      yield { path, line: first.line, column: first.column, message, subject: names.at(-1) ?? "" };
    }
  },
} satisfies Check<"impure-core">;

/** For each file that the core loads, the first link of its shortest chain to something impure, if it has one. */
function waysToImpurity(core: readonly string[], strategy: Strategy, project: Project): Map<string, Link> {
  const ways = new Map<string, Link>();
  const linksTo = new Map<string, Link[]>();
  const loaded = new Set(core);
  for (const from of loaded) {
    const file = project.read(from);
    if (!file) continue;
    for (const imported of runtimeImportsOf(file, project)) {
      const isOwn = isProjectFile(imported.ref);
      const to = isOwn ? imported.ref.id : imported.specifier;
      const link = { from, to, ...positionOf(file, imported.node.range[0]), impurity: impurityOf(strategy, imported) };
      if (link.impurity && !ways.has(from)) ways.set(from, link);
      if (link.impurity || !isOwn) continue;
      append(linksTo, to, link);
      loaded.add(to);
    }
  }
  // A map is walked in the order of its additions, so this is a search by breadth, backwards from all the ends at once.
  for (const path of ways.keys()) {
    for (const link of linksTo.get(path) ?? []) if (!ways.has(link.from)) ways.set(link.from, link);
  }
  return ways;
}
