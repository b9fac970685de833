import { dirname } from "node:path";
import { CONVENTIONAL_PLACES } from "../scenarios/discovery.js";
import { readChain } from "../strategy/chain.js";
import { globsOf } from "../strategy/globs.js";
import type { StrategyFile } from "../strategy/schema.js";
import type { Strategy } from "../strategy/strategy.js";
import type { CheckName } from "../strategy/vocabulary.js";
import type { Audit, AuditResult } from "./audit.js";
import { isWithin } from "./project-index.js";
import { plural } from "./terminal.js";

/** A pattern that may also be a package's name counts only if it is plainly a path. */
const PLAIN_PATH = /^\.\/|^\*\*\/|^[^@]+\/\*\*|\.[cm]?[jt]sx?$/;
/** Folders that ESLint may enter, and the audit does not. */
const NEVER_WALKED = /(?:^|\/)(?:node_modules|\.\w[^/]*)(?:\/|$)/;

/** What a user should know of a run, so that a pass never hides that nothing was looked at. */
export function hintsFor({ audit, checks }: AuditResult, only: readonly CheckName[] | undefined): string[] {
  const ran = (name: CheckName): boolean => [...checks.values()].some((active) => active.has(name));
  const idle = (only ?? []).filter((name) => !ran(name));
  return [
    ...(audit.testFiles.length === 0 ? ["No test file was found. They are named like a.test.ts or test_a.py."] : []),
    ...(ran("unreadable-file") ? [] : unreadableHints(audit)),
    ...(ran("uncovered-scenario") ? scenarioHints(audit) : []),
    ...idle.map((name) => `${name} had nothing to go on. It needs a setting, --junit or --coverage: see the manual.`),
    ...globHints(audit),
    ...audit.testFiles.flatMap(({ path, limitPassed }) =>
      limitPassed && audit.index.isAskedAbout(path)
        ? `${audit.index.nameOf(path)} passes the limit on ${limitPassed}. The tests that do so count as able to fail.`
        : [],
    ),
  ];
}

function unreadableHints({ index, testFiles }: Audit): string[] {
  const count = [...index.unlisted, ...testFiles].filter(
    ({ path, problem }) => problem && index.isAskedAbout(path),
  ).length;
  const what = plural(count, "test file or folder", "test files or folders");
  return count === 0 ? [] : [`${what} could not be read. \`--check unreadable-file\` says which, and why.`];
}

function scenarioHints({ index, ledger }: Audit): string[] {
  if (index.strategies.every((strategy) => index.catalogueOf(strategy).scenarios.length === 0)) {
    const { specs, root } = index.strategy;
    const base = index.nameOf(specs?.base ?? root);
    return [
      `No scenario was found in ${(specs?.patterns ?? CONVENTIONAL_PLACES).join(", ")}${base && ` under ${base}`}.`,
    ];
  }
  const waiting = ledger.accounts.filter(({ isRequired, scenario }) => !isRequired && !scenario.pending).length;
  if (waiting === 0) return [];
  return [
    `Seen ${plural(waiting, "scenario")} and no marker. They need tests once one is marked, or \`specs\` is set.`,
  ];
}

function globHints({ index }: Audit): string[] {
  const files = new Map(index.strategies.flatMap(chainOf).map(({ file, data }) => [file, data]));
  const specs = index.strategies.flatMap((strategy) => index.specFilesOf(strategy));
  const paths = [...index.files.map(({ path }) => path), ...index.ignored, ...specs];
  return [...files].flatMap(([file, data]) => {
    // An outer strategy's patterns may be meant for files that this audit does not see.
    if (!isWithin(index.root, file)) return [];
    return patternsOf(data).flatMap(([key, pattern]) => {
      const { match } = globsOf(dirname(file), [pattern.replace(/^!/, "")]);
      if ((key === "specs" && !pattern.startsWith("!") ? specs : paths).some((path) => match(path))) return [];
      return `"${pattern}" under \`${key}\` in ${index.nameOf(file)} matches no file. Mend or remove it.`;
    });
  });
}

function chainOf({ file }: Strategy): readonly { file: string; data: StrategyFile }[] {
  return (file === undefined ? undefined : readChain(file)?.files) ?? [];
}

function patternsOf(data: StrategyFile): (readonly [key: string, pattern: string])[] {
  const under = (key: string, patterns: readonly string[] = []): (readonly [string, string])[] =>
    patterns.map((pattern) => [key, pattern]);
  const tiers = Object.entries(data.tiers ?? {});
  const mayBePackages = [
    ...under("allowMocks", data.allowMocks),
    ...Object.entries(data.layers ?? {}).flatMap(([name, list]) => under(`layers.${name}`, list)),
    ...Object.entries(data.ioModules ?? {}).flatMap(([kind, list]) => under(`ioModules.${kind}`, list)),
    ...tiers.flatMap(([name, tier]) => under(`tiers.${name}.forbid`, tier?.forbid)),
    ...tiers.flatMap(([name, tier]) => under(`tiers.${name}.forbidMocks`, tier?.forbidMocks)),
  ];
  return [
    ...tiers.flatMap(([name, tier]) => under(`tiers.${name}.files`, tier?.files)),
    ...(["specs", "support", "glue", "core", "ignore"] as const).flatMap((key) => under(key, data[key])),
    ...mayBePackages.filter(([, pattern]) => PLAIN_PATH.test(pattern)),
  ].filter(([key, pattern]) => key === "specs" || !NEVER_WALKED.test(pattern));
}
