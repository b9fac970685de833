import { forbiddenMocksOf } from "../src/tiers/mocks.js";
import { tightRange } from "../src/verdicts/lines.js";
import { defineRule } from "./support/define.js";
import { testsOfTier } from "./support/tier-names.js";

export default defineRule({
  name: "no-forbidden-mock",
  description: "Disallow the mocks that a test's tier forbids",
  messages: {
    listed:
      "{{tests}} may not mock `{{name}}`{{through}}, which the tier's `forbidMocks` lists. Pass in a fake at the seam above it.",
    noMocks: "{{tests}} may not mock anything, and this replaces `{{name}}`{{through}}. Use the real one.",
    ownCode:
      "{{tests}} may mock only what is remote, and `{{name}}`{{through}} is the project's own code. Use it, or list it in `allowMocks` if it wraps a remote service.",
    localEngine:
      "{{tests}} may mock only what is remote, and `{{name}}`{{through}} runs on this machine. Use the real one, for example in a temporary folder.",
    handWritten:
      "{{tests}} answer for remote services from recordings, and this answer for `{{name}}`{{through}} is written by hand. Load it from a fixture.",
  },
  check(analysis) {
    const { model } = analysis;
    if (!model) return [];
    return forbiddenMocksOf(model, analysis.strategy, analysis.place.policy).map(({ node, reason, name, trail }) => ({
      range: tightRange(node),
      messageId: reason,
      data: { tests: testsOfTier(analysis), name, through: trail && ` (${trail})` },
    }));
  },
});
