import type { Check } from "../check.js";

export default {
  isIdle: ({ shape }) => shape === undefined,
  needs: "tests",
  *run({ strategy: { shape = [], file, root }, testFiles }) {
    const countIn = (tier: string): number =>
      testFiles.reduce((sum, { place, tests }) => sum + (place.tier === tier ? tests.length : 0), 0);
    const tiers = shape.map((name) => ({ name, count: countIn(name) })).filter(({ count }) => count > 0);
    const inversions = tiers.flatMap((tier, index) => {
      const above = tiers.slice(0, index).find(({ count }) => count < tier.count);
      return above ? `${tier.name} (${tier.count}) outnumbers ${above.name} (${above.count})` : [];
    });
    if (inversions.length === 0) return;
    const message = `The strategy expects ${shape.join(" > ")} in numbers of tests, but ${inversions.join(", and ")}. Check that tests are in the right tiers, or set \`shape\` to what you mean.`;
    yield { path: file ?? root, message, subject: shape.join(" > ") };
  },
} satisfies Check<"suite-shape">;
