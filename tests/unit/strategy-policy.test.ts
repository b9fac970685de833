import { expect, test } from "vitest";
import type { ModuleRef } from "../../src/model/project.js";
import { moduleMatcher } from "../../src/strategy/matcher.js";
import { PRESETS } from "../../src/strategy/presets.js";
import { IO_KINDS, PRESET_NAMES } from "../../src/strategy/vocabulary.js";
import { problemWith, strategyWith } from "../support/strategy.js";

const file = (path: string): ModuleRef => ({ kind: "subject", id: `/repo/${path}` });
const pkg = (id: string): ModuleRef => ({ kind: "package", id });

test.each(PRESET_NAMES)("the %s preset is a valid strategy file", (preset) => {
  expect(problemWith(JSON.stringify({ ...PRESETS[preset], preset }))).toBeUndefined();
});

test("a tier that says nothing allows everything", () => {
  expect(strategyWith({}).tiers.get("e2e")).toMatchObject({
    io: new Set(IO_KINDS),
    mocks: "any",
    glue: true,
    dimensions: true,
    exactSql: true,
    snapshots: true,
    time: "lenient",
    label: [],
  });
});

test("a tier is merged over the preset's field by field", () => {
  const { tiers, shape } = strategyWith({ preset: "tiered", tiers: { unit: { io: ["filesystem"] }, contract: null } });
  expect(tiers.get("unit")).toMatchObject({ io: new Set(["filesystem"]), mocks: "external", budgetMs: 100 });
  expect(shape).toEqual(["integration", "unit", "e2e"]);
});

test("dimensions are merged by name", () => {
  const { dimensions } = strategyWith({ preset: "hexagonal", dimensions: { path: { required: true }, plan: null } });
  expect(dimensions.get("path")).toEqual({ values: ["happy", "grumpy"], required: true, multiple: false });
  expect(dimensions.has("plan")).toBe(false);
});

test("a check's severity and options can each be changed alone", () => {
  const { audit } = strategyWith({
    preset: "boundary",
    audit: { "untraced-test": "error", "over-budget": ["warn", { factor: 3 }] },
  });
  expect(audit["untraced-test"]).toEqual({ severity: "error", options: { tiers: ["scenario"] } });
  expect(audit["over-budget"]).toEqual({ severity: "warn", options: { factor: 3 } });
  expect(audit["cannot-fail"].severity).toBe("off");
});

test("a tier forbids layers by name, and says which one matched", () => {
  const { tiers, core } = strategyWith({ preset: "hexagonal", layers: { http: ["src/web"] } });
  const forbidden = (module: ModuleRef) => tiers.get("core")?.forbid.match(module);
  expect(forbidden(pkg("drizzle-orm/pg-core"))).toBe("db");
  expect(forbidden(file("src/web/app.ts"))).toBe("http");
  expect(forbidden(file("src/adapters/mail/smtp.ts"))).toBe("**/adapters/**");
  expect(forbidden(file("src/core/rooms.ts"))).toBeUndefined();
  expect(core?.match(file("api/src/domain/room.ts"))).toBe("**/src/{core,domain}/**");
});

test("a DAO test may mock neither the driver nor the pool", () => {
  const matcher = strategyWith({ preset: "hexagonal" }).tiers.get("dao")?.forbidMocks;
  const modules = [pkg("pg"), file("src/adapters/db/pool.ts"), file("src/adapters/db/carpool.ts")];
  expect(modules.map((module) => matcher?.match(module) !== undefined)).toEqual([true, true, false]);
});

test.each([
  ["pg", pkg("pg/lib/client"), true],
  ["pg", pkg("pg-format"), false],
  ["@aws-sdk/*", pkg("@aws-sdk/client-s3/commands"), true],
  ["node:fs", { kind: "builtin", id: "fs/promises" }, true],
  ["@acme/db", { kind: "unknown", id: "@acme/db" }, true],
  ["@acme/db", { ...file("packages/db/src/index.ts"), specifier: "@acme/db" }, true],
  ["express", file("express/notes.ts"), false],
  ["./express", file("express/notes.ts"), true],
  ["src/gateways/", file("src/gateways/mail.ts"), true],
  ["src/gate", file("src/gateways/mail.ts"), false],
  ["../shared/**", { kind: "subject", id: "/shared/db.ts" }, true],
  ["**/db/**", pkg("some-orm/db/client"), false],
] as const)("the pattern %s against %j is a match: %s", (pattern, module, matches) => {
  expect(moduleMatcher("/repo", [pattern]).match(module)).toBe(matches ? pattern : undefined);
});

test("ioModules gives the kind of a listed module only", () => {
  const { ioKindOf } = strategyWith({ ioModules: { database: ["@acme/db"], keychain: ["src/vault/**"] } });
  const kinds = [pkg("@acme/db"), file("src/vault/open.ts"), pkg("pg")].map(ioKindOf);
  expect(kinds).toEqual(["database", "keychain", undefined]);
});

test.each([
  ["suite.scenario", true],
  ["verifyTotal", true],
  ["verify.total", false],
  ["page.cart.$check", true],
  ["suiteXscenario", false],
])("name patterns accept %s: %s", (callee, accepted) => {
  const { isNamed } = strategyWith({ testFunctions: ["suite.scenario", "verify*", "**.$check"] });
  expect([isNamed("testFunctions", callee), isNamed("markerFunctions", callee)]).toEqual([accepted, false]);
});
