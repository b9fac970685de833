import { expect, test } from "vitest";
import { foundBy, manifestWith } from "../../support/findings.js";

const COMMANDER = 'import { Command, program } from "commander";';
const YARGS = 'import yargs from "yargs";';

function untested(source: string, testBody: string, more: Record<string, string> = {}) {
  return foundBy("untested-command", {
    "package.json": manifestWith("commander", "yargs", "cac", "execa"),
    "src/cli.ts": source,
    "tests/cli.test.ts": `import { execSync, spawnSync } from "node:child_process"; import { $ } from "execa";
      import { cli, cases } from "../src/cli"; test("runs", async () => { ${testBody} });`,
    ...more,
  });
}

test.each([
  [`${COMMANDER} const db = program.command("db"); db.command("seed <n>").action(f);`, ["db seed"]],
  [`${COMMANDER} program.command("start", "Starts").command("stop", "Stops");`, ["start", "stop"]],
  [`${COMMANDER} const db = new Command("db"); db.command("seed"); program.addCommand(db);`, ["db seed"]],
  [`${COMMANDER} program.addCommand(new Command().name("sync").action(f));`, ["sync"]],
  [`${YARGS} yargs(argv).command("get <id>", "", f).command({ command: "put", handler });`, ["get", "put"]],
  [`${YARGS} yargs().command("db", "", (y) => y.command("seed", "", f));`, ["db seed"]],
  ['import { cac } from "cac"; const cli = cac(); cli.command("build [root]").action(f);', ["build"]],
  [`${COMMANDER} for (const name of names) program.command(name);`, []],
  [`${COMMANDER} program.command("serve", { isDefault: true });`, []],
  [`${YARGS} yargs().command(["serve", "$0"], "", f);`, []],
  ['import { cac } from "cac"; cac().command("[...files]");', []],
  ['import { db } from "./db"; db.command("ping");', []],
])("%s declares %j", async (source, commands) => {
  expect(await untested(source, "")).toEqual(commands);
});

test("a yargs module in another file gives its command", async () => {
  const source = `${YARGS} import * as seed from "./seed"; yargs().command(seed);`;

  expect(await untested(source, "", { "src/seed.ts": 'export const command = "seed <n>";' })).toEqual(["seed"]);
});

const SHOP = `${COMMANDER} program.command("add"); program.command("list").alias("ls"); program.command("db").command("list");`;

test.each([
  ['spawnSync("node", ["cli.js", "--quiet", "ls"])', ["add", "db list"]],
  ["execSync(`node ${cli.path} db list --json`)", ["add", "list"]],
  ["await $`shop add milk`", ["list", "db list"]],
  ['cli.parse(["node", "shop", "add"])', ["list", "db list"]],
  ['process.argv = ["node", "shop", "add"]; await import("../src/cli")', ["list", "db list"]],
  ['for (const name of ["add", "list"]) spawnSync("shop", [name])', ["db list"]],
  ['for (const name of cases) spawnSync("shop", [name])', []],
  ['for (const item of cases) spawnSync("shop", ["add", item])', ["list", "db list"]],
  ['execSync("git add ."); expect(cli.help()).toContain("list")', ["add", "list", "db list"]],
])("%s leaves %j", async (body, left) => {
  expect(await untested(SHOP, body)).toEqual(left);
});
