import { dottedName, isFunctionNode, methodName, type Node } from "../../model/syntax.js";
import { table, words } from "../../model/words.js";
import { type Definitions, resultsOf } from "../source/definitions.js";
import { dependsOn } from "../source/product.js";
import { type Located, propertyOf } from "../source/tree.js";
import { type Address, HTTP_METHODS, joinPaths } from "./route.js";

export interface Router {
  readonly file: string;
  /** An application whose paths are whole, unless it is seen to be mounted. */
  readonly isApplication: boolean;
  /** It is Express's `route(path)`, whose methods take no path. */
  readonly isOnePath?: boolean;
  /** What it puts before each of its paths. */
  readonly prefix: string;
  /** `prefix` is missing where it is computed. */
  readonly mounts: { readonly parent: Router; readonly prefix: string | undefined }[];
}

/** What makes a router, as `package:export`. */
const MAKERS = table<"application" | "router">({
  "express: fastify: fastify:fastify fastify:Fastify": "application",
  "express:Router express-promise-router: router: koa: koa-router: @koa/router: @koa/router:Router": "router",
  "hono:Hono hono/tiny:Hono hono/quick:Hono @hono/hono:Hono @hono/zod-openapi:OpenAPIHono": "router",
});

const FRAMEWORKS = words("express fastify koa koa-router @koa/router hono @hono/hono @hono/zod-openapi");

const RETURNS_ITSELF = words(
  "all del use route on openapi register prefix routes middleware onError notFound withTypeProvider",
  ...HTTP_METHODS,
);
const USUAL_NAME = /(?:^|\.)_?(?:app|fastify|server|instance|\w*[rR]outer)$/;
const MOST_ADDRESSES = 32;

/** The routers of a project, each found from the expressions that stand for it. */
export class Routers {
  readonly #known = new Map<Node, Router | undefined>();

  constructor(private readonly definitions: Definitions) {}

  at(expression: Located): Router | undefined {
    const at = this.definitions.exportedValueOf(expression);
    if (!this.#known.has(at.node)) {
      // Marked first, so that a function that returns its own result is no router.
      this.#known.set(at.node, undefined);
      this.#known.set(at.node, this.#find(at));
    }
    return this.#known.get(at.node);
  }

  /** The router that Fastify hands to a plugin. */
  givenTo(plugin: Located): Router | undefined {
    const { file, node } = this.definitions.exportedValueOf(plugin);
    const [param] = isFunctionNode(node) ? node.params : [];
    if (param && !this.#known.get(param)) this.#known.set(param, plainRouter(file.path));
    return param && this.#known.get(param);
  }

  #find(at: Located): Router | undefined {
    const { file, node } = at;
    if (node.type !== "CallExpression" && node.type !== "NewExpression") {
      return this.#isHandedIn(at) ? plainRouter(file.path) : undefined;
    }
    const callee = this.definitions.of({ file, node: node.callee });
    const [first] = node.arguments;
    if ("library" in callee) {
      const kind = MAKERS.get(`${callee.library}:${callee.name}`);
      const option = propertyOf(first, "prefix");
      const prefix = (option && this.definitions.textOf({ file, node: option })) ?? "";
      return kind && { ...plainRouter(file.path), isApplication: kind === "application", prefix };
    }
    const method = methodName(node) ?? "";
    if (node.callee.type === "MemberExpression" && (method === "basePath" || RETURNS_ITSELF.has(method))) {
      const parent = this.at({ file, node: node.callee.object });
      const isOnePath = method === "route" && node.arguments.length === 1 && first?.type !== "ObjectExpression";
      if (!parent || !first || !(isOnePath || method === "basePath")) return parent;
      const prefix = this.definitions.textOf({ file, node: first });
      if (isOnePath && prefix === undefined) return undefined;
      return { ...plainRouter(file.path), isOnePath, mounts: [{ parent, prefix }] };
    }
    return this.#madeBy(this.definitions.exportedValueOf(callee), file.path);
  }

  /** Each call of a factory gives a router of its own, which holds what the factory declares. */
  #madeBy(factory: Located, file: string): Router | undefined {
    const made = resultsOf(factory).flatMap((result) => this.at(result) ?? []);
    if (made.length === 0) return undefined;
    const parent = { ...plainRouter(file), isApplication: made.every((it) => it.isApplication) };
    for (const router of made) router.mounts.push({ parent, prefix: "" });
    return parent;
  }

  /** A parameter or field is a router by its type or, in a package that uses a framework, by its name. */
  #isHandedIn({ file, node }: Located): boolean {
    const type = node.type === "Identifier" ? node.typeAnnotation?.typeAnnotation : undefined;
    const typeName = type?.type === "TSTypeReference" ? this.definitions.of({ file, node: type.typeName }) : undefined;
    if (typeName && "library" in typeName)
      return FRAMEWORKS.has(typeName.library) && !/Re[qsp]|Context/.test(typeName.name);
    return USUAL_NAME.test(dottedName(node) ?? "") && dependsOn(file.path, FRAMEWORKS);
  }
}

function plainRouter(file: string): Router {
  return { file, isApplication: false, prefix: "", mounts: [] };
}

/** Each way to a router's path. A test that imports a router may mount it anywhere, so that one is a root too. */
export function addressesOf(router: Router, ownPath: string, isImportedByTests: (file: string) => boolean): Address[] {
  const addresses: Address[] = [];
  const climb = (root: Router, below: string, passed: readonly Router[]): void => {
    if (passed.includes(root) || addresses.length >= MOST_ADDRESSES) return;
    const path = joinPaths(root.prefix, below);
    for (const { parent, prefix } of root.mounts) {
      if (prefix !== undefined) climb(parent, joinPaths(prefix, path), [...passed, root]);
    }
    const isLoose = root.mounts.some(({ prefix }) => prefix === undefined);
    const isTop = root.mounts.length === 0;
    const isShared = root.mounts.some(({ parent }) => parent.file !== root.file) && isImportedByTests(root.file);
    if (isTop || isLoose || isShared) {
      addresses.push({ path, root, isOpen: isLoose || !root.isApplication });
    }
  };
  climb(router, ownPath, []);
  return addresses;
}
