import type { TSESTree } from "@typescript-eslint/utils";
import type { Scope } from "../model/interpreter/scope.js";
import { Origin } from "../model/origins.js";
import { contains, type Node } from "../model/syntax.js";
import type { FileModel, Site } from "../model/tests.js";
import { constant, objectValue, opaque, operation, type Value } from "../model/values.js";

const UNKNOWN = opaque(Origin.unknown);

const tablesByModel = new WeakMap<FileModel, ReadonlyMap<Value, readonly Value[]>>();

/** The rows of an `each` table that is written as a template. The model keeps none of its cells. */
export function templateRowsOf(model: FileModel, table: Value): readonly Value[] | undefined {
  let tables = tablesByModel.get(model);
  if (!tables) {
    const entries = [...model.suites, ...model.tests].flatMap(({ table, sites: [site] }) => {
      const rows = table && site && rowsAt(site);
      return rows ? [[table, rows] as const] : [];
    });
    tablesByModel.set(model, (tables = new Map(entries)));
  }
  return tables.get(table);
}

function rowsAt({ node, args }: Site): Value[] | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "TaggedTemplateExpression") return undefined;
  const { quasis, expressions } = node.callee.quasi;
  const headings = (quasis[0]?.value.raw ?? "").split("|").map((heading) => heading.trim());
  // A body that is written at the call sees the same names as the cells do.
  const body = args.find((arg) => arg.kind === "function" && contains(node, arg.node));
  const scope = body?.kind === "function" ? body.scope : undefined;
  return Array.from({ length: Math.floor(expressions.length / headings.length) }, (_, index) => {
    const row = objectValue(undefined);
    for (const [column, heading] of headings.entries()) {
      row.properties.set(heading, cellOf(expressions[index * headings.length + column] as Node, scope));
    }
    return row;
  });
}

function cellOf(node: Node, scope: Scope | undefined): Value {
  switch (node.type) {
    case "Literal":
      return constant(node.value);
    case "TemplateLiteral":
      return operation("template", partsOf(node, scope));
    case "Identifier": {
      const binding = scope?.find(node.name);
      const { module, name } = binding?.imported ?? {};
      if (module) return name === undefined ? module : memberOf(module, name);
      return (!binding?.reassignable && binding?.value) || UNKNOWN;
    }
    case "MemberExpression":
      return !node.computed && node.property.type === "Identifier"
        ? memberOf(cellOf(node.object, scope), node.property.name)
        : UNKNOWN;
    default:
      return UNKNOWN;
  }
}

function partsOf({ quasis, expressions }: TSESTree.TemplateLiteral, scope: Scope | undefined): Value[] {
  return quasis.flatMap(({ value }, index) => {
    const next = expressions[index];
    return [constant(value.cooked), ...(next ? [cellOf(next, scope)] : [])];
  });
}

function memberOf(owner: Value, key: string): Value {
  return { kind: "member", origins: owner.origins, owner, key, path: undefined, tick: 0 };
}
