import type { Check } from "../check.js";

export default {
  *run({ strategy, testFiles }) {
    for (const { path, place, ioImports } of testFiles) {
      for (const { module, kind, line } of ioImports) {
        // An import does not show which host a client talks to, so either network allows it.
        if (place.policy.io.has(kind) || (kind === "local-network" && place.policy.io.has("external-network")))
          continue;
        const tests = place.tier === undefined ? "tests in no tier" : `${place.tier} tests`;
        const [home] = [...strategy.tiers].find(([, { io }]) => io.has(kind)) ?? [];
        const move = home === undefined ? "" : `Move this test to the ${home} tier, or `;
        const wayOut = `${move}${move ? "t" : "T"}est the logic apart from its I/O.`;
        const message = `\`${module}\` does ${kind} I/O, which ${tests} may not do. ${wayOut}`;
        yield { path, line, message, subject: module };
      }
    }
  },
} satisfies Check<"forbidden-io">;
