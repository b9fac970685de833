import { expect, test } from "vitest";
import { SqliteStore } from "../../src/store/sqlite-store.js";
import { storeSuite } from "./store-suite.js";

storeSuite(() => SqliteStore.open());

test("two databases in one process share nothing", async () => {
  const first = await SqliteStore.open();
  const second = await SqliteStore.open();

  first.put({ code: "PX100", status: "moving", checkedAt: 5 });

  expect(first.all()).toHaveLength(1);
  expect(second.all()).toEqual([]);
});
