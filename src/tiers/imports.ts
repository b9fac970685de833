import type { ModuleRef, Project, SourceFile } from "../model/project.js";
import { methodName, type Node } from "../model/syntax.js";

export interface RuntimeImport {
  readonly ref: ModuleRef;
  /** The specifier's string. */
  readonly node: Node;
  readonly specifier: string;
  /** The members that the file uses; missing where it takes the module as a whole. */
  readonly members: readonly string[] | undefined;
}

const TYPE_KEYS = new Set([
  "typeAnnotation",
  "typeArguments",
  "typeParameters",
  "returnType",
  "superTypeArguments",
  "implements",
  "parent",
  "loc",
  "range",
  "tokens",
  "comments",
]);
const TYPE_NODES = /^(ImportDeclaration|TSTypeAliasDeclaration|TSInterfaceDeclaration|TSDeclareFunction)$/;

/** Visits every node that is left once types are erased, with its parent. */
function walkValues(program: Node, visit: (node: Node, parent: Node) => void): void {
  const queue = [program];
  for (let parent = queue.pop(); parent; parent = queue.pop()) {
    for (const key of Object.keys(parent)) {
      if (TYPE_KEYS.has(key)) continue;
      for (const child of [(parent as unknown as Record<string, unknown>)[key]].flat() as (Node | null)[]) {
        if (typeof child?.type !== "string" || TYPE_NODES.test(child.type)) continue;
        if ("exportKind" in child && child.exportKind === "type") continue;
        visit(child, parent);
        queue.push(child);
      }
    }
  }
}

/** What a file imports, requires or re-exports, other than types. An import that only types use is one of those. */
export function runtimeImportsOf(file: SourceFile, project: Project): RuntimeImport[] {
  const imports: RuntimeImport[] = [];
  const add = (node: Node | null | undefined, members?: readonly string[]): void => {
    if (node?.type !== "Literal" || typeof node.value !== "string") return;
    imports.push({ ref: project.resolve(node.value, file.path), node, specifier: node.value, members });
  };
  /** For each name that is used, the members read from it; `undefined` stands for a use of the whole. */
  const uses = new Map<string, Set<string | undefined>>();
  walkValues(file.program, (node, parent) => {
    if (node.type === "Identifier" || node.type === "JSXIdentifier") {
      const isMember = parent.type === "MemberExpression" && !parent.computed;
      if (isMember && parent.property === node) return;
      uses.set(node.name, (uses.get(node.name) ?? new Set()).add(isMember ? parent.property.name : undefined));
    } else if (node.type === "ImportExpression" && !/^(mock|doMock)$/.test(methodName(parent) ?? "")) {
      add(node.source);
    } else if (node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "require") {
      const pattern =
        parent.type === "VariableDeclarator" && parent.id.type === "ObjectPattern" ? parent.id : undefined;
      add(
        node.arguments[0],
        pattern?.properties.map((each) =>
          each.type === "Property" && each.key.type === "Identifier" ? each.key.name : "",
        ),
      );
    } else if (node.type === "TSExternalModuleReference") {
      add(node.expression);
    } else if (node.type === "ExportAllDeclaration" || node.type === "ExportNamedDeclaration") {
      const onlyTypes =
        node.type === "ExportNamedDeclaration" && node.specifiers.every(({ exportKind }) => exportKind === "type");
      if (node.exportKind !== "type" && !onlyTypes) add(node.source);
    }
  });

  for (const statement of file.program.body) {
    if (statement.type !== "ImportDeclaration" || statement.importKind === "type") continue;
    const members = statement.specifiers.flatMap((each) => {
      const used = [...(uses.get(each.local.name) ?? [])];
      if (each.type !== "ImportSpecifier") return used;
      return used.length > 0 && each.importKind !== "type"
        ? [each.imported.type === "Identifier" ? each.imported.name : each.imported.value]
        : [];
    });
    const named = members.filter((member) => member !== undefined);
    if (statement.specifiers.length === 0 || named.length < members.length) add(statement.source);
    else if (named.length > 0) add(statement.source, named);
  }
  return imports.sort((a, b) => a.node.range[0] - b.node.range[0]);
}
