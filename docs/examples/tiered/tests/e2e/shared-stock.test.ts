import { expect, test } from "vitest";
import { newPantryFile, runPantry, startPantry } from "../support/pantry.js";

// @acceptance(spec="002-sharing", scenario="The command and the server share one stock")
test("a batch added over HTTP can be taken with the command", async () => {
  const file = newPantryFile();
  const url = await startPantry(file, ["serve", "--port", "0"]);
  const rice = { name: "rice", count: 2, useBy: "2031-05-01" };

  await fetch(`${url}/items`, { method: "POST", body: JSON.stringify(rice) });
  runPantry(file, ["take", "rice"]);

  const response = await fetch(`${url}/items`);
  expect(await response.json()).toEqual([{ ...rice, count: 1 }]);
  expect(runPantry(file, ["list"]).stdout).toBe("2031-05-01  1 x rice\n");
});
