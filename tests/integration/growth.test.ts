import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "eslint";
import { expect, test } from "vitest";
import testStrategy from "../../src/index.js";
import { LARGE_INPUTS } from "../support/large-inputs.js";
import { lint, PRELUDE } from "../support/lint.js";
import { writeProject } from "../support/project.js";

test.each(LARGE_INPUTS)("5,000 $name get the right verdict", ({ make, rule }) => {
  const { code, files } = make(5000);

  const problems = lint(PRELUDE + code, { parser: "default", files: files ?? {} });

  expect(problems.map((problem) => problem.rule)).toEqual(rule ? [rule] : []);
});

test("a helper behind a cycle of links is unknown", () => {
  const root = writeProject({ "package.json": "{}", "tests/README.md": "" });
  symlinkSync(join(root, "tests/second"), join(root, "tests/first"), "junction");
  symlinkSync(join(root, "tests/first"), join(root, "tests/second"), "junction");
  const code = `import { verify } from "./first/checks.js";
    it("charges by the day", () => { verify(3); });
    it("charges by the week", () => { expect(verify(7)); });`;

  const messages = new Linter({ cwd: root }).verify(code, testStrategy.configs.strict, join(root, "tests/a.test.js"));

  expect(messages).toMatchObject([{ ruleId: "test-strategy/no-incomplete-assertion", line: 3 }]);
});
