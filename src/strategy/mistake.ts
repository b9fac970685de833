import { nearest } from "../text/nearest.js";

export type KeyPath = readonly (string | number)[];

/** Something wrong in the content of a strategy file. */
export interface Mistake {
  readonly path: KeyPath;
  /** Whether the last key of the path is at fault, or its value. */
  readonly in: "key" | "value";
  readonly message: string;
}

/** Such as `tiers.unit.io[0]`. */
export function showPath(path: KeyPath): string {
  if (path.length === 0) return "The strategy";
  const steps = path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`));
  return `\`${steps.join("")}\``;
}

export function quote(value: unknown): string {
  return JSON.stringify(value);
}

/** A sentence, with its leading space, if one of the names is close. */
export function didYouMean(word: string, names: Iterable<string>): string | undefined {
  const name = nearest(word, names);
  return name === undefined ? undefined : ` Did you mean ${quote(name)}?`;
}

/** The nearest name, or else all of them. */
export function suggest(word: string, names: readonly string[]): string {
  return didYouMean(word, names) ?? (names.length > 0 ? ` Use one of: ${names.join(", ")}.` : "");
}
