import { expect, test, vi } from "vitest";
import { createRouter } from "../../../../src/adapters/http/router.js";
import type { BookingDesk, Outcome } from "../../../../src/core/ports.js";
import { booking, request } from "../../../support/bookings.js";

const body = JSON.stringify({ band: "Brass", from: 18, to: 20 });

function deskAnswering(outcome: Outcome): BookingDesk {
  return { book: vi.fn(() => outcome), schedule: () => [], cancel: () => false };
}

test("the path and the body make up the request to the desk", async () => {
  const desk = deskAnswering({ booking });

  const response = await createRouter(desk).request("/rooms/cellar/days/2030-06-01", { method: "POST", body });

  expect(desk.book).toHaveBeenCalledExactlyOnceWith(request);
  expect(response.status).toBe(201);
  expect(await response.json()).toEqual(booking);
});

test.each([
  { refused: "taken", status: 409 },
  { refused: "closed", status: 422 },
] as const)("a room that is $refused is answered with $status", async ({ refused, status }) => {
  const router = createRouter(deskAnswering({ refused }));

  const response = await router.request("/rooms/cellar/days/2030-06-01", { method: "POST", body });

  expect(response.status).toBe(status);
  expect(await response.json()).toEqual({ error: refused });
});

test("a malformed body never reaches the desk", async () => {
  const desk = deskAnswering({ booking });

  const response = await createRouter(desk).request("/rooms/cellar/days/2030-06-01", { method: "POST", body: "6pm" });

  expect(response.status).toBe(400);
  expect(desk.book).not.toHaveBeenCalled();
});

test(
  "cancelling what the desk does not know is answered with 404",
  { meta: { acceptance: { spec: "booking", scenario: "An unknown booking cannot be cancelled" } } },
  async () => {
    const response = await createRouter(deskAnswering({ booking })).request("/bookings/b9", { method: "DELETE" });

    expect(response.status).toBe(404);
  },
);
