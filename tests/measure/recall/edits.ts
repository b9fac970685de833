import { assertionIn, descendants, isAsync, textOf, type Assertion, type Node } from "./assertions.js";
import { hasOtherChecks, specifierOf, variablesBehind, type Site } from "./sites.js";

export interface Edit {
  readonly range: readonly [number, number];
  readonly text: string;
}

export interface Defect {
  readonly rule: string;
  readonly name: string;
  /** Another rule that the definitions allow for some of these plants. */
  readonly alsoRight?: string;
  /** Whether it changes the file's other tests too. */
  readonly isFileWide?: true;
  /** Nothing, if the result would not surely be this defect. */
  plant(site: Site, assertion: Assertion): Edit[] | undefined | false;
}

export function replace({ range }: { readonly range: readonly [number, number] }, text: string): Edit {
  return { range, text };
}

export function insertAt(offset: number, text: string): Edit {
  return { range: [offset, offset], text };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.range[0] - a.range[0] || b.range[1] - a.range[1])
    .reduce((edited, { range, text }) => edited.slice(0, range[0]) + text + edited.slice(range[1]), text);
}

/** The assertion's own text, about another value. */
export function about(site: Site, { expression, actual }: Assertion, name: string): string {
  const { text } = site.code;
  return text.slice(expression.range[0], actual.range[0]) + name + text.slice(actual.range[1], expression.range[1]);
}

/** Runs what the assertions ran, and checks nothing. */
export function uncheck(site: Site, assertions: readonly Assertion[]): Edit[] {
  return assertions.map(({ statement, actual }) => replace(statement, `void (${textOf(site, actual)});`));
}

export function dropPlan(site: Site): Edit[] {
  return site.body.body.filter((node) => /^\w+\.plan\(/.test(textOf(site, node))).map((node) => replace(node, ""));
}

/** Takes out the plan and each assertion that could guard `value`, unless a guard may be out of reach. */
export function dropGuards(site: Site, value: Node, guarded: Node): Edit[] | undefined {
  if (hasOtherChecks(site, guarded) || /expect\.(hasA|a)ssertions/.test(site.code.text)) return undefined;
  const isRunner = (name: string) => name === "expect" || name === "assert" || name === site.context;
  const sources = variablesBehind(site, value);
  const related = site.assertions.filter(
    ({ statement }) =>
      statement !== guarded &&
      [...variablesBehind(site, statement)].some((variable) => sources.has(variable) && !isRunner(variable.name)),
  );
  return [...dropPlan(site), ...related.map(({ statement }) => replace(statement, ";"))];
}

export function assertionsUnder(site: Site, node: Node): Assertion[] {
  return descendants(site, node).flatMap((part) => assertionIn(site, part, site.context) ?? []);
}

/** The code that an assertion expects to throw or reject, with the call that runs it. */
export function thrower(site: Site, assertion: Assertion): { call: Node; text: string } | undefined {
  const { matcher, actual, statement } = assertion;
  if (!/throw|reject/i.test(matcher) || /not/i.test(matcher) || statement.type === "ReturnStatement") return undefined;
  const call = actual.type === "ArrowFunctionExpression" ? actual.body : actual;
  if (call.type !== "CallExpression" || (call === actual && !isAsync(assertion))) return undefined;
  return { call, text: (assertion.isWaitedFor ? "await " : "") + textOf(site, call) };
}

/** The line that gives a file a stubbing library, in the file's own module system. */
export function load(site: Site, name: string, specifier: string): Edit[] {
  const isLoaded = site.code.scopeManager.scopes.some(({ set }) => {
    const variable = set.get(name);
    return variable && specifierOf(site, variable) === specifier;
  });
  if (isLoaded) return [];
  const binding = name === specifier ? name : `{ ${name} }`;
  const line = /^import /m.test(site.code.text)
    ? `import ${binding} from "${specifier}";`
    : `const ${binding} = require("${specifier}");`;
  return [insertAt(site.code.ast.body[0]!.range![0], `${line}\n`)];
}
