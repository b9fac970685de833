import { existsSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import type { TSESTree } from "@typescript-eslint/utils";
import type { Scope } from "eslint";
import { assertionIn, descendants, textOf, type Assertion, type Node, type Source } from "./assertions.js";

/** A test that runs and has no subtests. */
export interface Site extends Source {
  readonly call: TSESTree.CallExpression;
  readonly body: TSESTree.BlockStatement;
  /** Its own title and those of its suites. */
  readonly titles: string;
  readonly context: string | undefined;
  readonly takesDone: boolean;
  /** The statements of its body that are assertions. */
  readonly assertions: readonly Assertion[];
}

const DECLARES = /^(it|test|tape|\w+\.test)(\.(only|concurrent|serial))?$/;
const SUPPORT = /(^|[\\/._-])(tests?|spec|helpers?|fixtures?|mocks?|harness|support|utils?)([\\/._-]|$)/i;
const CHECKS =
  /expect|assert|throw|verify|should|getBy|findBy|waitFor|reject|new Promise|\bfail|\b[a-z]{1,2}\.(ok|\w*[eE]qual)\(/i;

export function sitesOf(source: Source): Site[] {
  const isDeclaration = (node: Node): node is TSESTree.CallExpression =>
    node.type === "CallExpression" && DECLARES.test(textOf(source, node.callee)) && node.arguments.length > 1;
  return descendants(source, source.code.ast as Node)
    .filter(isDeclaration)
    .flatMap((call) => {
      const fn = call.arguments[1]!;
      if (!("params" in fn) || fn.body?.type !== "BlockStatement") return [];
      const { body } = fn;
      const around = (source.code.getAncestors(call as never) as Node[]).concat(call);
      const heads = around.flatMap((node) =>
        node.type === "CallExpression" ? [source.code.text.slice(node.range[0], node.arguments.at(-1)?.range[0])] : [],
      );
      // Under a plain function or a condition, the test may never be declared.
      const isSure = around.every((node) => !/^(If|FunctionDeclaration|VariableDeclarator)/.test(node.type));
      const mayNotRun = /skip|todo|\bx(describe|it)|^(?!describe|context|suite|it|test|tape|\w+\.test)/i;
      if (
        !isSure ||
        heads.some((head) => mayNotRun.test(head)) ||
        /\.skip\(|@ts-expect-error/.test(textOf(source, body))
      )
        return [];
      if (descendants(source, body).some(isDeclaration)) return [];
      const [context, ...more] = fn.params.map((param) => textOf(source, param).split(":")[0]!);
      const assertions = body.body.flatMap((statement) => assertionIn(source, statement, context) ?? []);
      const takesDone = more.length > 0 || /^(done|cb|callback)$/.test(context ?? "");
      return [{ ...source, call, body, titles: heads.join(" "), context, takesDone, assertions }];
    });
}

export function variableOf({ code }: Source, node: Node): Scope.Variable | undefined {
  if (node.type !== "Identifier") return undefined;
  for (let scope: Scope.Scope | null = code.getScope(node as never); scope; scope = scope.upper) {
    const reference = scope.references.find(({ identifier }) => identifier === (node as unknown));
    if (reference) return reference.resolved?.defs.length ? reference.resolved : undefined;
  }
  return undefined;
}

function valuesOf(variable: Scope.Variable): Node[] {
  const functions = variable.defs.filter(({ type }) => type === "FunctionName" || type === "ClassName");
  return [
    ...functions.map(({ node }) => node),
    ...variable.references.flatMap(({ writeExpr }) => writeExpr ?? []),
  ] as Node[];
}

/** The path that a variable is imported or required from. */
export function specifierOf(source: Source, variable: Scope.Variable): string | undefined {
  const [definition] = variable.defs;
  if (definition?.type === "ImportBinding") return String(definition.parent.source.value);
  const [value, other] = valuesOf(variable);
  return value && !other ? /^require\(["'](.*)["']\)(\.\w+)?$/.exec(textOf(source, value))?.[1] : undefined;
}

/** Whether a path names a product file that exists and that the test file does not mock. */
export function isProductPath(source: Source, specifier: string | undefined): boolean {
  if (specifier && specifier.split("/")[0] === source.packageName) return true;
  if (!specifier?.startsWith(".") || SUPPORT.test(specifier) || /\.json$/.test(specifier)) return false;
  const path = resolve(dirname(source.path), specifier);
  const testFolder = /^.*[\\/](tests?|__tests__)(?=[\\/])/.exec(source.path)?.[0];
  if (testFolder && (path + sep).startsWith(testFolder + sep)) return false;
  const isMocked = source.code.text
    .split(/[mM]ock(?:Module)?\(\s*["']/)
    .slice(1)
    .some((rest) => rest.startsWith(specifier));
  return !isMocked && ["", ".js", ".ts"].some((ending) => existsSync(path.replace(/\.js$/, "") + ending));
}

/** What an expression is a member, call or awaited value of. */
export function inside(node: Node): Node | undefined {
  if (node.type === "MemberExpression") return node.object;
  if (node.type === "CallExpression" || node.type === "NewExpression") return node.callee;
  if (node.type === "AwaitExpression") return node.argument;
  return /^(Chain|TSAs|TSNonNull)Expression$/.test(node.type) ? Reflect.get(node, "expression") : undefined;
}

/** Whether a value surely comes from running product code. */
export function isResult(source: Source, node: Node, wasCalled = false, depth = 0): boolean {
  const inner = inside(node);
  if (inner) return isResult(source, inner, wasCalled || "callee" in node, depth);
  const variable = variableOf(source, node);
  if (!variable || depth > 8) return false;
  const specifier = specifierOf(source, variable);
  if (specifier) return wasCalled && isProductPath(source, specifier);
  const values = valuesOf(variable);
  return values.length > 0 && values.every((value) => isResult(source, value, wasCalled, depth + 1));
}

/** The variables that a piece of code uses, and those that they are made from. */
export function variablesBehind(source: Source, node: Node): Set<Scope.Variable> {
  const used = (root: Node) => descendants(source, root).flatMap((part) => variableOf(source, part) ?? []);
  const found = new Set(used(node));
  for (const variable of found) for (const value of valuesOf(variable)) for (const next of used(value)) found.add(next);
  return found;
}

export function hasPlan(site: Site): boolean {
  return /\.plan\(/.test(textOf(site, site.body)) || /expect\.(hasA|a)ssertions/.test(site.code.text);
}

/** Whether anything but the test's own assertion statements and `except` may check something. */
export function hasOtherChecks(site: Site, except?: Node): boolean {
  const others = site.body.body.filter(
    (statement) =>
      statement !== except &&
      !/^\w+\.plan\(/.test(textOf(site, statement)) &&
      !site.assertions.some((assertion) => assertion.statement === statement),
  );
  const helpersCheck = [...variablesBehind(site, site.body)].some((variable) => {
    const specifier = specifierOf(site, variable);
    if (specifier !== undefined) return specifier.startsWith(".") && !isProductPath(site, specifier);
    return valuesOf(variable).some((value) => CHECKS.test(textOf(site, value)));
  });
  const hooksCheck = site.code.text
    .split(/\b(?:before|after)(?:Each|All)?\(/)
    .slice(1)
    .some((rest) => /expect\(|assert\b/.test(rest.split(/\b(?:it|test|describe)\(/, 1)[0]!));
  return helpersCheck || hooksCheck || others.some((statement) => CHECKS.test(textOf(site, statement)));
}
