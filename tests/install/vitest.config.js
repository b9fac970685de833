import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";

// These tests install packages from the registry, which is too slow for `npm test`.
export default defineConfig({
  test: {
    ...base.test,
    include: ["tests/install/*.test.ts"],
    globalSetup: "tests/support/pack.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
