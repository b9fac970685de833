import type { Reading, ScenarioEntry } from "../spec.js";
import { SCENARIO_LABEL, withoutScenarioLabel } from "../titles.js";
import { type Block, type Heading, plainText } from "./markdown.js";

/** A number or an emoji may come before the words, and anything after them. */
const SECTION_TITLE = /^\P{L}*acceptance scenarios\b/iu;

export function namesScenarioSection(source: string): boolean {
  return SECTION_TITLE.test(plainText(source));
}

export function titleOf({ source, line }: Heading): Pick<ScenarioEntry, "title" | "written" | "line"> {
  return { title: plainText(source).replace(SCENARIO_LABEL, ""), written: withoutScenarioLabel(source), line };
}

/** Each `###` heading under `## Acceptance Scenarios`. */
export function readPlain(blocks: readonly Block[]): Reading {
  const scenarios: ScenarioEntry[] = [];
  const empty = new Set<number>();
  let section: Heading | undefined;
  for (const block of blocks) {
    if (block.kind !== "heading") continue;
    if (block.level === 2 && namesScenarioSection(block.source)) {
      section = block;
      empty.add(section.line);
    } else if (block.level <= 2) {
      // A `---` divider right below a scenario's text makes that text a heading by accident.
      if (!block.underlined || block.level === 1 || section?.underlined) section = undefined;
    } else if (block.level === 3 && section) {
      const entry = titleOf(block);
      if (!entry.title) continue;
      scenarios.push({ ...entry, format: "plain" });
      empty.delete(section.line);
    }
  }
  return { scenarios, emptySections: [...empty] };
}
