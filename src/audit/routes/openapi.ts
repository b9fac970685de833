import { basename } from "node:path";
import { readText, statsOf } from "../../project/files.js";
import { lazyLibrary } from "../../project/lazy.js";
import { positionOf } from "../../verdicts/lines.js";
import { asFixture } from "../fixtures/folder.js";
import { loadText, type ProjectFile } from "../project-index.js";
import { HTTP_METHODS, type Route } from "./route.js";

const yaml = lazyLibrary<typeof import("js-yaml")>("js-yaml");

const OWN_FOLDER = /[\\/](?:spec|contracts?)[\\/][^\\/]+$/i;
const VERSION_FIELD = /(?:^|["'])(?:openapi|swagger)["']?\s*:\s*["']?[23]\./m;
const KEY = /(?:^[ \t]*|["'])(\/[^\s"']*|[a-z]+)["']?[ \t]*:(?=[\s{])/gm;

/** The text of a file that may describe the project's own service. One among the tests' data is somebody else's. */
export function openApiTextOf(file: ProjectFile): string | undefined {
  const { path, strategy } = file;
  if (!/\.(?:json|ya?ml)$/i.test(path) || asFixture(file)) return undefined;
  if (strategy.isSupport(path) && !OWN_FOLDER.test(path)) return undefined;
  // A generated document may be past the usual limit on a file's size.
  const loaded =
    /open-?api|swagger/i.test(basename(path)) && statsOf(path)?.isFile() ? { value: readText(path) } : loadText(path);
  return "value" in loaded && VERSION_FIELD.test(loaded.value) ? loaded.value : undefined;
}

/** The operations of an OpenAPI or Swagger document, and none of any other file. Throws if it cannot be parsed. */
export function readOpenApi(file: string, text: string): Route[] {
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
