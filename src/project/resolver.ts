import { dirname } from "node:path";
import type { NapiResolveOptions, ResolverFactory } from "oxc-resolver";
import { lazyLibrary } from "./lazy.js";

const OPTIONS: NapiResolveOptions = {
  extensions: [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".json"],
  extensionAlias: {
    ".js": [".ts", ".tsx", ".js", ".jsx"],
    ".jsx": [".tsx", ".jsx"],
    ".mjs": [".mts", ".mjs"],
    ".cjs": [".cts", ".cjs"],
  },
  conditionNames: ["source", "development", "node", "import", "require"],
  // Paths keep the spelling of the linted file's, so that the strategy's globs match in a linked folder too.
  symlinks: false,
  nodePath: false,
};

const oxc = lazyLibrary<typeof import("oxc-resolver")>("oxc-resolver");

let plain: ResolverFactory | undefined;
let configured: ResolverFactory | undefined;

/** Resolves without reading a tsconfig, so a broken one does no harm. */
export function resolvePlainly(specifier: string, folder: string): string | undefined {
  plain ??= new (oxc().ResolverFactory)(OPTIONS);
  return plain.sync(folder, specifier).path;
}

/** Resolves a bare specifier through tsconfig or jsconfig paths, `#imports` and node_modules. */
export function resolveBare(specifier: string, importer: string): string | undefined {
  configured ??= new (oxc().ResolverFactory)({ ...OPTIONS, tsconfig: "auto" });
  const { path, error } = configured.resolveFileSync(importer, specifier);
  return error?.includes("tsconfig") ? resolvePlainly(specifier, dirname(importer)) : path;
}

/** Makes the next resolutions look at the disk again. */
export function forgetResolutions(): void {
  plain?.clearCache();
  configured?.clearCache();
}
