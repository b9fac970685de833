import { dirname } from "node:path";
import { isUsualSupport } from "./conventions.js";
import { type Globs, globsOf, relativePath } from "./globs.js";
import { calleeTest, fileMatcher, groupMatcher, type Matcher, moduleMatcher, NO_MODULES } from "./matcher.js";
import {
  danglingReference,
  mergeDimensions,
  type MergedPolicy,
  mergeTiers,
  mergeUntiered,
  type Source,
} from "./merge.js";
import type { ParsedFile } from "./parse.js";
import { tierFinder } from "./placement.js";
import { COMMON_AUDIT, PRESETS } from "./presets.js";
import type { StrategyFile } from "./schema.js";
import type { NameRole, Policy, Strategy, StrategyProblem } from "./strategy.js";
import { IO_KINDS, type IoKind, type PresetName, type Severity } from "./vocabulary.js";

type ListKey = "shape" | "support" | "ignore" | "glue" | "core" | "allowMocks" | "specs" | NameRole;

/** Merges files, the nearest last, over their preset. */
export function compileStrategy(root: string, files: readonly ParsedFile[]): Strategy {
  const preset = files.findLast(({ data }) => data.preset)?.data.preset ?? "default";
  // A package that extends the repository's strategy shares its layers with its siblings.
  const outermost = files
    .map(({ file }) => dirname(file))
    .reduce((outer, folder) => (relativePath(folder, outer).startsWith("..") ? outer : folder), root);
  const sources: Source[] = [{ base: outermost, data: PRESETS[preset] }];
  const file = files.at(-1)?.file;
  for (const parsed of files) {
    const source = { base: dirname(parsed.file), data: parsed.data };
    const mistake = danglingReference(source, sources);
    if (mistake) return fallbackStrategy(root, file, parsed.locate(mistake));
    sources.push(source);
  }
  return { ...fromSources(root, preset, sources), file };
}

/** Stands in for a strategy file that is wrong. */
export function fallbackStrategy(root: string, file: string | undefined, problem: StrategyProblem): Strategy {
  return { ...compileStrategy(root, []), file, problem };
}

function fromSources(root: string, preset: PresetName, sources: readonly Source[]): Strategy {
  function list(key: ListKey): Globs | undefined {
    const source = sources.findLast(({ data }) => data[key]);
    return source && globsOf(source.base, source.data[key] ?? []);
  }

  const layers = namedMatchers(sources, (data) => data.layers);
  const ioModules = groupMatcher(namedMatchers<IoKind>(sources, (data) => data.ioModules));
  const { tiers, placeOf } = compileTiers(root, sources, layers);
  const [support, ignore, glue, core, allowMocks] = (["support", "ignore", "glue", "core", "allowMocks"] as const).map(
    list,
  );
  const named = {
    testFunctions: calleeTest(list("testFunctions")?.patterns ?? []),
    assertionFunctions: calleeTest(list("assertionFunctions")?.patterns ?? []),
    markerFunctions: calleeTest(list("markerFunctions")?.patterns ?? []),
  };

  return {
    root,
    preset,
    tiers,
    placeOf,
    isIgnored: (file) => ignore?.match(file) !== undefined,
    isSupport: (file) => (support ? support.match(file) !== undefined : isUsualSupport(relativePath(root, file))),
    glue: glue && fileMatcher(glue),
    core: core && fileMatcher(core),
    allowMocks: moduleMatcher(allowMocks?.base ?? root, allowMocks?.patterns ?? []),
    layers: groupMatcher(layers),
    ioKindOf: ioModules.match,
    dimensions: mergeDimensions(sources),
    shape: list("shape")?.patterns.filter((name) => tiers.has(name)),
    specs: list("specs"),
    audit: compileAudit(sources),
    namesFunctions: Object.keys(named).some((role) => list(role as keyof typeof named) !== undefined),
    isNamed: (role, callee) => named[role](callee),
  };
}

function namedMatchers<Name extends string>(
  sources: readonly Source[],
  groupsOf: (data: StrategyFile) => Partial<Record<Name, string[]>> | undefined,
): Map<Name, Matcher> {
  const matchers = new Map<Name, Matcher>();
  for (const { base, data } of sources) {
    const groups = Object.entries(groupsOf(data) ?? {}) as [Name, string[]][];
    for (const [name, patterns] of groups) matchers.set(name, moduleMatcher(base, patterns));
  }
  return matchers;
}

function compileTiers(
  root: string,
  sources: readonly Source[],
  layers: ReadonlyMap<string, Matcher>,
): Pick<Strategy, "tiers" | "placeOf"> {
  const merged = mergeTiers(sources);
  const kept = [...merged].filter(([, tier]) => !tier.dropped);
  const tiers = new Map(kept.map(([name, tier]) => [name, compilePolicy(root, tier, layers)]));
  const untiered = mergeUntiered(sources);
  const fallback = compilePolicy(root, untiered, layers);
  const findTier = tierFinder(root, merged);

  return {
    tiers,
    placeOf(file, { browser }) {
      const claim = findTier(file, browser);
      if (!claim) {
        const place = { policy: fallback, why: "no glob, suffix or folder marks it" };
        return untiered.forbidden ? { ...place, misplaced: { kind: "untiered" } } : place;
      }
      const policy = tiers.get(claim.tier);
      if (policy) return { ...claim, policy };
      return { policy: fallback, why: claim.why, misplaced: { kind: "dropped", tier: claim.tier } };
    },
  };
}

function compilePolicy(root: string, { fields, bases }: MergedPolicy, layers: ReadonlyMap<string, Matcher>): Policy {
  function forbidden(key: "forbid" | "forbidMocks"): Matcher {
    const entries = fields[key] ?? [];
    if (entries.length === 0) return NO_MODULES;
    const named = groupMatcher([...layers].filter(([name]) => entries.includes(name)));
    const others = moduleMatcher(
      bases[key] ?? root,
      entries.filter((entry) => !layers.has(entry)),
    );
    return { match: (module) => named.match(module) ?? others.match(module) };
  }

  const { io = "all", mocks = "any", time = "lenient", label = [], budgetMs } = fields;
  const { glue = true, dimensions = true, exactSql = true, snapshots = true } = fields;
  return {
    io: new Set(io === "all" ? IO_KINDS : io),
    mocks,
    forbid: forbidden("forbid"),
    forbidMocks: forbidden("forbidMocks"),
    glue,
    dimensions,
    exactSql,
    snapshots,
    time,
    label: [label].flat(),
    budgetMs,
  };
}

function compileAudit(sources: readonly Source[]): Strategy["audit"] {
  const audit: Record<string, { severity: Severity; options: object }> = {};
  for (const entries of [COMMON_AUDIT, ...sources.map(({ data }) => data.audit ?? {})]) {
    for (const [name, entry] of Object.entries(entries)) {
      const [severity, options] = typeof entry === "string" ? [entry] : entry;
      audit[name] = { severity, options: { ...audit[name]?.options, ...options } };
    }
  }
  return audit as Strategy["audit"];
}
