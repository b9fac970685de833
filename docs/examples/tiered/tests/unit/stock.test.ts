import { expect, test } from "vitest";
import { addItem, dueWithinAWeek, parseItem, takeOne } from "../../src/stock.js";

const rice = { name: "rice", count: 2, useBy: "2031-05-01" };
const milk = { name: "milk", count: 1, useBy: "2030-03-08" };

test("a day that is not in the calendar is refused", () => {
  expect(() => parseItem({ ...rice, useBy: "2031-02-30" })).toThrow("must be a real day");
});

test("half a packet is refused", () => {
  expect(() => parseItem({ ...rice, count: 1.5 })).toThrow("must be a whole number");
});

test("batches with the same name and day become one", () => {
  expect(addItem([rice], { ...rice, count: 3 })).toEqual([{ ...rice, count: 5 }]);
});

test("the soonest day comes first", () => {
  expect(addItem([rice], milk)).toEqual([milk, rice]);
});

test("a batch is gone when its last one is taken", () => {
  expect(takeOne([milk, rice], "milk")).toEqual([rice]);
});

test("the seventh day is due and the eighth is not", () => {
  expect(dueWithinAWeek([milk], "2030-03-01")).toEqual([milk]);
  expect(dueWithinAWeek([milk], "2030-02-28")).toEqual([]);
});
