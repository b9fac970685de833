import { join } from "node:path";
import { Analysis } from "../../src/analysis.js";
import { openProject } from "../../src/project/project.js";
import { readSource } from "../../src/project/source.js";
import { strategyFor } from "../../src/strategy/load.js";

/** The analysis of a file of a project on disk, as the audit would make it. */
export function analyseFile(root: string, name: string): Analysis {
  const path = join(root, name);
  const result = readSource(path);
  if (!("source" in result)) throw new Error(result.problem);
  return new Analysis(result.source, () => strategyFor(path), openProject);
}
