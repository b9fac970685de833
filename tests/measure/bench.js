// Every speed figure of the manual, side by side in one run. Usage: npm run bench [-- CORPUS_FOLDER]
import { readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import testStrategy from "eslint-plugin-test-strategy";
import { addedCost } from "./bench/added-cost.js";
import { heapGrowth, timeGrowth } from "./bench/growth.js";
import { audit, auditWithMemory, eslint, generatedProject, importTime, node, oxlint } from "./bench/processes.js";
import { fetchCorpus, isNamedAsTest, scriptsIn } from "./corpus.js";

const corpus = fetchCorpus(process.argv[2]);
const scripts = scriptsIn(corpus);
const tests = scripts.filter(isNamedAsTest);
const sources = scripts.filter(
  (path) => !/test|spec|dist/.test(relative(corpus, path)) && statSync(path).size < 100_000,
);

const ms = (time) => `${Math.round(time)} ms`;
const times = (ratio) => `${ratio.toFixed(2)}×`;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const row = (what, figure, target, detail) => console.log(`${what}: ${figure} (target ${target}; ${detail})`);

console.log(`${tests.length} test files, Node ${process.version}`);

// First, so that each plugin pays for its own warm-up, as it does in a real run.
const added = await addedCost(corpus, tests);
const detail = ({ ours, jest, bare }) => `ours ${ms(ours)}, Jest's ${ms(jest)}, no rules ${ms(bare)}`;
row("CPU time added, next to eslint-plugin-jest", times(added.ours / added.jest), "0.5×", detail(added));
const warm = await addedCost(corpus, tests);
row("The same in a warm process", times(warm.ours / warm.jest), "none", detail(warm));

const plain = await addedCost(
  corpus,
  sources.filter((_, index) => index % 3 === 0),
);
row("Added on files without tests", percent(plain.ours / plain.bare), "1%", detail(plain));

const lines = (path) => readFileSync(path, "utf8").split("\n").length;
const aboutThousand = tests.filter((path) => Math.abs(lines(path) - 1000) < 100).slice(0, 8);
const relint = await addedCost(corpus, aboutThousand, 20);
row("Added to a re-lint of 1,000 lines", percent(relint.ours / relint.bare), "10%", detail(relint));

const [ourImport, jestImport] = ["eslint-plugin-test-strategy", "eslint-plugin-jest"].map(importTime);
row(
  "Import, next to eslint-plugin-jest",
  times(ourImport / jestImport),
  "1×",
  `${ms(ourImport)} and ${ms(jestImport)}`,
);

const files = tests.map((path) => relative(corpus, path));
const [peer, ours] = ["jest", "ours"].map((name) => eslint(name, corpus, files));
const faster = (what, run, target, more = "") =>
  row(what, `${times(peer.ms / run.ms)} faster`, target, `${ms(run.ms)}, ESLint with Jest's ${ms(peer.ms)}${more}`);
faster("ESLint with our rules", ours, "none");
const underOxlint = oxlint(testStrategy.configs.recommended.rules, corpus, files);
faster("oxlint with our rules", underOxlint, "5×", `; ${underOxlint.findings} findings, ${ours.findings} under ESLint`);
faster("audit --check cannot-fail", audit(corpus, ["--check", "cannot-fail"]), "7×");
faster("audit", audit(corpus), "15×");

const [bare, small] = [node(["-e", "0"], undefined, 11), audit(generatedProject(10, 5), [], 11)];
row("audit of ten files, next to bare Node", times(small.ms / bare.ms), "3×", `${ms(small.ms)} and ${ms(bare.ms)}`);

const [tenth, whole] = [generatedProject(2000, 500), generatedProject(20_000, 5000)].map(auditWithMemory);
const growth = `${ms(tenth.ms)} and ${ms(whole.ms)}, at most ${Math.round(whole.megabytes)} MB`;
row("audit of 20,000 files, next to 2,000", times(whole.ms / tenth.ms), "10× and 1 GB", growth);

const [worst] = timeGrowth();
row(
  "Ten times the input, at worst",
  times(worst.large / worst.small),
  "15×",
  `${worst.name}, ${ms(worst.small)} and ${ms(worst.large)}`,
);
row("Heap while linting 20,000 files", `${heapGrowth().join(", ")} MB`, "level", "after each 5,000");
