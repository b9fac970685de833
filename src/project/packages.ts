import { dirname, resolve } from "node:path";
import { type Manifest, manifestIn } from "./manifest.js";
import { type Workspace, workspaceIn } from "./workspaces.js";

/** Whose a package is, going by the package.json files above an importer. */
export type Owner =
  | { readonly kind: "self" | "sibling"; readonly manifest: Manifest }
  | { readonly kind: "third-party" | "missing-sibling" | "unlisted" };

interface Surroundings {
  /** Nearest first. */
  readonly manifests: readonly Manifest[];
  readonly workspaces: readonly Workspace[];
}

const LOCAL_FOLDER = /^(?:file:|link:|portal:|workspace:(?=\.))(.+)/;

/** Looks at each folder once, so it lasts only as long as its project. */
export function packageOwners(): (name: string, folder: string) => Owner {
  const known = new Map<string, Surroundings>();

  function surroundingsOf(folder: string): Surroundings {
    let surroundings = known.get(folder);
    if (surroundings) return surroundings;
    const parent = dirname(folder);
    surroundings = parent === folder ? { manifests: [], workspaces: [] } : surroundingsOf(parent);
    const manifest = manifestIn(folder);
    const workspace = workspaceIn(folder, manifest);
    if (manifest) surroundings = { ...surroundings, manifests: [manifest, ...surroundings.manifests] };
    if (workspace) surroundings = { ...surroundings, workspaces: [workspace, ...surroundings.workspaces] };
    known.set(folder, surroundings);
    return surroundings;
  }

  return (name, folder) => ownerOf(name, surroundingsOf(folder));
}

function ownerOf(name: string, { manifests, workspaces }: Surroundings): Owner {
  const naming = manifests.find((manifest) => manifest.name === name || manifest.dependencies.has(name));
  const range = naming?.dependencies.get(name);
  if (naming && range === undefined) return { kind: "self", manifest: naming };

  const linked = range && LOCAL_FOLDER.exec(range)?.[1];
  const folder =
    naming && linked ? resolve(naming.folder, linked) : workspaces.find((members) => members.has(name))?.get(name);
  const manifest = folder === undefined ? undefined : manifestIn(folder);
  if (manifest && (linked || accepts(range, manifest.version))) return { kind: "sibling", manifest };
  if (range === undefined) return { kind: "unlisted" };
  return { kind: range.startsWith("workspace:") ? "missing-sibling" : "third-party" };
}

/** A workspace may hold a namesake of a published package, such as an example called `express`. */
function accepts(range: string | undefined, version: string | undefined): boolean {
  if (range === undefined || /^(?:workspace:|\*?$|>)/.test(range)) return true;
  return version !== undefined && /^[~^=]?(\d+)/.exec(range)?.[1] === version.split(".")[0];
}
