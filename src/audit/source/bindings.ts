import type { SourceFile } from "../../model/project.js";
import { dottedName, isFunctionNode, type Node } from "../../model/syntax.js";
import { ancestorsOf, type Located, nameOf } from "./tree.js";

/** What a name stands for: a node of its file or a module, and the keys to read from that. */
export type Binding = ({ readonly node: Node } | { readonly specifier: string }) & { readonly keys: readonly string[] };

export interface Exports {
  /** CommonJS's `module.exports` is `default`. */
  readonly named: ReadonlyMap<string, Binding>;
  /** The specifiers of its `export *` statements. */
  readonly stars: readonly string[];
}

const bindingsByScope = new WeakMap<Node, Map<string, Binding>>();
const exportsByFile = new WeakMap<SourceFile, Exports>();

/** A parameter, or a variable that may be assigned later, is bound to its own identifier. */
export function bindingOf(name: string, from: Located): Binding | undefined {
  for (const scope of ancestorsOf(from)) {
    const binding = bindingsIn(scope).get(name);
    if (binding) return binding;
  }
  return undefined;
}

function bindingsIn(scope: Node): ReadonlyMap<string, Binding> {
  let bindings = bindingsByScope.get(scope);
  if (!bindings) bindingsByScope.set(scope, (bindings = new Map(declaredIn(scope))));
  return bindings;
}

function declaredIn(scope: Node): [string, Binding][] {
  if (isFunctionNode(scope)) return scope.params.flatMap((param) => bindPattern(param, undefined));
  if (scope.type === "ForOfStatement" || scope.type === "ForInStatement") return declaredBy(scope.left);
  return scope.type === "Program" || scope.type === "BlockStatement" ? scope.body.flatMap(declaredBy) : [];
}

function declaredBy(node: Node): [string, Binding][] {
  switch (node.type) {
    case "ImportDeclaration":
      return node.specifiers.map((it) => {
        const key = it.type === "ImportSpecifier" ? nameOf(it.imported) : "default";
        const keys = it.type === "ImportNamespaceSpecifier" || key === undefined ? [] : [key];
        return [it.local.name, { specifier: node.source.value, keys }];
      });
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return node.declaration ? declaredBy(node.declaration) : [];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) => bindPattern(id, init ? { node: init, keys: [] } : undefined));
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
      return node.id ? [[node.id.name, { node, keys: [] }]] : [];
    default:
      return [];
  }
}

function bindPattern(pattern: Node, value: Binding | undefined): [string, Binding][] {
  switch (pattern.type) {
    case "Identifier":
      return [[pattern.name, value ?? { node: pattern, keys: [] }]];
    case "AssignmentPattern":
      return bindPattern(pattern.left, undefined);
    case "TSParameterProperty":
      return bindPattern(pattern.parameter, undefined);
    case "RestElement":
      return bindPattern(pattern.argument, undefined);
    case "ArrayPattern":
      return pattern.elements.flatMap((element) => (element ? bindPattern(element, undefined) : []));
    case "ObjectPattern":
      return pattern.properties.flatMap((property) => {
        if (property.type !== "Property") return bindPattern(property, undefined);
        const key = property.computed ? undefined : nameOf(property.key);
        return bindPattern(property.value, value && key ? { ...value, keys: [...value.keys, key] } : undefined);
      });
    default:
      return [];
  }
}

export function exportsOf(file: SourceFile): Exports {
  let exports = exportsByFile.get(file);
  if (!exports) {
    const { body } = file.program;
    const stars = body.flatMap((it) => (it.type === "ExportAllDeclaration" && !it.exported ? [it.source.value] : []));
    exportsByFile.set(file, (exports = { named: new Map(body.flatMap(exportedBy)), stars }));
  }
  return exports;
}

function exportedBy(node: Node): [string, Binding][] {
  if (node.type === "ExportDefaultDeclaration") return [["default", { node: node.declaration, keys: [] }]];
  if (node.type === "ExportAllDeclaration" && node.exported) {
    return [[nameOf(node.exported) ?? "", { specifier: node.source.value, keys: [] }]];
  }
  if (node.type === "ExportNamedDeclaration") {
    const listed = node.specifiers.map(({ local, exported }): [string, Binding] => [
      nameOf(exported) ?? "",
      node.source ? { specifier: node.source.value, keys: [nameOf(local) ?? ""] } : { node: local, keys: [] },
    ]);
    return [...declaredBy(node), ...listed];
  }
  if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression") return [];
  const target = /^(?:module\.)?exports(?:\.([^.]+))?$/.exec(dottedName(node.expression.left) ?? "");
  return target ? [[target[1] ?? "default", { node: node.expression.right, keys: [] }]] : [];
}
