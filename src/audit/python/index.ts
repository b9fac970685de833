import { posix } from "node:path";
import { collectTests, type PythonTest } from "./collect.js";
import { type Definition, defineModule } from "./definitions.js";
import { type IoImport, ioImportsOf } from "./io-imports.js";
import { statementsOf } from "./statements.js";
import { ScanError } from "./tokens.js";
import { memberOf } from "./values.js";

export type { PythonTest } from "./collect.js";
export type { IoImport } from "./io-imports.js";
export type { PythonMarker } from "./marks.js";

export interface PythonFile {
  readonly tests: readonly PythonTest[];
  readonly ioImports: readonly IoImport[];
  /** Why it could not be scanned. */
  readonly problem?: { readonly line: number; readonly message: string };
}

/** How many files a constant is followed through. */
const MAX_IMPORT_DEPTH = 5;

/** Scans Python files of one project, given by their paths under its root. */
export class PythonReader {
  readonly #readFile: (file: string) => string | undefined;
  readonly #modules = new Map<string, Definition | undefined>();
  #depth = 0;

  /** `readFile` is asked only for files that may define a marker's constants. It gives nothing for a missing one. */
  constructor(readFile: (file: string) => string | undefined) {
    this.#readFile = readFile;
  }

  scan(file: string, text: string): PythonFile {
    const module = this.#define(file, text);
    if (module instanceof ScanError) {
      return { tests: [], ioImports: [], problem: { line: module.line, message: module.message } };
    }
    return { tests: collectTests(module), ioImports: ioImportsOf(module.body, module.names) };
  }

  #define(file: string, text: string): Definition | ScanError {
    try {
      return defineModule(statementsOf(text), (path) => this.#importedText(path, file));
    } catch (error) {
      if (error instanceof ScanError) return error;
      throw error;
    }
  }

  #importedText(path: string, importer: string): string | undefined {
    if (this.#depth >= MAX_IMPORT_DEPTH) return undefined;
    this.#depth++;
    try {
      for (const { file, members } of placesOf(path, importer)) {
        const module = this.#load(file);
        if (module?.members.has(members[0] ?? "")) {
          return module.names.textOf(members.reduce(memberOf, { kind: "class", members: module.members }));
        }
      }
      return undefined;
    } finally {
      this.#depth--;
    }
  }

  #load(file: string): Definition | undefined {
    if (!this.#modules.has(file)) {
      // An import cycle finds this entry, and ends.
      this.#modules.set(file, undefined);
      const text = this.#readFile(file);
      const module = text === undefined ? undefined : this.#define(file, text);
      if (!(module instanceof ScanError)) this.#modules.set(file, module);
    }
    return this.#modules.get(file);
  }
}

/** Where a dotted name may be defined. Any folder above the importer may be on Python's path. */
function* placesOf(path: string, importer: string): Generator<{ file: string; members: string[] }> {
  const dots = path.search(/[^.]/);
  const parts = path.slice(dots).split(".");
  const folders = importer.split("/").slice(0, -1);
  const lengths = dots > 0 ? [folders.length - dots + 1] : [...folders.keys(), folders.length].reverse();
  for (const length of lengths.filter((each) => each >= 0)) {
    for (let split = parts.length - 1; split >= (dots > 0 ? 0 : 1); split--) {
      const module = posix.join(...folders.slice(0, length), ...parts.slice(0, split));
      const members = parts.slice(split);
      yield { file: `${module}.py`, members };
      yield { file: posix.join(module, "__init__.py"), members };
    }
  }
}
