import { type Mistake, quote, showPath, suggest, didYouMean, type KeyPath } from "./mistake.js";
import { CONVENTIONAL_TIERS } from "./presets.js";
import type { StrategyFile, TierFields } from "./schema.js";
import type { Dimension } from "./strategy.js";

/** A preset or a strategy file, with the folder that its globs are relative to. */
export interface Source {
  readonly base: string;
  readonly data: StrategyFile;
}

export interface MergedPolicy {
  readonly fields: TierFields;
  /** For each field, the folder of the source that set it. */
  readonly bases: Readonly<Record<string, string>>;
}

export interface MergedTier extends MergedPolicy {
  readonly dropped: boolean;
  /** The index of the last source that said where its files are. The higher one wins a file that two tiers claim. */
  readonly rank: number;
}

const PLACING_FIELDS = ["files", "folders", "suffixes", "browser"] as const;
const NO_POLICY: MergedPolicy = { fields: {}, bases: {} };

function overlay(below: MergedPolicy, fields: TierFields, base: string): MergedPolicy {
  const bases = Object.fromEntries(Object.keys(fields).map((key) => [key, base]));
  return { fields: { ...below.fields, ...fields }, bases: { ...below.bases, ...bases } };
}

function placesFiles(fields: TierFields): boolean {
  return PLACING_FIELDS.some((key) => key in fields);
}

/** In all of these, the sources run from the preset to the nearest file. */
export function mergeTiers(sources: readonly Source[]): Map<string, MergedTier> {
  const tiers = new Map<string, MergedTier>();
  for (const [index, { base, data }] of sources.entries()) {
    for (const [name, fields] of Object.entries(data.tiers ?? {})) {
      const known = tiers.get(name);
      const below = known ?? overlay(NO_POLICY, CONVENTIONAL_TIERS.get(name) ?? {}, base);
      const rank = known && !placesFiles(fields ?? {}) ? known.rank : index;
      tiers.set(name, { ...overlay(below, fields ?? {}, base), dropped: fields === null, rank });
    }
  }
  return tiers;
}

export function mergeUntiered(sources: readonly Source[]): MergedPolicy & { readonly forbidden: boolean } {
  let merged = { ...NO_POLICY, forbidden: false };
  for (const { base, data } of sources) {
    if (data.untiered === "forbid") merged = { ...NO_POLICY, forbidden: true };
    else if (data.untiered) merged = { ...overlay(merged, data.untiered, base), forbidden: false };
  }
  return merged;
}

export function mergeDimensions(sources: readonly Source[]): Map<string, Dimension> {
  const dimensions = new Map<string, Dimension>();
  for (const [name, fields] of sources.flatMap(({ data }) => Object.entries(data.dimensions ?? {}))) {
    if (fields === null) dimensions.delete(name);
    else dimensions.set(name, { values: [], required: false, multiple: false, ...dimensions.get(name), ...fields });
  }
  return dimensions;
}

/** A name in `source` that stands for nothing, given the sources below it. */
export function danglingReference(source: Source, below: readonly Source[]): Mistake | undefined {
  const { data } = source;
  const inheritedTiers = [...new Set([...mergeTiers(below).keys(), ...CONVENTIONAL_TIERS.keys()])];
  for (const [name, fields] of Object.entries(data.tiers ?? {})) {
    if (inheritedTiers.includes(name) || placesFiles(fields ?? {})) continue;
    const advice = fields ? "A new tier needs `files`, `folders` or `suffixes`." : "There is none to drop.";
    const message = `Unknown tier ${quote(name)}. ${advice}${didYouMean(name, inheritedTiers) ?? ""}`;
    return { path: ["tiers", name], in: "key", message };
  }

  const inheritedDimensions = [...mergeDimensions(below).keys()];
  for (const [name, fields] of Object.entries(data.dimensions ?? {})) {
    if (inheritedDimensions.includes(name) || fields?.values) continue;
    const advice = fields ? "A new dimension needs `values`." : "There is none to drop.";
    const message = `Unknown dimension ${quote(name)}. ${advice}${didYouMean(name, inheritedDimensions) ?? ""}`;
    return { path: ["dimensions", name], in: "key", message };
  }

  const tiers = [...mergeTiers([...below, source])].filter(([, tier]) => !tier.dropped).map(([name]) => name);
  for (const [path, name] of tierReferences(data)) {
    if (tiers.includes(name)) continue;
    return { path, in: "value", message: `${showPath(path)} names no tier: ${quote(name)}.${suggest(name, tiers)}` };
  }
  return undefined;
}

function* tierReferences(data: StrategyFile): Generator<[KeyPath, string]> {
  for (const [index, name] of (data.shape ?? []).entries()) yield [["shape", index], name];
  for (const [check, entry] of Object.entries(data.audit ?? {})) {
    const options = typeof entry === "string" ? undefined : (entry[1] as { tiers?: string[] } | undefined);
    for (const [index, name] of (options?.tiers ?? []).entries()) yield [["audit", check, 1, "tiers", index], name];
  }
}
