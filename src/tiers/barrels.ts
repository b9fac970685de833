import type { TSESTree } from "@typescript-eslint/utils";
import type { ModuleRef, Project } from "../model/project.js";

const RE_EXPORT = /\bexport\s*(?:\*(?:\s*as\s+\w+)?|\{[^}]*\})\s*from\b/;
const MOST_FILES = 256;

export function isBarrel(project: Project, { kind, id }: ModuleRef): boolean {
  return kind === "subject" && RE_EXPORT.test(project.textOf(id));
}

/** A module, then those that it passes the export `name` on from, down to the one that defines it. */
export function modulesBehind(project: Project, ref: ModuleRef, name: string): ModuleRef[] {
  return (isBarrel(project, ref) && follow(project, ref, name, new Set())) || [ref];
}

function follow(project: Project, ref: ModuleRef, name: string, seen: Set<string>): ModuleRef[] | undefined {
  if (ref.kind !== "subject" || seen.has(ref.id) || seen.size >= MOST_FILES) return undefined;
  seen.add(ref.id);
  if (!isBarrel(project, ref) && !project.textOf(ref.id).includes(name)) return undefined;
  const stars: ModuleRef[] = [];
  for (const statement of project.read(ref.id)?.program.body ?? []) {
    if (statement.type !== "ExportAllDeclaration" && statement.type !== "ExportNamedDeclaration") continue;
    const from = statement.source && project.resolve(statement.source.value, ref.id);
    if (statement.type === "ExportAllDeclaration") {
      if (from && !statement.exported) stars.push(from);
      else if (from && statement.exported?.name === name) return [ref, from];
      continue;
    }
    if (declares(statement, name)) return [ref];
    const passed = statement.specifiers.find(({ exported }) => nameOf(exported) === name);
    if (passed) return from ? [ref, ...(follow(project, from, nameOf(passed.local), seen) ?? [from])] : [ref];
  }
  for (const star of stars) {
    const rest = follow(project, star, name, seen);
    if (rest) return [ref, ...rest];
  }
  return undefined;
}

function declares({ declaration }: TSESTree.ExportNamedDeclaration, name: string): boolean {
  const declared = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
  return declared.some((each) => each?.id?.type === "Identifier" && each.id.name === name);
}

function nameOf(node: TSESTree.Identifier | TSESTree.StringLiteral): string {
  return node.type === "Identifier" ? node.name : node.value;
}
