import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { parseItem, type Item } from "./stock.js";

export function readStock(file: string): Item[] {
  if (!existsSync(file)) return [];
  const text = readFileSync(file, "utf8");
  try {
    return (JSON.parse(text) as unknown[]).map(parseItem);
  } catch (cause) {
    throw new Error(`${file} is not a pantry file.`, { cause });
  }
}

export function changeStock(file: string, change: (stock: Item[]) => Item[]): Item[] {
  const stock = change(readStock(file));
  // Renaming is atomic, so a crash cannot leave half a file.
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, JSON.stringify(stock, null, 2));
  renameSync(draft, file);
  return stock;
}
