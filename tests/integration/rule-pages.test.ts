import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import parser from "@typescript-eslint/parser";
import { ESLint } from "eslint";
import { describe, expect, test } from "vitest";
import plugin from "../../src/index.js";
import { writeProject } from "../support/project.js";
import { examplesOn, type Example } from "../support/rule-page.js";

const PAGES = new URL("../../docs/rules/", import.meta.url);
const documented = readdirSync(PAGES).map((name) => basename(name, ".md"));

/** The rule of each report, or the message of a syntax error. */
async function reportsOn({ path, files }: Example): Promise<string[]> {
  const eslint = new ESLint({
    cwd: writeProject(files),
    overrideConfigFile: true,
    overrideConfig: [{ files: ["**/*.{ts,tsx,jsx}"], languageOptions: { parser } }, plugin.configs.strict],
  });
  const results = await eslint.lintFiles(path);
  return results.flatMap(({ messages }) => messages.map(({ ruleId, message }) => ruleId ?? message));
}

test("every rule has a page, and every page a rule", () => {
  expect(documented.toSorted()).toEqual(Object.keys(plugin.rules ?? {}).toSorted());
});

describe.each(documented)("the page of %s", (rule) => {
  const examples = examplesOn(readFileSync(new URL(`${rule}.md`, PAGES), "utf8"));
  const incorrect = examples.filter(({ verdict }) => verdict === "Incorrect");
  const correct = examples.filter(({ verdict }) => verdict === "Correct");

  test("shows both incorrect and correct code", () => {
    expect(incorrect).not.toHaveLength(0);
    expect(correct).not.toHaveLength(0);
  });

  test.for(incorrect)("has an example on line $line that the rule reports", async (example) => {
    expect(await reportsOn(example)).toContain(`test-strategy/${rule}`);
  });

  test.for(correct)("has an example on line $line that no rule reports", async (example) => {
    expect(await reportsOn(example)).toEqual([]);
  });
});
