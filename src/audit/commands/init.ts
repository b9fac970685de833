import { lstatSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE } from "../../package.js";
import { foldersUpFrom, statsOf } from "../../project/files.js";
import { relativePath } from "../../strategy/globs.js";
import type { StrategyFile } from "../../strategy/schema.js";
import { PRESET_NAMES, type PresetName, STRATEGY_FILE } from "../../strategy/vocabulary.js";
import { impurityOf, isCoreFile } from "../../tiers/core-imports.js";
import { runtimeImportsOf } from "../../tiers/imports.js";
import { analysisOf } from "../analyses.js";
import { type Audit, runAudit } from "../audit.js";
import { emptyBaseline } from "../baseline.js";
import { type Command, CommandError, folderAt, oneOf, readArguments } from "../command.js";
import { likeliestPreset, proposedCore, proposedGlue, strategyFrom } from "../layout.js";
import { isWithin, type ProjectFile, ProjectIndex, soundStrategyIn } from "../project-index.js";
import type { TestFile } from "../summaries/summary.js";
import { plural, printable, progressOnTerminal } from "../terminal.js";

const help = `Usage: test-strategy init [dir] [--preset NAME]

Writes ${STRATEGY_FILE} from the layout found, and shows how many test files land in each tier.
It never overwrites a file.

Options:
  --preset NAME   ${PRESET_NAMES.join(", ")} (default: the one that fits the layout)

Examples:
  test-strategy init
  test-strategy init packages/api --preset hexagonal
`;

const NEXT_STEPS = [
  "Add this to eslint.config.js:",
  `  import testStrategy from "${PACKAGE.name}";`,
  "  export default [/* your other configs */ testStrategy.configs.recommended];",
  "",
  "Then run: npx test-strategy audit",
];

async function run(args: readonly string[]): Promise<number> {
  const { flags, path } = readArguments(args, { preset: "value" });
  const preset = flags.preset === undefined ? undefined : oneOf(flags.preset, PRESET_NAMES, "preset");
  const dir = folderAt(path);
  const file = join(dir, STRATEGY_FILE);
  const name = relativePath(process.cwd(), file);
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new CommandError(`${name} already exists, and is left as it is. Edit it, or delete it first.`);
  }

  const index = new ProjectIndex(dir);
  const evidence = { outcomeOf: undefined, coverage: undefined };
  const options = { evidence, baseline: emptyBaseline(dir), only: [], onProgress: progressOnTerminal() };
  const { data, testFiles, remarks } = propose((await runAudit(index, options)).audit, preset);
  try {
    writeFileSync(file, `${JSON.stringify(data, undefined, 2)}\n`, { flag: "wx" });
  } catch (error) {
    throw new CommandError(`${name} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }

  const heading = `Wrote ${name}, with the ${soundStrategyIn(dir).preset} preset.`;
  const lines = [heading, "", ...tierTable(dir, testFiles), "", ...remarks, "", ...NEXT_STEPS];
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
  return 0;
}

function propose(
  { index, testFiles: all }: Audit,
  chosen: PresetName | undefined,
): { data: StrategyFile; testFiles: TestFile[]; remarks: string[] } {
  const { dir, strategy: outer } = index;
  const isOwn = ({ path, strategy }: ProjectFile): boolean => strategy === outer && isWithin(dir, path);
  const [files, testFiles] = [index.files.filter(isOwn), all.filter(isOwn)];
  const preset = chosen ?? (outer.file === undefined ? likeliestPreset(dir, testFiles) : undefined);
  const glue = proposedGlue(index, files);
  // A `core` that is wrong from the start would only flood the first run.
  const candidates = proposedCore(index, files).map((glob) => ({ glob, flaw: flawOfCore(index, files, glob, glue) }));
  const core = candidates.filter(({ flaw }) => !flaw).map(({ glob }) => glob);
  const data = {
    $schema: schemaFrom(dir),
    extends: outer.file && relativePath(dir, outer.file),
    preset,
    glue: glue.length > 0 ? glue : undefined,
    core: core.length > 0 ? core : undefined,
  };
  const remarks = [
    `glue (wiring code): ${glue.join(", ") || "none found"}`,
    `core (code that must stay free of I/O): ${core.join(", ") || "none found"}`,
    ...candidates.flatMap(({ glob, flaw }) => (flaw ? `  ${glob} is left out, because ${flaw}.` : [])),
  ];
  return { data, testFiles, remarks };
}

function flawOfCore(index: ProjectIndex, files: ProjectFile[], glob: string, glue: string[]): string | undefined {
  const strategy = strategyFrom(index.dir, { core: [glob], glue });
  for (const file of files.filter(({ path, role }) => role === "source" && isCoreFile(strategy, path))) {
    const analysis = analysisOf(file);
    const imports = analysis ? runtimeImportsOf(analysis.file, analysis.project) : [];
    const impurity = imports.map((each) => impurityOf(strategy, each)).find(Boolean);
    if (impurity) return `${index.nameOf(file.path)} imports ${impurity}`;
  }
  return undefined;
}

function schemaFrom(dir: string): string {
  const inPackage = join("node_modules", PACKAGE.name, "schema.json");
  const holder = foldersUpFrom(dir).find((folder) => statsOf(join(folder, inPackage))) ?? dir;
  return relativePath(dir, join(holder, inPackage)).replace(/^(?!\.\.\/)/, "./");
}

function tierTable(dir: string, testFiles: readonly TestFile[]): string[] {
  const strategy = soundStrategyIn(dir);
  const tiers = testFiles.map(({ path, usesBrowser }) => strategy.placeOf(path, { browser: usesBrowser }).tier);
  const rows = [...strategy.tiers.keys(), undefined].map(
    (tier) => `  ${(tier ?? "no tier").padEnd(18)}${String(tiers.filter((each) => each === tier).length).padStart(6)}`,
  );
  const stray = testFiles[tiers.indexOf(undefined)];
  const advice = stray && [
    `No tier's rules apply to a file in no tier, such as ${relativePath(dir, stray.path)}.`,
    'Give such files one with, for example, "tiers": { "unit": { "files": ["src/**/*.test.ts"] } }.',
  ];
  return [`${plural(testFiles.length, "test file")}:`, ...rows, ...(advice ?? [])];
}

export default { help, run } satisfies Command;
