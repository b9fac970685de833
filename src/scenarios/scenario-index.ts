import { withoutFormatting } from "./formats/markdown.js";
import { append } from "./multimap.js";
import { nearestAmong } from "./shortlist.js";
import type { Scenario } from "./spec.js";
import { collapseSpaces, fold, foldTypography, withoutScenarioLabel } from "./titles.js";

export interface Match {
  /** Several where files that share a spec ID, or requirements, repeat a title. */
  readonly scenarios: readonly Scenario[];
  /** The spec's spelling, if the text differs from it in case or spacing. */
  readonly spelling?: string;
}

interface Entry {
  readonly name: string;
  readonly scenario: Scenario;
}

/** Some teams number their scenarios, as in "[CART-07] Add up", and then cite either half. */
const NUMBERED_TITLE = /^\[([^\]\s]*\d[^\]\s]*)\] (.+)/;

/** Finds some scenarios by any of the names that a marker may give them. */
export class ScenarioIndex {
  readonly scenarios: readonly Scenario[];
  readonly #byTitle = new Map<string, Entry[]>();
  readonly #byOtherName = new Map<string, Entry[]>();
  #nearest?: (word: string) => string | undefined;

  constructor(scenarios: readonly Scenario[]) {
    this.scenarios = scenarios;
    for (const scenario of scenarios) {
      append(this.#byTitle, keyOf(scenario.title), { name: scenario.title, scenario });
      for (const name of otherNamesOf(scenario)) append(this.#byOtherName, keyOf(name), { name, scenario });
    }
  }

  find(text: string): Match | undefined {
    return this.#findExactly(text) ?? this.#findExactly(withoutFormatting(withoutScenarioLabel(text)), text);
  }

  /** The name of the scenario that `text` most likely misspells. */
  nearest(text: string): string | undefined {
    this.#nearest ??= nearestAmong([
      ...new Set(this.scenarios.flatMap((each) => [each.title, qualifiedTitleOf(each)])),
    ]);
    const name = this.#nearest(text);
    const scenario = name === undefined ? undefined : this.find(name)?.scenarios[0];
    return scenario && this.nameOf(scenario);
  }

  /** The shortest name that means this scenario alone. */
  nameOf(scenario: Scenario): string {
    const namesakes = this.find(scenario.title)?.scenarios ?? [];
    return isAmbiguous([scenario, ...namesakes]) ? qualifiedTitleOf(scenario) : scenario.title;
  }

  #findExactly(text: string, written = text): Match | undefined {
    const key = keyOf(text);
    const all = this.#byTitle.get(key) ?? this.#byOtherName.get(key) ?? [];
    // A pending change repeats the scenarios of each requirement that it modifies.
    const current = all.filter(({ scenario }) => !scenario.pending);
    const entries = current.length > 0 ? current : all;
    if (!entries[0]) return undefined;
    const isSpeltRight = entries.some(
      ({ name, scenario }) => foldTypography(name) === foldTypography(text) || scenario.written === written,
    );
    return { scenarios: entries.map(({ scenario }) => scenario), spelling: isSpeltRight ? undefined : entries[0].name };
  }
}

export function qualifiedTitleOf({ requirement, title }: Scenario): string {
  return requirement ? `${requirement} / ${title}` : title;
}

/** Whether scenarios with one title stand under different requirements. */
export function isAmbiguous(scenarios: readonly Scenario[]): boolean {
  return new Set(scenarios.map(({ requirement = "" }) => fold(requirement))).size > 1;
}

function otherNamesOf(scenario: Scenario): string[] {
  const { title, written, requirement } = scenario;
  const names = NUMBERED_TITLE.exec(title)?.slice(1) ?? [];
  if (requirement) names.push(qualifiedTitleOf(scenario));
  // Gherkin has no formatting, but a marker for it may leave out what looks like some.
  if (scenario.format === "gherkin" && written) names.push(collapseSpaces(withoutFormatting(written)));
  return names;
}

function keyOf(name: string): string {
  return fold(name).replace(/ ?\/ ?/g, "/");
}
