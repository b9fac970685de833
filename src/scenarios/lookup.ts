import { append } from "./multimap.js";
import { ScenarioIndex } from "./scenario-index.js";
import { nearestAmong } from "./shortlist.js";
import type { Scenario, Spec } from "./spec.js";
import { fold } from "./titles.js";
import { holdsInOrder } from "./wildcards.js";

/** A table's row may stand for a family of tests, as `<tool>_ok` does. */
const PLACEHOLDER = /<\w+>/;

/** The start of `lend_one: gives two weeks`. A plain word there is more likely a topic than an ID. */
const LEADING_ID = /^[\p{L}\d]+(?:[_-][\p{L}\d]+)+(?=: | \p{Pd} )/u;

/** A project's specs, and the ways to look a scenario up. Each index is built when it is first asked for. */
export class Catalogue {
  readonly specs: readonly Spec[];
  /** Pending ones too. */
  readonly scenarios: readonly Scenario[];
  readonly #specsById = new Map<string, Spec[]>();
  readonly #indexes = new Map<string, ScenarioIndex>();
  #everything?: ScenarioIndex;
  #rows?: { readonly index: ScenarioIndex; readonly families: readonly { row: Scenario; parts: string[] }[] };
  #nearestSpec?: (word: string) => string | undefined;

  constructor(specs: readonly Spec[]) {
    this.specs = specs;
    this.scenarios = specs.flatMap(({ scenarios }) => scenarios);
    for (const spec of specs) append(this.#specsById, fold(spec.id), spec);
  }

  /** The ID of the spec that `text` names, as the project spells it. */
  specNamed(text: string): string | undefined {
    const specs = this.#specsById.get(fold(text));
    return (specs?.find(({ id }) => id === text) ?? specs?.[0])?.id;
  }

  /** Whether a file of this spec could not be read, so that its scenarios are not all known. */
  isUnreadable(spec: string): boolean {
    return this.#specsById.get(fold(spec))?.some(({ problem }) => problem) ?? false;
  }

  nearestSpec(text: string): string | undefined {
    this.#nearestSpec ??= nearestAmong([...new Set(this.specs.map(({ id }) => id))]);
    return this.#nearestSpec(text);
  }

  /** The scenarios of one spec or, with none given, of all. */
  scenariosIn(spec?: string): ScenarioIndex {
    if (spec === undefined) return (this.#everything ??= new ScenarioIndex(this.scenarios));
    const key = fold(spec);
    const specs = this.#specsById.get(key);
    const index = this.#indexes.get(key) ?? new ScenarioIndex(specs?.flatMap(({ scenarios }) => scenarios) ?? []);
    if (specs) this.#indexes.set(key, index);
    return index;
  }

  /** What to write in a marker's `scenario` field. */
  nameOf(scenario: Scenario): string {
    return this.scenariosIn(scenario.spec).nameOf(scenario);
  }

  /** The rows of scenario tables whose ID is, or leads, this title of a test or suite. */
  rowsNamed(title: string): readonly Scenario[] {
    if (!this.#rows) {
      const rows = this.scenarios.filter(({ format }) => format === "table");
      const families = rows
        .map((row) => ({ row, parts: fold(row.title).split(PLACEHOLDER) }))
        .filter(({ parts }) => parts.length > 1 && /\p{L}/u.test(parts.join("")));
      this.#rows = { index: new ScenarioIndex(rows), families };
    }
    const folded = fold(title);
    return (
      this.#rows.index.find(title)?.scenarios ??
      this.#rows.index.find(LEADING_ID.exec(title)?.[0] ?? "")?.scenarios ??
      this.#rows.families.filter(({ parts }) => holdsInOrder(folded, parts)).map(({ row }) => row)
    );
  }
}
