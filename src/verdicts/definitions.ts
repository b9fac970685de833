import type { TSESTree } from "@typescript-eslint/utils";
import { calleeName, likely, moduleOf, rootOf, writtenProperty } from "../model/reading.js";
import { dottedName, type Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Call, ClassValue, FunctionValue, Member, Value } from "../model/values.js";

/* These open the project's own source, so they are asked only when a report depends on the answer. */

const RE_EXPORT = /^export\s*(?:\*|\{[^}]*\})\s*from\s*["']([^"']+)/gm;
const MOST_FILES_SEARCHED = 16;
const LONGEST_BARREL = 8000;

/** A look at the text of a value's module, and of those it passes on, which spares most of them a parse. */
export function sourceMatches({ project }: FileModel, value: Value, pattern: RegExp): boolean {
  const ref = moduleOf(value)?.ref;
  const paths = new Set(ref?.kind === "subject" ? [ref.id] : []);
  for (const path of paths) {
    const text = project.textOf(path);
    if (pattern.test(text)) return true;
    for (const [, specifier = ""] of text.length < LONGEST_BARREL ? text.matchAll(RE_EXPORT) : []) {
      const next = paths.size < MOST_FILES_SEARCHED ? project.resolve(specifier, path) : undefined;
      if (next?.kind === "subject") paths.add(next.id);
    }
  }
  return false;
}

export function returnsPromise(model: FileModel, call: Call): boolean {
  const name = calleeName(call)?.replaceAll(/\W/g, ".");
  const declaration = name === "default" ? "default async" : `async (?:function )?${name}\\b|\\b${name}(?::| =) async`;
  const definition =
    name && sourceMatches(model, call, new RegExp(declaration)) ? functionOf(model, call)?.node : undefined;
  return definition !== undefined && definition.async && !definition.generator;
}

function classOf(model: FileModel, instance: Value): ClassValue | undefined {
  const made = likely(instance);
  const found = made.kind === "call" && made.isNew ? model.inspect(made.callee) : undefined;
  return found?.kind === "class" ? found : undefined;
}

/** The project's function or method that a call runs. */
export function functionOf(model: FileModel, { callee }: Call): FunctionValue | undefined {
  const called = likely(callee);
  if (called.kind !== "member" || called.key === undefined || moduleOf(called)?.ref.kind !== "subject")
    return undefined;
  const found =
    likely(called.owner).kind === "call"
      ? classOf(model, called.owner)?.methods.get(called.key)
      : model.inspect(called);
  return found?.kind === "function" ? found : undefined;
}

/** What a function's annotation, or else its only `return`, shows of its result. */
export function resultTypeOf({ node, scope }: FunctionValue): "boolean" | "primitive" | undefined {
  if (node.returnType) {
    const type = scope.file.text.slice(...node.returnType.typeAnnotation.range).replace(/^Promise<(.*)>$/s, "$1");
    if (type === "boolean" || /^\w+ is /.test(type)) return "boolean";
    return type === "string" || type === "number" ? "primitive" : undefined;
  }
  const last = node.body.type === "BlockStatement" ? node.body.body.at(-1) : undefined;
  return typeOfExpression(last ? (last.type === "ReturnStatement" ? last.argument : null) : node.body);
}

function typeOfExpression(node: Node | null): "boolean" | "primitive" | undefined {
  switch (node?.type) {
    case "Literal":
      return typeof node.value === "boolean" ? "boolean" : undefined;
    case "TemplateLiteral":
      return "primitive";
    case "UnaryExpression":
      return node.operator === "!" ? "boolean" : "primitive";
    case "BinaryExpression":
      return /^([!=]=|[<>]=?$|in)/.test(node.operator) ? "boolean" : "primitive";
    case "LogicalExpression":
      return typeOfExpression(node.right);
    case "CallExpression": {
      const { callee } = node;
      if (callee.type !== "MemberExpression" || callee.property.type !== "Identifier") return undefined;
      if (/^(includes|has|test|some|every|startsWith|endsWith)$/.test(callee.property.name)) return "boolean";
      const isMath = callee.object.type === "Identifier" && callee.object.name === "Math";
      return isMath || /^(replace(All)?|trim|join|to(Lower|Upper)Case|toFixed|toString)$/.test(callee.property.name)
        ? "primitive"
        : undefined;
    }
    default:
      return undefined;
  }
}

/** False only where the code that made the owner is in sight and has no such getter. */
export function mayBeGetter(model: FileModel, { owner, key }: Member): boolean {
  if (key === "length") return false;
  const root = rootOf(owner);
  if (root.kind !== "module" || root.ref.kind !== "subject") return root.kind === "module";
  if (likely(owner) === root) return false;
  let made = likely(owner);
  while (made.kind === "member") made = likely(made.owner);
  const maker = made.kind === "call" ? (classOf(model, made) ?? functionOf(model, made)) : undefined;
  if (!maker || (maker.kind === "class" && maker.parent)) return true;
  return maker.scope.file.text.includes(`get ${key}(`) || /\bProxy\b|defineProperty/.test(maker.scope.file.text);
}

/** The argument that a constructor copies, untouched, to the property `key`. */
export function argumentAssignedTo(model: FileModel, made: Call, key: string): Value | undefined {
  const definition = classOf(model, made);
  const init = definition?.methods.get("constructor")?.node;
  if (!definition || definition.parent || definition.methods.has(`set ${key}`) || init?.body.type !== "BlockStatement")
    return undefined;
  const statements = init.body.body;
  if (!statements.every(isFieldAssignment)) return undefined;
  const writes = statements.filter(({ expression }) => expression.left.property.name === key);
  const source = writes.length === 1 ? writes[0]?.expression.right : undefined;
  const copied =
    source?.type === "Identifier" || (source?.type === "MemberExpression" && source.object.type === "Identifier")
      ? dottedName(source)
      : undefined;
  for (const [index, param] of init.params.entries()) {
    const isProperty = param.type === "TSParameterProperty";
    const plain = isProperty ? param.parameter : param;
    const pattern = plain.type === "AssignmentPattern" ? plain.left : plain;
    const name = source ? copied : isProperty && writes.length === 0 ? key : undefined;
    const given = made.args[index];
    if (pattern.type === "Identifier" && name === pattern.name) return given;
    if (pattern.type === "Identifier" && name?.startsWith(`${pattern.name}.`))
      return writtenProperty(given, name.slice(pattern.name.length + 1));
    const takes =
      pattern.type === "ObjectPattern" &&
      pattern.properties.some((each) => each.type === "Property" && each.shorthand && dottedName(each.key) === name);
    if (takes && name !== undefined) return writtenProperty(given, name);
  }
  return undefined;
}

type FieldAssignment = TSESTree.ExpressionStatement & {
  expression: TSESTree.AssignmentExpression & { left: TSESTree.MemberExpressionNonComputedName };
};

function isFieldAssignment(node: Node): node is FieldAssignment {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression") return false;
  const { left, operator } = node.expression;
  return (
    operator === "=" && left.type === "MemberExpression" && !left.computed && left.object.type === "ThisExpression"
  );
}

const ASSERTION = /(?<![\w.])(?:expect[.(]|assert\.\w+\()/;

/** A function that asserts is a test helper, even if it lives among the product's files. */
export function asserts(model: FileModel, call: Call): boolean {
  const definition = sourceMatches(model, call, ASSERTION) ? functionOf(model, call) : undefined;
  return definition !== undefined && ASSERTION.test(definition.scope.file.text.slice(...definition.node.body.range));
}
