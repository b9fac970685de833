import fc from "fast-check";
import { expect, test } from "vitest";
import { nearest } from "../../src/text/nearest.js";

test.each([
  ["ioModuels", ["ignore", "ioModules"], "ioModules"],
  ["unti", ["e2e", "unit"], "unit"],
  ["HIGH", ["low", "high"], "high"],
  ["cat", ["bat", "hat"], "bat"],
  ["urgent", ["high", "low"], undefined],
  ["xy", ["ee"], undefined],
  ["unit", [], undefined],
])("the nearest to %s among %j is %s", (word, candidates, expected) => {
  expect(nearest(word, candidates)).toBe(expected);
});

test("a word with one stray letter is traced back", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{3,12}$/), fc.nat(12), (word, at) => {
      expect(nearest(`${word.slice(0, at)}_${word.slice(at)}`, ["0123456", word])).toBe(word);
    }),
    { seed: 1 },
  );
});
