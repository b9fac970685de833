export interface LargeInput {
  readonly name: string;
  /** The one rule that reports it, once, which shows that the analysis got to the end. */
  readonly rule: string | undefined;
  make(size: number): { code: string; files?: Record<string, string> };
}

const repeat = (size: number, line: (at: number) => string) =>
  Array.from({ length: size }, (_, at) => line(at)).join("\n");
const inTest = (body: string) => `it("follows the lending rules", async () => {\n${body}\n});`;
const loopOver = (list: string) => `for (const book of ${list}) expect(book.year).toBe(1990);`;
const VACUOUS = loopOver('search("a")');

export const LARGE_INPUTS: readonly LargeInput[] = [
  {
    name: "tests in a file",
    rule: "no-vacuous-loop",
    make: (size) => ({ code: repeat(size, (at) => inTest(`expect(fine(${at})).toBe(1);`)) + inTest(VACUOUS) }),
  },
  {
    name: "assertions in a test",
    rule: "no-vacuous-loop",
    make: (size) => ({ code: inTest(repeat(size, (at) => `expect(fine(${at})).toBe(1);`) + VACUOUS) }),
  },
  {
    name: "narrowing branches in a test",
    rule: "no-vacuous-loop",
    make: (size) => ({
      code: inTest(
        repeat(
          size,
          (at) =>
            `const r${at} = check("${at}"); expect(r${at}.success).toBe(true); if (r${at}.success) expect(r${at}.data).toBe(1);`,
        ) + VACUOUS,
      ),
    }),
  },
  {
    name: "branches that assign one variable",
    rule: "no-vacuous-loop",
    make: (size) => ({
      code: inTest(
        `let due = 0;${repeat(size, (at) => `if (isLate(${at})) due = due + 1;`)} expect(due).toBe(9); ${VACUOUS}`,
      ),
    }),
  },
  {
    name: "early returns on the environment",
    rule: "no-vacuous-loop",
    make: (size) => ({ code: inTest(repeat(size, (at) => `if (process.env.SKIP_${at}) return;`) + VACUOUS) }),
  },
  {
    name: "guarded loops in a test",
    rule: "no-vacuous-loop",
    make: (size) => ({
      code: inTest(
        VACUOUS +
          repeat(size, (at) => `const l${at} = search("${at}"); expect(l${at}).toHaveLength(1); ${loopOver(`l${at}`)}`),
      ),
    }),
  },
  {
    name: "aliases in a chain",
    rule: "no-vacuous-loop",
    make: (size) => ({
      code: inTest(
        `const a0 = search("a");${repeat(size, (at) => `const a${at + 1} = a${at};`)}${loopOver(`a${size}`)}`,
      ),
    }),
  },
  {
    name: "aliases in a chain above the test",
    rule: undefined,
    make: (size) => ({
      code: `const a0 = fine(1);${repeat(size, (at) => `const a${at + 1} = a${at};`)}${inTest(`expect(a${size}).toBe(20);`)}`,
    }),
  },
  {
    name: "values each derived from the last",
    rule: undefined,
    make: (size) => ({
      code: inTest(
        `const a0 = search("a");${repeat(size, (at) => `const a${at + 1} = a${at}.map(slug);`)}expect(a0).toHaveLength(1);${loopOver(`a${size}`)}`,
      ),
    }),
  },
  {
    name: "tests that assign one variable",
    rule: "no-vacuous-loop",
    make: (size) => ({
      code: `let due;${repeat(size, (at) => inTest(`due = fine(${at}); expect(due).toBe(1);`))}${inTest(VACUOUS)}`,
    }),
  },
  {
    name: "helpers that each call the next twice",
    rule: "no-vacuous-loop",
    make: (size) => ({
      code: `${repeat(size, (at) => `function h${at}(n) { h${at + 1}(n); h${at + 1}(n + 1); }`)}
        function h${size}(n) { expect(fine(n)).toBe(1); }${inTest("h0(1);")}${inTest(VACUOUS)}`,
    }),
  },
  {
    name: "helpers that call each other in a ring",
    rule: "no-vacuous-loop",
    make: (size) => ({
      code: `${repeat(size, (at) => `function h${at}(n) { expect(fine(n)).toBe(1); if (n > 0) h${(at + 1) % size}(n - 1); }`)}
        ${inTest("h0(MAX_LOANS);")}${inTest(VACUOUS)}`,
    }),
  },
  {
    name: "re-exports in a barrel, each used by a test",
    rule: "require-meaningful-assertion",
    make: (size) => ({
      code: `import * as all from "./support";${repeat(size, (at) => inTest(`all.h${at}(fine(1));`))}${inTest("all.idle(fine(1));")}`,
      files: {
        "tests/support/index.ts": `${repeat(size, (at) => `export { verify as h${at} } from "./checks";`)} export * from "./checks";`,
        "tests/support/checks.ts": "export function verify(due) { expect(due).toBe(20); } export function idle() {}",
      },
    }),
  },
  {
    name: "re-exports in a ring of a tenth as many files",
    rule: undefined,
    make: (size) => ({
      code: `import { verify } from "./support/f0";${inTest("verify(fine(1));")}`,
      files: Object.fromEntries(
        Array.from({ length: size / 10 }, (_, at) => [
          `tests/support/f${at}.ts`,
          `export * from "./f${(at + 1) % (size / 10)}";`,
        ]),
      ),
    }),
  },
];
