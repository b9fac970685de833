import { resolve } from "node:path";
import { qualifiedTitleOf } from "../../scenarios/scenario-index.js";
import type { Check } from "../check.js";

export default {
  run: ({ audit, strategy }) =>
    audit.index.catalogueOf(strategy).specs.flatMap(({ file, duplicates }) =>
      duplicates.map(({ first, repeat }) => ({
        path: resolve(strategy.root, file),
        line: repeat.line,
        message: `The scenario on line ${first.line} is also called "${repeat.title}", so a marker cannot tell them apart. Rename one.`,
        subject: qualifiedTitleOf(repeat),
      })),
    ),
} satisfies Check<"duplicate-scenario">;
