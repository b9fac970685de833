import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { changeStock, readStock } from "../../src/pantry-file.js";
import { newPantryFile } from "../support/pantry.js";

const rice = { name: "rice", count: 2, useBy: "2031-05-01" };

test("a missing file is an empty pantry", () => {
  expect(readStock(newPantryFile())).toEqual([]);
});

test("a change is saved, and leaves no draft behind", () => {
  const file = newPantryFile();

  changeStock(file, () => [rice]);

  expect(readStock(file)).toEqual([rice]);
  expect(readdirSync(dirname(file))).toEqual(["pantry.json"]);
});
