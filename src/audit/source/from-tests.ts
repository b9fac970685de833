import type { Analysis } from "../../analysis.js";
import { mayDeclareTests } from "../../model/build.js";
import type { FileModel } from "../../model/tests.js";
import type { CheckName } from "../../strategy/vocabulary.js";
import type { Extractor, Scope } from "../check.js";
import { loadText } from "../project-index.js";
import { HOLE } from "./texts.js";

const STARTS_TEST = /^[ \t]*(?:await )?(?:it|test|describe|suite)\(/m;

/** Takes facts from the model of each file that declares tests. */
export function fromTests<Facts>(
  extract: (model: FileModel, analysis: Analysis) => Facts | undefined,
): Extractor<Facts> {
  return {
    wants: ({ role }, text) => role === "test" || (role === "support" ? mayDeclareTests(text) : STARTS_TEST.test(text)),
    extract: (analysis) => analysis.model && extract(analysis.model, analysis),
  };
}

export function isFollowedThrough({ traces }: FileModel): boolean {
  return traces.every(({ abandoned }) => abandoned === undefined);
}

/**
 * The strings of each test file that gave no facts, such as a Python test, and of each Python helper, with a `HOLE` for
 * each placeholder. They are all that is known of what it does.
 */
export function stringsOfOtherTests({ files, testFiles, facts }: Scope<CheckName, unknown>): string[][] {
  const followed = new Set([...facts.keys()].map(({ path }) => path));
  const helpers = files.filter(({ path, strategy }) => path.endsWith(".py") && strategy.isSupport(path));
  return [...testFiles, ...helpers].flatMap(({ path }) => {
    const loaded = followed.has(path) ? undefined : loadText(path);
    if (!loaded || !("value" in loaded)) return [];
    const strings = loaded.value.matchAll(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g);
    return [Array.from(strings, ([quoted]) => quoted.slice(1, -1).replace(/\$?\{[^{}]*\}|%s/g, HOLE))];
  });
}
