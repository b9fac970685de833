import { words } from "../../model/words.js";

export const HTTP_METHODS = words("get post put patch delete head options");

/** One way to reach a route. */
export interface Address {
  readonly path: string;
  /** The application, router or document that the path starts from. */
  readonly root: object;
  /** More may come before the path, since it is not known where the root is mounted. */
  readonly isOpen: boolean;
}

export interface Route {
  /** In lower case. Missing for a route that takes any. */
  readonly method: string | undefined;
  /** The fullest first. */
  readonly addresses: readonly Address[];
  /** Absolute. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** It comes from OpenAPI, not from code. */
  readonly isDocumented?: boolean;
  /** OpenAPI's name for it, which a generated client gives to a method. */
  readonly operationId?: string;
}

export function joinPaths(...paths: readonly string[]): string {
  return `/${paths.flatMap(segmentsOf).join("/")}`;
}

export function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}
