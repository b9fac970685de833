import { describe, expect, test } from "vitest";
import { copyExample, EXAMPLE_NAMES } from "../support/examples.js";

test.each(EXAMPLE_NAMES)("every test of the %s example runs and passes", (name) => {
  const run = copyExample(name).runTests();

  expect(run.failures).toEqual([]);
  expect(run.exitCode).toBe(0);
  expect(run.passed).toBeGreaterThan(0);
  expect(run.passed).toBe(run.total);
});

describe("the boundary example's invariant sweep", () => {
  // Each fault is a line added to src/app.ts, where no scenario's own assertions look.
  const faults = [
    {
      fault: "an address in a response header",
      after: "store.put(parcel);",
      line: 'c.header("x-scans", JSON.stringify(answer.scans));',
      message: "Sweep: a sentinel leaked into a response",
    },
    {
      fault: "an address in the log",
      after: "const answer = await carrier(code);",
      line: "log(JSON.stringify(answer));",
      message: "Sweep: a sentinel leaked into the log",
    },
    {
      fault: "an address in the store",
      after: "checkedAt: now() };",
      line: "Object.assign(parcel, answer);",
      message: "Sweep: a sentinel leaked into the store",
    },
    {
      fault: "a 500 after the work is done",
      after: 'store.remove(c.req.param("code"));',
      line: 'throw new Error("planted");',
      message: "Sweep: a request ended in a server error",
    },
  ];

  function boundaryWith(planted: typeof faults) {
    const example = copyExample("boundary");
    for (const { after, line } of planted) example.replace("src/app.ts", after, `${after}\n${line}`);
    return example;
  }

  test.each(faults)("fails the run on $fault", (fault) => {
    const { exitCode, failures } = boundaryWith([fault]).runTests();

    expect(exitCode).toBe(1);
    expect(failures.length).toBeGreaterThan(0);
    for (const failure of failures) {
      expect(failure).toContain(fault.message);
      expect(failure).toContain("tests/support/invariants.ts");
    }
  });

  test("is all that catches those faults: without it, the run passes", () => {
    const example = boundaryWith(faults);
    example.replace("vitest.config.js", '"./tests/support/invariants.ts"', "");

    const run = example.runTests();

    expect(run.failures).toEqual([]);
    expect(run.exitCode).toBe(0);
  });
});
