import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { DEFECTS, Planter, shuffled, type Outcome } from "./recall/planting.js";
import { loadPeers, OURS, RULES } from "./recall/tools.js";

const TEST_FILE = /(\.(tests?|spec)|[\\/]test[\\/][^\\/]*)\.[cm]?[jt]sx?$/;

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

const command = new Command("measure:recall")
  .description(
    "Plants defects in tests that the rules report nothing on, and counts how many each plugin then reports.",
  )
  .argument("<corpus>", "a folder with one project in each of its folders; nothing in it is run or changed")
  .option("--seed <text>", "chooses the files, tests and defects", "1")
  .option("--files <number>", "the most files to take from one project", positive, 50)
  .option("--ours", "leave out the other plugins")
  .option("--misses", "print each planted test that our rules miss")
  .parse();
const options = command.opts<{ seed: string; files: number; ours?: true; misses?: true }>();
const corpus = resolve(process.env.INIT_CWD ?? ".", command.args[0]!);
if (!existsSync(join(corpus, "/"))) command.error(`${corpus} is not a folder.`);

const tools = [OURS, ...(options.ours ? [] : await loadPeers())];
const outcomes = readdirSync(corpus, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => {
    const root = join(corpus, name);
    const planter = new Planter(root, tools);
    const files = readdirSync(root, { recursive: true, encoding: "utf8" })
      .filter((file) => TEST_FILE.test(`/${file}`) && !file.includes("node_modules"))
      .sort();
    return shuffled(files, options.seed)
      .slice(0, options.files)
      .flatMap((file) => planter.measure(join(root, file), `${options.seed} ${file}`));
  });
if (outcomes.length === 0) command.error(`No project in ${corpus} has a test to plant a defect in.`);

function printTable(heading: string, groups: readonly (readonly [string, readonly Outcome[]])[]): void {
  const names = tools.map(({ name }) => name);
  const rows = groups.map(([label, group]) => {
    const share = (name: string) => (100 * group.filter(({ foundBy }) => foundBy.includes(name)).length) / group.length;
    return [label, group.length, ...names.map((name) => (group.length > 0 ? `${share(name).toFixed(1)}%` : ""))];
  });
  const head = [heading, "planted", ...names];
  for (const cells of [head, head.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}

if (options.misses) {
  for (const defect of DEFECTS)
    for (const { place, planted, ourRules } of outcomes.filter(
      (each) => each.defect === defect && !each.foundBy.includes(OURS.name),
    ))
      console.log(
        `## ${defect.rule}: ${defect.name}\n${place}, reported by ${ourRules.join(", ") || "nothing"}\n${planted}\n`,
      );
}
printTable(
  "defect",
  DEFECTS.map((defect) => [`${defect.rule}: ${defect.name}`, outcomes.filter((each) => each.defect === defect)]),
);
const dialects = [...new Set(outcomes.map(({ dialect }) => dialect))].sort();
printTable(
  "dialect",
  dialects.map((dialect) => [dialect, outcomes.filter((each) => each.dialect === dialect)]),
);
printTable("rule", [
  ...RULES.map((rule) => [rule, outcomes.filter(({ defect }) => defect.rule === rule)] as const),
  ["all", outcomes],
]);
