import { expect, test } from "vitest";
import { liesWithin, overlap } from "../../../src/utils/hours.js";

test.each([
  { kind: "share an hour", other: { from: 11, to: 13 }, expected: true },
  { kind: "enclose them", other: { from: 9, to: 14 }, expected: true },
  { kind: "end as they begin", other: { from: 9, to: 10 }, expected: false },
  { kind: "begin as they end", other: { from: 12, to: 13 }, expected: false },
])("10 to 12 overlaps hours that $kind: $expected", ({ other, expected }) => {
  expect(overlap({ from: 10, to: 12 }, other)).toBe(expected);
});

test("hours may fill their bounds exactly", () => {
  expect(liesWithin({ from: 9, to: 22 }, { from: 9, to: 22 })).toBe(true);
});

test("hours that run backwards lie within nothing", () => {
  expect(liesWithin({ from: 12, to: 10 }, { from: 9, to: 22 })).toBe(false);
});
