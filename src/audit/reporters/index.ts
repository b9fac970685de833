import type { Audit } from "../audit.js";
import type { Report } from "../report.js";
import type { Depth } from "../summaries/summary.js";

/** The default export of a file in reporters/. */
export interface Reporter {
  /** How much it must know of every test file. The default is `markers`. */
  readonly needs?: Depth;
  render(report: Report, context: { readonly audit: Audit; readonly colour: boolean }): string;
}

export const REPORTERS = {
  pretty: () => import("./pretty.js"),
  json: () => import("./json.js"),
  github: () => import("./github.js"),
  sarif: () => import("./sarif.js"),
  markdown: () => import("./markdown.js"),
  html: () => import("./html.js"),
} satisfies Record<string, () => Promise<{ default: Reporter }>>;

export const FORMATS = Object.keys(REPORTERS) as (keyof typeof REPORTERS)[];
