import fc from "fast-check";
import { expect, test } from "vitest";
import { needsRefresh } from "../../src/core/freshness.js";

test("a moving parcel goes stale after exactly 15 minutes", () => {
  expect(needsRefresh({ code: "PX100", status: "moving", checkedAt: 0 }, 899_999)).toBe(false);
  expect(needsRefresh({ code: "PX100", status: "moving", checkedAt: 0 }, 900_000)).toBe(true);
});

test("a delivered parcel never goes stale", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), (checkedAt, age) => {
      expect(needsRefresh({ code: "PX100", status: "delivered", checkedAt }, checkedAt + age)).toBe(false);
    }),
    { seed: 1 },
  );
});
