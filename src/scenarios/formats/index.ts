import { posix } from "node:path";
import type { Reading, Scenario, Spec } from "../spec.js";
import { fold } from "../titles.js";
import { readGherkin } from "./gherkin.js";
import { type Block, blocksOf } from "./markdown.js";
import { readOpenSpec } from "./openspec.js";
import { readPlain } from "./plain.js";
import { readSpecKit } from "./spec-kit.js";
import { readTables } from "./table.js";

type Format = (blocks: readonly Block[]) => Reading;

const MARKDOWN_FORMATS = [readPlain, readSpecKit, readOpenSpec, readTables];
const PENDING_CHANGE = /(?:^|\/)openspec\/changes\/[^/]+\/specs\//i;

const FORMATS_BY_PLACE: readonly [RegExp, readonly Format[]][] = [
  [/^specs\/(?:.*\/)?spec\.md$/i, [readPlain, readSpecKit]],
  [/(?:^|\/)openspec\//i, [readOpenSpec]],
  [/^docs\/(?:specs|plans)\//i, [readTables]],
];

/**
 * Reads the spec at `file`, a path under the strategy's root, in the formats that its place calls for.
 * A file that the strategy has `listed` may be in any other format instead.
 */
export function readSpec(file: string, text: string, listed = false): Spec {
  return specFrom(file, read(file, text.replace(/^\uFEFF/, ""), listed));
}

export function unreadableSpec(file: string, message: string): Spec {
  return specFrom(file, { scenarios: [], emptySections: [], problem: { line: 1, message } });
}

function read(file: string, text: string, listed: boolean): Reading {
  if (text.includes("\0")) return unreadableSpec(file, "It is not UTF-8 text.");
  if (/\.feature$/i.test(file)) return readGherkin(text);

  const blocks = blocksOf(text);
  const expected = FORMATS_BY_PLACE.find(([place]) => place.test(file))?.[1];
  const reading = readAll(expected ?? MARKDOWN_FORMATS, blocks);
  if (reading.scenarios.length > 0 || !listed || !expected) return reading;
  const other = readAll(MARKDOWN_FORMATS, blocks);
  return other.scenarios.length > 0 ? other : reading;
}

function readAll(formats: readonly Format[], blocks: readonly Block[]): Reading {
  const readings = formats.map((format) => format(blocks));
  const found = readings.filter(({ scenarios }) => scenarios.length > 0);
  // A section that one format finds empty may hold the scenarios of another.
  const relevant = found.length > 0 ? found : readings;
  return {
    scenarios: found.flatMap(({ scenarios }) => scenarios).sort((a, b) => a.line - b.line),
    emptySections: relevant.flatMap(({ emptySections }) => emptySections),
  };
}

function specFrom(file: string, { scenarios, emptySections, problem }: Reading): Spec {
  const id = specIdOf(file);
  const pending = PENDING_CHANGE.test(file);
  const firsts = new Map<string, Scenario>();
  const duplicates: Spec["duplicates"][number][] = [];
  for (const entry of scenarios) {
    const scenario = { ...entry, spec: id, file, pending };
    const key = `${fold(entry.requirement ?? "")}\n${fold(entry.title)}`;
    const first = firsts.get(key);
    if (first) duplicates.push({ first, repeat: scenario });
    else firsts.set(key, scenario);
  }
  return { id, file, scenarios: [...firsts.values()], duplicates, emptySections, problem };
}

function specIdOf(file: string): string {
  const { dir, base, name } = posix.parse(file);
  if (base.toLowerCase() !== "spec.md") return name;
  const underSpecs = /(?:^|\/)specs\/(.+)/i.exec(dir)?.[1];
  return underSpecs ?? (posix.basename(dir) || name);
}
