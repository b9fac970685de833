import { Analysis } from "../analysis.js";
import type { Project, SourceFile } from "../model/project.js";
import { openProject } from "../project/project.js";
import { readSource } from "../project/source.js";
import type { Strategy } from "../strategy/strategy.js";
import type { ProjectFile } from "./project-index.js";

const projects = new WeakMap<Strategy, Project>();
/** An analysis lasts as long as the bounded cache of sources keeps its tree. */
const analyses = new WeakMap<SourceFile, Analysis>();

/** Resolves and reads imports, for the whole run. */
export function projectOf(strategy: Strategy): Project {
  let project = projects.get(strategy);
  if (!project) projects.set(strategy, (project = openProject(strategy)));
  return project;
}

export function analyse(source: SourceFile, strategy: Strategy): Analysis {
  return new Analysis(source, () => strategy, projectOf);
}

/** For a check that follows a few files. One that looks at many uses an extractor. Nothing if it cannot be parsed. */
export function analysisOf({ path, strategy }: ProjectFile): Analysis | undefined {
  const result = readSource(path);
  if (!("source" in result)) return undefined;
  let analysis = analyses.get(result.source);
  if (!analysis) analyses.set(result.source, (analysis = analyse(result.source, strategy)));
  return analysis;
}
