import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** A library that is loaded on first use, because most runs never need it. */
export function lazyLibrary<Library>(name: string): () => Library {
  let library: Library | undefined;
  return () => (library ??= require(name) as Library);
}
