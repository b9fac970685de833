import type { Project } from "../model/project.js";
import type { Strategy } from "../strategy/strategy.js";
import { openProject } from "./project.js";

/** Long enough for dozens of files to share their lookups, and too short for anyone to move a file and lint another. */
const BATCH_MS = 1000;

let batch = newBatch();

function newBatch(): { start: number; files: Set<string>; projects: Map<Strategy, Project> } {
  return { start: performance.now(), files: new Set(), projects: new Map() };
}

/** Files that are linted in quick succession share where their imports lead. A file that comes again looks anew. */
export function projectForLint(strategy: Strategy, file: string): Project {
  if (batch.files.has(file) || performance.now() - batch.start > BATCH_MS) batch = newBatch();
  batch.files.add(file);
  let project = batch.projects.get(strategy);
  if (!project) batch.projects.set(strategy, (project = openProject(strategy)));
  return project;
}
