import { lazyLibrary } from "../../project/lazy.js";
import { positionOf } from "../../verdicts/lines.js";
import { HTTP_METHODS, type Route } from "./route.js";

const yaml = lazyLibrary<typeof import("js-yaml")>("js-yaml");

const DOCUMENT_PATH =
  /(?:open-?api|swagger)[^]*\.(?:json|ya?ml)$|(?:^|[/._-])(?:api|oas)(?:[._-][^/]*)?\.(?:json|ya?ml)$/i;
const VERSION_FIELD = /(?:^|["'])(?:openapi|swagger)["']?\s*:\s*["']?[23]\./m;
const KEY = /(?:^[ \t]*|["'])(\/[^\s"']*|[a-z]+)["']?[ \t]*:(?=[\s{])/gm;

/** Takes a path relative to the root. */
export function mayBeOpenApi(path: string): boolean {
  return DOCUMENT_PATH.test(path);
}

/** The operations of an OpenAPI or Swagger document, and none of any other file. Throws if it cannot be parsed. */
export function readOpenApi(file: string, text: string): Route[] {
  if (!VERSION_FIELD.test(text)) return [];
  const document = fieldsOf(/\.json$/i.test(file) ? JSON.parse(text) : yaml().load(text, { json: true }));
  if (!document.openapi && !document.swagger) return [];
  const source = { text };
  const offsets = operationOffsets(text);
  return Object.entries(fieldsOf(document.paths)).flatMap(([path, item]) => {
    const operations = Object.entries(fieldsOf(item)).filter(([key]) => path.startsWith("/") && HTTP_METHODS.has(key));
    return operations.map(([method, operation]): Route => {
      const { operationId } = fieldsOf(operation);
      return {
        method,
        // A server's URL may add to the path.
        addresses: [{ path, root: document, isOpen: true }],
        file,
        ...positionOf(source, offsets.get(`${method} ${path}`) ?? 0),
        isDocumented: true,
        operationId: typeof operationId === "string" ? operationId : undefined,
      };
    });
  });
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

/** Neither parser keeps positions. An operation stands at the first key of its method after the key of its path. */
function operationOffsets(text: string): Map<string, number> {
  const offsets = new Map<string, number>();
  let path = "";
  for (const { 0: whole, 1: key = "", index } of text.matchAll(KEY)) {
    if (key.startsWith("/")) path = key;
    else if (HTTP_METHODS.has(key) && !offsets.has(`${key} ${path}`)) {
      offsets.set(`${key} ${path}`, index + whole.search(/\S/));
    }
  }
  return offsets;
}
