import { nearest } from "../text/nearest.js";

export type Range = readonly [start: number, end: number];

export type MarkerForm = "comment" | "title" | "meta" | "annotation" | "helper" | "row" | "pytest";

export type FieldName = "spec" | "scenario";

export interface MarkerField {
  readonly text: string;
  /** The expression that gives the text, with its quotes. In a bracketed title, just the text. */
  readonly range: Range;
}

export type MarkerProblem =
  | { readonly kind: "missing" | "empty" | "computed"; readonly field: FieldName; readonly range: Range }
  | { readonly kind: "misspelt"; readonly field: FieldName; readonly written: string; readonly range: Range }
  | { readonly kind: "malformed"; readonly range: Range }
  | { readonly kind: "ambiguous"; readonly names: readonly string[]; readonly range: Range };

export interface WellFormedMarker {
  readonly form: MarkerForm;
  readonly range: Range;
  /** Absent for a team's helper that names a scenario alone, which may then be in any spec. */
  readonly spec?: MarkerField;
  readonly scenario: MarkerField;
  /** Its row may be filtered out of its table. It covers a scenario, but is never reported. */
  readonly isGuess?: boolean;
  readonly problem?: undefined;
}

interface FaultyMarker {
  readonly form: MarkerForm;
  readonly range: Range;
  readonly problem: MarkerProblem;
  /** Of a title, which is a marker only if this names a spec. */
  readonly bracket?: string | undefined;
}

/** A marker as written, in any language. */
export type Marker = WellFormedMarker | FaultyMarker;

/** An argument or property of a marker. */
export interface MarkerArgument {
  /** Absent for a positional argument. */
  readonly name?: MarkerField;
  /** Absent where it is known only at run time. */
  readonly text?: string;
  readonly range: Range;
}

const FIELDS: readonly FieldName[] = ["spec", "scenario"];

/** Binds arguments to the two fields, by name and then by position. Further ones are the team's own business. */
export function markerFrom(form: MarkerForm, range: Range, given: readonly MarkerArgument[]): Marker {
  const positional = given.filter(({ name }) => !name);
  const [spec, scenario] = FIELDS.map((field): MarkerField | MarkerProblem => {
    const argument = given.find(({ name }) => name?.text === field) ?? positional.shift();
    if (!argument) return absenceOf(field, range, given);
    if (argument.text === undefined) return { kind: "computed", field, range: argument.range };
    if (argument.text.trim() === "") return { kind: "empty", field, range: argument.range };
    return { text: argument.text, range: argument.range };
  }) as [MarkerField | MarkerProblem, MarkerField | MarkerProblem];

  if ("kind" in spec) return { form, range, problem: spec };
  if ("kind" in scenario) return { form, range, problem: scenario };
  return { form, range, spec, scenario };
}

function absenceOf(field: FieldName, range: Range, given: readonly MarkerArgument[]): MarkerProblem {
  const name = given.find(({ name }) => name && nearest(name.text, FIELDS) === field)?.name;
  return name ? { kind: "misspelt", field, written: name.text, range: name.range } : { kind: "missing", field, range };
}

/** Reads `[spec] scenario`. Ranges count from `offset`, the place of the text's first character. */
export function readBracketTitle(text: string, offset = 0, form: MarkerForm = "title"): Marker | undefined {
  const [head, before = "", spec = ""] = /^(\s*\[)([^[\]\n]*)\]\s*/.exec(text) ?? [];
  if (head === undefined) return undefined;
  const argumentAt = (start: number, value: string): MarkerArgument => {
    return { text: value, range: [offset + start, offset + start + value.length] };
  };
  const given = [argumentAt(before.length, spec), argumentAt(head.length, text.slice(head.length).trimEnd())];
  // A title such as "[cart]" or "[] is empty" claims no scenario.
  if (form === "title" && given.some((argument) => !argument.text?.trim())) return undefined;
  return markerFrom(form, [offset, offset + text.length], given);
}

/** What is wrong and what to do about it, for the rule and the audit alike. */
export function describeProblem(problem: MarkerProblem): string {
  switch (problem.kind) {
    case "missing":
      return `This marker has no \`${problem.field}\`. Give both \`spec\` and \`scenario\`.`;
    case "empty":
      return `This marker's \`${problem.field}\` is empty. Fill it in, or remove the marker.`;
    case "computed":
      return `This marker's \`${problem.field}\` is known only at run time. Write it as a string or a constant.`;
    case "misspelt":
      return `A marker has no field \`${problem.written}\`. Did you mean \`${problem.field}\`?`;
    case "malformed":
      return 'This marker cannot be read. Write it as `@acceptance(spec="…", scenario="…")`.';
    case "ambiguous":
      return `Several scenarios have this title. Name one: ${problem.names.map((name) => `"${name}"`).join(" or ")}.`;
  }
}
