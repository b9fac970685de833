import { IO_KINDS } from "../src/strategy/vocabulary.js";
import { ioUsesOf } from "../src/tiers/io-uses.js";
import { tightRange } from "../src/verdicts/lines.js";
import { defineRule } from "./support/define.js";
import { moveAdvice, testsOfTier } from "./support/tier-names.js";

export default defineRule({
  name: "no-forbidden-io",
  description: "Disallow the kinds of I/O that a test's tier forbids",
  messages: {
    direct: "{{tests}} may not do {{kind}} I/O, and `{{code}}` does. {{advice}}",
    throughHelper: "{{tests}} may not do {{kind}} I/O, and a helper does: {{code}}. {{advice}}",
    publicHost: "{{tests}} may not reach the internet, and this requests {{host}}. {{advice}}",
  },
  check(analysis) {
    const { model } = analysis;
    const allowed = model && analysis.place.policy.io;
    if (!model || !allowed || allowed.size === IO_KINDS.length) return [];
    return ioUsesOf(model, analysis.strategy, (kind) => !allowed.has(kind)).map(
      ({ kind, node, code, host = "", isIndirect }) => ({
        range: tightRange(node),
        messageId: host ? "publicHost" : isIndirect ? "throughHelper" : "direct",
        data: {
          tests: testsOfTier(analysis),
          kind,
          code,
          host,
          advice: moveAdvice(analysis, ({ io }) => io.has(kind), "pass in a fake"),
        },
      }),
    );
  },
});
