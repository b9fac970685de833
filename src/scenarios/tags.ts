import leven from "leven";
import { lineageOf, type Test } from "../model/tests.js";
import type { Dimension } from "../strategy/strategy.js";
import { nearest } from "../text/nearest.js";
import { titleOf, type Declared } from "./declarations.js";
import { GAP, type Reader } from "./evaluate.js";

/** `@name:value`, or a plain `@name`. */
export interface Tag {
  /** As written. In the options, the `@` may be left out. */
  readonly text: string;
  readonly name: string;
  /** It holds a `GAP` where it is not known. */
  readonly value: string | undefined;
  readonly owner: Declared;
}

export interface Tags {
  /** The outermost suite's come first. */
  readonly tags: readonly Tag[];
  /** False if a title or option that could not be worked out may hold more. */
  readonly isComplete: boolean;
  /** They are those of a row that may be filtered out of its table. */
  readonly isGuess: boolean;
}

export type Dimensions = ReadonlyMap<string, Dimension>;

export type TagReading =
  | { readonly kind: "other" }
  | { readonly kind: "misspelt"; readonly dimension: string; readonly text: string }
  | { readonly kind: "unknown-value"; readonly dimension: string; readonly text: string | undefined }
  /** `value` is missing if it is not known. `text` is the tag in the strategy's letter case. */
  | { readonly kind: "valid"; readonly dimension: string; readonly value: string | undefined; readonly text: string };

const WORD = String.raw`[\p{L}\p{N}_\0]+(?:[.-][\p{L}\p{N}_\0]+)*`;
const IN_TITLE = new RegExp(String.raw`(?<![^\s([,\0])@${WORD}(?::${WORD})?`, "gu");

export function parseTag(written: string): Omit<Tag, "owner"> | undefined {
  const [text, name, value] = /^@?([^:@]+)(?::(.*))?$/s.exec(written.trim()) ?? [];
  return text === undefined || name === undefined ? undefined : { text, name, value };
}

/** A test's tags and those of its suites, for one row of their tables. */
export function tagsOf(reader: Reader, test: Test): Tags {
  const tags: Tag[] = [];
  let isComplete = true;
  for (const owner of lineageOf(test).reverse()) {
    const title = titleOf(reader, owner);
    const listed = (owner.options ? ["tag", "tags"] : [])
      .flatMap((key) => reader.items(reader.property(owner.options, key)))
      .map((item) => reader.text(item));
    for (const text of [...(title.match(IN_TITLE) ?? []), ...listed]) {
      const tag = parseTag(text);
      if (tag?.name.includes(GAP)) isComplete = false;
      else if (tag) tags.push({ ...tag, owner });
    }
    if (title.replace(IN_TITLE, "").includes(GAP)) isComplete = false;
  }
  return { tags, isComplete, isGuess: reader.isGuess };
}

/** What a tag is to the strategy's dimensions. */
export function readTag({ text, name, value }: Omit<Tag, "owner">, dimensions: Dimensions): TagReading {
  if (value === undefined) return { kind: "other" };
  const spelt = (dimension: string, value: string): string => `${text.startsWith("@") ? "@" : ""}${dimension}:${value}`;
  const valuesOf = (dimension: string): readonly string[] => dimensions.get(dimension)?.values ?? [];

  const dimension = inAnyCase(name, [...dimensions.keys()]);
  if (dimension === undefined) {
    // A team's own `@cost:free` is close to `case`, so a short name must come with one of the dimension's values.
    const isLikely = (each: string): boolean =>
      inAnyCase(value, valuesOf(each)) !== undefined || (each.length > 5 && leven(name, each) === 1);
    const meant = nearest(name, [...dimensions.keys()].filter(isLikely));
    return meant ? { kind: "misspelt", dimension: meant, text: spelt(meant, value) } : { kind: "other" };
  }
  if (value.includes(GAP)) return { kind: "valid", dimension, value: undefined, text };
  const known = inAnyCase(value, valuesOf(dimension));
  if (known !== undefined) return { kind: "valid", dimension, value: known, text: spelt(dimension, known) };
  const meant = nearest(value, valuesOf(dimension));
  return { kind: "unknown-value", dimension, text: meant && spelt(dimension, meant) };
}

function inAnyCase(word: string, candidates: readonly string[]): string | undefined {
  return candidates.includes(word) ? word : candidates.find((each) => each.toLowerCase() === word.toLowerCase());
}

export function withoutTags(title: string): string {
  return title.replace(IN_TITLE, "").trim();
}
