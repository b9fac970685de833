import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { expect, test } from "vitest";
import { strategySchema } from "../../src/strategy/schema.js";
import { problemWith } from "../support/strategy.js";

const page = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

test.each(["strategy-file.md", "choosing-a-strategy.md"])("the examples in %s are valid", (name) => {
  const examples = [...page(name).matchAll(/```jsonc?\n(.*?)```/gs)].map(([, text]) => text!);
  expect(examples.length).toBeGreaterThan(0);
  expect(examples.flatMap((text) => problemWith(text) ?? [])).toEqual([]);
});

test("the reference names every key of the schema", () => {
  const keys = new Set<string>();
  JSON.stringify(toJsonSchema(strategySchema()), (key, value) => {
    if (key === "properties") for (const name of Object.keys(value)) keys.add(name);
    return value;
  });
  const reference = page("strategy-file.md");
  expect(keys).toContain("budgetMs");
  expect([...keys].filter((key) => !reference.includes(`\`${key}\``))).toEqual([]);
});
