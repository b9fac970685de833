import type { BaseIssue } from "valibot";
import { didYouMean, type KeyPath, type Mistake, quote, showPath, suggest } from "./mistake.js";
import { strategySchema, valibot } from "./schema.js";

/** The parts of valibot's schemas that say what is allowed. */
interface Shape {
  readonly type: string;
  readonly wrapped?: Shape;
  readonly options?: readonly unknown[];
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly items?: readonly Shape[];
  readonly item?: Shape;
  readonly value?: Shape;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "a string",
  number: "a number",
  boolean: "true or false",
  null: "null",
  array: "a list",
  strict_tuple: "[severity, options]",
  strict_object: "an object",
  record: "an object",
};

/** The first thing that the schema rejects, in words for whoever wrote the file. */
export function firstMistake(json: unknown): Mistake | undefined {
  const [rejection] = valibot().safeParse(strategySchema(), json).issues ?? [];
  if (!rejection) return undefined;
  const { issue, path } = deepest(rejection, []);
  if (issue.kind === "validation") return { path, in: "value", message: `${showPath(path)} ${issue.message}.` };

  const key = path.at(-1);
  if (key !== undefined && shapesAt(path).length === 0) {
    if (typeof key === "number") return { path, in: "value", message: `${showPath(path)} is one item too many.` };
    const keys = shapesAt(path.slice(0, -1)).flatMap((shape) => Object.keys(shape.entries ?? {}));
    return { path, in: "key", message: `Unknown key ${showPath(path)}.${suggest(key, keys)}` };
  }
  return wrongValue(path, issue.input);
}

/** Whether the schema has a place for a list here. Valibot takes one for an object, with its indices as keys. */
export function strayListMistake(path: KeyPath): Mistake | undefined {
  const shapes = shapesAt(path);
  return shapes.length === 0 || shapes.some((shape) => shape.item ?? shape.items) ? undefined : wrongValue(path, []);
}

function wrongValue(path: KeyPath, value: unknown): Mistake {
  const shapes = shapesAt(path);
  const words = shapes.flatMap((shape) => (shape.options ?? []) as string[]);
  const allowed = [...words.map(quote), ...shapes.flatMap((shape) => TYPE_NAMES[shape.type] ?? [])];
  const expected = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(allowed);
  const hint = typeof value === "string" ? (didYouMean(value, words) ?? "") : "";
  return { path, in: "value", message: `${showPath(path)} must be ${expected}, not ${showValue(value)}.${hint}` };
}

function showValue(value: unknown): string {
  if (value === undefined) return "missing";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : quote(value);
}

/** Of a union's alternatives, the one that the value got furthest into is the one that was meant. */
function deepest(issue: BaseIssue<unknown>, prefix: KeyPath): { issue: BaseIssue<unknown>; path: KeyPath } {
  const path = [...prefix, ...(issue.path ?? []).map((step) => step.key as string | number)];
  return (issue.issues ?? [])
    .map((inner) => deepest(inner, path))
    .reduce((best, other) => (other.path.length > best.path.length ? other : best), { issue, path });
}

function shapesAt(path: KeyPath): Shape[] {
  return path.reduce<Shape[]>(
    (shapes, key) => shapes.flatMap((shape) => alternatives(childOf(shape, key))),
    [strategySchema()],
  );
}

function childOf({ entries, items, item, value }: Shape, key: string | number): Shape | undefined {
  if (typeof key === "number") return item ?? items?.[key];
  return entries && Object.hasOwn(entries, key) ? entries[key] : value;
}

function alternatives(shape: Shape | undefined): Shape[] {
  if (!shape) return [];
  if (shape.type === "union") return (shape.options as Shape[]).flatMap(alternatives);
  if (shape.type === "nullable") return [...alternatives(shape.wrapped), { type: "null" }];
  return shape.wrapped ? alternatives(shape.wrapped) : [shape];
}
