import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unpairedFixtures } from "../../../src/audit/fixtures/pairs.js";
import { findSecrets } from "../../../src/audit/fixtures/secrets.js";

describe("pairs", () => {
  test.each([
    [["a.ok.json", "a.ERR.html", "With-tax.txt", "without-tax.txt"], []],
    [
      ["a.ok.json", "shop/a.err.json"],
      ["a.err.json", "shop/a.ok.json"],
    ],
    [["with-tax/a.json", "with-tax/b.json"], ["without-tax/"]],
    [["with-tax/a.json", "without-tax/b.json"], []],
    [["a.ok.json", "a.ok.page2.json", "a.err.404.json"], []],
    [["cart.without-tax.json"], ["cart.with-tax.json"]],
    [["ok.json", "book.json", "withdrawal.json", "starts-with-a.json"], []],
  ])("%j lack %j", (names, missing) => {
    expect(unpairedFixtures(names).map(({ counterpart }) => counterpart)).toEqual(missing);
  });

  test("are complete once each missing half is added", () => {
    const name = fc.tuple(
      fc.constantFrom("", "shop/"),
      fc.constantFrom("a.ok", "a.err", "b.ok", "with-a", "without-b", "c"),
    );
    fc.assert(
      fc.property(fc.array(name), (parts) => {
        const names = parts.map(([folder, stem]) => `${folder}${stem}.json`);
        const added = unpairedFixtures(names).map(({ counterpart }) => counterpart);
        expect(unpairedFixtures([...names, ...added])).toEqual([]);
      }),
      { seed: 1 },
    );
  });
});

// Put together here, so that no scanner takes this file for a leak.
const noise = (length: number) => "q7Zk2Rv9Xm4Tb8Lw".repeat(12).slice(0, length);

describe("secrets", () => {
  test.each([
    ["github", `ghp_${noise(36)}`],
    ["aws", `AKIA${noise(16).toUpperCase()}`],
    ["slack", `xoxb-${"1234567890"}-${noise(24)}`],
    ["stripe", `sk_live_${noise(24)}`],
    ["google", `ya29.${noise(60)}`],
    ["basicauth", `https://robert:${noise(14)}@shop.acme.io`],
    ["database-connection-string", `postgres://shop:${noise(14)}@db.acme.io/shop`],
    ["privatekey", `-----BEGIN ${"PRIVATE"} KEY-----\\nMI${noise(150)}\\n-----END PRIVATE KEY-----`],
  ])("one of the kind %s is found, and only its place is told", (kind, value) => {
    expect(findSecrets("a.json", `{ "a": "${value}" }`)).toEqual([{ kind, offset: 8 }]);
  });

  test.each([
    "PLANTED_API_KEY",
    `ghp_PLANTED_${noise(28)}`,
    `ghp_${"x".repeat(36)}`,
    `sk_test_${noise(24)}`,
    `AKIA${"IOSFODNN7EXAMPLE"}`,
    "postgres://shop:PLANTED_PASSWORD@db.acme.io/shop",
    `postgres://shop:${noise(14)}@localhost:5432/shop`,
    'account_id": "123456789012',
  ])("%s is not live", (value) => {
    expect(findSecrets("a.json", `{ "a": "${value}" }`)).toEqual([]);
  });
});
