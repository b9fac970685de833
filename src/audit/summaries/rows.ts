import { type FileModel, lineageOf, type Test } from "../../model/tests.js";
import { titleOf } from "../../scenarios/declarations.js";
import { declaredMarkers } from "../../scenarios/declared-markers.js";
import { casesOf, GAP } from "../../scenarios/evaluate.js";
import type { Marker } from "../../scenarios/marker.js";
import { append } from "../../scenarios/multimap.js";
import { COMPUTED, type PlacedMarker, type Row } from "./summary.js";

/** Runners may quote the text of a `$name`, and then they escape it and cut it short. */
const PRINTED_START = /^[^\\'"\p{Cc}]{0,30}/u;

/** Gives each marker of a table test the names of the rows that have it. */
export function withRows(model: FileModel, test: Test, markers: readonly PlacedMarker[]): readonly PlacedMarker[] {
  if (markers.length === 0) return markers;
  const lineage = lineageOf(test).filter((each) => each === test || each.title);
  const hasOneName = lineage.every(({ title, table }) => !table && title?.kind === "constant");
  if (hasOneName && markers.length === 1) return markers;
  const cases = casesOf(model, (reader) => {
    const spellings = ["", "'"].map((quote): Row => {
      const [title = "", ...suites] = lineage.map((each) =>
        titleOf(reader, each, (text) => printed(text, quote)).replaceAll(GAP, COMPUTED),
      );
      return { title, suites: suites.reverse() };
    });
    const keys = lineage.flatMap((each) => [
      ...declaredMarkers(reader, each).map(({ marker }) => keyOf(marker)),
      titleOf(reader, each),
    ]);
    return { spellings, keys: new Set(keys) };
  });
  if (cases.length === 1 && !lineage.some(({ table }) => table)) return markers;

  const casesByKey = new Map<string, typeof cases>();
  const namesakes = new Map<string, typeof cases>();
  const nameOf = ({ spellings }: (typeof cases)[number]): string => JSON.stringify(spellings[0]);
  for (const each of cases) {
    for (const key of each.keys) append(casesByKey, key, each);
    append(namesakes, nameOf(each), each);
  }
  // A title with a placeholder would also fit the rows of other tests.
  const allRows = cases.flatMap(({ spellings }) => spellings);
  return markers.map((placed) => {
    const key = keyOf(placed.marker);
    const own = placed.marker.form === "comment" ? undefined : casesByKey.get(key);
    if (!own || own.length === cases.length) return { ...placed, rows: allRows };
    const isDistinct = [...new Set(own.map(nameOf))].every((name) =>
      namesakes.get(name)?.every(({ keys }) => keys.has(key)),
    );
    return { ...placed, rows: isDistinct ? own.flatMap(({ spellings }) => spellings) : [] };
  });
}

function printed(text: string, quote: string): string {
  const start = PRINTED_START.exec(text)?.[0] ?? "";
  return quote + start + (start === text ? quote : GAP);
}

function keyOf(marker: Marker): string {
  if (marker.problem) return "";
  return marker.form === "row" ? marker.scenario.text : JSON.stringify([marker.spec?.text, marker.scenario.text]);
}
