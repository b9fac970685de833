import { append } from "../../scenarios/multimap.js";
import { collapseSpaces } from "../../scenarios/titles.js";
import { holdsInOrder } from "../../scenarios/wildcards.js";
import type { TestCase } from "./report.js";

/** What Vitest, Playwright and Jest put between a suite's title and the next. */
const JOINERS = [" > ", " › ", " "];
const PLACEHOLDER = /%[%sdifjoOpc#$]|\$(?:#|[\p{L}\d_]+(?:\.[\p{L}\d_]+)*)/gu;
/** Stands for any text in an outline of a name. No report holds this character. */
const ANY = "\0";

/** Some cases, found by the titles that a test has in its source. */
export class CaseIndex {
  readonly #byName = new Map<string, TestCase[]>();
  #namesByWord?: Map<string, string[]>;

  constructor(cases: readonly TestCase[]) {
    for (const testCase of cases) {
      append(this.#byName, testCase.name, testCase);
      if (testCase.longName) append(this.#byName, testCase.longName, testCase);
    }
  }

  named(titles: readonly string[]): TestCase[] {
    const names = JOINERS.map((joiner) => titles.join(joiner));
    // Node 20 drops a title's line breaks, which the others turn into spaces.
    return this.#casesOf(names.flatMap((name) => [name, name.replaceAll("\n", "")].map(collapseSpaces)));
  }

  /** With `anySuites`, further suites may enclose the given ones. */
  find(suites: readonly string[], title: string | RegExp, anySuites: boolean): TestCase[] {
    const exact = typeof title === "string" && !anySuites ? this.named([...suites, title]) : [];
    if (exact.length > 0) return exact;

    const titles = [...suites, title].map(outlineOf);
    const names = JOINERS.flatMap((joiner) => {
      const outline = collapseSpaces(titles.join(joiner));
      const found = [outline, ...(anySuites ? [ANY + joiner + outline] : [])].flatMap((each) => this.#fitting(each));
      if (typeof title === "string") return found;
      const isWholeName = suites.length === 0 && !anySuites;
      return found.filter((name) =>
        (isWholeName ? [name] : tailsOf(name, joiner)).some((tail) => tail.search(title) >= 0),
      );
    });
    return this.#casesOf(names);
  }

  #casesOf(names: readonly string[]): TestCase[] {
    return [...new Set(names)].flatMap((name) => this.#byName.get(name) ?? []);
  }

  /** Only the names that hold the outline's rarest whole word are compared with it. */
  #fitting(outline: string): string[] {
    if (!outline.includes(ANY)) return [outline];
    const namesByWord = (this.#namesByWord ??= indexWords(this.#byName.keys()));
    const [rarest] = outline
      .split(" ")
      .filter((word) => !word.includes(ANY))
      .map((word) => namesByWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    // A value may be empty, and then the space beside it is gone from the name.
    const parts = outline.split(ANY);
    const padded = (name: string): string[] => [name, `${name} `, ` ${name}`];
    return (rarest ?? [...this.#byName.keys()]).filter((name) =>
      padded(name).some((each) => holdsInOrder(each, parts)),
    );
  }
}

function indexWords(names: Iterable<string>): Map<string, string[]> {
  const namesByWord = new Map<string, string[]>();
  for (const name of names) {
    for (const word of new Set(name.split(" "))) append(namesByWord, word, name);
  }
  return namesByWord;
}

/** A title with `ANY` for what is filled in at run time. Of an expression, only plain text at its anchors is kept. */
function outlineOf(title: string | RegExp): string {
  if (typeof title === "string") return title.replace(PLACEHOLDER, (found) => (found === "%%" ? "%" : ANY));
  if (title.ignoreCase || title.source.includes("|")) return ANY;
  const start = /^\^([\w ]*)(?![*?{])/.exec(title.source)?.[1] ?? "";
  const end = /[*+?)]( [\w ]*)\$$/.exec(title.source)?.[1] ?? "";
  return start + ANY + end;
}

function tailsOf(name: string, joiner: string): string[] {
  return name.split(joiner).map((_, index, parts) => parts.slice(index).join(joiner));
}
