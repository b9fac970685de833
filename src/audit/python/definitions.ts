import { importsOf } from "./imports.js";
import type { Statement } from "./statements.js";
import { splitAt } from "./tokens.js";
import { evaluate, type Names, pathOf, UNKNOWN, type Value } from "./values.js";

/** A module, class or function, as it stands once its own statements have run. */
export interface Definition {
  readonly kind: "module" | "class" | "def";
  readonly name: string;
  readonly line: number;
  readonly body: readonly Statement[];
  /** Its decorators and its `pytestmark`. */
  marks: Value[];
  /** Marks that it has only on some condition. */
  readonly conditionalMarks: Value[];
  readonly bases: readonly Value[];
  /** The classes among its bases that this file defines. */
  readonly parents: readonly Definition[];
  readonly members: Map<string, Value>;
  readonly names: Names;
  readonly children: Definition[];
  /** The line of a later definition that takes its name. */
  shadowedAt?: number;
}

/** What a `*` import brings that matters here. */
const STARRED = new Set(["pytest.mark", "pytest.param", "pytest.skip", "unittest.skip", "unittest.TestCase"]);

/** Follows a module's imports, assignments and definitions in order. */
export function defineModule(
  body: readonly Statement[],
  importedText: (path: string) => string | undefined,
): Definition {
  const builtins: Names = {
    valueOf: (path) => ({ kind: "path", path }),
    textOf: (value) =>
      value.kind === "string" ? value.text : value.kind === "path" ? importedText(value.path) : undefined,
  };
  const header = { kind: "module", name: "", line: 1, body, bases: [] } as const;
  return define(header, [], builtins, new Map());
}

function define(
  header: Pick<Definition, "kind" | "name" | "line" | "body" | "bases">,
  marks: Value[],
  outer: Names,
  classes: Map<Value, Definition>,
): Definition {
  const members = new Map<string, Value>();
  const names: Names = { valueOf: (name) => members.get(name) ?? outer.valueOf(name), textOf: outer.textOf };
  const parents = header.bases.flatMap((base) => classes.get(base) ?? []);
  const scope: Definition = { ...header, marks, conditionalMarks: [], parents, members, names, children: [] };
  run(scope, scope.body, classes);
  scope.marks = [...marks, members.get("pytestmark") ?? UNKNOWN];
  return scope;
}

function run(scope: Definition, block: readonly Statement[], classes: Map<Value, Definition>): void {
  // Two branches of an `if` may each define a name, so only one block's own definitions shadow each other.
  const defined = new Map<string, Definition>();
  let decorators: Value[] = [];
  for (const statement of block) {
    const { keyword, tokens, line, body } = statement;
    if (keyword === "@") {
      decorators.push(evaluate(tokens.slice(1), scope.names));
    } else if (keyword === "def" || keyword === "class") {
      const name = tokens[1]?.text ?? "";
      const heritage = keyword === "class" ? tokens.find(({ text }) => text === "(")?.children : undefined;
      // `Base[int]` is as much a `Base`, and `metaclass=…` is none.
      const bases = splitAt(heritage ?? [], ",")
        .filter((base) => base[1]?.text !== "=")
        .map((base) => evaluate(base.at(-1)?.text === "[" ? base.slice(0, -1) : base, scope.names));
      const child = define({ kind: keyword, name, line, body, bases }, decorators, scope.names, classes);
      decorators = [];
      scope.children.push(child);
      const earlier = defined.get(name);
      if (earlier) earlier.shadowedAt = line;
      defined.set(name, child);
      const value: Value = keyword === "class" ? { kind: "class", members: child.members } : UNKNOWN;
      if (keyword === "class") classes.set(value, child);
      scope.members.set(name, value);
    } else if (body.length > 0) {
      run(scope, body, classes);
    } else {
      bindImports(scope, statement);
      assign(scope, statement, block !== scope.body);
    }
  }
}

function bindImports({ members }: Definition, statement: Statement): void {
  for (const { alias, bound } of importsOf(statement)) {
    if (alias !== "*") members.set(alias, { kind: "path", path: bound });
    for (const path of alias === "*" ? STARRED : []) {
      const prefix = bound.slice(0, -1);
      if (path.startsWith(prefix)) members.set(path.slice(prefix.length), { kind: "path", path });
    }
  }
}

function assign(scope: Definition, { keyword: name, tokens }: Statement, isConditional: boolean): void {
  const { members, names } = scope;
  const operator = tokens[1]?.text;
  if (name === "pytestmark" && operator === "." && tokens[3]?.children) {
    return addModuleMarks(scope, evaluate(tokens[3].children, names), isConditional);
  }
  if (operator !== "=" && operator !== ":" && operator !== "+=") return;
  const start = tokens.findLastIndex(({ text }) => text === "=" || text === "+=") + 1;
  if (start === 0) return;
  const value = evaluate(tokens.slice(start), names);
  if (name === "pytestmark" && (isConditional || operator === "+=")) return addModuleMarks(scope, value, isConditional);

  const earlier = members.get(name);
  // A fallback such as `except ImportError: pytest = None` leaves the import's meaning as it is.
  if (isConditional && earlier?.kind === "path" && pathOf(value) === "None") return;
  const isUncertain = operator === "+=" || (isConditional && earlier !== undefined);
  members.set(name, isUncertain ? UNKNOWN : value);
}

function addModuleMarks({ members, conditionalMarks }: Definition, marks: Value, isConditional: boolean): void {
  if (isConditional) conditionalMarks.push(marks);
  else members.set("pytestmark", { kind: "list", items: [members.get("pytestmark") ?? UNKNOWN, marks] });
}
