import type { SourceFile } from "../model/project.js";
import { isCallable, likelyText } from "../model/reading.js";
import { callsOf, homeOf } from "../model/sites.js";
import { argumentsOf, dottedName } from "../model/syntax.js";
import type { Site } from "../model/tests.js";
import type { Value } from "../model/values.js";
import { keyName, placeOfText, titleOf, writtenAt, type Declared } from "./declarations.js";
import { comesAtRunTime, GAP, isList, type Known, type Reader } from "./evaluate.js";
import { markerFrom, readBracketTitle, type Marker, type MarkerForm, type Range } from "./marker.js";

export interface PlacedMarker {
  readonly marker: Marker;
  /** The file that it is written in, and that its ranges index into. */
  readonly file: SourceFile;
}

/** A field before its place is known. Its text is missing where it comes only at run time. */
interface Field {
  readonly name?: string;
  readonly text: string | undefined;
  readonly value?: Known | undefined;
}

interface Draft {
  readonly form: MarkerForm;
  readonly fields: readonly Field[] | "malformed";
  /** The call that it is surely written at. */
  readonly site?: Site;
}

const USUAL_HELPER = /(?:^|\.)acceptance(?:Test)?(?:\.\w+)*$/;

/** The markers in a declaration's title, options and helper calls, for one row of its tables. */
export function declaredMarkers(reader: Reader, declaration: Declared): PlacedMarker[] {
  const { title, options, marks } = declaration;
  const helper = callsOf(declaration).find(
    ({ node, callee }) => callee && node.type === "CallExpression" && USUAL_HELPER.test(dottedName(node.callee) ?? ""),
  );
  const drafts = [
    ...marks.flatMap((site) => fromCall(reader, site, true)),
    ...fromMeta(reader, reader.property(options, "meta")),
    ...fromAnnotations(reader, reader.property(options, "annotation")),
  ];
  // A named function that is given the body has no title but its scenario.
  if (mayStartWithBracket(title) && !marks.some(({ args }) => args.some(isCallable))) {
    const bracketed = fromBrackets("title", titleOf(reader, declaration), title);
    const hasOwnFields = helper !== undefined && fromCall(reader, helper, false).length > 0;
    drafts.push(...bracketed.map((draft): Draft => (hasOwnFields ? { ...draft, form: "helper" } : draft)));
  }
  if (helper && drafts.length === 0) drafts.push(...fromCall(reader, helper, false));
  const placed = drafts.flatMap((draft) => place(reader, declaration, draft));
  if (!reader.isGuess) return placed;
  return placed.flatMap(({ file, marker }) => (marker.problem ? [] : { file, marker: { ...marker, isGuess: true } }));
}

/** The runner's own call with an ordinary title, as nearly all are. */
export function isPlain({ title, options, marks, sites }: Declared): boolean {
  return !options && marks.length === 0 && sites.length === 1 && !mayStartWithBracket(title);
}

