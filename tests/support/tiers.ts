import type { TableOptions } from "./lint.js";

const PACKAGES = `@anthropic-ai/sdk @aws-sdk/client-s3 @prisma/client axios better-sqlite3 commander date-fns dayjs drizzle-orm execa
  express fastify fs-extra hono ioredis knex koa memfs msw nock openai pg sinon stripe supertest undici uuid ws yargs zod`;

/** A table's options for one rule, on a file at `path` in the library project under a strategy. */
export function placed(rule: string, path: string, strategy?: object, files?: Record<string, string>): TableOptions {
  const dependencies = Object.fromEntries(PACKAGES.split(/\s+/).map((name) => [name, "1"]));
  return {
    rule,
    rules: [rule],
    path,
    prelude: `import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
      import { find, lend, parse, search, slug } from "@/books";`,
    files: {
      "package.json": JSON.stringify({ name: "library", type: "module", bin: "src/bin.ts", dependencies }),
      "tsconfig.json": JSON.stringify({
        compilerOptions: { paths: { "@/*": ["./src/*"], "@tests/*": ["./tests/*"] } },
      }),
      ...(strategy && { "test-strategy.json": JSON.stringify(strategy) }),
      ...files,
    },
  };
}
