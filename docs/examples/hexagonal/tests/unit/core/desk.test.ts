import { expect, test } from "vitest";
import { createDesk } from "../../../src/core/desk.js";
import { booking, request } from "../../support/bookings.js";
import { fakeRepository } from "../../support/fakes.js";

const newId = () => "b2";

test("a booking gets an ID and takes its place in the schedule by hour", () => {
  const desk = createDesk(fakeRepository([booking]), newId);

  desk.book({ ...request, from: 10, to: 11 });

  expect(desk.schedule("cellar", "2030-06-01")).toEqual([{ ...request, from: 10, to: 11, id: "b2" }, booking]);
});

test("overlapping hours are refused and not stored", () => {
  const repository = fakeRepository([booking]);

  const outcome = createDesk(repository, newId).book({ ...request, from: 19, to: 21 });

  expect(outcome).toEqual({ refused: "taken" });
  expect(repository.onDay("cellar", "2030-06-01")).toEqual([booking]);
});

test("the same hours are free in another room", () => {
  const outcome = createDesk(fakeRepository([booking]), newId).book({ ...request, room: "attic" });

  expect(outcome).toEqual({ booking: { ...request, room: "attic", id: "b2" } });
});

test(
  "nobody plays past 22:00",
  { meta: { acceptance: { spec: "booking", scenario: "Hours after closing are refused" } } },
  () => {
    const outcome = createDesk(fakeRepository(), newId).book({ ...request, from: 21, to: 23 });

    expect(outcome).toEqual({ refused: "closed" });
  },
);
