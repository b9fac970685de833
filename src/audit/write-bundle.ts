import { fileURLToPath } from "node:url";
import { build } from "rolldown";

/** A step of the build. Loading the command's modules one by one takes longer than auditing a small project. */

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

await build({
  input: { "test-strategy": at("./cli.js"), worker: at("./summaries/worker.js") },
  platform: "node",
  external: (specifier, importer, isResolved) => importer !== undefined && !isResolved && !specifier.startsWith("."),
  output: { dir: at("../../bin"), cleanDir: true },
});
