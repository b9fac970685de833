import type { Analysis } from "../src/analysis.js";
import { NO_MODULES } from "../src/strategy/matcher.js";
import { isBarrel, modulesBehind } from "../src/tiers/barrels.js";
import { impurityOf, isCoreFile } from "../src/tiers/core-imports.js";
import { runtimeImportsOf } from "../src/tiers/imports.js";
import { defineRule, type Report } from "./support/define.js";
import { testsOfTier } from "./support/tier-names.js";

export default defineRule({
  name: "no-cross-layer-import",
  description: "Disallow imports of a layer that a test's tier, or core code, must stay out of",
  messages: {
    forbidden:
      "{{tests}} may not import `{{specifier}}`, because the tier forbids `{{layer}}`. Use a fake of its port, or move the test.",
    impureCore:
      "Core code may not import `{{specifier}}`, which is {{impurity}}. Take what it provides as an argument or a port.",
  },
  check: (analysis) => (analysis.model ? inTests(analysis) : inCore(analysis)),
});

function inTests(analysis: Analysis): Report<"forbidden">[] {
  const { forbid } = analysis.place.policy;
  if (forbid === NO_MODULES) return [];
  const { project } = analysis;
  // The model's imports are at hand, and rule most files out.
  if (!analysis.model?.imports.some(({ ref }) => forbid.match(ref) !== undefined || isBarrel(project, ref))) return [];
  return runtimeImportsOf(analysis.file, project).flatMap(({ ref, node, specifier, members = [] }) => {
    const reached =
      ref.kind === "support" ? [] : [ref, ...members.flatMap((name) => modulesBehind(project, ref, name))];
    const layer = reached.map((each) => forbid.match(each)).find(Boolean);
    return layer === undefined
      ? []
      : [{ range: node.range, messageId: "forbidden", data: { tests: testsOfTier(analysis), specifier, layer } }];
  });
}

function inCore(analysis: Analysis): Report<"impureCore">[] {
  const { strategy, file } = analysis;
  if (!isCoreFile(strategy, file.path) || analysis.isIgnored) return [];
  return runtimeImportsOf(file, analysis.project).flatMap((imported) => {
    const impurity = impurityOf(strategy, imported);
    return impurity
      ? [{ range: imported.node.range, messageId: "impureCore", data: { specifier: imported.specifier, impurity } }]
      : [];
  });
}
