import { resolve } from "node:path";
import type { Check } from "../check.js";

export default {
  run: ({ audit, strategy }) =>
    audit.index.catalogueOf(strategy).specs.flatMap(({ file, emptySections }) =>
      emptySections.map((line) => ({
        path: resolve(strategy.root, file),
        line,
        message: "This section holds no scenario, so nothing in it is checked. Write its scenarios, or remove it.",
        subject: "",
      })),
    ),
} satisfies Check<"empty-spec">;
