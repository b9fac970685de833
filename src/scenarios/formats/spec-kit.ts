import type { Reading, ScenarioEntry } from "../spec.js";
import { type Block, type ListItem, plainText } from "./markdown.js";
import { namesScenarioSection } from "./plain.js";

const STORY_TITLE = /^\P{L}*(?:user story|US)[ #-]*(\d+(?:\.\d+)*[a-z]?)\b/iu;
const BOLD_LABEL = /^(?:\*\*|__)/;

interface Story {
  readonly number: string;
  readonly level: number;
  readonly blocks: Block[];
}

/** Each numbered item under a user story's **Acceptance Scenarios**, as `US1.2`. */
export function readSpecKit(blocks: readonly Block[]): Reading {
  const scenarios: ScenarioEntry[] = [];
  const emptySections: number[] = [];
  for (const story of storiesOf(blocks)) {
    const start = story.blocks.findIndex(isSectionLabel);
    const [label, ...section] = start < 0 ? [] : story.blocks.slice(start);
    if (!label) continue;
    // Scenarios written as prose, bullets or a table cannot be named, but the section is not empty.
    if (section.every(isBareText) && !/given/i.test(section.map((block) => block.source).join())) {
      emptySections.push(label.line);
    }
    for (const [index, { line }] of scenarioItems(section).entries()) {
      scenarios.push({ title: `US${story.number}.${index + 1}`, line, format: "spec-kit" });
    }
  }
  return { scenarios, emptySections };
}

function storiesOf(blocks: readonly Block[]): Story[] {
  const stories: Story[] = [];
  let story: Story | undefined;
  for (const block of blocks) {
    if (block.kind === "heading" && !block.underlined && (!story || block.level <= story.level)) {
      const number = STORY_TITLE.exec(plainText(block.source))?.[1];
      story = number ? { number, level: block.level, blocks: [] } : undefined;
      if (story) stories.push(story);
    } else {
      story?.blocks.push(block);
    }
  }
  return stories;
}

function isSectionLabel(block: Block): boolean {
  if (block.kind === "heading") return namesScenarioSection(block.source);
  if (block.kind !== "text") return false;
  const lastLine = block.source.slice(block.source.lastIndexOf("\n") + 1).trim();
  return namesScenarioSection(lastLine) && /[:*_)]$|scenarios$/i.test(lastLine);
}

function isBareText(block: Block): block is Block & { kind: "text" } {
  return block.kind === "text";
}

/** A later label, such as **Edge cases**, starts another list unless that reads on as scenarios. */
function scenarioItems(section: readonly Block[]): ListItem[] {
  const items: ListItem[] = [];
  let relabelled = false;
  let itemLine = 0;
  for (const block of section) {
    if (block.kind === "item") {
      itemLine = block.line;
      if (block.number === undefined || block.depth !== (items[0] ?? block).depth) continue;
      if (relabelled) {
        relabelled = items.length > 0 ? block.number !== items.length + 1 : !/^[*_]*given\b/i.test(block.source);
      }
      if (!relabelled) items.push(block);
    } else if (block.kind === "heading") {
      relabelled = true;
    } else if (block.kind === "text" && block.line !== itemLine && BOLD_LABEL.test(block.source)) {
      relabelled ||= !/^[*_]*(?:given|when|then|and|but)\b/i.test(block.source);
    }
  }
  return items;
}
