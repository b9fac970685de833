import { isTestFileName } from "../strategy/conventions.js";
import { moduleMatcher } from "../strategy/matcher.js";
import { HTTP_FRAMEWORKS, ORMS } from "../strategy/packages.js";
import type { Strategy } from "../strategy/strategy.js";
import type { RuntimeImport } from "./imports.js";
import { ioKindOf } from "./io-modules.js";

const CLI_FRAMEWORKS = ["commander", "yargs", "cac", "@oclif/core"];

const UI_FRAMEWORKS = ["react", "react-dom", "next", "vue", "svelte", "@angular/core"];

let frameworks: ReturnType<typeof moduleMatcher> | undefined;

export function isCoreFile(strategy: Strategy, path: string): boolean {
  return (
    strategy.core?.match({ kind: "subject", id: path }) !== undefined &&
    !isTestFileName(path) &&
    !strategy.isSupport(path)
  );
}

/** What makes an import wrong in core code, as a noun phrase: `filesystem I/O`, `a framework`, `the db layer`, `glue`. */
export function impurityOf(strategy: Strategy, { ref, members }: RuntimeImport): string | undefined {
  const kind = (members ?? [undefined]).map((member) => ioKindOf(strategy, ref, member)).find(Boolean);
  if (kind) return `${kind.replace("local-", "")} I/O`;
  frameworks ??= moduleMatcher("/", [...HTTP_FRAMEWORKS, ...ORMS, ...CLI_FRAMEWORKS, ...UI_FRAMEWORKS]);
  if (ref.kind !== "subject" && ref.kind !== "support" && frameworks.match(ref)) return "a framework";
  const layer = strategy.layers.match(ref);
  if (layer !== undefined) return `the ${layer} layer`;
  return strategy.glue?.match(ref) === undefined ? undefined : "glue";
}
