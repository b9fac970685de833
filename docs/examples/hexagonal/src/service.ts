import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { createBookingDao } from "./adapters/db/booking-dao.js";
import { openSession } from "./adapters/db/sqlite-session.js";
import { createRouter } from "./adapters/http/router.js";
import { createDesk } from "./core/desk.js";

export interface Service {
  url: string;
  stop(): void;
}

/** The composition root: the only place where the core meets its adapters. */
export async function startService(port: number): Promise<Service> {
  const desk = createDesk(createBookingDao(await openSession()), randomUUID);
  const server = serve({ fetch: createRouter(desk).fetch, hostname: "127.0.0.1", port });
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop: () => server.close() };
}
