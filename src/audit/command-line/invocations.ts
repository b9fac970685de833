import { calleeName, likely, moduleOf, receiverOf } from "../../model/reading.js";
import type { FileModel } from "../../model/tests.js";
import type { Call, Value } from "../../model/values.js";
import { callsOf, HOLE, isFromUnknownTable, optionsOf, textsOf } from "../source/texts.js";
import type { Command } from "./declarations.js";

/** A command line. */
export interface Invocation {
  /** Each holds the words that may stand there. */
  readonly places: readonly ReadonlySet<string>[];
  /** Part of it comes from a table that cannot be listed. */
  readonly isOpen?: boolean;
}

const SPAWNER = /^(?:child_process|execa|zx|cross-spawn|tinyexec|nano-spawn|shelljs|node-pty|cli-testing-library)$/;
const MAY_RUN = /^parse(?:Async|Sync)?$|^(?:\$|main|default|yargs)$|run|exec|spawn|invoke|cli|command|program/i;
const OTHER_PROGRAMS = ["git", "docker"];
const SETS_ARGV = /process\.argv\s*=[^=]|process,\s*["']argv["']/;
const DEEPEST = 6;

/** The command lines that a file's tests give to a process, to a parser, or to `process.argv`. */
export function invocationsOf(model: FileModel): Invocation[] {
  // The model keeps no record of an assignment, so a file that sets `process.argv` counts with every list in it.
  const { text } = model.file;
  const lists = SETS_ARGV.test(text) ? (text.match(/\[[^[\]]*\]/g) ?? []) : [];
  return [...callsOf(model).flatMap(invocationsBy), ...lists.map((list) => ({ places: placesIn(list) }))];
}

function invocationsBy(call: Call): Invocation[] {
  const { args, callee } = call;
  if (likely(callee).kind === "double") return [];
  const module = moduleOf(call)?.ref;
  const spawns = SPAWNER.test(module?.id ?? "");
  const takesList = module?.kind !== "builtin" && args.some((arg) => likely(arg).kind === "array");
  if (!spawns && !takesList && !MAY_RUN.test(calleeName(call) ?? "run")) return [];
  const words = args.flatMap((arg) => wordsOf(arg));
  if (OTHER_PROGRAMS.some((program) => words[0]?.has(program))) return [];
  const isSure = spawns || (module?.kind === "subject" && /^parse(?:Async)?$/.test(calleeName(call) ?? ""));
  return [{ places: words, isOpen: isSure && args.some(isFromUnknownTable) }];
}

function wordsOf(from: Value, depth = 0): Set<string>[] {
  if (depth > DEEPEST) return [];
  const lines = optionsOf(from).flatMap((value): Set<string>[][] => {
    const parts = partsOf(value);
    if (parts) return [parts.flatMap((part) => wordsOf(part, depth + 1))];
    return textsOf(value).map(placesIn);
  });
  // The rows of a table are laid over each other, which can only make more commands count as invoked.
  const places: Set<string>[] = [];
  for (const line of lines)
    line.forEach((words, index) => words.forEach((word) => (places[index] ??= new Set()).add(word)));
  return places;
}

/** The items of a list, however it was put together. */
function partsOf(value: Value): readonly Value[] | undefined {
  if (value.kind === "array") return value.items;
  if (value.kind === "operation" && (value.operator === "..." || value.operator === "spread")) return value.operands;
  if (value.kind === "object") return ["args", "argv", "cmd"].flatMap((key) => value.properties.get(key) ?? []);
  if (value.kind !== "call") return undefined;
  const receiver = receiverOf(value);
  return receiver && /^(?:concat|join|split|map|filter|slice)$/.test(calleeName(value) ?? "")
    ? [receiver, ...value.args]
    : undefined;
}

export function placesIn(text: string): Set<string>[] {
  return text.split(/[\s"']+/).flatMap((word) => (word === "" || word === HOLE ? [] : new Set([word])));
}

/** The commands that a line may run. */
export function invokedBy({ places, isOpen }: Invocation, commands: readonly Command[]): readonly Command[] {
  const named = commands.filter((command) => holdsInOrder(places, command));
  if (named.length === 0) return isOpen ? commands : [];
  // `store list` does not run the command `list` as well.
  return named.filter(({ path }) => {
    const [name = ""] = path.at(-1) ?? [];
    const isTaken = named.some((other) => other.path.length > path.length && other.path.at(-1)?.includes(name));
    return !isTaken || places.filter((words) => words.has(name)).length > 1;
  });
}

/** Options and their values may come between a command's names. */
function holdsInOrder(places: Invocation["places"], { path }: Command): boolean {
  let found = 0;
  for (const words of places) if (path[found]?.some((name) => words.has(name))) found++;
  return found === path.length;
}
