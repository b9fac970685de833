import { join } from "node:path";
import { relativePath } from "../../strategy/globs.js";
import { loadText, type ProjectFile } from "../project-index.js";
import { PythonReader } from "../python/index.js";
import { BLANK, type FileSummary, type TestSummary } from "./summary.js";

const readers = new Map<string, PythonReader>();

export function summarisePython({ path, strategy: { root } }: ProjectFile, text: string): FileSummary {
  const { tests, ioImports, problem } = readerAt(root).scan(relativePath(root, path), text);
  return {
    ...BLANK,
    isTestFile: true,
    isListed: true,
    isEmpty: tests.length === 0 && !problem,
    tests: tests.map(({ title, suites, line, skipped, markers }): TestSummary => ({
      path,
      line,
      column: 1,
      title,
      suites,
      mode: skipped ? "idle" : "run",
      whyIdle: skipped,
      markers: markers.map((marker) => ({ path, line: marker.line, column: 1, marker })),
    })),
    ioImports,
    problem,
  };
}

function readerAt(root: string): PythonReader {
  let reader = readers.get(root);
  if (!reader) {
    reader = new PythonReader((file) => {
      const loaded = loadText(join(root, file));
      return "value" in loaded ? loaded.value : undefined;
    });
    readers.set(root, reader);
  }
  return reader;
}
