import type { Analysis } from "../analysis.js";
import { homeOf } from "../model/sites.js";
import type { Test } from "../model/tests.js";
import type { Strategy } from "../strategy/strategy.js";
import { attachedMarkers } from "./attached-comments.js";
import type { Catalogue } from "./catalogue.js";
import { mayHideTests, testsOf, titleOf, type Declared } from "./declarations.js";
import { declaredMarkers, isPlain, markerRangeOf, type PlacedMarker } from "./declared-markers.js";
import { casesOf } from "./evaluate.js";
import { resolveMarker, type Resolution } from "./resolve-marker.js";

export interface WrittenMarker extends PlacedMarker {
  /** A suite's marker belongs to all its tests. */
  readonly tests: readonly Test[];
  /** It surely belongs to no test. False, with no `tests`, above a test that the analysis did not recognise. */
  readonly isDetached: boolean;
  /** The tests and suites that it is written on. */
  readonly owners: readonly Declared[];
}

export interface TestMarker extends WrittenMarker {
  readonly resolution: Exclude<Resolution, { kind: "not-a-marker" }>;
}

const PLAIN_SIGN = /acceptance/i;
const MARKER_WORD = /\bacceptance(?:Test)?\s*["'`(<.:,}]/;
const BRACKETED_TEXT = /["'`]\s*\[[^[\]\n"'`]+\](?:\s+[^\s"'`]|\s*\$\{)/;
const RUNNER = String.raw`[xf]?(?:it|test|describe|suite|context|specify)\b`;
const LITERAL = String.raw`(?:"[^"%$\n][^"\n]*"|'[^'%$\n][^'\n]*'|\x60[^\x60%$\n][^\x60\n]*\x60)`;
/** A marker may hide in a title or options that are not written out, or in a call of a helper or shared suite. */
const INDIRECT_SIGN = new RegExp(
  [
    String.raw`(?<![\w$.])${RUNNER}(?:\.\w+)*\((?!\s*${LITERAL}\s*,\s*(?:async\b|function\b|\())`,
    String.raw`^[ \t]*(?:await )?(?!${RUNNER}|(?:expect|assert|vi|jest|console|if|for|while|switch)\b|before|after)[\w$.]+(?:<.*>)?\(`,
  ].join("|"),
  "m",
);

/**
 * A quick look at the text. Without a catalogue it finds only markers that show in the text; with one that has
 * scenarios, also the files whose markers may come from a constant, a helper, a shared suite or a table's row ID.
 */
export function mayHoldMarkers(text: string, strategy: Strategy, catalogue?: Catalogue): boolean {
  if (strategy.namesFunctions) return true;
  // With no spec to name, a bracketed title is only a title, and prose about acceptance only prose.
  if (catalogue?.specs.length === 0) return MARKER_WORD.test(text);
  if (PLAIN_SIGN.test(text) || BRACKETED_TEXT.test(text)) return true;
  if (!catalogue || catalogue.scenarios.length === 0) return false;
  return hasRows(catalogue) || INDIRECT_SIGN.test(text);
}

export function resolveAll(written: readonly WrittenMarker[], catalogue: Catalogue): TestMarker[] {
  return written.flatMap((each) => {
    const resolution = resolveMarker(each.marker, catalogue);
    return resolution.kind === "not-a-marker" ? [] : [{ ...each, resolution }];
  });
}

/**
 * What may be markers, found without reading any spec. Those of a shared suite's tests have another `file`, and come up
 * again for each file that uses the suite.
 */
export function writtenMarkersOf(analysis: Analysis): WrittenMarker[] {
  const { model, file } = analysis;
  if (!model && (!file.text.includes("@acceptance") || analysis.isIgnored)) return [];
  const declarations = model ? [...model.suites, ...model.tests] : [];
  const isComplete = !model?.traces[0]?.abandoned;
  const found = new Map<string, PlacedMarker & { tests: Set<Test>; owners: Declared[]; isSure: boolean }>();
  const add = (placed: PlacedMarker, owners: readonly Declared[] | undefined): void => {
    const key = keyOf(placed);
    const entry = found.get(key) ?? {
      ...placed,
      tests: new Set(),
      owners: [],
      isSure: isComplete && owners !== undefined,
    };
    found.set(key, entry);
    for (const owner of owners ?? []) {
      entry.owners.push(owner);
      for (const test of model ? testsOf(model, owner) : []) entry.tests.add(test);
    }
  };

  const files = new Map([[file.path, file]]);
  for (const declaration of declarations) {
    for (const { frame } of declaration.sites) files.set(frame.file.path, frame.file);
    if (!model || isPlain(declaration)) continue;
    const markers = casesOf(model, (reader) => declaredMarkers(reader, declaration)).flat();
    for (const placed of markers) add(placed, [declaration]);
  }
  for (const each of files.values()) {
    for (const { marker, owners } of attachedMarkers(each, declarations)) {
      if (each.path === file.path || owners?.length) add({ marker, file: each }, owners);
    }
  }
  return [...found.values()]
    .map(({ marker, file, tests, owners, isSure }) => ({
      marker,
      file,
      tests: [...tests],
      owners,
      isDetached: isSure && tests.size === 0 && !owners.some(mayHideTests),
    }))
    .sort((a, b) => a.marker.range[0] - b.marker.range[0]);
}

/** A helper may say the same thing twice, in a title and in the options. */
function keyOf({ file, marker }: PlacedMarker): string {
  return JSON.stringify([file.path, marker.range, marker.problem ?? [marker.spec?.text, marker.scenario.text]]);
}

function hasRows(catalogue: Catalogue): boolean {
  return catalogue.specs.some(({ scenarios }) => scenarios.some(({ format }) => format === "table"));
}

export function rowMarkersOf({ model }: Analysis, catalogue: Catalogue): TestMarker[] {
  if (!model || !hasRows(catalogue)) return [];
  return [...model.suites, ...model.tests].flatMap((declaration) => {
    const titles = new Set(casesOf(model, (reader) => titleOf(reader, declaration)));
    return [...titles].flatMap((text): TestMarker[] => {
      const scenarios = catalogue.rowsNamed(text);
      const tests = testsOf(model, declaration);
      if (scenarios.length === 0 || (tests.length === 0 && !mayHideTests(declaration))) return [];
      const home = homeOf(declaration);
      const range = markerRangeOf(home);
      const marker = { form: "row", range, scenario: { text, range } } as const;
      const resolution = { kind: "found", scenarios, respellings: [] } as const;
      return [{ marker, file: home.frame.file, tests, owners: [declaration], isDetached: false, resolution }];
    });
  });
}
