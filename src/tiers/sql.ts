import { FROM_SUBJECT, Origin } from "../model/origins.js";
import { likelyText, walk } from "../model/reading.js";
import { methodName, type Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Check, Trace } from "../model/trace.js";
import type { Value } from "../model/values.js";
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
  `(UPDATE\\s+${TABLE})(?:\\s+\\w+){0,2}?\\s+SET\\s[^]*=`,
  `(DELETE\\s+FROM\\s+${TABLE})`,
  `((?:CREATE|ALTER|DROP|TRUNCATE)\\s+(?:TABLE|(?:UNIQUE )?INDEX))\\s`,
].join("|");
// One letter case throughout, so that "Select a room from the list" is not taken for SQL.
const STATEMENTS = [SHAPES, SHAPES.toLowerCase()].map((shapes) => new RegExp(`^\\s*"?\\s*(?:${shapes})`));
const PROSE = /\b(?:the|your)\s|^select an? (?!from\b)/;

export function exactSqlOf(model: FileModel): ExactSql[] {
  const found: ExactSql[] = [];
  for (const trace of model.traces) {
    for (const check of trace.checks) {
      const node = ownNode(check);
      for (const value of comparedWholeIn(check)) {
        walk(value, (part) => {
          const statement = likelyText(part) ?? "";
          const fragment = fragmentOf(statement);
          if (node && fragment && !wasGivenToSubject(trace, part)) found.push({ node, check, statement, fragment });
          return keepsItsParts(part);
        });
      }
    }
  }
  return firstOfEach(found, ({ node }) => node);
}

function comparedWholeIn(check: Check): readonly Value[] {
  if (check.predicate === "snapshot") return check.args;
  if (methodName(check.node) === "toHaveProperty") return check.negated ? [] : check.args.slice(1);
  // sinon's `calledWithMatch` looks for a fragment.
  if (check.predicate === "called") return check.negated || methodName(check.node)?.endsWith("Match") ? [] : check.args;
  return claimsOf(check).flatMap((claim) =>
    !claim.negated && (isEquality(claim) || claim.predicate === "subset") ? (claim.expected ?? []) : [],
  );
}

function fragmentOf(statement: string): string | undefined {
  const fragment = STATEMENTS.map((shape) => shape.exec(statement)?.slice(1).find(Boolean)).find(Boolean);
  // An inline snapshot has quotes round it.
  const bare = statement.trimStart().startsWith('"') ? fragment?.replace(/"$/, "") : fragment;
  return bare && /^[a-z]/.test(bare) && PROSE.test(statement) ? undefined : bare;
}

/** Literals, and built-in calls such as those that even out spaces. */
function keepsItsParts(value: Value): boolean {
  if (value.kind === "operation") return /^expect\.(object|array)/.test(value.operator);
  if (value.kind === "call" || value.kind === "member") return !(value.origins & ~(Origin.computed | Origin.code));
  return value.kind === "array" || value.kind === "object" || value.kind === "either";
}

/** A statement that the test supplied is a parameter, which the subject only passes on. */
function wasGivenToSubject({ calls }: Trace, statement: Value): boolean {
  return calls.some(
    ({ callee, args }) =>
      callee.origins & FROM_SUBJECT && args.some((arg) => likelyText(arg) === likelyText(statement)),
  );
}
