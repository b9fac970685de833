import { createRequire } from "node:module";

export const PACKAGE = createRequire(import.meta.url)("eslint-plugin-test-strategy/package.json") as {
  readonly name: string;
  readonly version: string;
};
