import { descendants, isAsync, isEquality, textOf, type Assertion, type Node } from "./assertions.js";
import { dropPlan, insertAt, load, replace, uncheck, type Defect, type Edit } from "./edits.js";
import { hasOtherChecks, hasPlan, inside, isProductPath, isResult, specifierOf, variableOf } from "./sites.js";
import type { Site } from "./sites.js";

const ABOUT_REPEATING =
  /determin|idempot|same|stable|cach|memo|consistent|twice|repeat|identical|singleton|reuse|pure/i;
const ABOUT_EXISTING =
  /throw|crash|error|fail|reject|accept|allow|exist|defin|export|expos|toler|grace|safe|valid|support|succe|resolve|ignor|pass|ha(s|ve)\b|present|creat|no-?op|type/i;
const LANGUAGE = /^(undefined|NaN|Infinity|JSON|Math|Object|Array|String|Number|Boolean|Map|Set|Date|\w*Error|expect)$/;

function isPrimitive(node: Node | undefined): node is Node & { value: unknown } {
  return node?.type === "Literal" && !("regex" in node);
}

/** A defect that takes the place of a synchronous assertion on a result. */
function rewrite(
  rule: string,
  name: string,
  write: (actual: string, assertion: Assertion, site: Site) => string | false | undefined,
): Defect {
  return {
    rule,
    name,
    plant(site, assertion) {
      if (isAsync(assertion) || !isResult(site, assertion.actual)) return undefined;
      const text = write(textOf(site, assertion.actual), assertion, site);
      return !!text && [replace(assertion.statement, `${text};`)];
    },
  };
}

function isText(assertion: Assertion): boolean {
  return isEquality(assertion) && isPrimitive(assertion.expected) && typeof assertion.expected.value === "string";
}

/** The call whose result an assertion compares, and the statement that makes it. */
function checkedCall(site: Site, assertion: Assertion): { callee: Node; statement: Node } | undefined {
  if (!isEquality(assertion) || !isResult(site, assertion.actual) || hasOtherChecks(site)) return undefined;
  let node: Node | undefined = assertion.actual;
  while (node && node.type !== "CallExpression") {
    const definition = variableOf(site, node)?.defs[0]?.node as Node | undefined;
    node = definition?.type === "VariableDeclarator" ? (definition.init ?? undefined) : inside(node);
  }
  const statement = site.body.body.find(({ range }) => node && range[0] <= node.range[0] && node.range[1] <= range[1]);
  return node && statement && { callee: node.callee, statement };
}

function leaveOnly(site: Site, kept: Assertion): Edit[] {
  const others = site.assertions.filter((assertion) => assertion !== kept);
  return [...dropPlan(site), ...others.map(({ statement }) => replace(statement, ";"))];
}

