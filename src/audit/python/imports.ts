import type { Statement } from "./statements.js";
import { splitAt, textOf } from "./tokens.js";

export interface Import {
  /** The dotted name of what is imported. A relative one starts with its dots. */
  readonly path: string;
  /** The name that it binds, or `*`. */
  readonly alias: string;
  /** The dotted name that the alias stands for: `import a.b` binds only `a`. */
  readonly bound: string;
}

export function importsOf({ keyword, tokens }: Statement): Import[] {
  if (keyword !== "import" && keyword !== "from") return [];
  const split = tokens.findIndex(({ text }) => text === "import");
  const module = textOf(tokens.slice(1, Math.max(1, split)));
  const prefix = module === "" || module.endsWith(".") ? module : `${module}.`;

  return splitAt(tokens[split + 1]?.children ?? tokens.slice(split + 1), ",").map((clause) => {
    const [name = [], renamed] = splitAt(clause, "as");
    const path = prefix + textOf(name);
    const alias = textOf(renamed ?? name.slice(0, 1));
    return { path, alias, bound: renamed || module ? path : alias };
  });
}
