import type { TSESTree } from "@typescript-eslint/utils";
import type { SourceFile } from "../../model/project.js";
import { methodName, type Node } from "../../model/syntax.js";
import { positionOf } from "../../verdicts/lines.js";
import type { Definitions } from "../source/definitions.js";
import { type Located, nodesIn, propertyOf } from "../source/tree.js";
import { HTTP_METHODS, type Route } from "./route.js";
import { addressesOf, type Router, Routers } from "./routers.js";

type Texts = readonly (string | undefined)[];
type MethodCall = Located<TSESTree.CallExpression> & { readonly name: string; readonly receiver: Node };

const ROUTER_CALL = /\.(?:get|post|put|patch|delete|del|head|options|all|use|route|register|openapi|on)\s*[(<]/;
const ROUTER_WORD = /\b(?:express|fastify|hono|koa|app)\b|router\b|\(\s*["'`]\//i;

/** A quick look at the text, so that most files need no parsing. */
export function mayDeclareRoutes(text: string): boolean {
  return ROUTER_CALL.test(text) && ROUTER_WORD.test(text);
}

/** The routes that Express, Fastify, Hono or Koa is given in these files. One whose path is computed is left out. */
export function declaredRoutes(
  files: readonly SourceFile[],
  definitions: Definitions,
  isImportedByTests: (path: string) => boolean,
): Route[] {
  const routers = new Routers(definitions);
  const calls = files.flatMap(methodCallsIn);
  const routerOf = ({ file, receiver }: MethodCall): Router | undefined => routers.at({ file, node: receiver });

  for (const call of calls) {
    const parent = /^(?:use|route|register)$/.test(call.name) ? routerOf(call) : undefined;
    if (parent) mount(call, parent, routers, definitions);
  }
  // Routers are all found before any address is worked out, since finding one may mount another.
  const declared = calls.flatMap((call) => {
    const router = routerOf(call);
    return router ? [{ call, router, ...methodsAndPaths(call, router, definitions) }] : [];
  });
  return declared.flatMap(({ call: { file, node }, router, methods, paths }) => {
    const place = node.callee.type === "MemberExpression" ? node.callee.property : node;
    const known = paths.filter((path) => path !== undefined).filter((path) => /^(?:\/(?!\*)|$)/.test(path));
    const addresses = known.flatMap((path) => addressesOf(router, path, isImportedByTests));
    if (addresses.length === 0) return [];
    return methods.flatMap((written): Route[] => {
      const method = written?.toLowerCase().replace(/^del$/, "delete") ?? "";
      if (method !== "all" && !HTTP_METHODS.has(method)) return [];
      const position = positionOf(file, place.range[0]);
      return [{ method: method === "all" ? undefined : method, addresses, file: file.path, ...position }];
    });
  });
}

function methodCallsIn(file: SourceFile): MethodCall[] {
  return nodesIn(file.program).flatMap((node) => {
    const name = methodName(node);
    if (name === undefined || node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return [];
    return ROUTER_CALL.test(`.${name}(`) ? [{ file, node, name, receiver: node.callee.object }] : [];
  });
}

function mount({ file, node, name }: MethodCall, parent: Router, routers: Routers, definitions: Definitions): void {
  const [first, ...rest] = node.arguments.map((arg) => ({ file, node: arg }));
  if (!first) return;
  if (name === "register") {
    const options = rest[0] && definitions.nodeOf(rest[0]);
    const option = propertyOf(options?.node, "prefix");
    const isPlain = !options || (options.node.type === "ObjectExpression" && options.node.properties.every(isWritten));
    const prefix = options && option ? definitions.textOf({ ...options, node: option }) : isPlain ? "" : undefined;
    routers.givenTo(first)?.mounts.push({ parent, prefix });
    return;
  }
  // What comes first is a path, a router, or something that may be either.
  const leading = routers.at(first);
  const prefixes = leading ? [""] : definitions.textsOf(first);
  for (const child of [leading, ...rest.map((arg) => routers.at(arg))]) {
    for (const prefix of prefixes) child?.mounts.push({ parent, prefix });
  }
}

function isWritten({ type }: Node): boolean {
  return type === "Property";
}

function methodsAndPaths(call: MethodCall, router: Router, definitions: Definitions): { methods: Texts; paths: Texts } {
  const { file, node, name } = call;
  const textsOf = (value: Node | undefined, from = file): Texts =>
    value ? definitions.textsOf({ file: from, node: value }) : [];
  const [first, second, third] = node.arguments;
  if (router.isOnePath) return { methods: [name], paths: [""] };
  if (name === "on") return { methods: textsOf(first), paths: third ? textsOf(second) : [] };
  if (first && (name === "route" || name === "openapi")) {
    const given = definitions.nodeOf({ file, node: first });
    const options = name === "openapi" && given.node.type === "CallExpression" ? given.node.arguments[0] : given.node;
    const path = propertyOf(options, "url") ?? propertyOf(options, "path");
    return { methods: textsOf(propertyOf(options, "method"), given.file), paths: textsOf(path, given.file) };
  }
  // With no handler, `get` reads a setting. Koa lets a route's name come before its path.
  const isNamed = third && textsOf(second)[0]?.startsWith("/");
  return { methods: [name], paths: second ? textsOf(isNamed ? second : first) : [] };
}
