import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readStock } from "../../src/pantry-file.js";
import { newPantryFile, runPantry } from "../support/pantry.js";

// @acceptance(spec="001-stock", scenario="Add a batch and list it")
test("lists the batch that an earlier run added", () => {
  const file = newPantryFile();

  runPantry(file, ["add", "rice", "2", "2031-05-01"]);

  expect(runPantry(file, ["list"]).stdout).toBe("2031-05-01  2 x rice\n");
});

// @acceptance(spec="001-stock", scenario="Take from the oldest batch")
test("takes from the batch with the sooner day", () => {
  const file = newPantryFile();
  const older = { name: "rice", count: 2, useBy: "2030-01-01" };
  const newer = { name: "rice", count: 2, useBy: "2031-05-01" };
  writeFileSync(file, JSON.stringify([older, newer]));

  runPantry(file, ["take", "rice"]);

  expect(readStock(file)).toEqual([{ ...older, count: 1 }, newer]);
});

test("[001-stock] Refuse to take what is not there", () => {
  const run = runPantry(newPantryFile(), ["take", "tea"]);

  expect(run.stderr).toBe("There is no tea in the pantry.\n");
  expect(run.status).toBe(1);
});

test("[001-stock] Leave a damaged file alone", () => {
  const file = newPantryFile();
  writeFileSync(file, "rice, two bags");

  const run = runPantry(file, ["add", "tea", "1", "2031-05-01"]);

  expect(run.stderr).toContain("is not a pantry file");
  expect(readFileSync(file, "utf8")).toBe("rice, two bags");
});
