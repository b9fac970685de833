import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { startService, type Service } from "../../src/service.js";

let service: Service;

beforeEach(async () => {
  service = await startService(0);
});

afterEach(() => {
  service.stop();
});

function book(band: string, from: number, to: number): Promise<Response> {
  const body = JSON.stringify({ band, from, to });
  return fetch(`${service.url}/rooms/cellar/days/2030-06-01`, { method: "POST", body });
}

async function schedule(): Promise<unknown> {
  const response = await fetch(`${service.url}/rooms/cellar/days/2030-06-01`);
  return response.json();
}

describe("booking a room @lens:functional @speed:fast", () => {
  test(
    "a booking appears in the schedule @path:happy @case:typical @coverage:smoke",
    { meta: { acceptance: { spec: "booking", scenario: "Free hours are booked" } } },
    async () => {
      await book("Brass", 18, 20);

      expect(await schedule()).toMatchObject([{ band: "Brass", from: 18, to: 20 }]);
    },
  );

  test(
    "the second band to ask is turned away @path:grumpy @case:typical",
    { meta: { acceptance: { spec: "booking", scenario: "Taken hours are refused" } } },
    async () => {
      await book("Brass", 18, 20);

      const response = await book("Strings", 19, 21);

      expect(response.status).toBe(409);
      expect(await schedule()).toMatchObject([{ band: "Brass" }]);
    },
  );

  test(
    "another band gets the hours that were given up @path:happy @case:edge",
    { meta: { acceptance: { spec: "booking", scenario: "Cancelled hours are free again" } } },
    async () => {
      const first = await book("Brass", 18, 20);
      const { id } = (await first.json()) as { id: string };

      const cancelled = await fetch(`${service.url}/bookings/${id}`, { method: "DELETE" });
      await book("Strings", 18, 20);

      expect(cancelled.status).toBe(204);
      expect(await schedule()).toMatchObject([{ band: "Strings" }]);
    },
  );
});
