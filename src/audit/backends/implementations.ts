import { parse } from "node:path";
import type { SourceFile } from "../../model/project.js";
import { isFunctionNode, type Node } from "../../model/syntax.js";
import { type Definitions, resultsOf } from "../source/definitions.js";
import { ancestorsOf, type Located, nameOf, nodesIn, parentOf } from "../source/tree.js";

/** A class, a factory or an object that says which interfaces it has. */
export interface Implementation extends Located {
  readonly name: string;
  /** The interfaces and base classes that the project defines for it, with those that they extend. */
  readonly contracts: readonly Located[];
}

export function implementationsIn(file: SourceFile, definitions: Definitions): Implementation[] {
  return nodesIn(file.program).flatMap((node) => asImplementation({ file, node }, definitions) ?? []);
}

export function asImplementation(at: Located, definitions: Definitions): Implementation | undefined {
  const types = declaredTypesOf(at, definitions);
  if (types.length === 0) return undefined;
  const isDefault = parentOf(at)?.type === "ExportDefaultDeclaration";
  const name = declaredNameOf(at) ?? (isDefault ? parse(at.file.path).name : undefined);
  if (name === undefined) return undefined;
  const contracts = new Map<Node, Located>();
  const add = ({ file }: Located, node: Node): void => {
    const contract = definitions.exportedValueOf({ file, node });
    if (/Class|TSInterface|TSTypeAlias/.test(contract.node.type)) contracts.set(contract.node, contract);
  };
  for (const type of types) add(at, type);
  for (const contract of contracts.values()) for (const type of supertypesOf(contract.node)) add(contract, type);
  return { ...at, name, contracts: [...contracts.values()] };
}

export function declaredNameOf(at: Located): string | undefined {
  const parent = parentOf(at);
  return (
    nameOf("id" in at.node ? at.node.id : undefined) ??
    (parent?.type === "VariableDeclarator" ? nameOf(parent.id) : undefined)
  );
}

function supertypesOf(node: Node): Node[] {
  if (node.type === "TSInterfaceDeclaration") return node.extends.map(({ expression }) => expression);
  if (node.type !== "ClassDeclaration" && node.type !== "ClassExpression") return [];
  return [...node.implements.map(({ expression }) => expression), ...(node.superClass ? [node.superClass] : [])];
}

function declaredTypesOf(at: Located, definitions: Definitions): Node[] {
  const { node } = at;
  if (node.type === "ClassDeclaration" || node.type === "ClassExpression")
    return node.abstract ? [] : supertypesOf(node);
  if (node.type !== "ObjectExpression" && !(isFunctionNode(node) && node.returnType)) return [];
  const parent = parentOf(at);
  if (!isFunctionNode(node)) {
    const isTopLevel = parent?.type === "VariableDeclarator" && isAtTop({ ...at, node: parent });
    return isTopLevel ? typeNamesIn(parent.id.typeAnnotation?.typeAnnotation) : [];
  }
  // A function that returns some class's instance only chooses a backend.
  const builds = resultsOf(at).some((it) => definitions.nodeOf(it).node.type === "ObjectExpression");
  return builds ? typeNamesIn(node.returnType?.typeAnnotation) : [];
}

function isAtTop(declarator: Located): boolean {
  return ![...ancestorsOf(declarator)].some(isFunctionNode);
}

function typeNamesIn(type: Node | undefined): Node[] {
  if (type?.type === "TSIntersectionType") return type.types.flatMap(typeNamesIn);
  if (type?.type !== "TSTypeReference") return [];
  return nameOf(type.typeName) === "Promise" ? typeNamesIn(type.typeArguments?.params[0]) : [type.typeName];
}
