import { calleeName, calleePath, chainOf, likely, moduleOf } from "../../model/reading.js";
import type { Call, Value } from "../../model/values.js";
import { HOLE, isFromUnknownTable, optionsOf, textsOf } from "../source/texts.js";
import { HTTP_METHODS, segmentsOf } from "./route.js";

export interface Request {
  /** In lower case. Missing where it may be any. */
  readonly method?: string | undefined;
  /** Its path's parts, which may hold a `HOLE`. For a path that is all unknown, what it may have reached. */
  readonly segments: readonly string[] | "any" | "resource";
  /** The path follows a base URL that is not known, and may have a path of its own. */
  readonly hasUnknownBase?: boolean;
}

const CLIENT_LIBRARY = /^(?:supertest|superagent|axios|got|ky|undici|node-fetch|cross-fetch|ofetch|https?|chai-http)$/;
/** Without a method, these send a GET. */
const SENDS = /^(?:\$?fetch|ofetch|request|inject|goto|visit|Request)$/;
const MAY_SEND = /request|fetch|inject|send|call|invoke|api|http|json/i;

/** The requests that a call may make. Most calls make none. */
export function requestsOf(call: Call): Request[] {
  const name = calleeName(call);
  if (name?.startsWith("$") && HTTP_METHODS.has(name.slice(1))) return typedClientRequest(call, name.slice(1));
  const [first, second] = call.args;
  if (!first || isRequestObject(first)) return [];

  const isClient = CLIENT_LIBRARY.test(moduleOf(call)?.ref.id ?? "");
  const namedMethod = asMethod(name ?? "");
  const leadingMethods = second ? textsOf(first).map(asMethod) : [];
  const leadsWithMethod = leadingMethods.length > 0 && !leadingMethods.includes(undefined);
  const sends = SENDS.test(name ?? "") || (isClient && name === "default" && calleePath(call) !== "supertest:");
  const hasOwnName = name !== undefined && name !== "" && call.callee.kind === "member";
  if (!namedMethod && !leadsWithMethod && !sends && hasOwnName && !MAY_SEND.test(name)) return [];

  // A helper may take other things first, such as the app or a user.
  const at = leadsWithMethod ? 1 : sends || (namedMethod && isClient) ? 0 : Math.max(0, call.args.findIndex(namesPath));
  const [target = first, options] = call.args.slice(at);
  const urls = urlsIn(target);
  let methods: (string | undefined)[] = leadsWithMethod ? leadingMethods : [namedMethod];
  if (!leadsWithMethod && !namedMethod) methods = methodsIn(urls.length > 0 ? target : options, sends);
  // Only a call that is surely a request may name a path without a slash, or one that is not known at all.
  const isSure = (isClient && namedMethod !== undefined) || (sends && /^(?:fetch|inject)$/.test(name ?? ""));
  return (urls.length > 0 ? urls : [target]).flatMap((url) =>
    textsOf(url).flatMap((text) => {
      const path = pathIn(isSure && /^\w[\w-]*(?:[/?]|$)/.test(text) ? `${HOLE}/${text}` : text);
      if (path) return methods.map((method) => ({ method, ...path }));
      if (!(isSure || sends) || !text.startsWith(HOLE)) return [];
      const segments = isFromUnknownTable(url) ? "any" : "resource";
      return methods.map((method): Request => ({ method, segments }));
    }),
  );
}

/** The path of a URL, or of a text that starts with one or with an unknown base. */
export function pathIn(text: string): Request | undefined {
  const [, base, path] = /^((?:https?|\0):\/\/[^/]*|\0*)(\/[^?#]*)?(?:[?#]|$)/.exec(text) ?? [];
  if (base === undefined || (path === undefined && !base.includes("//"))) return undefined;
  return { segments: segmentsOf(path ?? ""), hasUnknownBase: base.startsWith(HOLE) && !base.includes("//") };
}

/** It was counted when it was made. */
function isRequestObject(value: Value): boolean {
  const found = likely(value);
  return found.kind === "call" && calleeName(found) === "Request";
}

function asMethod(word: string): string | undefined {
  const method = word.toLowerCase().replace(/^del$/, "delete");
  return HTTP_METHODS.has(method) ? method : undefined;
}

function namesPath(argument: Value): boolean {
  return [argument, ...urlsIn(argument)].some((url) => textsOf(url).some(pathIn));
}

function urlsIn(options: Value): Value[] {
  const objects = optionsOf(options).filter((it) => it.kind === "object");
  return objects.flatMap(({ properties }) => properties.get("url") ?? properties.get("path") ?? []);
}

function methodsIn(options: Value | undefined, getsByDefault: boolean): (string | undefined)[] {
  const fallback = getsByDefault ? "get" : undefined;
  if (!options) return [fallback];
  return optionsOf(options).flatMap((it) => {
    if (it.kind === "constant" || it.kind === "function") return [fallback];
    if (it.kind !== "object") return [undefined];
    const method = it.properties.get("method");
    if (!method) return [it.rest ? undefined : fallback];
    return textsOf(method).map((text) => (text === "undefined" ? fallback : asMethod(text)));
  });
}

/** Hono's `client.carts[":id"].$get()`. */
function typedClientRequest(call: Call, method: string): Request[] {
  const [, ...owners] = chainOf(call.callee);
  const end = owners.findIndex((it) => it.kind !== "member" || it.owner.kind === "module");
  const keys = owners.slice(0, end).map((it) => (it.kind === "member" ? (it.key ?? HOLE) : HOLE));
  const segments = keys.reverse().map((key) => (key.startsWith(":") ? HOLE : key));
  return [{ method, segments: segments.filter((key) => key !== "index"), hasUnknownBase: true }];
}
