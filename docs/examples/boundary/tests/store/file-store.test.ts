import { expect, test } from "vitest";
import { FileStore } from "../../src/store/file-store.js";
import { temporaryFile } from "../support/temporary-file.js";
import { storeSuite } from "./store-suite.js";

storeSuite(() => new FileStore(temporaryFile()));

test("parcels outlast the store that wrote them", () => {
  const file = temporaryFile();

  new FileStore(file).put({ code: "PX100", status: "moving", checkedAt: 5 });

  expect(new FileStore(file).all()).toEqual([{ code: "PX100", status: "moving", checkedAt: 5 }]);
});
