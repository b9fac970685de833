import { serve } from "@hono/node-server";
import { createApp } from "./app.js";
import { createCarrier } from "./carrier.js";
import { FileStore } from "./store/file-store.js";
import { SqliteStore } from "./store/sqlite-store.js";

const { CARRIER_URL, CARRIER_KEY, PARCELS_FILE, PORT } = process.env;
if (!CARRIER_URL || !CARRIER_KEY) {
  console.error("Set CARRIER_URL and CARRIER_KEY.");
  process.exit(1);
}

const app = createApp({
  carrier: createCarrier(CARRIER_URL, CARRIER_KEY),
  store: PARCELS_FILE ? new FileStore(PARCELS_FILE) : await SqliteStore.open(),
  now: Date.now,
  log: console.error,
});

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(PORT ?? 0) }, ({ port }) => {
  console.log(`http://127.0.0.1:${port}`);
});