function mocker(site: Site): { name: string; edits: Edit[] } {
  return /["']vitest["']/.test(site.code.text)
    ? { name: "vi", edits: load(site, "vi", "vitest") }
    : { name: "jest", edits: [] };
}

function stubMethod(site: Site, { dialect }: Assertion, method: string, value: string): [string, Edit[]] {
  if (dialect === "chai" || dialect === "tape")
    return [`sinon.stub(${method}).returns(${value})`, load(site, "sinon", "sinon")];
  if (dialect !== "expect") return [`mock.method(${method}, () => (${value}))`, load(site, "mock", "node:test")];
  const { name, edits } = mocker(site);
  return [`${name}.spyOn(${method}).mockReturnValue(${value})`, edits];
}

/** Local stand-ins for all that a test takes from outside, if that is only product functions which it calls. */
function localCopies(site: Site): string | undefined {
  const copy = "(input) => JSON.parse(JSON.stringify(input ?? null))";
  const members = new Map<string, Set<string>>();
  for (const node of descendants(site, site.body)) {
    if (node.type === "ThisExpression" || node.type === "ImportExpression") return undefined;
    if (node.type !== "Identifier" || node.name === site.context || node.name === "assert") continue;
    const { parent } = node;
    const isKey = (Reflect.get(parent, "property") ?? Reflect.get(parent, "key")) === node;
    const variable = variableOf(site, node);
    const at = variable?.identifiers[0]?.range?.[0] ?? -1;
    const isLocal = at > site.body.range[0] && at < site.body.range[1];
    if ((isKey && !variable) || isLocal || LANGUAGE.test(node.name)) continue;
    const callee = parent.type === "MemberExpression" && !parent.computed ? parent : node;
    const isCalled = callee.parent.type === "CallExpression" && callee.parent.callee === callee;
    if (!variable || !isCalled || !isProductPath(site, specifierOf(site, variable))) return undefined;
    const used = members.get(node.name) ?? new Set();
    members.set(node.name, callee.type === "MemberExpression" ? used.add(textOf(site, callee.property)) : used);
  }
  return Array.from(members, ([name, used]) => {
    const value = used.size > 0 ? `{ ${[...used].map((key) => `${key}: ${copy}`).join(", ")} }` : copy;
    return `\nconst ${name} = ${value};`;
  }).join("");
}

function mayBeWeakened(site: Site): boolean {
  const areAllOnResults = site.assertions.every((each) => !isAsync(each) && isResult(site, each.actual));
  return areAllOnResults && !hasOtherChecks(site) && !site.takesDone && !ABOUT_EXISTING.test(site.titles);
}

export const VALUE_DEFECTS: readonly Defect[] = [
  rewrite("no-tautological-assertion", "a value against itself", (actual, { write }) => {
    return `const outcome_ = ${actual}; ${write.equal("outcome_", "outcome_")}`;
  }),
  rewrite("no-tautological-assertion", "a constant", (actual, { write }, site) => {
    return !hasPlan(site) && `void (${actual}); ${write.truthy("true")}`;
  }),
  rewrite("no-tautological-assertion", "or true", (actual, { write }) => write.truthy(`(${actual}) || true`)),
  rewrite("no-tautological-assertion", "a literal read back", (actual, { write }) => {
    return `void (${actual}); const wanted_ = { state: "ready" }; ${write.equal("wanted_.state", '"ready"')}`;
  }),
  rewrite("no-tautological-assertion", "the same call on both sides", (actual, assertion, site) => {
    const call = assertion.actual;
    const isPlain = call.type === "CallExpression" && call.arguments.length > 0 && !/\(.*\(|=>|new /s.test(actual);
    const isFair = isPlain && isPrimitive(assertion.expected) && !ABOUT_REPEATING.test(site.titles);
    return isFair && isEquality(assertion) && assertion.write.equal(actual, actual);
  }),

  rewrite("no-loose-assertion", "a length of at least 0", (actual, { matcher, write }, site) => {
    const length = /^(toHaveLength|to\.have\.length(Of)?)$/.test(matcher) ? `(${actual}).length` : actual;
    const mayBeRange = /LessThan|below|most|</.test(textOf(site, site.body));
    return /\.(length|size)$/.test(length) && !mayBeRange && write.notNegative(length);
  }),
  rewrite("no-loose-assertion", "the empty string", (actual, assertion) => {
    return isText(assertion) && assertion.write.contains(actual, '""');
  }),
  rewrite("no-loose-assertion", "a pattern for everything", (actual, assertion) => {
    return isText(assertion) && assertion.write.matches(actual, "/.*/");
  }),
  rewrite("no-loose-assertion", "an empty shape", (actual, { dialect, expected }) => {
    return dialect === "expect" && expected?.type === "ObjectExpression" && `expect(${actual}).toMatchObject({})`;
  }),

  {
    rule: "no-incomplete-assertion",
    name: "no matcher",
    plant: (site, { dialect, expression, head }) =>
      (dialect === "expect" || dialect === "chai") && [replace(expression, textOf(site, head))],
  },
  {
    rule: "no-incomplete-assertion",
    name: "a matcher that is not called",
    plant: (site, { dialect, expression, matcher }) =>
      !/\.(then|catch)$/.test(matcher) &&
      (dialect === "expect" || dialect === "chai") &&
      expression.type === "CallExpression" &&
      (expression.arguments.length === 0 || dialect === "chai") && [
        replace(expression, textOf(site, expression.callee)),
      ],
  },

  {
    rule: "require-meaningful-assertion",
    name: "no check",
    plant: (site) => mayBeWeakened(site) && [...dropPlan(site), ...uncheck(site, site.assertions)],
  },
  {
    rule: "require-meaningful-assertion",
    name: "only defined",
    alsoRight: "no-tautological-assertion",
    plant: (site) =>
      mayBeWeakened(site) &&
      site.assertions.map(({ statement, write, actual }) =>
        replace(statement, `${write.defined(textOf(site, actual))};`),
      ),
  },

  {
    rule: "no-mocked-subject",
    name: "a stubbed method",
    plant(site, assertion) {
      const { callee, statement } = checkedCall(site, assertion) ?? {};
      if (!statement || callee?.type !== "MemberExpression" || callee.computed) return undefined;
      if (callee.object.type !== "Identifier" || !isPrimitive(assertion.expected)) return undefined;
      if (statement !== assertion.statement && site.assertions.some((other) => other.statement === statement))
        return undefined;
      const method = `${callee.object.name}, "${textOf(site, callee.property)}"`;
      const [stub, imports] = stubMethod(site, assertion, method, textOf(site, assertion.expected));
      return [...imports, insertAt(statement.range[0], `${stub};\n`), ...leaveOnly(site, assertion)];
    },
  },
  {
    rule: "no-mocked-subject",
    name: "a mocked module",
    isFileWide: true,
    plant(site, assertion) {
      const callee = assertion.dialect === "expect" ? checkedCall(site, assertion)?.callee : undefined;
      const variable = callee && variableOf(site, callee);
      const definition = variable?.defs[0];
      if (!callee || definition?.type !== "ImportBinding" || !isPrimitive(assertion.expected)) return undefined;
      const { name, edits } = mocker(site);
      const answer = `${name}.mocked(${textOf(site, callee)}).mockReturnValue(${textOf(site, assertion.expected)});`;
      return [
        ...edits,
        insertAt(definition.parent.range![1], `\n${name}.mock(${definition.parent.source.raw});`),
        insertAt(site.body.range[0] + 1, `\n${answer}`),
        ...leaveOnly(site, assertion),
      ];
    },
  },

  {
    rule: "require-subject",
    name: "a local copy of the subject",
    plant(site, assertion) {
      const hasHooks = /\b(before|after)(Each|All)?\(/.test(site.code.text);
      const copies = !hasHooks && !hasOtherChecks(site) && isResult(site, assertion.actual) && localCopies(site);
      return !!copies && [insertAt(site.body.range[0] + 1, copies)];
    },
  },
];
