import { expect, test } from "vitest";
import rejected from "../fixtures/shipment.err.json" with { type: "json" };
import shipment from "../fixtures/shipment.ok.json" with { type: "json" };
import { startWorld } from "../support/world.js";

// Each title is a row of docs/specs/tracking.md.

test("first_look_up", async () => {
  const world = await startWorld(shipment);

  const response = await world.request("/parcels/PX100");

  expect(world.carrier.requests).toEqual([{ path: "/shipments/PX100", key: "PLANTED_API_KEY" }]);
  expect(await response.json()).toEqual({ code: "PX100", status: "moving", checkedAt: "2030-04-02T08:00:00.000Z" });
});

test("refresh_when_stale", async () => {
  const world = await startWorld(shipment);
  await world.request("/parcels/PX100");

  world.passMinutes(14);
  const fresh = await world.request("/parcels/PX100");
  world.passMinutes(1);
  const refreshed = await world.request("/parcels/PX100");

  expect(await fresh.json()).toMatchObject({ checkedAt: "2030-04-02T08:00:00.000Z" });
  expect(await refreshed.json()).toMatchObject({ checkedAt: "2030-04-02T08:15:00.000Z" });
  expect(world.carrier.requests).toHaveLength(2);
});

test("key_rejected", async () => {
  const world = await startWorld(rejected);

  const response = await world.request("/parcels/PX100");

  expect(response.status).toBe(424);
  expect(await response.json()).toEqual({ error: "The carrier gave no status." });
  expect(world.log).toContain("Look-up of PX100 failed: status 401");
});

test("carrier_hangs_up", async () => {
  const world = await startWorld("hang up");
  world.store.put({ code: "PX100", status: "announced", checkedAt: Date.parse("2030-04-01T15:00:00Z") });

  const response = await world.request("/parcels/PX100");

  expect(await response.json()).toEqual({ code: "PX100", status: "announced", checkedAt: "2030-04-01T15:00:00.000Z" });
  expect(world.log).toContain("Look-up of PX100 failed: no usable answer");
});

test("forget_parcel", async () => {
  const world = await startWorld(shipment);
  world.store.put({ code: "PX100", status: "delivered", checkedAt: 0 });
  world.store.put({ code: "PX200", status: "moving", checkedAt: 0 });

  await world.request("/parcels/PX100", { method: "DELETE" });

  expect(world.store.all()).toEqual([{ code: "PX200", status: "moving", checkedAt: 0 }]);
});
