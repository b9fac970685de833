import { Hono } from "hono";
import type { BookingDesk } from "../../core/ports.js";

const REFUSAL_STATUS = { closed: 422, taken: 409 } as const;

export function createRouter(desk: BookingDesk): Hono {
  const router = new Hono();

  router.get("/rooms/:room/days/:day", (c) => c.json(desk.schedule(c.req.param("room"), c.req.param("day"))));

  router.post("/rooms/:room/days/:day", async (c) => {
    const { band, from, to } = (await c.req.json().catch(() => null)) ?? {};
    if (typeof band !== "string" || !Number.isInteger(from) || !Number.isInteger(to)) {
      return c.json({ error: "Send a band, and whole hours as from and to." }, 400);
    }
    const outcome = desk.book({ ...c.req.param(), band, from, to });
    return "booking" in outcome
      ? c.json(outcome.booking, 201)
      : c.json({ error: outcome.refused }, REFUSAL_STATUS[outcome.refused]);
  });

  router.delete("/bookings/:id", (c) => c.body(null, desk.cancel(c.req.param("id")) ? 204 : 404));

  return router;
}
