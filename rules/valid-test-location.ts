import { isInRunnerFolder, isTestFileName } from "../src/strategy/conventions.js";
import { isLabelled } from "../src/tiers/labels.js";
import { headOf, siteOf } from "../src/verdicts/judge.js";
import { defineRule } from "./support/define.js";

export default defineRule({
  name: "valid-test-location",
  description: "Require test files to be in one of the strategy's tiers, with the label that it asks for",
  messages: {
    untiered:
      "This file is in no tier, and the strategy wants every test in one. Move it to one of these, or add it to a tier's `files`: {{tiers}}.",
    dropped: "The strategy has no {{tier}} tier. Move this file to one of these: {{tiers}}.",
    unlabelled:
      'A file in the {{tier}} tier must say so. Put the word "{{label}}" in a title, a comment or the README of its folder.',
  },
  check(analysis) {
    const { model } = analysis;
    if (!model) return [];
    const { path } = model.file;
    const isShared = model.root.children.every(({ mode }) => mode === "exported" || mode === "never");
    if (!isTestFileName(path) && (isShared || !isInRunnerFolder(path))) return [];
    const { misplaced, policy, tier = "" } = analysis.place;
    const [label] = policy.label;
    if (!misplaced && (label === undefined || isLabelled(model, policy.label))) return [];
    const site = [model.root.children[0], ...model.tests]
      .map((declared) => declared && siteOf(model, declared))
      .find(Boolean);
    const tiers = [...analysis.strategy.tiers.keys()].join(", ");
    const data = { tiers, tier: misplaced?.kind === "dropped" ? misplaced.tier : tier, label: label ?? "" };
    return site ? [{ range: headOf(site).range, messageId: misplaced?.kind ?? "unlabelled", data }] : [];
  },
});
