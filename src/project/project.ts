import { realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, isAbsolute, join } from "node:path";
import type { ModuleRef, Project } from "../model/project.js";
import { isTestFileName } from "../strategy/conventions.js";
import { relativePath } from "../strategy/globs.js";
import type { NamedModule } from "../strategy/matcher.js";
import type { Strategy } from "../strategy/strategy.js";
import { textOrNothing } from "./files.js";
import { packageSource } from "./package-source.js";
import { packageOwners } from "./packages.js";
import { forgetResolutions, resolveBare, resolvePlainly } from "./resolver.js";
import { readSource } from "./source.js";

const RELATIVE = /^\.\.?(?:[\\/]|$)/;
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]*/;
/** Deno's `npm:name@1/subpath` and `jsr:@scope/name@1/subpath`. */
const FROM_REGISTRY = /^(?:npm|jsr):\/?((?:@[^/]+\/)?[^/@]+)(?:@[^/]*)?(.*)/;

/** A view of the disk for one batch of lints, or one audit. The next one that is opened sees what has changed since. */
export function openProject(strategy: Strategy): Project {
  forgetResolutions();
  const ownerOf = packageOwners();
  const resolved = new Map<string, ModuleRef>();

  function resolveAnew(specifier: string, importer: string): ModuleRef {
    if (RELATIVE.test(specifier) || isAbsolute(specifier)) {
      return moduleAt(resolvePlainly(specifier, dirname(importer)), specifier, importer);
    }
    return outsideModule(specifier) ?? resolvePackageOrAlias(specifier, importer);
  }

  function resolvePackageOrAlias(specifier: string, importer: string): NamedModule {
    const name = PACKAGE_NAME.exec(specifier)?.[0] ?? specifier;
    const owner = ownerOf(name, dirname(importer));
    if (owner.kind === "third-party") return { kind: "package", id: specifier };

    const subpath = `.${specifier.slice(name.length)}`;
    const source = "manifest" in owner ? packageSource(owner.manifest, subpath) : undefined;
    const module = moduleAt(source ?? resolveBare(specifier, importer), specifier, importer);
    if (owner.kind === "self" && module.kind === "unknown") {
      return { kind: "subject", id: join(owner.manifest.folder, subpath), specifier };
    }
    return module.id === specifier ? module : { ...module, specifier };
  }

  function moduleAt(found: string | undefined, specifier: string, importer: string): ModuleRef {
    if (found === undefined) return { kind: "unknown", id: specifier };
    // A link in node_modules may lead back into the project.
    const path = isInstalled(found, importer) ? realpathSync.native(found) : found;
    if (isInstalled(path, importer)) return { kind: "package", id: specifier };
    return { kind: isTestFileName(path) || strategy.isSupport(path) ? "support" : "subject", id: path };
  }

  return {
    resolve(specifier, importer) {
      // A tsconfig may give aliases to some files of a folder and not to others.
      const key = `${specifier.startsWith(".") ? dirname(importer) : importer}\0${specifier}`;
      let module = resolved.get(key);
      if (!module) resolved.set(key, (module = resolveAnew(specifier.replace(/\?.*/s, ""), importer)));
      return module;
    },
    read(path) {
      const result = readSource(path);
      return "source" in result ? result.source : undefined;
    },
    textOf: textOrNothing,
    namesFunctions: strategy.namesFunctions,
    isNamed: (role, callee) => strategy.isNamed(role, callee),
  };
}

/** What a specifier's spelling alone shows to be no project code. */
function outsideModule(specifier: string): ModuleRef | undefined {
  if (specifier.startsWith("node:")) return { kind: "builtin", id: specifier.slice("node:".length) };
  if (isBuiltin(specifier) || /^bun(?::|$)/.test(specifier)) return { kind: "builtin", id: specifier };
  if (FROM_REGISTRY.test(specifier)) return { kind: "package", id: specifier.replace(FROM_REGISTRY, "$1$2") };
  return /^https?:/.test(specifier) ? { kind: "package", id: specifier } : undefined;
}

/** Judged from the importer, because the project itself may lie in a node_modules folder. */
function isInstalled(path: string, importer: string): boolean {
  return path.includes("node_modules") && relativePath(dirname(importer), path).split("/").includes("node_modules");
}
