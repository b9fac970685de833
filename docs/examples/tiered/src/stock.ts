export interface Item {
  name: string;
  count: number;
  /** A calendar day, as YYYY-MM-DD, so that days sort as text. */
  useBy: string;
}

/** A request that the pantry turns down; its message is meant for the user. */
export class Refusal extends Error {}

const DAY_MS = 86_400_000;

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function isDay(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayOf(time) === text;
}

export function parseItem(input: unknown): Item {
  const { name, count, useBy } = (input ?? {}) as Record<string, unknown>;
  if (typeof name !== "string" || name.trim() === "") {
    throw new Refusal("An item needs a name.");
  }
  if (typeof count !== "number" || !Number.isInteger(count) || count < 1) {
    throw new Refusal("The count must be a whole number above 0.");
  }
  if (typeof useBy !== "string" || !isDay(useBy)) {
    throw new Refusal("The use-by day must be a real day, as YYYY-MM-DD.");
  }
  return { name: name.trim(), count, useBy };
}

/** The stock holds one batch for each name and day, the soonest day first. */
export function addItem(stock: Item[], item: Item): Item[] {
  const batch = stock.find(({ name, useBy }) => name === item.name && useBy === item.useBy);
  const merged = { ...item, count: item.count + (batch?.count ?? 0) };
  return [...stock.filter((other) => other !== batch), merged].sort((a, b) => a.useBy.localeCompare(b.useBy));
}

export function takeOne(stock: Item[], name: string): Item[] {
  const oldest = stock.find((item) => item.name === name);
  if (!oldest) throw new Refusal(`There is no ${name} in the pantry.`);
  return stock
    .map((item) => (item === oldest ? { ...item, count: item.count - 1 } : item))
    .filter((item) => item.count > 0);
}

export function dueWithinAWeek(stock: Item[], today: string): Item[] {
  const lastDay = dayOf(Date.parse(today) + 7 * DAY_MS);
  return stock.filter((item) => item.useBy <= lastDay);
}
