import type { MarkerField, Range } from "../../scenarios/marker.js";
import { splitAt, type Token } from "./tokens.js";

export interface Argument {
  readonly name?: MarkerField;
  readonly value: Value;
  readonly range: Range;
}

export interface Call {
  readonly kind: "call";
  readonly callee: string;
  readonly args: readonly Argument[];
  readonly line: number;
  readonly range: Range;
}

/** As much of an expression's value as marks and their fields need. */
export type Value =
  | { readonly kind: "string"; readonly text: string }
  /** Something from outside the file, by its dotted name, such as `pytest.mark.skip` or `False`. */
  | { readonly kind: "path"; readonly path: string }
  | { readonly kind: "list"; readonly items: readonly Value[] }
  | { readonly kind: "class"; readonly members: ReadonlyMap<string, Value> }
  | Call
  | { readonly kind: "unknown" };

export interface Names {
  valueOf(name: string): Value;
  /** The text of a string, or of a constant in another file. */
  textOf(value: Value): string | undefined;
}

export const UNKNOWN: Value = { kind: "unknown" };

/** No title is longer, and constants that double one another stop here. */
const MAX_TEXT_LENGTH = 10_000;
const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|\r\n|[^])/gi;
const ESCAPED: Partial<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\\": "\\", "'": "'", '"': '"' };

export function evaluate(tokens: readonly Token[], names: Names): Value {
  if (tokens.some(({ text }) => text === ",")) return listOf(tokens, names);
  const terms = splitAt(tokens, "+").map((term) => evaluateTerm(term, names));
  if (terms.length <= 1) return terms[0] ?? UNKNOWN;
  if (terms.some(({ kind }) => kind === "list")) return { kind: "list", items: terms };
  return joined(terms.map((term) => names.textOf(term)));
}

/** The dotted name that a value has, or that was called to make it. */
export function pathOf(value: Value): string {
  return value.kind === "path" ? value.path : value.kind === "call" ? value.callee : "";
}

export function argumentNamed(call: Call, name: string): Value {
  return call.args.find((argument) => argument.name?.text === name)?.value ?? UNKNOWN;
}

export function memberOf(owner: Value, name: string): Value {
  if (owner.kind === "path" && owner.path.length < MAX_TEXT_LENGTH)
    return { kind: "path", path: `${owner.path}.${name}` };
  if (owner.kind === "class") return owner.members.get(name) ?? UNKNOWN;
  // The value of an enum's member.
  return owner.kind === "string" && name === "value" ? owner : UNKNOWN;
}

/** The values in some lists, however they nest, each once. */
export function flatten(values: readonly Value[]): Value[] {
  const seen = new Set(values);
  for (const value of seen) {
    if (value.kind === "list") for (const item of value.items) seen.add(item);
  }
  return [...seen].filter(({ kind }) => kind !== "list");
}

function listOf(tokens: readonly Token[], names: Names): Value {
  const items = splitAt(tokens, ",").map((item) => evaluate(item[0]?.text === "*" ? item.slice(1) : item, names));
  return { kind: "list", items };
}

function evaluateTerm(tokens: readonly Token[], names: Names): Value {
  const [first] = tokens;
  if (!first) return UNKNOWN;
  if (tokens.every(({ kind }) => kind === "string")) return joined(tokens.map(({ text }) => decode(text, names)));

  let value = evaluateAtom(first, names);
  for (let index = 1; index < tokens.length; index++) {
    const token = tokens[index];
    if (token?.text === ".") {
      value = memberOf(value, tokens[++index]?.text ?? "");
    } else if (token?.text === "(" && value.kind === "path") {
      const args = splitAt(token.children ?? [], ",").map((argument) => argumentFrom(argument, names));
      value = { kind: "call", callee: value.path, args, line: first.line, range: [first.start, token.end] };
    } else {
      return UNKNOWN;
    }
  }
  return value;
}

function evaluateAtom({ kind, text, children = [] }: Token, names: Names): Value {
  if (kind === "name") return names.valueOf(text);
  if (text === "(") return evaluate(children, names);
  return text === "[" ? listOf(children, names) : UNKNOWN;
}

function argumentFrom(tokens: readonly Token[], names: Names): Argument {
  const [first, second] = tokens;
  const name = first && second?.text === "=" ? { text: first.text, range: rangeOf([first]) } : undefined;
  const expression = name ? tokens.slice(2) : tokens;
  return { name, value: evaluate(expression, names), range: rangeOf(expression) };
}

function rangeOf(tokens: readonly Token[]): Range {
  return [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
}

function joined(texts: readonly (string | undefined)[]): Value {
  const length = texts.reduce((sum, text) => sum + (text?.length ?? Infinity), 0);
  return length > MAX_TEXT_LENGTH ? UNKNOWN : { kind: "string", text: texts.join("") };
}

/** Nothing for an f-string that holds more than constants. */
function decode(literal: string, names: Names): string | undefined {
  const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|"|')/.exec(literal) ?? [];
  const source = literal.slice(opening.length, -quote.length);
  const text = /r/i.test(prefix) ? source : source.replace(ESCAPE, unescape);
  if (!/f/i.test(prefix)) return text;

  const parts = text.split(/(\{\{|\}\}|\{[\w.]*\}?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part === "{{" || part === "}}") return part[0];
    const [name = "", ...members] = part.slice(1, -1).split(".");
    return part.endsWith("}") ? names.textOf(members.reduce(memberOf, names.valueOf(name))) : undefined;
  });
  return names.textOf(joined(parts));
}

function unescape(escape: string): string {
  if (/[\r\n]/.test(escape)) return "";
  if (escape.length > 3) return String.fromCodePoint(parseInt(escape.slice(2), 16));
  return ESCAPED[escape.slice(1)] ?? escape;
}
