import { expect, test } from "vitest";
import openapi from "../../openapi.json" with { type: "json" };
import { createApi } from "../../src/api.js";
import { newPantryFile } from "../support/pantry.js";

const { get, post } = openapi.paths["/items"];
const documentedBody = JSON.stringify(post.requestBody.content["application/json"].example);

test("the documented batch gets the documented answer", async () => {
  const response = await createApi(newPantryFile()).request("/items", { method: "POST", body: documentedBody });

  expect(response.status).toBe(201);
  expect(await response.json()).toEqual(post.responses[201].content["application/json"].example);
});

test("a refusal has the documented form", async () => {
  const response = await createApi(newPantryFile()).request("/items", { method: "POST", body: "{}" });

  expect(response.status).toBe(422);
  expect(await response.json()).toEqual(post.responses[422].content["application/json"].example);
});

test("the stock has the documented form", async () => {
  const api = createApi(newPantryFile());
  await api.request("/items", { method: "POST", body: documentedBody });

  const response = await api.request("/items");

  expect(response.status).toBe(200);
  expect(await response.json()).toEqual(get.responses[200].content["application/json"].example);
});
