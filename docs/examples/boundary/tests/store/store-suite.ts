import fc from "fast-check";
import { expect, test } from "vitest";
import type { Parcel } from "../../src/core/parcel.js";
import type { ParcelStore } from "../../src/store/parcel-store.js";

// Few codes, so that steps collide; odd ones, so that backends have something to disagree on.
const codes = fc.constantFrom("PX100", "px100", "007", "7", "O'Neill", "Ünï/1");
const parcels = fc.record<Parcel>({
  code: codes,
  status: fc.constantFrom("announced", "moving", "delivered"),
  checkedAt: fc.maxSafeNat(),
});
const histories = fc.array(fc.record({ action: fc.constantFrom("put", "remove"), parcel: parcels }), { minLength: 1 });

/** What every backend must do. `open` gives an empty store. */
export function storeSuite(open: () => ParcelStore | Promise<ParcelStore>): void {
  test("a new store holds nothing", async () => {
    const store = await open();

    expect(store.all()).toEqual([]);
  });

  test("any history of puts and removals leaves what it leaves in a Map", async () => {
    await fc.assert(
      fc.asyncProperty(histories, async (history) => {
        const store = await open();
        const model = new Map<string, Parcel>();

        for (const { action, parcel } of history) {
          if (action === "put") {
            store.put(parcel);
            model.set(parcel.code, parcel);
          } else {
            store.remove(parcel.code);
            model.delete(parcel.code);
          }
          expect(store.get(parcel.code)).toEqual(model.get(parcel.code));
        }

        expect(new Set(store.all())).toEqual(new Set(model.values()));
      }),
      { seed: 1, numRuns: 50 },
    );
  });
}
