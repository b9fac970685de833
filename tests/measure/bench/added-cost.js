// What rules add to ESLint. Parsing dominates and is noisy, so each file is parsed once and linted under each config.
import { readFileSync } from "node:fs";
import typescriptParser from "@typescript-eslint/parser";
import { ESLint } from "eslint";
import jest from "eslint-plugin-jest";
import testStrategy from "eslint-plugin-test-strategy";

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const CONFIGS = {
  none: [],
  jest: [jest.configs["flat/recommended"], { settings: { jest: { version: 29 } } }],
  ours: [testStrategy.configs.recommended],
};

export function typescript(parser = typescriptParser) {
  return { files: ["**/*.{js,jsx,cjs,mjs,ts,tsx,cts,mts}"], languageOptions: { parser } };
}

export function eslintWith(cwd, configs, parser) {
  return new ESLint({
    cwd,
    overrideConfigFile: true,
    allowInlineConfig: false,
    overrideConfig: [typescript(parser), ...configs],
  });
}

/** CPU milliseconds: of a run with no rules, and what each plugin adds to it. `rounds` lints each file again. */
export async function addedCost(cwd, files, rounds = 1) {
  let parsed;
  const parser = { parseForESLint: (text, options) => (parsed ??= typescriptParser.parseForESLint(text, options)) };
  const parsing = eslintWith(cwd, [], parser);
  const linters = Object.entries(CONFIGS).map(([name, configs]) => ({
    name,
    eslint: eslintWith(cwd, configs, parser),
  }));
  const spent = { bare: 0, none: 0, jest: 0, ours: 0 };
  const timed = async (name, eslint, text, filePath) => {
    const start = cpuMilliseconds();
    await eslint.lintText(text, { filePath });
    spent[name] += cpuMilliseconds() - start;
  };
  for (let round = 0; round < rounds; round++) {
    for (const file of files) {
      const text = readFileSync(file, "utf8");
      parsed = undefined;
      await timed("bare", parsing, text, file);
      // Whoever follows the parse pays for some of its garbage, so they take turns.
      linters.push(linters.shift());
      for (const { name, eslint } of linters) await timed(name, eslint, text, file);
    }
  }
  return { bare: spent.bare, jest: spent.jest - spent.none, ours: spent.ours - spent.none };
}
