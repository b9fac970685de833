import { walk } from "../model/reading.js";
import type { Check, Region } from "../model/trace.js";
import type { Value } from "../model/values.js";
import { claimsOf } from "./claims.js";
import type { Hearing } from "./findings.js";

const witnessed = new WeakMap<Hearing, Set<Region>>();

/** Whether a check elsewhere looks at something that the region sets, such as a `called` flag or a counter. */
export function isWitnessed(hearing: Hearing, region: Region | undefined, besides?: Value): boolean {
  if (!region?.writes) return false;
  if (besides) return witnessedRegions(hearing.trace.checks, [besides]).has(region);
  let regions = witnessed.get(hearing);
  if (!regions) witnessed.set(hearing, (regions = witnessedRegions(hearing.trace.checks)));
  return regions.has(region);
}

function witnessedRegions(checks: readonly Check[], ignored: readonly Value[] = []): Set<Region> {
  const regions = new Set<Region>();
  const seen = new Set(ignored);
  // Last first, so that a look from inside a region does not hide the one after it.
  for (const check of checks.toReversed()) {
    const note = (value: Value): boolean => {
      const source = value.kind === "either" ? value.cell : "writtenIn" in value ? value : undefined;
      for (const written of source?.writtenIn ?? []) {
        for (let next: Region | undefined = written; next && !regions.has(next); next = next.parent) {
          if (next.from <= check.index && check.index < next.to) break;
          regions.add(next);
        }
      }
      return value.kind !== "element";
    };
    for (const { actual, expected } of claimsOf(check)) {
      walk(actual, note, seen);
      if (expected) walk(expected, note, seen);
    }
  }
  return regions;
}