/** Most titles plainly do not, and then no table or product file has to be read. */
function mayStartWithBracket(title: Value | undefined): boolean {
  const start = title?.kind === "operation" && title.operator === "template" ? title.operands[0] : title;
  return start !== undefined && !/^\s*[^\s[%$]/.test(likelyText(start) ?? "");
}

/** Nothing for a field that merely could not be worked out. */
function fieldOf(reader: Reader, value: Known | undefined, name?: string): Field | undefined {
  const text = reader.text(value);
  if (!text.includes(GAP)) return { name, text, value };
  return comesAtRunTime(value) ? { name, text: undefined, value } : undefined;
}

function draftOf(form: MarkerForm, fields: readonly (Field | undefined)[], site?: Site): Draft[] {
  return fields.every((field) => field !== undefined) ? [{ form, fields, site }] : [];
}

function fromObject(reader: Reader, form: MarkerForm, value: Known | undefined, site?: Site): Draft[] {
  const keys = reader.keys(value)?.filter((key) => !reader.lacks(reader.property(value, key)));
  if (!keys) return [];
  const fields = keys.map((key) =>
    key === "spec" || key === "scenario" ? fieldOf(reader, reader.property(value, key), key) : { name: key, text: "" },
  );
  return draftOf(form, fields, site);
}

function fromMeta(reader: Reader, meta: Known | undefined): Draft[] {
  return reader.items(reader.property(meta, "acceptance")).flatMap((item) => {
    const text = reader.text(item);
    return text.startsWith("[") ? fromBrackets("meta", text, item) : fromObject(reader, "meta", item);
  });
}

function fromAnnotations(reader: Reader, annotations: Known | undefined): Draft[] {
  return reader.items(annotations).flatMap((annotation): Draft[] => {
    if (reader.text(reader.property(annotation, "type")) !== "acceptance") return [];
    const description = reader.property(annotation, "description");
    const text = reader.lacks(description) ? "" : reader.text(description);
    if (readBracketTitle(text, 0, "annotation")) return fromBrackets("annotation", text, description);
    if (!text.includes(GAP)) return [{ form: "annotation", fields: "malformed" }];
    return draftOf("annotation", [fieldOf(reader, description)]);
  });
}

function fromBrackets(form: MarkerForm, text: string, value: Known | undefined): Draft[] {
  const marker = readBracketTitle(text, 0, form);
  if (!marker) return [];
  const [spec = "", scenario = ""] = marker.problem
    ? text.trim().slice(1).split("]")
    : [marker.spec?.text, marker.scenario.text];
  // Only its spec can show that a title with a computed part is a marker.
  const mayReport = (form !== "title" || !spec.includes(GAP)) && comesAtRunTime(value);
  const fields = [spec, scenario].map((part) => {
    if (!part.includes(GAP)) return { text: part };
    return mayReport ? { text: undefined, value } : undefined;
  });
  return draftOf(form, fields);
}

/** `(spec, scenario)` or `({ spec, scenario })`. A function that the strategy names may also take scenarios alone. */
function fromCall(reader: Reader, site: Site, isNamed: boolean): Draft[] {
  const bodyAt = site.args.findIndex(isCallable);
  const [first, second] = bodyAt < 0 ? site.args : site.args.slice(0, bodyAt);
  if (reader.keys(first)) return fromObject(reader, "helper", first, site);
  const isPair = second !== undefined && !reader.keys(second);
  if (!first || !(isPair || isNamed)) return [];
  const scenarios = isPair ? second : first;
  const known = reader.resolve(scenarios);
  return (known && isList(known) ? known : [scenarios]).flatMap((scenario) =>
    draftOf("helper", [...(isPair ? [fieldOf(reader, first)] : []), fieldOf(reader, scenario)], site),
  );
}

/** A marker stands at the outermost call that spells out its scenario. */
function place(reader: Reader, declaration: Declared, { form, fields, site: given }: Draft): PlacedMarker[] {
  const listed = fields === "malformed" ? [] : fields;
  const scenario = listed.find(({ name }) => name === "scenario") ?? listed.at(-1);
  const placeAt = (site: Site, field: Field): Range | undefined =>
    (field.value && writtenAt(reader, site).find(({ value }) => value === field.value)?.node.range) ??
    (field.text ? placeOfText(reader, site, field.text, field === scenario ? "end" : "start") : undefined);
  const site =
    given ?? (scenario && callsOf(declaration).findLast((each) => placeAt(each, scenario))) ?? homeOf(declaration);
  const { file } = site.frame;
  const range = markerRangeOf(site);
  if (fields === "malformed") return [{ file, marker: { form, range, problem: { kind: "malformed", range } } }];

  const args = fields.map((field) => ({
    name: field.name === undefined ? undefined : { text: field.name, range: keyAt(reader, site, field.name) ?? range },
    text: field.text,
    range: placeAt(site, field) ?? range,
  }));
  const [only] = args;
  if (form !== "helper" || args.length > 1 || !only || only.name) {
    const marker = markerFrom(form, range, args);
    return [{ file, marker: marker.problem && form === "title" ? { ...marker, bracket: only?.text } : marker }];
  }
  const kind = only.text === undefined ? "computed" : "empty";
  const marker: Marker = only.text?.trim()
    ? { form, range, scenario: { text: only.text, range: only.range } }
    : { form, range, problem: { kind, field: "scenario", range: only.range } };
  return [{ file, marker }];
}

/** A call's arguments before its body. */
export function markerRangeOf({ node, args }: Site): Range {
  const bodyAt = args.findIndex(isCallable);
  const head = argumentsOf(node).slice(0, bodyAt > 0 ? bodyAt : undefined);
  return [(head[0] ?? node).range[0], (head.at(-1) ?? node).range[1]];
}

function keyAt(reader: Reader, site: Site, name: string): Range | undefined {
  return writtenAt(reader, site)
    .flatMap(({ node }) => (node.type === "ObjectExpression" ? node.properties : []))
    .flatMap((property) => (property.type === "Property" ? [property.key] : []))
    .findLast((key) => keyName(key) === name)?.range;
}
