import { likelyText, walk } from "../model/reading.js";
import type { Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Check } from "../model/trace.js";
import { ownNode } from "../verdicts/checks.js";
import { claimsOf, isEquality } from "../verdicts/claims.js";
import { firstOfEach } from "./trail.js";

export interface ExactSql {
  readonly node: Node;
  readonly check: Check;
  readonly statement: string;
  /** The verb and table, which a rewrite of the rest would keep. */
  readonly fragment: string;
}

const TABLE = '[\\w."`[\\]]+';
const SHAPES = [
  `(?:WITH\\b[^]*?)?SELECT\\s[^]*?\\b(FROM\\s+${TABLE})`,
  `(INSERT(?: OR \\w+)?\\s+INTO\\s+${TABLE})[^]*\\b(?:VALUES|SELECT)\\b`,
  `(UPDATE\\s+${TABLE})\\s+SET\\s`,
  `(DELETE\\s+FROM\\s+${TABLE})`,
  `((?:CREATE|ALTER|DROP)\\s+TABLE)\\s`,
].join("|");
// One letter case throughout, so that "Select a room from the list" is not taken for SQL.
const STATEMENTS = [SHAPES, SHAPES.toLowerCase()].map((shapes) => new RegExp(`^\\s*(?:${shapes})`));

export function exactSqlOf(model: FileModel): ExactSql[] {
  const found: ExactSql[] = [];
  for (const check of model.traces.flatMap(({ checks }) => checks)) {
    const node = ownNode(check);
    const isCall = check.predicate === "called" && !check.negated;
    const expected = isCall
      ? check.args
      : claimsOf(check).flatMap((claim) =>
          !claim.negated && (isEquality(claim) || claim.predicate === "subset") ? (claim.expected ?? []) : [],
        );
    for (const value of expected) {
      walk(value, (part) => {
        const statement = likelyText(part) ?? "";
        const fragment = STATEMENTS.map((shape) => shape.exec(statement)?.slice(1).find(Boolean)).find(Boolean);
        if (node && fragment) found.push({ node, check, statement, fragment });
        return (
          part.kind === "array" ||
          part.kind === "object" ||
          (part.kind === "operation" && /^expect\.(object|array)/.test(part.operator))
        );
      });
    }
  }
  return firstOfEach(found, ({ node }) => node);
}
