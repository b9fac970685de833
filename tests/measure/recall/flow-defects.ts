import { isAsync, isEquality, textOf, type Assertion, type Node } from "./assertions.js";
import { about, assertionsUnder, dropGuards, replace, thrower, type Defect, type Edit } from "./edits.js";
import { hasPlan, isResult, type Site } from "./sites.js";

// Planted names end in an underscore, so as not to clash with the test's own.

/** A `return` that lets the test pass. */
function leave(site: Site, { dialect }: Assertion): string {
  return dialect === "tape" ? `return ${site.context}.end();` : "return;";
}

/** Puts `text` in an assertion's place, with nothing left to guard its value. */
function unguarded(site: Site, { actual, statement }: Assertion, text: string): Edit[] | undefined {
  const edits = isResult(site, actual) ? dropGuards(site, actual, statement) : undefined;
  return edits && [...edits, replace(statement, text)];
}

function mayNeverBeEmpty(site: Site): boolean {
  return /\.split\(/.test(textOf(site, site.body));
}

/** Turns a comparison with a list into a check of each item. */
function itemwise(name: string, write: (items: string, list: string, assertion: Assertion) => string): Defect {
  return {
    rule: "no-vacuous-loop",
    name,
    plant(site, assertion) {
      const { actual, expected } = assertion;
      if (!isEquality(assertion) || expected?.type !== "ArrayExpression" || expected.elements.length === 0)
        return undefined;
      if (mayNeverBeEmpty(site)) return undefined;
      return unguarded(
        site,
        assertion,
        `const items_ = ${textOf(site, actual)};\n${write("items_", textOf(site, expected), assertion)};`,
      );
    },
  };
}

function conditional(name: string, write: (check: string, site: Site, assertion: Assertion) => string): Defect {
  return {
    rule: "no-vacuous-conditional",
    name,
    plant(site, assertion) {
      const { actual, expected } = assertion;
      const wantsTruthy =
        expected && (expected.type === "Literal" ? expected.value : /^(Object|Array)E/.test(expected.type));
      if (!isEquality(assertion) || !wantsTruthy || site.takesDone) return undefined;
      return unguarded(
        site,
        assertion,
        `const outcome_ = ${textOf(site, actual)};\n${write(about(site, assertion, "outcome_"), site, assertion)}`,
      );
    },
  };
}

/** Removes the guards of a loop or condition that the test already has. */
function lostGuard(rule: string, name: string, subjectOf: (site: Site, statement: Node) => Node | false): Defect {
  return {
    rule,
    name,
    plant(site) {
      for (const statement of site.body.body) {
        const value = subjectOf(site, statement);
        if (!value || !isResult(site, value) || mayNeverBeEmpty(site) || /throw|fail/.test(textOf(site, site.body)))
          continue;
        const edits = assertionsUnder(site, statement).some(isEquality) && dropGuards(site, value, statement);
        if (edits && edits.length > 0) return edits;
      }
      return undefined;
    },
  };
}

function looped(site: Site, statement: Node): Node | false {
  if (statement.type === "ForOfStatement") return statement.right;
  const call = statement.type === "ExpressionStatement" && statement.expression;
  const callee = call && call.type === "CallExpression" && call.callee;
  return callee && callee.type === "MemberExpression" && textOf(site, callee.property) === "forEach" && callee.object;
}

function tested(_: Site, statement: Node): Node | false {
  if (statement.type !== "IfStatement" || statement.alternate) return false;
  const { test } = statement;
  return test.type === "UnaryExpression" ? test.argument : test.type === "BinaryExpression" ? test.left : test;
}

function swallowed(name: string, write: (statement: string) => string): Defect {
  return {
    rule: "no-swallowed-assertion",
    name,
    plant: (site, { dialect, statement }) =>
      dialect !== "tape" &&
      statement.type === "ExpressionStatement" && [replace(statement, write(textOf(site, statement)))],
  };
}

/** Makes the test's last statement run after it. tape would still count a late failure. */
function late(name: string, write: (actual: string, check: string) => string): Defect {
  return {
    rule: "no-floating-assertion",
    name,
    plant(site, assertion) {
      const { statement, dialect, actual, expression } = assertion;
      const isLast = statement === site.body.body.at(-1) && dialect !== "tape";
      if (!isLast || isAsync(assertion) || hasPlan(site) || site.takesDone || !isResult(site, actual)) return undefined;
      if (/await/.test(textOf(site, expression)) || /FakeTimers|mock\.timers/.test(site.code.text)) return undefined;
      return [replace(statement, write(textOf(site, actual), about(site, assertion, "outcome_")))];
    },
  };
}

export const FLOW_DEFECTS: readonly Defect[] = [
  itemwise("for…of", (items, list, { write }) => `for (const item of ${items}) ${write.contains(list, "item")}`),
  itemwise(
    "forEach",
    (items, list, { write }) => `${items}.forEach((item, at) => { ${write.equal("item", `${list}[at]`)}; })`,
  ),
  itemwise("every", (items, list, { write }) => write.truthy(`${items}.every((item) => ${list}.includes(item))`)),
  {
    rule: "no-vacuous-loop",
    name: "a loop in place of a length",
    plant(site, assertion) {
      const { actual, expected, matcher, write } = assertion;
      const isOfLength =
        isEquality(assertion) && actual.type === "MemberExpression" && textOf(site, actual.property) === "length";
      const list = isOfLength ? actual.object : /^(toHaveLength|to\.have\.length(Of)?)$/.test(matcher) && actual;
      if (!list || expected?.type !== "Literal" || !expected.value || mayNeverBeEmpty(site)) return undefined;
      return unguarded(
        site,
        assertion,
        `for (const item of ${textOf(site, list)}) { ${write.equal("item.state", '"ready"')}; }`,
      );
    },
  },
  lostGuard("no-vacuous-loop", "a loop's guard removed", looped),

  conditional("an if", (check) => `if (outcome_) { ${check}; }`),
  conditional("an early return", (check, site, assertion) => `if (!outcome_) ${leave(site, assertion)}\n${check};`),
  conditional("a logical and", (check) => `outcome_ && ${check};`),
  lostGuard("no-vacuous-conditional", "a condition's guard removed", tested),
  {
    rule: "no-vacuous-conditional",
    name: "only in a catch",
    plant(site, assertion) {
      const run = thrower(site, assertion);
      if (!run || !isResult(site, run.call) || hasPlan(site)) return undefined;
      const check = assertion.write.matches("error.message", "/refused/");
      return [replace(assertion.statement, `try { ${run.text}; } catch (error) { ${check}; }`)];
    },
  },

  swallowed("an empty catch", (statement) => `try { ${statement} } catch {}`),
  swallowed("a catch that logs", (statement) => `try { ${statement} } catch (error) { console.warn(error); }`),
  swallowed("a return in finally", (statement) => `try { ${statement} } finally { return; }`),
  {
    rule: "no-swallowed-assertion",
    name: "after a return",
    plant: (site, assertion) =>
      !hasPlan(site) &&
      !site.takesDone && [
        replace(assertion.statement, `${leave(site, assertion)}\n${textOf(site, assertion.statement)}`),
      ],
  },
  {
    rule: "no-swallowed-assertion",
    name: "a fail marker that the catch accepts",
    plant(site, assertion) {
      const { dialect, statement, write } = assertion;
      const run = thrower(site, assertion);
      if (!run || dialect === "tape" || hasPlan(site)) return undefined;
      return [replace(statement, `try { ${run.text}; ${write.fail}; } catch (error) { ${write.defined("error")}; }`)];
    },
  },

  {
    rule: "no-floating-assertion",
    name: "a dropped await",
    plant: (site, assertion) =>
      isAsync(assertion) &&
      assertion.isWaitedFor &&
      !hasPlan(site) && [replace(assertion.statement, `${textOf(site, assertion.expression)};`)],
  },
  late("a timer", (actual, check) => `const outcome_ = ${actual};\nsetTimeout(() => { ${check}; }, 10);`),
  late("a promise chain", (actual, check) => `Promise.resolve(${actual}).then((outcome_) => { ${check}; });`),
  late(
    "an async forEach",
    (actual, check) => `[${actual}].forEach(async (item) => { const outcome_ = await item; ${check}; });`,
  ),
];
