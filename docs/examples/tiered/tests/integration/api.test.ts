import { afterEach, expect, test, vi } from "vitest";
import { createApi } from "../../src/api.js";
import { changeStock, readStock } from "../../src/pantry-file.js";
import { newPantryFile } from "../support/pantry.js";

const rice = { name: "rice", count: 2, useBy: "2031-03-01" };
const milk = { name: "milk", count: 1, useBy: "2030-03-04" };

afterEach(() => {
  vi.useRealTimers();
});

test("a posted batch reaches the file", async () => {
  const file = newPantryFile();

  await createApi(file).request("/items", { method: "POST", body: JSON.stringify(rice) });

  expect(readStock(file)).toEqual([rice]);
});

test("a body that is not JSON is refused and changes nothing", async () => {
  const file = newPantryFile();
  changeStock(file, () => [rice]);

  const response = await createApi(file).request("/items", { method: "POST", body: "some milk" });

  expect(response.status).toBe(422);
  expect(readStock(file)).toEqual([rice]);
});

test("[002-sharing] See what is due this week", async () => {
  // The clock is the one thing here that is not real.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2030-03-01T12:00:00Z") });
  const file = newPantryFile();
  changeStock(file, () => [milk, rice]);

  const response = await createApi(file).request("/items/due");

  expect(await response.json()).toEqual([milk]);
});
