import type { Catalogue } from "./lookup.js";
import type { FieldName, Marker, MarkerField, MarkerProblem, WellFormedMarker } from "./marker.js";
import { isAmbiguous, type Match, qualifiedTitleOf } from "./scenario-index.js";
import type { Scenario } from "./spec.js";
import { foldTypography } from "./titles.js";

/** A field, and the whole text that it should have. */
export interface Respelling {
  readonly name: FieldName;
  readonly field: MarkerField;
  readonly text: string;
}

export type Resolution =
  /** A bracketed title that names nothing. */
  | { readonly kind: "not-a-marker" }
  | { readonly kind: "invalid"; readonly problem: MarkerProblem }
  | { readonly kind: "unknown-spec"; readonly field: MarkerField; readonly nearest?: string }
  | { readonly kind: "unknown-scenario"; readonly field: MarkerField; readonly nearest?: string }
  /** It names a spec that could not be read: that file is at fault, and nothing is known of the marker. */
  | { readonly kind: "unreadable-spec" }
  | { readonly kind: "found"; readonly scenarios: readonly Scenario[]; readonly respellings: readonly Respelling[] };

export function resolveMarker(marker: Marker, catalogue: Catalogue): Resolution {
  const resolution = lookUp(marker, catalogue);
  if (marker.problem || !marker.isGuess) return resolution;
  return resolution.kind === "found" ? { ...resolution, respellings: [] } : { kind: "not-a-marker" };
}

function lookUp(marker: Marker, catalogue: Catalogue): Resolution {
  if (marker.problem) {
    const isPlainTitle = marker.bracket !== undefined && catalogue.specNamed(marker.bracket) === undefined;
    return isPlainTitle ? { kind: "not-a-marker" } : { kind: "invalid", problem: marker.problem };
  }
  const spec = marker.spec && catalogue.specNamed(marker.spec.text);
  if (marker.spec && spec === undefined) return resolveUnknownSpec(marker, marker.spec, catalogue);

  const field = marker.scenario;
  const { match, title, ending } = findScenario(marker, catalogue, spec);
  if (!match) {
    if (spec !== undefined && catalogue.isUnreadable(spec)) return { kind: "unreadable-spec" };
    const nearest = catalogue.scenariosIn(spec).nearest(title);
    return { kind: "unknown-scenario", field, nearest: nearest && nearest + ending };
  }

  const { scenarios, spelling } = match;
  if (spec !== undefined && isAmbiguous(scenarios.filter(({ pending }) => !pending))) {
    const names = scenarios.map(qualifiedTitleOf);
    return { kind: "invalid", problem: { kind: "ambiguous", names, range: field.range } };
  }
  const respellings: Respelling[] = [];
  if (marker.spec && spec && foldTypography(marker.spec.text) !== foldTypography(spec)) {
    respellings.push({ name: "spec", field: marker.spec, text: spec });
  }
  if (spelling) respellings.push({ name: "scenario", field, text: spelling + ending });
  return { kind: "found", scenarios, respellings };
}

function resolveUnknownSpec(marker: WellFormedMarker, field: MarkerField, catalogue: Catalogue): Resolution {
  const holders = findScenario(marker, catalogue).match?.scenarios.map(({ spec }) => spec) ?? [];
  // The bracket of "[CART-07] Add up" may be a part of the scenario's own title.
  const isNumbered = (): boolean =>
    catalogue.scenariosIn().find(`[${field.text}] ${marker.scenario.text}`) !== undefined;
  if (marker.form === "title" && (holders.length === 0 || isNumbered())) return { kind: "not-a-marker" };
  // A spec that has the scenario is a better guess than one that only has a similar name.
  const similar = catalogue.nearestSpec(field.text);
  const nearest = holders.find((spec) => spec === similar) ?? holders[0] ?? similar;
  return { kind: "unknown-spec", field, nearest };
}

function findScenario(
  { form, scenario: { text } }: WellFormedMarker,
  catalogue: Catalogue,
  spec?: string,
): { match?: Match; title: string; ending: string } {
  const index = catalogue.scenariosIn(spec);
  const match = index.find(text);
  if (match || (form !== "title" && form !== "helper")) return { match, title: text, ending: "" };
  const titles = withoutEndings(text);
  const title = titles.find((each) => index.find(each)) ?? titles.at(-1) ?? text;
  return { match: index.find(title), title, ending: text.slice(title.length) };
}

/** A test's title may go on after the scenario's: with words after a bare ID such as `US1.2`, or with tags. */
function withoutEndings(text: string): string[] {
  const id = /^US\d+\.\d+(?=[\s:])/i.exec(text)?.[0];
  const words = text.split(/(?<=\S)(?=\s)/);
  if (id) return [id];
  const shortest = words.findLastIndex((word) => !word.trimStart().startsWith("@")) + 1;
  // The scenario's own title may end in what looks like a tag.
  return [shortest + 1, shortest].map((length) => words.slice(0, length).join(""));
}
