import { parseSource, syntaxProblemIn } from "../../project/source.js";
import type { Catalogue } from "../../scenarios/catalogue.js";
import { mayHoldMarkers } from "../../scenarios/test-markers.js";
import type { CheckName } from "../../strategy/vocabulary.js";
import type { Check, Extractor } from "../check.js";
import { loadText, type ProjectFile } from "../project-index.js";
import { BLANK, type Depth, type FileSummary } from "./summary.js";

/** What is wanted of the files of one strategy. */
export interface Brief {
  readonly depth: Depth;
  readonly extractors: ReadonlyMap<CheckName, Extractor<unknown>>;
  readonly catalogue: Catalogue;
}

/** A statement that any runner would take for a test or suite. */
const PLAIN_DECLARATION = /^[ \t]*(?:await |void )?(?:it|test|describe)(?:\.\w+)*[ \t]*\(\s*["'`]/m;
const PLAIN_TEST = /^[ \t]*(?:await |void )?(?:it|test)(?:\.(?:only|skip|serial|concurrent))?[ \t]*\(\s*["'`]/m;
const OWN_TEST_FUNCTION =
  /^(?:(?:async )?function (?:it|test)\b|(?:const|let|var) (?:it|test) = (?!require\(|\w+\.test\b))/m;
const MAY_USE_BROWSER = /playwright|\bcy\.\w+\(|\(\s*\{\s*page\b/;
const SAMPLE_FOLDER = /[\\/][^\\/]*(?:fixtures?|samples?|cases|data)_*[\\/]/i;
const GENERATED = /[\\/](?:dist|build|out|vendor)[\\/]|\.(?:d\.[cm]?ts|min\.js)$/;

/** Whether a source file is worth searching for tests. */
export function mayHoldTests({ path, strategy }: ProjectFile): boolean {
  return !GENERATED.test(path.slice(strategy.root.length));
}

/** Nothing for a file that is of no interest. A file that defeats the analysis gives a problem, not an exception. */
export async function summarise(file: ProjectFile, brief: Brief): Promise<FileSummary | undefined> {
  const isNamed = file.role === "test";
  const loaded = loadText(file.path);
  if ("problem" in loaded) return isNamed ? unreadable(loaded) : undefined;
  try {
    if (!file.path.endsWith(".py")) return await summariseScript(file, loaded.value, brief);
    const { summarisePython } = await import("./from-python.js");
    return summarisePython(file, loaded.value, brief.catalogue);
  } catch (error) {
    return isNamed ? unreadable({ problem: `Its analysis failed: ${(error as Error).message}` }) : undefined;
  }
}

let fromModel: Promise<typeof import("./from-model.js")> | undefined;

async function summariseScript(file: ProjectFile, text: string, brief: Brief): Promise<FileSummary | undefined> {
  const { path, role, strategy } = file;
  const isTestFile = role === "test" || (role === "support" && isTestByContent(file, text));
  const mayDeclare = role !== "source" || (mayHoldTests(file) && PLAIN_DECLARATION.test(text));
  const needsList =
    (mayDeclare && (brief.depth !== "markers" || mayHoldMarkers(text, strategy, brief.catalogue))) ||
    (role === "test" && !plainlyHoldsTests(text)) ||
    // Only the model can tell the runner, which decides the tier of such a file.
    (isTestFile && MAY_USE_BROWSER.test(text) && strategy.placeOf(path, { browser: false }).tier === undefined);
  const extractors = [...brief.extractors].filter(([, extractor]) => extractor.wants(file, text));

  if (!needsList && extractors.length === 0) {
    if (!isTestFile) return undefined;
    const problem = syntaxProblemIn(path, text);
    return problem ? unreadable(problem) : { ...BLANK, isTestFile };
  }

  const parsed = parseSource(path, text);
  if ("problem" in parsed) return isTestFile ? unreadable(parsed) : undefined;
  const { analyse, summariseModel } = await (fromModel ??= import("./from-model.js"));
  const analysis = analyse(parsed.source, strategy);
  const summary = needsList ? summariseModel(file, analysis, brief) : { ...BLANK, isTestFile };
  const facts = extractors.map(([name, extractor]) => [name, extractor.extract(analysis, file)]);
  return { ...summary, facts: Object.fromEntries(facts) as FileSummary["facts"] };
}

/** Whether the model would surely find a test, so that it need not be built to see that. */
function plainlyHoldsTests(text: string): boolean {
  const first = PLAIN_TEST.exec(text)?.index;
  if (first === undefined || OWN_TEST_FUNCTION.test(text)) return false;
  return text.lastIndexOf("/*", first) <= text.lastIndexOf("*/", first);
}

/** Mocha's `test/cart.js` and Jest's `__tests__/cart.js` are tests too. A sample for a test to read is not. */
function isTestByContent({ path, strategy }: ProjectFile, text: string): boolean {
  return PLAIN_DECLARATION.test(text) && !SAMPLE_FOLDER.test(path.slice(strategy.root.length));
}

function unreadable({ problem, line = 1 }: { problem: string; line?: number }): FileSummary {
  return { ...BLANK, isTestFile: true, problem: { line, message: problem } };
}

export function extractorsOf(checks: ReadonlyMap<CheckName, Check>): Brief["extractors"] {
  return new Map([...checks].flatMap(([name, { extractor }]) => (extractor ? [[name, extractor]] : [])));
}
