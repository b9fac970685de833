import type { Scenario } from "../../scenarios/spec.js";
import { parseTag, readTag, type Tag } from "../../scenarios/tags.js";
import { CommandError, didYouMean, oneOf } from "../command.js";
import type { ProjectIndex } from "../project-index.js";

/** A test must meet each of these that is set. */
export interface Criteria {
  readonly tiers: ReadonlySet<string> | undefined;
  readonly scenarios: ReadonlySet<Scenario> | undefined;
  /** It needs them all. */
  readonly tags: readonly string[];
}

type Flags = Readonly<Record<"spec" | "scenario" | "tier" | "tag", readonly string[]>>;

/** Full coverage is every test, whatever it is tagged with. */
const NO_FILTER = "coverage:full";

/** A name that the project does not have is an error, since it would select nothing without saying why. */
export function criteriaOf(index: ProjectIndex, { spec, scenario, tier, tag }: Flags): Criteria {
  if (spec.length + scenario.length + tier.length + tag.length === 0) {
    throw new CommandError("Say what to select, with --spec, --scenario, --tier or --tag.");
  }
  const tiers = [...new Set(index.strategies.flatMap(({ tiers }) => [...tiers.keys()]))];
  return {
    tiers: tier.length > 0 ? new Set(tier.map((name) => oneOf(name, tiers, "tier"))) : undefined,
    scenarios: spec.length + scenario.length > 0 ? new Set(scenariosNamed(index, spec, scenario)) : undefined,
    tags: tag.flatMap((text) => tagKeysOf(index, text)),
  };
}

export function tagKey({ name, value }: Pick<Tag, "name" | "value">): string {
  return (value === undefined ? name : `${name}:${value}`).toLowerCase();
}

function tagKeysOf({ strategies }: ProjectIndex, text: string): string[] {
  const tag = parseTag(text);
  if (!tag) throw new CommandError(`"${text}" is no tag. Write it as name:value.`);
  if (tagKey(tag) === NO_FILTER) return [];
  const readings = strategies.map(({ dimensions }) => ({ dimensions, reading: readTag(tag, dimensions) }));
  if (readings.some(({ reading }) => reading.kind === "valid")) return [tagKey(tag)];
  for (const { dimensions, reading } of readings) {
    if (reading.kind === "misspelt")
      throw new CommandError(`There is no tag "${text}". Did you mean "${reading.text}"?`);
    if (reading.kind === "unknown-value") {
      const values = dimensions.get(reading.dimension)?.values ?? [];
      throw new CommandError(`There is no tag "${text}". ${didYouMean(tag.value ?? "", values)}`);
    }
  }
  return [tagKey(tag)];
}

function scenariosNamed(index: ProjectIndex, specs: readonly string[], titles: readonly string[]): Scenario[] {
  const catalogues = index.strategies.map((strategy) => index.catalogueOf(strategy));
  for (const spec of specs) {
    if (catalogues.some((catalogue) => catalogue.specNamed(spec) !== undefined)) continue;
    throw unknown(
      "spec",
      spec,
      catalogues.map((catalogue) => catalogue.nearestSpec(spec)),
    );
  }
  const indexes = catalogues.flatMap((catalogue) =>
    specs.length > 0 ? specs.map((spec) => catalogue.scenariosIn(spec)) : [catalogue.scenariosIn()],
  );
  if (titles.length === 0) return indexes.flatMap(({ scenarios }) => scenarios);
  return titles.flatMap((title) => {
    const found = indexes.flatMap((each) => each.find(title)?.scenarios ?? []);
    if (found.length === 0)
      throw unknown(
        "scenario",
        title,
        indexes.map((each) => each.nearest(title)),
      );
    return found;
  });
}

function unknown(what: string, name: string, guesses: readonly (string | undefined)[]): CommandError {
  const guess = guesses.find(Boolean);
  return new CommandError(`There is no ${what} "${name}".${guess ? ` Did you mean "${guess}"?` : ""}`);
}
