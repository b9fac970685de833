// How time grows with the size of one file, and memory with the number of files that a process has linted.

import { join } from "node:path";
import { Linter } from "eslint";
import testStrategy from "eslint-plugin-test-strategy";
import { createJiti } from "jiti";
import { write } from "./scratch.js";

const jiti = createJiti(import.meta.url);
const { LARGE_INPUTS } = await jiti.import("../../support/large-inputs.ts");
const { LIBRARY } = await jiti.import("../../support/library.ts");

const IMPORTS = 'import { fine, search, find, slug, check, parse, MAX_LOANS } from "../src/books";\n';

/** The fastest of three lints, counting only the time in our rules. */
function timeInRules(name, { code, files }) {
  for (const [path, text] of Object.entries({ ...LIBRARY, ...files })) write(`${name}/${path}`, text);
  const root = join(write(`${name}/test-strategy.json`, "{}"), "..");
  const linter = new Linter({ cwd: root });

  const times = Array.from({ length: 3 }, () => {
    const { rules } = testStrategy;
    let spent = 0;
    const timed = (rule) => ({
      ...rule,
      create(context) {
        const start = performance.now();
        const listeners = rule.create(context);
        spent += performance.now() - start;
        return listeners;
      },
    });
    const plugin = { rules: Object.fromEntries(Object.entries(rules).map(([id, rule]) => [id, timed(rule)])) };
    const config = { ...testStrategy.configs.recommended, plugins: { "test-strategy": plugin } };
    globalThis.gc();
    linter.verify(IMPORTS + code, config, join(root, "tests/a.test.js"));
    return spent;
  });
  return Math.min(...times);
}

/** Each kind of large input at 1,000 and at 10,000, the worst first. */
export function timeGrowth() {
  return LARGE_INPUTS.map(({ name, make }, index) => {
    const [large, small] = [10_000, 1000].map((size) => timeInRules(`growth-${index}-${size}`, make(size)));
    return { name, small, large };
  }).sort((a, b) => b.large / b.small - a.large / a.small);
}

/** Megabytes of heap after each 5,000 files of 20,000. Every file has a helper of its own. */
export function heapGrowth() {
  const root = join(write("editor/test-strategy.json", "{}"), "..");
  const linter = new Linter({ cwd: root });
  const heaps = [];
  for (let index = 1; index <= 20_000; index++) {
    write(`editor/tests/support/${index}.js`, `export const verify = (due) => expect(due).toBe(${index});`);
    const code = `import { verify } from "./support/${index}.js"; it("bills", () => verify(bill(1)));`;
    linter.verify(code, testStrategy.configs.recommended, join(root, `tests/${index}.test.js`));
    if (index % 5000 > 0) continue;
    globalThis.gc();
    heaps.push(Math.round(process.memoryUsage().heapUsed / 2 ** 20));
  }
  return heaps;
}
