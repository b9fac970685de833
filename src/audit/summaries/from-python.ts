import { join } from "node:path";
import type { Catalogue } from "../../scenarios/catalogue.js";
import { relativePath } from "../../strategy/globs.js";
import { loadText, type ProjectFile } from "../project-index.js";
import { type PythonMarker, PythonReader } from "../python/index.js";
import { BLANK, type FileSummary, type TestSummary } from "./summary.js";

const readers = new Map<string, PythonReader>();

export function summarisePython(
  { path, strategy: { root } }: ProjectFile,
  text: string,
  catalogue: Catalogue,
): FileSummary {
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
      markers: [...markers, ...rowMarkers(title, line, catalogue)].map((marker) => ({
        path,
        line: marker.line,
        column: 1,
        marker,
        rows:
          marker.param && (marker.param.id === undefined ? [] : [{ suites, title: `${title}[${marker.param.id}]` }]),
      })),
    })),
    ioImports,
    problem,
  };
}

/** `test_lend_one` is the test of a scenario table's row `lend_one`. */
function rowMarkers(title: string, line: number, catalogue: Catalogue): PythonMarker[] {
  const text = [title, title.replace(/^test_/, "")].find((id) => catalogue.rowsNamed(id).length > 0);
  return text === undefined ? [] : [{ form: "row", line, range: [0, 0], scenario: { text, range: [0, 0] } }];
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
