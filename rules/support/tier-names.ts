import type { Analysis } from "../../src/analysis.js";
import type { Policy } from "../../src/strategy/strategy.js";

/** The subject of a sentence about the file's tier, such as "Tests in the unit tier". */
export function testsOfTier({ place }: Analysis): string {
  return place.tier === undefined ? "Tests in no tier" : `Tests in the ${place.tier} tier`;
}

/** Advice to move the test to the first tier whose policy allows what it does. */
export function moveAdvice({ strategy }: Analysis, allows: (policy: Policy) => boolean, otherwise: string): string {
  const [tier] = [...strategy.tiers].find(([, policy]) => allows(policy)) ?? [];
  return tier === undefined
    ? `No tier allows it, so ${otherwise}.`
    : `Move the test to the ${tier} tier, or ${otherwise}.`;
}
