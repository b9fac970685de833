import { lineageOf, type Test } from "../model/tests.js";
import { GAP } from "./evaluate.js";
import { readTag, type Dimensions, type Tag, type Tags } from "./tags.js";

export type TagFault =
  | { readonly kind: "notCarried"; readonly dimension: string; readonly tag: Tag }
  /** `better` is the tag as it should be written. */
  | {
      readonly kind: "case" | "misspelt" | "unknownValue";
      readonly dimension: string;
      readonly tag: Tag;
      readonly better: string | undefined;
    }
  | { readonly kind: "conflict"; readonly dimension: string; readonly tag: Tag; readonly other: Tag }
  | { readonly kind: "missing"; readonly dimension: string; readonly tag?: undefined };

/** What is wrong with a test's tags, in a tier that does or does not carry dimensions. */
export function tagFaults(
  test: Test,
  { tags, isComplete, isGuess }: Tags,
  dimensions: Dimensions,
  areCarried: boolean,
): TagFault[] {
  if (isGuess) return [];
  const faults: TagFault[] = [];
  const named = new Set<string>();
  const firsts = new Map<string, { tag: Tag; value: string }>();
  for (const tag of tags) {
    const reading = readTag(tag, dimensions);
    if (reading.kind === "other") continue;
    const { kind, dimension, text: better } = reading;
    named.add(dimension);
    if (!areCarried) {
      if (kind !== "misspelt") faults.push({ kind: "notCarried", dimension, tag });
    } else if (kind !== "valid") {
      if (!tag.text.includes(GAP))
        faults.push({ kind: kind === "misspelt" ? kind : "unknownValue", dimension, tag, better });
    } else if (reading.value !== undefined) {
      if (better !== tag.text) faults.push({ kind: "case", dimension, tag, better });
      const first = firsts.get(dimension);
      if (!first) firsts.set(dimension, { tag, value: reading.value });
      else if (first.value !== reading.value && !dimensions.get(dimension)?.multiple) {
        faults.push({ kind: "conflict", dimension, tag, other: first.tag });
      }
    }
  }
  // The caller of a shared suite may add the tags, unless the suite sees to its own.
  const isLeftToCaller = named.size === 0 && lineageOf(test).some(({ mode }) => mode === "exported");
  if (areCarried && isComplete && !isLeftToCaller && test.parent?.kind === "suite") {
    for (const [dimension, { required }] of dimensions) {
      if (required && !named.has(dimension)) faults.push({ kind: "missing", dimension });
    }
  }
  return faults;
}
