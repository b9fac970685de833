import type * as Saxes from "saxes";
import { lazyLibrary } from "../../project/lazy.js";
import { collapseSpaces } from "../../scenarios/titles.js";

export type Status = "passed" | "failed" | "skipped";

export interface TestCase {
  /** The titles of its suites and its own, joined as the runner joins them. Empty for a file that did not load. */
  readonly name: string;
  /** As the runner saw it: from any folder, on any machine. By default Jest names none, nor does Node 20. */
  readonly file?: string;
  /** Its name after its class name, where a reporter may have put the suites' titles. */
  readonly longName?: string | undefined;
  /** What pytest puts in brackets after the name of a parametrised test. */
  readonly parameters?: string | undefined;
  readonly status: Status;
  readonly durationMs: number;
  /** For a failure with no `file`: the files in its stack trace. */
  readonly traceFiles?: readonly string[];
  /** For a case with no `file`: a number that it shares with the others of its `<testsuite>`. */
  readonly group?: number;
}

export class DamagedReportError extends Error {}

interface Element {
  readonly tag: string;
  readonly attributes: Partial<Record<string, string>>;
  readonly number: number;
  status: Status;
  trace: string;
  /** The file of the cases in it. */
  file?: string;
}

type Identity = Pick<TestCase, "name" | "longName" | "file" | "parameters">;

const saxes = lazyLibrary<typeof Saxes>("saxes");

/** Node 20 writes a terminal's colour codes into its report, and XML allows none. */
const CONTROL_CHARACTERS = /[^\t\n\r -\uFFFD]/g;
const SCRIPT = /\.(?:[cm]?[jt]sx?|py)$/;
const TEST_SCRIPT = /(?:[._-](?:test|spec|cy|e2e)|__tests__[\\/].*)\.[cm]?[jt]sx?$/;
const PYTEST_MODULE = /^test_|_test$/;
const MAX_NESTING = 200;

/** The cases of a JUnit XML report. Throws a `DamagedReportError` that names `reportName` and the place. */
export function readJUnit(xml: string, reportName: string): TestCase[] {
  const parser = new (saxes().SaxesParser)();
  const cases: TestCase[] = [];
  const open: Element[] = [];
  let count = 0;

  const refuse = (reason: string): never => {
    throw new DamagedReportError(`${reportName} is not a readable JUnit report: ${reason}`);
  };
  const addText = (text: string): void => {
    const [owner, element] = open.slice(-2);
    if (owner && (element?.tag === "failure" || element?.tag === "error")) owner.trace += text;
  };
  parser.on("error", ({ message }) => refuse(message.replace(/^(\d+):\d+/, "line $1")));
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name: tag, attributes }) => {
    const parent = open.at(-1);
    if (!parent && tag !== "testsuites" && tag !== "testsuite") refuse(`it starts with <${tag}>, not <testsuites>.`);
    if (open.length > MAX_NESTING) refuse(`its elements nest more than ${MAX_NESTING} deep.`);
    if (parent?.tag === "testcase") {
      // A todo test of node:test that throws is both skipped and failed, and fails no run.
      if (tag === "skipped") parent.status = "skipped";
      else if ((tag === "failure" || tag === "error") && parent.status === "passed") parent.status = "failed";
    }
    open.push({ tag, attributes, number: count++, status: "passed", trace: "" });
  });
  parser.on("closetag", () => {
    const element = open.pop();
    // A node:test test that has subtests is written as a suite.
    if (!element || (element.tag !== "testcase" && !isNodeSuite(element))) return;
    const testCase = caseFrom(element, open);
    cases.push(testCase);
    const parent = open.at(-1);
    if (parent && isNodeSuite(parent)) {
      parent.file ??= testCase.file;
      if (testCase.status === "failed") parent.status = "failed";
    }
  });

  if (xml.trim() === "") refuse("it is empty.");
  parser.write(xml.replace(CONTROL_CHARACTERS, "").trimStart()).close();
  return cases;
}

/** Only node:test counts `disabled` tests, and only its suites are `describe` blocks. */
function isNodeSuite({ tag, attributes }: Element): boolean {
  return tag === "testsuite" && attributes.disabled !== undefined && attributes.hostname !== undefined;
}

function caseFrom(element: Element, ancestors: readonly Element[]): TestCase {
  const { status, attributes, trace } = element;
  const suite = ancestors.findLast(({ tag }) => tag === "testsuite");
  const { name, longName, file, parameters } =
    pytestIdentity(element, suite) ?? scriptIdentity(element, ancestors, suite);
  const durationMs = Number(attributes.time?.replace(",", ".")) * 1000 || 0;
  const testCase = { name: collapseSpaces(name), longName, file, parameters, status, durationMs };
  if (file !== undefined) return testCase;
  const traceFiles = trace
    .split(/[\s()]+/)
    .map((word) => word.replace(/:\d+:\d+$/, ""))
    .filter((word) => SCRIPT.test(word));
  return { ...testCase, traceFiles: [...new Set(traceFiles)], group: (suite ?? element).number };
}

/** pytest writes `tests.test_cart.TestTotal` as the class name, or the module as the name if it did not load. */
function pytestIdentity({ attributes }: Element, suite?: Element): Identity | undefined {
  const { classname, name = "" } = attributes;
  const dotted = classname || name;
  if (classname === undefined || (classname === name && name !== "") || /[/\\]/.test(dotted) || SCRIPT.test(dotted))
    return undefined;
  const parts = dotted.split(".");
  const isPytest = suite?.attributes.name === "pytest" || parts.some((part) => PYTEST_MODULE.test(part));
  if (!isPytest || (suite && isNodeSuite(suite))) return undefined;

  const byName = parts.findLastIndex((part) => PYTEST_MODULE.test(part));
  const end = (byName >= 0 ? byName : parts.findLastIndex((part) => !/^[A-Z]/.test(part))) + 1;
  const titles = classname ? [...parts.slice(end), name.replace(/[[@][^]*/, "")] : [];
  return { name: titles.join(" > "), file: `${parts.slice(0, end).join("/")}.py`, parameters: parametersIn(name) };
}

/** The `a-b` of pytest's `test_x[a-b]`. */
export function parametersIn(name: string): string | undefined {
  return /^[^[]*\[(.*)\]/s.exec(name)?.[1];
}

function scriptIdentity(element: Element, ancestors: readonly Element[], suite?: Element): Identity {
  const { classname, name = "", file: named } = element.attributes;
  const { name: suiteName, hostname: project, file: suiteFile } = suite?.attributes ?? {};
  // A title may end like a file, as "supports Node.js" does.
  const isFile = (text = ""): boolean => (classname === suiteName ? SCRIPT : TEST_SCRIPT).test(text);
  const file =
    named ?? element.file ?? suiteFile ?? [classname === name ? undefined : classname, suiteName].find(isFile);
  if (file === name) return { name: "", file };

  // Playwright can put its project before the name, and Node 20 escapes quotes twice.
  const title = name.startsWith(`[${project}] `) ? name.slice(name.indexOf("] ") + 2) : name;
  const suites = ancestors.filter(isNodeSuite).map(({ attributes }) => attributes.name);
  const mayNameSuites = classname && classname !== "test" && !isFile(classname) && !name.includes(classname);
  const longName = mayNameSuites ? collapseSpaces(`${classname} ${name}`) : undefined;
  return { name: [...suites, title].join(" > ").replaceAll("&quot;", '"'), longName, file };
}
