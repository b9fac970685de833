import { realpathSync } from "node:fs";
import { parseArgs } from "node:util";
import { statsOf } from "../project/files.js";
import { nearest } from "../text/nearest.js";

/** The default export of a file in commands/. */
export interface Command {
  readonly help: string;
  /** Gives the exit code. */
  run(args: readonly string[]): Promise<number>;
}

/** Why a command cannot run, in words for its user. It ends in exit code 2. */
export class CommandError extends Error {}

/** A `repeated` flag may be given several times. A `list` flag also takes the words after it, up to a folder. */
type FlagKind = "switch" | "value" | "repeated" | "list";

type FlagValues<Flags> = {
  [Name in keyof Flags]: Flags[Name] extends "switch"
    ? boolean
    : Flags[Name] extends "value"
      ? string | undefined
      : string[];
};

/** Reads a command's flags, and the one path that it takes. */
export function readArguments<const Flags extends Record<string, FlagKind>>(
  args: readonly string[],
  kinds: Flags,
): { flags: FlagValues<Flags>; path: string | undefined } {
  const known = new Map(Object.entries(kinds));
  const options = Object.fromEntries(
    [...known].map(([name, kind]) => [name, { type: kind === "switch" ? "boolean" : "string" } as const]),
  );
  const given = new Map<string, string[]>([...known.keys()].map((name) => [name, []]));
  const paths: string[] = [];
  let openList: string[] | undefined;
  for (const token of parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option") {
      const [kind, values] = [known.get(token.name), given.get(token.name)];
      const flag = token.rawName;
      if (!values) {
        const flags = [...known.keys(), "help"].map((name) => `--${name}`);
        throw new CommandError(`There is no option ${flag}. ${didYouMean(flag, flags)}`);
      }
      const lacksValue = !token.value || (!token.inlineValue && token.value.startsWith("--"));
      if (kind === "switch" && token.value !== undefined) throw new CommandError(`${flag} takes no value.`);
      if (kind !== "switch" && lacksValue) throw new CommandError(`${flag} needs a value. See --help.`);
      values.push(token.value ?? "");
      openList = kind === "list" ? values : undefined;
    } else if (token.kind === "positional") {
      (openList && !statsOf(token.value)?.isDirectory() ? openList : paths).push(token.value);
    } else {
      openList = undefined;
    }
  }
  if (paths.length > 1) throw new CommandError(`Give one path, not ${paths.length}: ${paths.join(", ")}.`);
  const flags = [...given].map(([name, values]) => {
    const kind = known.get(name);
    return [name, kind === "switch" ? values.length > 0 : kind === "value" ? values.at(-1) : values];
  });
  return { flags: Object.fromEntries(flags) as FlagValues<Flags>, path: paths[0] };
}

export function didYouMean(word: string, choices: readonly string[]): string {
  const guess = nearest(word, choices);
  return guess === undefined ? `Choose from: ${choices.join(", ")}.` : `Did you mean "${guess}"?`;
}

/** `what` is the kind of thing that is chosen, such as "format". */
export function oneOf<Choice extends string>(word: string, choices: readonly Choice[], what: string): Choice {
  const choice = choices.find((each) => each === word);
  if (choice === undefined) throw new CommandError(`There is no ${what} "${word}". ${didYouMean(word, choices)}`);
  return choice;
}

/** The absolute path of a command's folder, with links resolved as imports resolve them. */
export function folderAt(path = "."): string {
  const stats = statsOf(path);
  if (!stats) throw new CommandError(`The folder ${path} does not exist.`);
  if (!stats.isDirectory()) throw new CommandError(`${path} is not a folder.`);
  return realpathSync.native(path);
}
