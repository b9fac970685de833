import { type Marker, markerFrom } from "../../scenarios/marker.js";
import type { Definition } from "./definitions.js";
import { argumentNamed, evaluate, flatten, type Names, pathOf, type Value } from "./values.js";

export type PythonMarker = Marker & {
  readonly line: number;
  /** Set if it marks one `pytest.param`. The `id` is missing where it cannot be worked out. */
  readonly param?: { readonly id: string | undefined };
};

export interface Marks {
  readonly markers: readonly PythonMarker[];
  /** Why it never runs, as a clause that follows the test's name. */
  readonly skipped?: string;
}

/** pytest escapes other characters in an ID. */
const PRINTED_AS_IT_IS = /^[\w .:-]+$/;
const SKIP_MARKS = new Set(["pytest.mark.skip", "unittest.skip", "unittest.case.skip"]);
const SKIP_CALLS = new Set([
  "pytest.skip",
  "pytest.xfail",
  "self.skipTest",
  "unittest.SkipTest",
  "pytest.skip.Exception",
]);

/** The marks that a module, class or function gives to the tests in it. */
export function marksOf(definition: Definition): Marks {
  const { marks, conditionalMarks, names } = definition;
  const certain = read(marks, names);
  return {
    markers: [...certain.markers, ...read(conditionalMarks, names).markers],
    skipped: certain.skipped ?? (skipsItself(definition) ? "is skipped" : undefined),
  };
}

/** The marks of each `pytest.param` that a function is parametrised with. */
export function marksOfParams({ marks, names }: Definition): Marks[] {
  const tables = marks.flatMap((mark) =>
    mark.kind === "call" && mark.callee === "pytest.mark.parametrize" ? mark.args.map(({ value }) => value) : [],
  );
  return flatten(tables).flatMap((row) => {
    if (row.kind !== "call" || row.callee !== "pytest.param") return [];
    const { markers, skipped } = read([argumentNamed(row, "marks")], names);
    // Without an `id`, the table's `ids` or a plugin may name the row.
    const id = names.textOf(argumentNamed(row, "id"));
    const param = { id: id !== undefined && PRINTED_AS_IT_IS.test(id) ? id : undefined };
    return { markers: markers.map((marker) => ({ ...marker, param })), skipped };
  });
}

export function combine(all: readonly Marks[]): Marks {
  return {
    markers: [...new Set(all.flatMap(({ markers }) => markers))],
    skipped: all.find(({ skipped }) => skipped)?.skipped,
  };
}

function read(values: readonly Value[], names: Names): Marks {
  const marks = flatten(values);
  const markers = marks.flatMap((mark): PythonMarker[] => {
    // Without arguments, the mark only sorts a test into a group called "acceptance".
    if (mark.kind !== "call" || mark.callee !== "pytest.mark.acceptance" || mark.args.length === 0) return [];
    const given = mark.args.map(({ name, value, range }) => ({ name, range, text: names.textOf(value) }));
    return [{ ...markerFrom("pytest", mark.range, given), line: mark.line }];
  });
  return { markers, skipped: marks.some(alwaysSkips) ? "is skipped" : undefined };
}

function alwaysSkips(mark: Value): boolean {
  if (mark.kind !== "call" || mark.callee !== "pytest.mark.xfail") return SKIP_MARKS.has(pathOf(mark));
  const hasCondition = mark.args.some(({ name }) => !name || name.text === "condition");
  return !hasCondition && pathOf(argumentNamed(mark, "run")) === "False";
}

/** A module that skips anywhere at its top level, or a function that does so before anything else. */
function skipsItself({ kind, body, names }: Definition): boolean {
  const statements = body.filter(
    ({ keyword, tokens }) => keyword !== "import" && keyword !== "from" && tokens[0]?.kind !== "string",
  );
  return (kind === "module" ? statements : statements.slice(0, 1)).some(({ keyword, tokens }) => {
    const isExit = keyword === "raise" || keyword === "return";
    return SKIP_CALLS.has(pathOf(evaluate(isExit ? tokens.slice(1) : tokens, names)));
  });
}
