import type { TSESTree } from "@typescript-eslint/utils";
import { Origin } from "../origins.js";
import type { SourceFile } from "../project.js";
import type { Node } from "../syntax.js";
import { objectValue, type ModuleValue } from "../values.js";
import { evaluate } from "./expressions.js";
import type { Machine } from "./machine.js";
import { load, moduleValue, type ModuleInstance } from "./modules.js";
import { forEachName } from "./patterns.js";
import { Scope, type Binding } from "./scope.js";
import { execute, hoist } from "./statements.js";

/** Runs a file's top level, in the order that a test runner gives it: mocks, then imports, then the rest. */
export function runProgram(machine: Machine, file: SourceFile, instance: ModuleInstance): void {
  const scope = commonjsScope(machine, file, instance);
  const imports: ModuleValue[] = [];
  const statements: Node[] = [];
  const mocks: Node[] = [];
  for (const statement of file.program.body) {
    const declaration = link(machine, statement, scope, instance, imports);
    if (!declaration) continue;
    hoist(machine, declaration, scope);
    (isHoistedMock(declaration) ? mocks : statements).push(declaration);
  }
  for (const statement of file.program.body) listExports(statement, scope, instance);

  for (const mock of mocks) execute(machine, mock, scope);
  for (const module of imports) load(machine, module);
  for (const statement of statements) {
    if (statement.type !== "ExportDefaultDeclaration") execute(machine, statement, scope);
    else
      instance.exports.set(
        "default",
        scope.declare("default", false, machine.region, evaluate(machine, statement.declaration, scope)),
      );
  }
}

function commonjsScope(machine: Machine, file: SourceFile, instance: ModuleInstance): Scope {
  const outer = new Scope(undefined, file, true);
  const exports = objectValue(machine);
  instance.commonjs = objectValue(machine);
  instance.commonjs.properties.set("exports", exports);
  instance.commonjs.rest = machine.globals;
  outer.declare("module", false, machine.region, instance.commonjs);
  outer.declare("exports", true, machine.region, exports);
  return new Scope(outer, file, true);
}

function isHoistedMock(node: Node): boolean {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return false;
  const { callee } = node.expression;
  return (
    callee.type === "MemberExpression" &&
    callee.object.type === "Identifier" &&
    (callee.object.name === "vi" || callee.object.name === "jest") &&
    callee.property.type === "Identifier" &&
    callee.property.name === "mock"
  );
}

function nameOf(node: TSESTree.Identifier | TSESTree.StringLiteral): string {
  return node.type === "Identifier" ? node.name : node.value;
}

/** Binds what a statement imports or passes on, and returns the part of it that is left to run. */
function link(
  machine: Machine,
  statement: TSESTree.ProgramStatement,
  scope: Scope,
  instance: ModuleInstance,
  imports: ModuleValue[],
): Node | undefined {
  const from = (source: TSESTree.StringLiteral): ModuleValue => {
    // Static imports come before every mock that is not hoisted.
    const module = { ...moduleValue(machine, source.value, statement, false), order: machine.imports.length };
    imports.push(module);
    return module;
  };
  const alias = (local: string, module: ModuleValue, name: string | undefined): Binding => {
    const binding = scope.declare(local, false, machine.region);
    binding.imported = { module, name };
    return binding;
  };

  switch (statement.type) {
    case "ImportDeclaration": {
      const specifiers = statement.specifiers.filter(
        (each) => each.type !== "ImportSpecifier" || each.importKind !== "type",
      );
      if (statement.importKind === "type" || (specifiers.length === 0 && statement.specifiers.length > 0))
        return undefined;
      const module = from(statement.source);
      // An import for its side effects may change what globals and built-ins do.
      if (specifiers.length === 0 && module.origins & (Origin.subject | Origin.unknown)) machine.patchesGlobals = true;
      for (const each of specifiers) {
        const name =
          each.type === "ImportSpecifier"
            ? nameOf(each.imported)
            : each.type === "ImportDefaultSpecifier"
              ? "default"
              : undefined;
        alias(each.local.name, module, name);
      }
      return undefined;
    }
    case "TSImportEqualsDeclaration": {
      const reference = statement.moduleReference;
      if (reference.type === "TSExternalModuleReference")
        alias(statement.id.name, from(reference.expression), undefined);
      return undefined;
    }
    case "ExportAllDeclaration": {
      if (statement.exportKind === "type") return undefined;
      const module = from(statement.source);
      if (!statement.exported) instance.stars.push(module);
      else instance.exports.set(nameOf(statement.exported), alias(`* ${statement.range[0]}`, module, undefined));
      return undefined;
    }
    case "ExportNamedDeclaration": {
      if (!statement.source || statement.exportKind === "type") return statement.declaration ?? undefined;
      const module = from(statement.source);
      for (const { exported, local } of statement.specifiers) {
        instance.exports.set(nameOf(exported), alias(`export ${nameOf(exported)}`, module, nameOf(local)));
      }
      return undefined;
    }
    case "ExportDefaultDeclaration":
      return isDeclaration(statement.declaration) ? statement.declaration : statement;
    default:
      return statement;
  }
}

function isDeclaration(node: Node): node is TSESTree.FunctionDeclaration | TSESTree.ClassDeclaration {
  return node.type === "FunctionDeclaration" || node.type === "ClassDeclaration";
}

function listExports(statement: TSESTree.ProgramStatement, scope: Scope, instance: ModuleInstance): void {
  const add = (local: string, exported = local): void => {
    const binding = scope.own(local);
    if (binding) instance.exports.set(exported, binding);
  };
  if (statement.type === "ExportDefaultDeclaration" && isDeclaration(statement.declaration)) {
    add(statement.declaration.id?.name ?? "default", "default");
  }
  if (statement.type !== "ExportNamedDeclaration" || statement.source) return;
  const { declaration, specifiers } = statement;
  for (const { local, exported } of specifiers) add(nameOf(local), nameOf(exported));
  if (declaration?.type === "VariableDeclaration") {
    for (const { id } of declaration.declarations) forEachName(id, (name) => add(name));
  } else if (declaration?.id?.type === "Identifier") {
    add(declaration.id.name);
  }
}
