import { expect, test, vi } from "vitest";
import { createBookingDao } from "../../../../src/adapters/db/booking-dao.js";
import type { Row, Session } from "../../../../src/adapters/db/session.js";
import { booking } from "../../../support/bookings.js";

function sessionAnswering(rows: Row[]) {
  return { query: vi.fn<Session["query"]>(() => rows) };
}

test("a booking's values travel as parameters", () => {
  const session = sessionAnswering([]);

  createBookingDao(session).add(booking);

  expect(session.query).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("INSERT INTO bookings"), [
    "b1",
    "cellar",
    "2030-06-01",
    "Brass",
    18,
    20,
  ]);
});

test("the rows of one room and day become bookings", () => {
  const session = sessionAnswering([
    { id: "b1", room: "cellar", day: "2030-06-01", band: "Brass", from_hour: 18, to_hour: 20 },
  ]);

  const found = createBookingDao(session).onDay("cellar", "2030-06-01");

  expect(found).toEqual([booking]);
  expect(session.query).toHaveBeenCalledWith(expect.stringContaining("room = ? AND day = ?"), ["cellar", "2030-06-01"]);
});

test("a removal tells whether a row was there", () => {
  expect(createBookingDao(sessionAnswering([{ id: "b1" }])).remove("b1")).toBe(true);
  expect(createBookingDao(sessionAnswering([])).remove("b1")).toBe(false);
});
