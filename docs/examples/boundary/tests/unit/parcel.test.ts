import fc from "fast-check";
import { expect, test } from "vitest";
import { statusOf } from "../../src/core/parcel.js";

test("a parcel with no scans is announced", () => {
  expect(statusOf([])).toBe("announced");
});

test("scans are ordered by instant, whatever their time zone", () => {
  const scans = [
    { kind: "HANDOVER", time: "2030-04-02T09:00:00Z" },
    { kind: "DEPOT", time: "2030-04-02T10:00:00+02:00" },
  ];

  expect(statusOf(scans)).toBe("delivered");
});

test("the latest scan decides, wherever it stands in the list", () => {
  const earlierScans = fc.array(
    fc.record({
      kind: fc.constantFrom("LABEL", "DEPOT", "HANDOVER"),
      time: fc.integer({ min: 2000, max: 2029 }).map((year) => `${year}-01-01T00:00:00Z`),
    }),
  );
  const outcomes = fc.constantFrom(
    { kind: "LABEL", status: "announced" },
    { kind: "DEPOT", status: "moving" },
    { kind: "HANDOVER", status: "delivered" },
  );

  fc.assert(
    fc.property(earlierScans, outcomes, earlierScans, (before, { kind, status }, after) => {
      expect(statusOf([...before, { kind, time: "2030-01-01T00:00:00Z" }, ...after])).toBe(status);
    }),
    { seed: 1 },
  );
});
