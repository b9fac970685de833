import { Hono } from "hono";
import type { Carrier } from "./carrier.js";
import { needsRefresh } from "./core/freshness.js";
import { statusOf, type Parcel } from "./core/parcel.js";
import type { ParcelStore } from "./store/parcel-store.js";

export interface Dependencies {
  carrier: Carrier;
  store: ParcelStore;
  now(): number;
  log(line: string): void;
}

function present({ code, status, checkedAt }: Parcel): Record<string, string> {
  return { code, status, checkedAt: new Date(checkedAt).toISOString() };
}

export function createApp({ carrier, store, now, log }: Dependencies): Hono {
  const app = new Hono();

  app.get("/parcels/:code", async (c) => {
    const code = c.req.param("code");
    const known = store.get(code);
    if (known && !needsRefresh(known, now())) return c.json(present(known));

    const answer = await carrier(code);
    if ("failure" in answer) {
      log(`Look-up of ${code} failed: ${answer.failure}`);
      return known ? c.json(present(known)) : c.json({ error: "The carrier gave no status." }, 424);
    }

    const parcel = { code, status: statusOf(answer.scans), checkedAt: now() };
    store.put(parcel);
    return c.json(present(parcel));
  });

  app.delete("/parcels/:code", (c) => {
    store.remove(c.req.param("code"));
    return c.body(null, 204);
  });

  app.onError((error, c) => {
    log(String(error));
    return c.json({ error: "Something went wrong." }, 500);
  });

  return app;
}
