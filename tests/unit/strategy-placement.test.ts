import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileStrategy } from "../../src/strategy/compile.js";
import { isTestFileName } from "../../src/strategy/conventions.js";
import { strategyWith } from "../support/strategy.js";

const place = (data: object, path: string, browser = false) => strategyWith(data).placeOf(`/repo/${path}`, { browser });

describe("the tier of a file", () => {
  test.each([
    ["default", "tests/unit/cart.test.ts", "unit"],
    ["default", "Tests/Unit/cart.test.ts", "unit"],
    ["default", "src/__tests__/integ/cart.test.ts", "integration"],
    ["default", "tests/billing/contract/test_cart.py", "contract"],
    ["default", "tests/unit/integration/cart.test.ts", "integration"],
    ["default", "tests/integration/cart.unit.test.ts", "unit"],
    ["default", "test/app.e2e-spec.ts", "e2e"],
    ["default", "integration-tests/cart.test.ts", "integration"],
    ["default", "e2e/contract/sign.spec.ts", "e2e"],
    ["default", "src/contract/terms.test.ts", undefined],
    ["default", "src/integration/__tests__/slack.test.ts", undefined],
    ["default", "src/unit.test.ts", undefined],
    ["default", "tests/slack-integration.test.ts", undefined],
    ["hexagonal", "tests/unit/core/rooms.unit.test.ts", "core"],
    ["hexagonal", "tests/unit/adapters/db/utils/rows.test.ts", "dao"],
    ["hexagonal", "unit-tests/adapters/http/rooms.test.ts", "router"],
    ["boundary", "test/core/usage.test.ts", "unit"],
    ["boundary", "packages/core/usage.test.ts", undefined],
    ["boundary", "e2e/bill.test.ts", "scenario"],
    ["boundary", "test/characterization/bill.test.ts", "characterisation"],
    ["boundary", "test/unit/cart.store.test.ts", "unit"],
  ])("under %s, %s is in %s", (preset, path, tier) => {
    expect(place({ preset }, path).tier).toBe(tier);
  });

  test("ignores the folders above the root", () => {
    const strategy = compileStrategy("/tests/unit/repo", []);
    expect(strategy.placeOf("/tests/unit/repo/cart.test.ts", { browser: false }).tier).toBeUndefined();
  });

  test("takes a browser test for e2e only when nothing marks it", () => {
    expect(place({}, "cypress/integration/cart.cy.ts", true).tier).toBe("e2e");
    expect(place({}, "tests/integration/cart.spec.ts", true).tier).toBe("integration");
    expect(place({ preset: "boundary" }, "web/cart.spec.ts", true).tier).toBe("scenario");
  });

  test("tries the user's globs first, and keeps the preset's folders", () => {
    const data = { tiers: { unit: { files: ["src/**/*.test.ts", "!src/slow/**"] } } };
    expect(place(data, "src/.hidden/cart.e2e.test.ts")).toMatchObject({
      tier: "unit",
      why: 'it matches "src/**/*.test.ts"',
    });
    expect(place(data, "src/slow/cart.test.ts").tier).toBeUndefined();
    expect(place(data, "tests/unit/cart.test.ts").why).toBe('it is in the folder "unit"');
  });

  test("lets a tier that the user adds take a folder from the preset", () => {
    expect(place({ preset: "boundary", tiers: { e2e: {} } }, "test/e2e/bill.test.ts").tier).toBe("e2e");
  });

  test.each([
    [{ preset: "hexagonal" }, "tests/integ/a.test.ts", { kind: "dropped", tier: "integration" }],
    [{ tiers: { contract: null } }, "src/a.contract.test.ts", { kind: "dropped", tier: "contract" }],
    [{ preset: "hexagonal" }, "tests/unit/a.test.ts", { kind: "untiered" }],
    [{ preset: "tiered" }, "src/a.test.ts", { kind: "untiered" }],
    [{ preset: "tiered", untiered: {} }, "src/a.test.ts", undefined],
    [{ preset: "hexagonal", tiers: { integration: {} } }, "tests/integ/a.test.ts", undefined],
    [{}, "src/a.test.ts", undefined],
  ])("under %j, %s is misplaced as %j", (data, path, misplaced) => {
    expect(place(data, path).misplaced).toEqual(misplaced);
  });

  test("is the same for a Windows path", () => {
    const data = { preset: "boundary", tiers: { store: { files: ["src\\**\\db\\*.ts"] } }, ignore: ["**/e2e/**"] };
    const [posix, windows] = [strategyWith(data), strategyWith(data, "C:\\repo")];
    expect(windows.placeOf("c:\\repo\\src\\db\\a.ts", { browser: false }).tier).toBe("store");
    const folders = fc.array(fc.constantFrom("src", "tests", "unit", "db", "e2e", "core", ".x"), { maxLength: 5 });
    fc.assert(
      fc.property(folders, (names) => {
        const [a, b] = [["/repo", ...names, "a.ts"].join("/"), ["C:\\repo", ...names, "a.ts"].join("\\")];
        expect(windows.placeOf(b, { browser: false }).why).toBe(posix.placeOf(a, { browser: false }).why);
        expect([windows.isIgnored(b), windows.isSupport(b)]).toEqual([posix.isIgnored(a), posix.isSupport(a)]);
      }),
      { seed: 1 },
    );
  });
});

describe("the role of a file", () => {
  test.each(["a.test.ts", "a.spec.mjs", "a_test.ts", "a.cy.tsx", "a.e2e-spec.ts", "x/test_a.py", "a_test.py"])(
    "%s is named like a test",
    (name) => expect(isTestFileName(name)).toBe(true),
  );

  test.each(["latest.ts", "ab-test.ts", "a.test-helpers.ts", "a.test.ts.snap", "a.spec.json", "contest_a.py"])(
    "%s is not named like a test",
    (name) => expect(isTestFileName(name)).toBe(false),
  );

  test.each([
    "tests/helpers.ts",
    "web-tests/pages/cart.ts",
    "cypress/support/commands.ts",
    "src/test-utils/render.tsx",
    "src/testUtils.ts",
    "src/__mocks__/fs.ts",
    "src/fixtures.ts",
    "src/monitor.test-harness.ts",
    "src/test-http-utils.ts",
    "src/mailer.mock.ts",
    "src/setupTests.js",
    "vitest.setup.ts",
  ])("%s is support", (path) => {
    expect(strategyWith({}).isSupport(`/repo/${path}`)).toBe(true);
  });

  test.each(["src/cart.ts", "src/latest-data.ts", "src/contests/score.ts", "src/utils.ts", "tests/cart.test.ts"])(
    "%s is not support",
    (path) => expect(strategyWith({}, "/tests/repo").isSupport(`/tests/repo/${path}`)).toBe(false),
  );

  test("a support list replaces the usual names", () => {
    const { isSupport } = strategyWith({ support: ["kit"] });
    expect([isSupport("/repo/kit/a.ts"), isSupport("/repo/src/testing/a.ts")]).toEqual([true, false]);
  });
});
