import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";

// These tests need Chromium, which `npm test` does not.
export default defineConfig({ test: { ...base.test, include: ["tests/browser/*.test.ts"] } });
