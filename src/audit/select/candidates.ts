import type { Analysis } from "../../analysis.js";
import { lineageOf, type FileModel, type Test } from "../../model/tests.js";
import type { Catalogue } from "../../scenarios/catalogue.js";
import { titleOf, type Declared } from "../../scenarios/declarations.js";
import { declaredMarkers } from "../../scenarios/declared-markers.js";
import { casesOf, GAP, type Reader } from "../../scenarios/evaluate.js";
import type { Marker } from "../../scenarios/marker.js";
import { append } from "../../scenarios/multimap.js";
import { resolveMarker } from "../../scenarios/resolve-marker.js";
import type { Scenario } from "../../scenarios/spec.js";
import { tagsOf } from "../../scenarios/tags.js";
import { writtenMarkersOf } from "../../scenarios/test-markers.js";
import { tagKey, type Criteria } from "./criteria.js";

/** A test as a runner lists it, so each row of a constant table is one. */
export interface Candidate {
  readonly path: string;
  /** Its suites' titles, outermost first, and its own. They may hold a `GAP` or a `QUOTE`. */
  readonly titles: readonly string[];
  readonly isSelected: boolean;
}

/** Stands where some runners print a quote. */
export const QUOTE = "\x01";

/** Vitest quotes the text that it puts in for a `$name`, and escapes and shortens it. */
const PRINTED_AS_IT_IS = /^[^\\'"\p{Cc}]{0,36}$/u;

/** The tests that running this file declares. A subtest goes by the names of the test that must run for it. */
export function candidatesIn(
  analysis: Analysis,
  model: FileModel,
  catalogue: Catalogue,
  criteria: Criteria,
): Candidate[] {
  const comments = new Map<Test, Marker[]>();
  for (const { marker, tests } of criteria.scenarios ? writtenMarkersOf(analysis) : []) {
    if (marker.form === "comment") for (const test of tests) append(comments, test, marker);
  }

  function scenariosOf(reader: Reader, test: Test): Scenario[] {
    const lineage = lineageOf(test);
    const declared = lineage.flatMap((each) => declaredMarkers(reader, each).map(({ marker }) => marker));
    const resolutions = [...declared, ...(comments.get(test) ?? [])].map((marker) => resolveMarker(marker, catalogue));
    return [
      ...resolutions.flatMap((resolution) => (resolution.kind === "found" ? resolution.scenarios : [])),
      ...lineage.flatMap((each) => catalogue.rowsNamed(titleOf(reader, each))),
    ];
  }

  function meetsCriteria(reader: Reader, test: Test): boolean {
    const { scenarios, tags } = criteria;
    const own = tagsOf(reader, test).tags.map(tagKey);
    return (
      tags.every((tag) => own.includes(tag)) &&
      (!scenarios || scenariosOf(reader, test).some((each) => scenarios.has(each)))
    );
  }

  return model.tests.filter(isDeclaredHere).flatMap((test) => {
    const named = lineageOf(test)
      .reverse()
      .filter(({ sites }) => sites.length > 0);
    const listed = named.slice(0, named.findIndex(({ kind }) => kind === "test") + 1);
    return casesOf(model, (reader) => ({
      path: model.file.path,
      titles: listed.map((each) => listedTitleOf(reader, each)),
      isSelected: meetsCriteria(reader, test),
    }));
  });
}

export function isDeclaredHere(test: Test): boolean {
  return lineageOf(test).every(({ mode }) => mode !== "exported" && mode !== "never");
}

function listedTitleOf(reader: Reader, declaration: Declared): string {
  const title = titleOf(reader, declaration, shown);
  // One of the `markerFunctions` may put more round the scenario that it is given.
  return title === "" || declaration.marks.length > 0 ? GAP + title + GAP : title;
}

function shown(text: string): string {
  return PRINTED_AS_IT_IS.test(text) ? QUOTE + text + QUOTE : GAP;
}
