import type { SourceFile } from "../../model/project.js";
import { argumentsOf, dottedName, isFunctionNode, methodName, type Node } from "../../model/syntax.js";
import { words } from "../../model/words.js";
import { positionOf } from "../../verdicts/lines.js";
import type { Definitions } from "../source/definitions.js";
import { dependsOn } from "../source/product.js";
import { ancestorsOf, type Located, nodesIn, parentOf, propertyOf } from "../source/tree.js";

export interface Command {
  /** For it and each command above it, outermost first: the name and then the aliases. */
  readonly path: readonly (readonly string[])[];
  /** Absolute. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

const COMMAND_LIBRARIES = words("commander @commander-js/extra-typings yargs yargs/yargs cac");

/** A quick look at the text, so that most files need no parsing. */
export function mayDeclareCommands(text: string): boolean {
  return /\.(?:command|addCommand)\s*[(<]/.test(text);
}

const USUAL_NAME = /^(?:this|y|yargs|argv|cli|parent|\w*(?:[pP]rogram|[cC]ommand|[cC]md)\w*)(?:\.|$)/;
const LONGEST_CHAIN = 200;

interface Declared extends Located {
  /** Empty if it is computed, or if the command runs when none is named. */
  readonly names: readonly string[];
  /** The expression that later calls are chained to. */
  readonly made: Node;
}

/** The commands that commander, yargs or cac is given in these files, apart from those that only group others. */
export function declaredCommands(files: readonly SourceFile[], definitions: Definitions): Command[] {
  const declared = files.flatMap((file) => nodesIn(file.program).flatMap((node) => read({ file, node }, definitions)));
  const byNode = new Map(declared.flatMap((it) => [[it.node, it] as const, [it.made, it] as const]));
  const parents = new Map(declared.map((it) => [it, parentCommand(it, byNode, definitions)]));
  const groups = new Set(parents.values());
  return declared.flatMap((command) => {
    if (groups.has(command) || command.names.length === 0) return [];
    const lineage: Declared[] = [];
    for (let it: Declared | undefined = command; it && !lineage.includes(it); it = parents.get(it)) lineage.unshift(it);
    const { file, node } = command;
    const position = positionOf(file, (argumentsOf(node)[0] ?? node).range[0]);
    return [
      { path: lineage.map(({ names }) => names).filter(({ length }) => length > 0), file: file.path, ...position },
    ];
  });
}

function read(at: Located, definitions: Definitions): Declared[] {
  const { file, node } = at;
  const method = methodName(node);
  const [first, second] = argumentsOf(node);
  if (!first || (method !== "command" && method !== "addCommand") || !isOnProgram(at, definitions)) return [];

  const given = definitions.exportedValueOf({ file, node: first });
  const made = method === "command" ? at : (chainFrom(given, definitions).at(-1) ?? given);
  const isModule = given.node.type === "ObjectExpression" || given.node.type === "Program";
  const field = (key: string): Located[] => {
    const found = given.node.type === "Program" ? definitions.exported(given.file, key) : undefined;
    const value = propertyOf(given.node, key);
    return value ? [{ file: given.file, node: value }] : found && "node" in found ? [found] : [];
  };
  const chained = chainedTo(made);
  const argumentsTo = (name: RegExp): Located[] =>
    chained
      .filter((call) => name.test(methodName(call) ?? ""))
      .flatMap((call) => firstArgument({ ...made, node: call }));
  const usages = isModule
    ? [...field("command"), ...field("aliases")]
    : [...argumentsTo(/^name$/), ...firstArgument(made)];
  // yargs chains every call to the program, where `alias` is about options and takes two arguments.
  const aliases = isModule || givesProgram(node) ? [] : argumentsTo(/^alias(?:es)?$/);
  const names = [...usages, ...aliases].flatMap((it) => definitions.textsOf(it)).map((it) => it?.trim().split(/\s/)[0]);
  const isNamed = (name: string | undefined): name is string => /^[^$*<[!]/.test(name ?? "");
  const isDefault = [second, argumentsOf(node)[2]].some((options) => propertyOf(options, "isDefault"));
  const isReadable = method === "command" || made.node.type === "NewExpression";
  return [{ ...at, made: made.node, names: isReadable && !isDefault && names.every(isNamed) ? names : [] }];
}

function firstArgument({ file, node }: Located): Located[] {
  return argumentsOf(node)
    .slice(0, 1)
    .map((argument) => ({ file, node: argument }));
}

/** commander's `command(usage)` gives the new command. With a description or a module, the call gives its receiver. */
function givesProgram(call: Node): boolean {
  const [first, second] = argumentsOf(call);
  if (methodName(call) === "addCommand") return false;
  return second ? second.type !== "ObjectExpression" : first?.type !== "Literal" && first?.type !== "TemplateLiteral";
}

/** An expression, then each that it is chained to, through variables. */
function chainFrom(start: Located, definitions: Definitions): Located[] {
  const chain = [definitions.nodeOf(start)];
  for (let last = chain[0]; last && chain.length < LONGEST_CHAIN; last = chain.at(-1)) {
    const { file, node } = last;
    if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") break;
    chain.push(definitions.nodeOf({ file, node: node.callee.object }));
  }
  return chain;
}

/** The calls chained after an expression, up to the next command. */
function chainedTo({ file, node }: Located): Node[] {
  const member = parentOf({ file, node });
  const call = member?.type === "MemberExpression" ? parentOf({ file, node: member }) : undefined;
  if (call?.type !== "CallExpression" || call.callee !== member || methodName(call) === "command") return [];
  return [call, ...chainedTo({ file, node: call })];
}

/** Other things have a `command` too, such as a database or an editor. */
function isOnProgram(call: Located, definitions: Definitions): boolean {
  const { file, node } = chainFrom(call, definitions).at(-1) ?? call;
  let source: Node = node;
  while (source.type === "CallExpression" || source.type === "NewExpression") {
    if ("library" in definitions.of({ file, node: source })) break;
    source = source.callee;
  }
  const type = source.type === "Identifier" ? source.typeAnnotation?.typeAnnotation : undefined;
  const origin = definitions.of({ file, node: type?.type === "TSTypeReference" ? type.typeName : source });
  if ("library" in origin) return COMMAND_LIBRARIES.has(origin.library);
  return (
    [node, call.node].some((it) => USUAL_NAME.test(dottedName(it) ?? "")) && dependsOn(file.path, COMMAND_LIBRARIES)
  );
}

function parentCommand(
  command: Declared,
  byNode: ReadonlyMap<Node, Declared>,
  definitions: Definitions,
): Declared | undefined {
  const receivers = chainFrom(command, definitions).slice(1);
  const owner = receivers.find(
    ({ node }) => byNode.has(node) && methodName(node) !== "addCommand" && !givesProgramItself(node),
  );
  if (owner) return byNode.get(owner.node);
  // yargs declares subcommands in their parent's builder.
  const builder = [...ancestorsOf(command)].find(isFunctionNode);
  const isOnParameter = builder?.params.some((param) => param === receivers.at(-1)?.node);
  const outer = builder && isOnParameter ? [...ancestorsOf({ ...command, node: builder })] : [];
  const declaration = outer.find((node) => byNode.has(node));
  return declaration && byNode.get(declaration);
}

function givesProgramItself(node: Node): boolean {
  return node.type === "CallExpression" && givesProgram(node);
}
