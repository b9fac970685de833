import { argumentsOf, dottedName, isFunctionNode, type Node } from "../model/syntax.js";
import type { FileModel, Site, Suite, Test } from "../model/tests.js";
import { GAP, isList, type Known, type Reader } from "./evaluate.js";
import type { Range } from "./marker.js";
import { append } from "./multimap.js";

export type Declared = Suite | Test;

/** An expression at a call, and its value. */
export interface Written {
  readonly node: Node;
  readonly value: Known | undefined;
}

const PLACEHOLDER = /%[sdifjoOp#$%]|\$(?:#|\w+(?:\.\w+)*)/g;

const HOOK = /(?:^|\.)(?:before|after)(?:Each|All)?$/;

const testsByDeclaration = new WeakMap<FileModel, Map<Declared, Test[]>>();

/** A suite's tests at any depth; a test and its subtests. */
export function testsOf(model: FileModel, declaration: Declared): readonly Test[] {
  let tests = testsByDeclaration.get(model);
  if (!tests) {
    testsByDeclaration.set(model, (tests = new Map<Declared, Test[]>()));
    for (const test of model.tests) {
      for (let next: Declared | undefined = test; next; next = next.parent) append(tests, next, test);
    }
  }
  return tests.get(declaration) ?? [];
}

/** Whether a suite's body calls something, such as a package's shared suite, that may declare tests out of sight. */
export function mayHideTests({ kind, sites: [site] }: Declared): boolean {
  if (kind !== "suite" || !site) return false;
  const body = argumentsOf(site.node).find(isFunctionNode)?.body;
  if (body?.type !== "BlockStatement") return true;
  return body.body.some((statement) => {
    if (statement.type !== "ExpressionStatement") return !statement.type.endsWith("Declaration");
    const { expression } = statement;
    return expression.type !== "CallExpression" || !HOOK.test(dottedName(expression.callee) ?? "");
  });
}

/** The title, with a row of `each` filled in. `shown` gives the text for a `$name`, which runners print differently. */
export function titleOf(reader: Reader, { title, table }: Declared, shown = (text: string): string => text): string {
  const text = title ? reader.text(title) : "";
  if (!table) return text;
  let next = 0;
  return text.replace(PLACEHOLDER, (placeholder) => {
    if (placeholder === "%%") return "%";
    if (/[#$]$/.test(placeholder)) return GAP;
    const row = reader.resolve(reader.row(table));
    if (placeholder.startsWith("$")) {
      const keys = placeholder.slice(1).split(".");
      const isScalar = row !== undefined && !isList(row) && row.kind === "constant";
      if (isScalar && placeholder === "$0") return shown(reader.text(row));
      const value = keys.reduce((owner, key) => reader.property(owner, key), row);
      // As in "costs $5".
      return /^\$\d/.test(placeholder) && (isScalar || reader.lacks(value)) ? placeholder : shown(reader.text(value));
    }
    const cell = (row && isList(row) ? row : [row])[next++];
    const text = reader.text(cell);
    return placeholder === "%s" || (/[di]$/.test(placeholder) && /^-?\d+$/.test(text)) ? text : GAP;
  });
}

/** A call's arguments, each followed by the expressions inside it if it is an object or array literal. */
export function writtenAt(reader: Reader, { node, args }: Site): Written[] {
  const nodes = argumentsOf(node);
  return nodes.flatMap((each, index) => partsOf(reader, each, nodes.length === args.length ? args[index] : undefined));
}

function partsOf(reader: Reader, node: Node, value: Known | undefined): Written[] {
  if (node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression") {
    return partsOf(reader, node.expression, value);
  }
  let inner: Written[] = [];
  if (node.type === "ArrayExpression") {
    const items = reader.items(value);
    const isAligned = items.length === node.elements.length;
    inner = node.elements.flatMap((each, index) =>
      each ? partsOf(reader, each, isAligned ? items[index] : undefined) : [],
    );
  } else if (node.type === "ObjectExpression") {
    inner = node.properties.flatMap((property) => {
      if (property.type !== "Property") return [];
      const key = keyName(property.key);
      return partsOf(reader, property.value, key === undefined ? undefined : reader.property(value, key));
    });
  } else if (node.type === "CallExpression") {
    inner = node.arguments.flatMap((argument) => partsOf(reader, argument, undefined));
  }
  return [{ node, value }, ...inner];
}

export function keyName(key: Node): string | undefined {
  if (key.type === "Identifier") return key.name;
  return key.type === "Literal" ? String(key.value) : undefined;
}

/** What a string literal, or a template without expressions, says. */
export function literalText(node: Node): string | undefined {
  if (node.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  return node.type === "TemplateLiteral" && node.expressions.length === 0
    ? (node.quasis[0]?.value.cooked ?? undefined)
    : undefined;
}

/** Where `text` is written at a call: a whole expression, a part of a string, or an expression that holds it. */
export function placeOfText(reader: Reader, site: Site, text: string, from: "start" | "end"): Range | undefined {
  const parts = writtenAt(reader, site).map(({ node, value }) => ({
    node,
    says:
      literalText(node) ??
      reader
        .items(value)
        .map((item) => reader.text(item))
        .join(" "),
  }));
  const whole = parts.findLast(({ says }) => says.trim() === text.trim());
  const holder = whole ?? parts.findLast(({ says }) => says.includes(text));
  if (!holder) return undefined;
  const { node } = holder;
  if (whole || (node.type !== "Literal" && node.type !== "TemplateLiteral")) return node.range;
  const pieces: readonly Node[] = node.type === "Literal" ? [node] : node.quasis;
  for (const { range } of from === "start" ? pieces : pieces.toReversed()) {
    const source = site.frame.file.text.slice(...range);
    const at = from === "start" ? source.indexOf(text) : source.lastIndexOf(text);
    if (at >= 0) return [range[0] + at, range[0] + at + text.length];
  }
  return node.range;
}
