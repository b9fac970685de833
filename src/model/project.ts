import type { TSESTree } from "@typescript-eslint/utils";

/** What an import specifier names. */
export interface ModuleRef {
  /**
   * `subject` is project code under test, `support` a test helper, fake or fixture (or another test file).
   * `package` is third-party, installed or merely listed. `unknown` is whatever could not be resolved.
   */
  readonly kind: "subject" | "support" | "package" | "builtin" | "unknown";
  /** The absolute path of a project file; otherwise the specifier, without `node:` for a builtin. */
  readonly id: string;
}

export interface SourceFile {
  readonly path: string;
  /** Without a byte-order mark; every `range` indexes into it. */
  readonly text: string;
  /** Only `range` may be relied on: nodes of other files have neither `loc` nor `parent`. */
  readonly program: TSESTree.Program;
  readonly comments: readonly { readonly value: string; readonly range: readonly [number, number] }[];
}

/** All that the analysis knows of the world outside one file. */
export interface Project {
  resolve(specifier: string, importer: string): ModuleRef;
  /** Nothing for a file that is missing, too large, not a script, or has a syntax error. */
  read(path: string): SourceFile | undefined;
  /** Far cheaper than `read`. Empty for a file that cannot be read. */
  textOf(path: string): string;
  /** Whether the strategy names any function at all. */
  readonly namesFunctions: boolean;
  /** Whether the strategy names this dotted callee, such as `suite.scenario`, as one of that role. */
  isNamed(role: "testFunctions" | "assertionFunctions" | "markerFunctions", callee: string): boolean;
}
