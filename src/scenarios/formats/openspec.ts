import type { Reading, ScenarioEntry } from "../spec.js";
import { SCENARIO_LABEL } from "../titles.js";
import { type Block, plainText } from "./markdown.js";
import { titleOf } from "./plain.js";

/** Each `#### Scenario:` heading, with the `###` requirement above it. */
export function readOpenSpec(blocks: readonly Block[]): Reading {
  const scenarios: ScenarioEntry[] = [];
  let requirement: string | undefined;
  for (const block of blocks) {
    if (block.kind !== "heading" || block.underlined) continue;
    const text = plainText(block.source);
    if (block.level <= 3) {
      requirement = block.level === 3 ? text.replace(/^requirement\s*:\s*/i, "") : undefined;
    } else if (block.level === 4 && SCENARIO_LABEL.test(text)) {
      const entry = titleOf(block);
      if (entry.title) scenarios.push({ ...entry, format: "openspec", requirement });
    }
  }
  return { scenarios, emptySections: [] };
}
