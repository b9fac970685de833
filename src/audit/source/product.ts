import type { SourceFile } from "../../model/project.js";
import { nearestManifest } from "../../project/manifest.js";
import { loadText, type ProjectFile } from "../project-index.js";
import type { Definitions } from "./definitions.js";

/** The product's scripts whose text passes a quick look, parsed. */
export function productSources(
  files: readonly ProjectFile[],
  definitions: Definitions,
  isWorthParsing: (text: string) => boolean,
): SourceFile[] {
  return files.flatMap(({ path, role }) => {
    const loaded = role === "source" ? loadText(path) : undefined;
    return loaded && "value" in loaded && isWorthParsing(loaded.value) ? (definitions.read(path) ?? []) : [];
  });
}

/** Whether a file's package lists one of these libraries. */
export function dependsOn(path: string, libraries: ReadonlySet<string>): boolean {
  const listed = nearestManifest(path)?.dependencies;
  return [...libraries].some((name) => listed?.has(name));
}
