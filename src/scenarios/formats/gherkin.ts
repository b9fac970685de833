import type * as Gherkin from "@cucumber/gherkin";
import { lazyLibrary } from "../../project/lazy.js";
import type { Reading, ScenarioEntry } from "../spec.js";
import { collapseSpaces } from "../titles.js";

type Feature = ReturnType<Gherkin.Parser<unknown>["parse"]>["feature"];

const gherkin = lazyLibrary<typeof Gherkin>("@cucumber/gherkin");

/** Each Scenario and Scenario Outline, in any of Gherkin's languages. */
export function readGherkin(text: string): Reading {
  const { AstBuilder, GherkinClassicTokenMatcher, Parser } = gherkin();
  let feature: Feature;
  try {
    feature = new Parser(new AstBuilder(() => ""), new GherkinClassicTokenMatcher()).parse(text).feature;
  } catch (error) {
    return { scenarios: [], emptySections: [], problem: problemOf(error as Error) };
  }
  if (!feature) return { scenarios: [], emptySections: [] };

  const written = feature.children
    .flatMap((child) => child.rule?.children ?? [child])
    .flatMap(({ scenario }) => scenario ?? []);
  const scenarios = written
    .map(({ name, location }): ScenarioEntry => {
      return { title: collapseSpaces(name), written: name, line: location.line, format: "gherkin" };
    })
    .filter(({ title }) => title !== "");
  return { scenarios, emptySections: written.length === 0 ? [feature.location.line] : [] };
}

/** The parser lists its errors one a line, as `(line:column): what`. The first is the cause. */
function problemOf({ message }: Error): Reading["problem"] {
  const [, line = "1", what = message] = /\((\d+):\d+\): (.*)/.exec(message) ?? [];
  const found = /^expected: .*?, got (.*)/.exec(what)?.[1];
  return {
    line: Number(line),
    message: found ? `Gherkin does not allow ${found} here.` : `It is not valid Gherkin: ${what}`,
  };
}
