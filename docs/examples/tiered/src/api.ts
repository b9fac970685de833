import { Hono } from "hono";
import { changeStock, readStock } from "./pantry-file.js";
import { addItem, dayOf, dueWithinAWeek, parseItem, Refusal } from "./stock.js";

export function createApi(file: string): Hono {
  const api = new Hono();

  api.get("/items", (c) => c.json(readStock(file)));

  api.get("/items/due", (c) => c.json(dueWithinAWeek(readStock(file), dayOf(Date.now()))));

  api.post("/items", async (c) => {
    const item = parseItem(await c.req.json().catch(() => null));
    const stock = changeStock(file, (before) => addItem(before, item));
    return c.json(stock, 201);
  });

  api.onError((error, c) => c.json({ error: error.message }, error instanceof Refusal ? 422 : 500));

  return api;
}
