import { dirname, resolve } from "node:path";
import { cachedReader, MAX_FILE_BYTES } from "../project/files.js";
import { relativePath } from "./globs.js";
import { quote } from "./mistake.js";
import { type ParsedFile, parseStrategyFile } from "./parse.js";
import type { StrategyProblem } from "./strategy.js";

/** A strategy file and those that it extends, the nearest last, as far as they could be read. */
export interface Chain {
  /** Each stays the same object until its file changes. */
  readonly files: readonly ParsedFile[];
  readonly problem?: StrategyProblem;
}

const readStrategyFile = cachedReader(2 * MAX_FILE_BYTES, parseStrategyFile);

/** Nothing if there is no such file. */
export function readChain(file: string): Chain | undefined {
  return extendChain(file, []);
}

function extendChain(file: string, nearer: readonly ParsedFile[]): Chain | undefined {
  const loaded = readStrategyFile(file);
  if (!loaded) return undefined;
  if ("problem" in loaded) return { files: nearer, problem: { file, line: 1, column: 1, message: loaded.problem } };
  const parsed = loaded.value;
  if ("message" in parsed) return { files: nearer, problem: parsed };

  const files = [parsed, ...nearer];
  if (parsed.data.extends === undefined) return { files };
  const target = resolve(dirname(file), parsed.data.extends.replaceAll("\\", "/"));
  const broken = (message: string): Chain => ({
    files,
    problem: parsed.locate({ path: ["extends"], in: "value", message }),
  });

  const cycleStart = files.findIndex((other) => other.file === target);
  if (cycleStart >= 0) {
    const cycle = [
      file,
      ...files
        .slice(0, cycleStart + 1)
        .map((other) => other.file)
        .reverse(),
    ];
    return broken(`\`extends\` makes a cycle: ${cycle.map((path) => relativePath(dirname(file), path)).join(" -> ")}.`);
  }
  return (
    extendChain(target, files) ??
    broken(`\`extends\` names no file: ${quote(parsed.data.extends)}. Give a path relative to this one.`)
  );
}
