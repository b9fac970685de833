import type { Project, SourceFile } from "../../model/project.js";
import { isProjectFile } from "../../model/reading.js";
import { isFunctionNode, type Node } from "../../model/syntax.js";
import { type Binding, bindingOf, exportsOf } from "./bindings.js";
import { ancestorsOf, type Located, nameOf, nodesIn, propertyOf, unwrapped } from "./tree.js";

/** A package or one of its exports. `name` is empty for the package as a whole and for its default export. */
export interface LibraryPart {
  readonly library: string;
  readonly name: string;
}

/** A project module as a whole is its `Program`. */
export type Definition = Located | LibraryPart;

/** Ends a cycle of constants or of re-exports. */
const MOST_STEPS = 48;

/** Follows names to where they are defined, through constants, imports and re-exports. It runs nothing. */
export class Definitions {
  /** The reader may drop a tree and parse it again, and nodes are compared by identity. */
  readonly #files = new Map<string, SourceFile | undefined>();
  #depth = 0;

  constructor(readonly project: Project) {}

  read(path: string): SourceFile | undefined {
    if (!this.#files.has(path)) this.#files.set(path, this.project.read(path));
    return this.#files.get(path);
  }

  /** Where it cannot be followed further, an expression is its own definition. */
  of({ file, node: written }: Located): Definition {
    const at = { file, node: unwrapped(written) };
    if (this.#depth >= MOST_STEPS) return at;
    this.#depth++;
    const found = this.#step(at);
    this.#depth--;
    return found ?? at;
  }

  /** The same, for a caller with no use for libraries. */
  nodeOf(at: Located): Located {
    const found = this.of(at);
    return "node" in found ? found : at;
  }

  exported(file: SourceFile, name: string, seen = new Set<SourceFile>()): Definition | undefined {
    if (seen.has(file)) return undefined;
    seen.add(file);
    const { named, stars } = exportsOf(file);
    const binding = named.get(name);
    if (binding) return this.#bound(file, binding, seen);
    for (const specifier of stars) {
      const module = this.#module(specifier, file);
      const found = module && "node" in module ? this.exported(module.file, name, seen) : undefined;
      if (found) return found;
    }
    const whole = named.get("default");
    return whole && this.#bound(file, { ...whole, keys: [...whole.keys, name] }, seen);
  }

  /** The text of an expression, if constants alone make it. */
  textOf(at: Located, depth = 0): string | undefined {
    const { file, node } = this.nodeOf(at);
    let parts: (string | undefined)[] = [node.type === "Literal" ? nameOf(node) : undefined];
    const textOf = (part: Node | undefined): string | undefined =>
      part ? (depth < 4 ? this.textOf({ file, node: part }, depth + 1) : undefined) : "";
    if (node.type === "BinaryExpression" && node.operator === "+") parts = [textOf(node.left), textOf(node.right)];
    if (node.type === "TemplateLiteral") {
      parts = node.quasis.flatMap(({ value }, index) => [value.cooked ?? value.raw, textOf(node.expressions[index])]);
    }
    return parts.includes(undefined) ? undefined : parts.join("");
  }

  /** The same for one text or a list of them. */
  textsOf(at: Located): (string | undefined)[] {
    const { file, node } = this.nodeOf(at);
    const items = node.type === "ArrayExpression" ? node.elements : [node];
    return items.map((item) => (item ? this.textOf({ file, node: item }) : undefined));
  }

  #step(at: Located): Definition | undefined {
    const { file, node } = at;
    if (node.type === "Identifier") {
      const binding = bindingOf(node.name, at);
      return binding && !("node" in binding && binding.node === node) ? this.#bound(file, binding) : undefined;
    }
    if (node.type === "MemberExpression" && !node.computed) {
      return this.#member(this.of({ file, node: node.object }), node.property.name);
    }
    if (node.type === "TSQualifiedName") return this.#member(this.of({ file, node: node.left }), node.right.name);
    const specifier = loadedBy(node);
    return specifier === undefined ? undefined : this.#module(specifier, file);
  }

  #bound(file: SourceFile, binding: Binding, seen?: Set<SourceFile>): Definition | undefined {
    const start = "node" in binding ? this.of({ file, node: binding.node }) : this.#module(binding.specifier, file);
    return binding.keys.reduce((owner, key) => owner && this.#member(owner, key, seen), start);
  }

  #module(specifier: string, importer: SourceFile): Definition | undefined {
    const module = this.project.resolve(specifier, importer.path);
    if (!isProjectFile(module)) return { library: module.id, name: "" };
    const file = this.read(module.id);
    return file && { file, node: file.program };
  }

  #member(owner: Definition, key: string, seen?: Set<SourceFile>): Definition | undefined {
    if ("library" in owner) return key === "default" ? owner : { ...owner, name: key };
    if (owner.node.type === "Program") return this.exported(owner.file, key, seen);
    const value = propertyOf(owner.node, key);
    return value && this.of({ file: owner.file, node: value });
  }

  /** As `nodeOf`, but a module stands for its default export, as what `require` gives does. */
  exportedValueOf(at: Located): Located {
    const found = this.nodeOf(at);
    const exported = found.node.type === "Program" ? this.exported(found.file, "default") : undefined;
    return exported && "node" in exported ? exported : found;
  }
}

/** The specifier of a `require("…")` or an `import("…")`. */
function loadedBy(node: Node): string | undefined {
  const isRequire = node.type === "CallExpression" && nameOf(node.callee) === "require";
  const source = node.type === "ImportExpression" ? node.source : isRequire ? node.arguments[0] : undefined;
  return source?.type === "Literal" ? nameOf(source) : undefined;
}

/** The expressions that a function returns. */
export function resultsOf({ file, node: fn }: Located): Located[] {
  if (!isFunctionNode(fn)) return [];
  if (fn.body.type !== "BlockStatement") return [{ file, node: fn.body }];
  const isOwn = (node: Node): boolean => [...ancestorsOf({ file, node })].find(isFunctionNode) === fn;
  return nodesIn(fn.body).flatMap((node) =>
    node.type === "ReturnStatement" && node.argument && isOwn(node) ? [{ file, node: node.argument }] : [],
  );
}
