import type { Check } from "../check.js";

export default {
  run: ({ testFiles }) =>
    testFiles
      .filter(({ isEmpty }) => isEmpty)
      .map(({ path }) => ({
        path,
        subject: "",
        message: `This file is named like a test, but no test in it is recognised. ${
          path.endsWith(".py")
            ? "Start each test's name with `test`, or rename the file."
            : "If a function of yours declares its tests, name that under `testFunctions`. If it has none, rename it."
        }`,
      })),
} satisfies Check<"unrecognised-test-file">;
