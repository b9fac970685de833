import { Origin } from "../model/origins.js";
import { calleeName, calleePath, likely, LONGEST_CHAIN, moduleOf, receiverOf, walk } from "../model/reading.js";
import type { FileModel } from "../model/tests.js";
import { constant, UNDEFINED, type Call, type Operation, type Value } from "../model/values.js";
import { keepsRow, sourceOfRows } from "./filters.js";
import { templateRowsOf } from "./template-tables.js";

/** Stands in a text for a part that is not known. */
export const GAP = "\0";

/** A value as far as it is known: a constant, a literal, or a list whose missing items are not known. */
export type Known = Value | Items;
type Items = readonly (Known | undefined)[];

interface Choice {
  readonly table: Known;
  readonly rows: Items;
  index: number;
}

const MOST_CASES = 10_000;
const MOST_STEPS = 100_000;
const LONGEST_TEXT = 10_000;

const TEXT_METHODS = new Set(["toLowerCase", "toUpperCase", "trim", "toString"]);

const grownLists = new WeakMap<FileModel, ReadonlySet<Value | undefined>>();
const definitions = new WeakMap<Value, Value | undefined>();

/** Calls `read` once for each row of the constant tables that it meets, so that one row's fields stay together. */
export function casesOf<Result>(model: FileModel, read: (reader: Reader) => Result): Result[] {
  const choices: Choice[] = [];
  const results: Result[] = [];
  const withoutRows = (): Result => read(new Reader(model, undefined));
  let count = 0;
  let hasGuessed = false;
  do {
    if (count++ === MOST_CASES) return [withoutRows()];
    const reader = new Reader(model, choices);
    const result = read(reader);
    if (!reader.isFilteredOut) results.push(result);
    hasGuessed ||= reader.isGuess;
    for (let last = choices.at(-1); last && ++last.index === last.rows.length; last = choices.at(-1)) choices.pop();
  } while (choices.length > 0);
  // What holds for any row is no guess.
  return hasGuessed || results.length === 0 ? [withoutRows(), ...results] : results;
}

/** Whether a value surely has no text before the tests run, as opposed to one that was merely not worked out. */
export function comesAtRunTime(value: Known | undefined): boolean {
  if (!value || isList(value) || value.origins & Origin.unknown) return false;
  let found = (value.origins & (Origin.environment | Origin.clock | Origin.outcome)) !== 0;
  walk(value, (part) => {
    found ||=
      part.kind === "call" && (moduleOf(part)?.ref.kind === "builtin" || /random/i.test(calleeName(part) ?? ""));
    return !found;
  });
  return found;
}

/** The computed lists that were added to, which the model follows only for array literals. */
function grownListsOf(model: FileModel): ReadonlySet<Value | undefined> {
  let lists = grownLists.get(model);
  if (!lists) {
    const calls = model.traces[0]?.calls.filter((call) => /^(?:push|unshift|splice)$/.test(calleeName(call) ?? ""));
    grownLists.set(model, (lists = new Set(calls?.map(receiverOf))));
  }
  return lists;
}

export function isList(known: Known): known is Items {
  return Array.isArray(known);
}

/** Reads values for one row of each table. It opens product files for their constants. */
export class Reader {
  /** A `filter` drops one of its rows. */
  isFilteredOut = false;
  /** A `filter` may drop one of its rows, so what was read is no ground for a report. */
  isGuess = false;
  /** The rows of the `map` calls that are being listed. */
  readonly #mapped = new Map<Known, Known | undefined>();
  #steps = 0;
  #depth = 0;

  constructor(
    private readonly model: FileModel,
    private readonly choices: Choice[] | undefined,
  ) {}

  text(value: Known | undefined): string {
    const known = this.resolve(value);
    // A missing field means that the row does not reach this code.
    return known && !isList(known) && known.kind === "constant" && known.value != null ? String(known.value) : GAP;
  }

  /** Whether there is surely no such value. */
  lacks(value: Known | undefined): boolean {
    const known = this.resolve(value);
    return known !== undefined && !isList(known) && known.kind === "constant" && known.value == null;
  }

  /** Nothing if it is not known; a constant `undefined` if it is not there. */
  property(value: Known | undefined, key: string): Known | undefined {
    const owner = this.resolve(value);
    if (!owner) return undefined;
    if (isList(owner)) {
      const index = /^\d+$/.test(key) ? Number(key) : undefined;
      if (index === undefined || owner.slice(0, index + 1).includes(undefined)) return undefined;
      return owner[index] ?? UNDEFINED;
    }
    if (owner.kind !== "object") return this.lacks(owner) ? UNDEFINED : undefined;
    const own = owner.properties.get(key);
    if (own || owner.rest) return own ?? this.property(owner.rest, key);
    return this.keys(owner) && UNDEFINED;
  }

  /** An object's keys, if all are known. */
  keys(value: Known | undefined): string[] | undefined {
    const owner = this.resolve(value);
    if (!owner || isList(owner) || owner.kind !== "object") return undefined;
    const own = [...owner.properties.keys()];
    const rest = owner.rest ? this.keys(owner.rest) : [];
    return rest && !own.some((key) => key.startsWith("\0")) ? [...new Set([...rest, ...own])] : undefined;
  }

  /** A list's items, or the value alone. */
  items(value: Known | undefined): Items {
    const known = this.resolve(value);
    if (known && isList(known)) return known;
    return known && this.lacks(known) ? [] : [known];
  }

  /** This case's row of a table. */
  row(value: Value): Known | undefined {
    const table = likely(value);
    if (this.#mapped.has(table)) return this.#mapped.get(table);
    if (table.kind === "call" && calleeName(table) === "map") return table.yields;
    const source = table.kind === "call" ? sourceOfRows(table) : undefined;
    if (source) return this.#picked(table as Call, this.row(source));
    let choice = this.choices?.find((each) => each.table === table);
    if (!choice) {
      const rows = this.resolve(table);
      if (!this.choices || !rows || !isList(rows) || rows.length === 0) return undefined;
      this.choices.push((choice = { table, rows, index: 0 }));
    }
    return choice.rows[choice.index];
  }

  #picked(call: Call, row: Known | undefined): Known | undefined {
    const isKept = !row || calleeName(call) !== "filter" || keepsRow(this, call, row);
    this.isFilteredOut ||= isKept === false;
    this.isGuess ||= isKept === undefined;
    return row;
  }

  resolve(value: Known | undefined): Known | undefined {
    if (!value || isList(value)) return value;
    if (this.#depth >= LONGEST_CHAIN || ++this.#steps > MOST_STEPS) return undefined;
    this.#depth++;
    const known = this.#resolve(likely(value));
    this.#depth--;
    return known && isList(known) && grownListsOf(this.model).has(likely(value)) ? [...known, undefined] : known;
  }

  #resolve(value: Value): Known | undefined {
    switch (value.kind) {
      case "constant":
      case "object":
      case "module":
        return value;
      case "array": {
        const sure = value.writtenIn ? [...value.items.slice(0, value.sureLength), undefined] : value.items;
        return this.#spread(sure);
      }
      case "opaque":
        return templateRowsOf(this.model, value);
      case "element":
        return this.resolve(this.row(value.of));
      case "member":
        if (value.key === undefined) return undefined;
        if (likely(value.owner).kind === "module") return this.#defined(value);
        return this.resolve(this.property(value.owner, value.key));
      case "operation":
        return this.#operate(value);
      case "call":
        return this.#callStatic(value) ?? this.#callMethod(value) ?? this.#defined(value);
      default:
        return undefined;
    }
  }

  #defined(value: Value): Known | undefined {
    if (moduleOf(value)?.ref.kind !== "subject") return undefined;
    if (!definitions.has(value)) definitions.set(value, this.model.inspect(value));
    return this.resolve(definitions.get(value));
  }

  #spread(items: readonly (Value | undefined)[]): Items {
    const all = items.flatMap((item): Items =>
      item?.kind === "operation" && item.operator === "..." ? this.items(item.operands[0]) : [item],
    );
    return all.length > MOST_CASES ? [undefined] : all;
  }

  #joined(parts: Items, separator = ""): Known | undefined {
    const text = parts.map((part) => this.text(part)).join(separator);
    return text.length > LONGEST_TEXT ? undefined : constant(text);
  }

  #operate({ operator, operands }: Operation): Known | undefined {
    const [left, right] = operands;
    switch (operator) {
      case "template":
        return this.#joined(operands);
      case "+": {
        const parts = operands.map((operand) => this.resolve(operand));
        const isText = (part: Known | undefined): boolean =>
          part !== undefined && !isList(part) && part.kind === "constant" && typeof part.value === "string";
        return parts.some(isText) ? this.#joined(parts) : undefined;
      }
      case "??":
      case "||":
        return this.resolve(this.lacks(left) || (operator === "||" && this.text(left) === "") ? right : left);
      case "spread":
        return left?.kind === "operation" && left.operator === "..." ? this.#spread(operands) : undefined;
      case "keys":
        return this.keys(left)?.map((key) => constant(key));
      default:
        return undefined;
    }
  }

  #callStatic(call: Call): Known | undefined {
    const [argument] = call.args;
    switch (calleePath(call)) {
      case "String":
        return constant(this.text(argument));
      case "Object.keys":
        return this.keys(argument)?.map((key) => constant(key));
      case "Object.values":
        return this.keys(argument)?.map((key) => this.property(argument, key));
      case "Object.entries":
        return this.keys(argument)?.map((key) => [constant(key), this.property(argument, key)]);
      default:
        return undefined;
    }
  }

  #callMethod(call: Call): Known | undefined {
    const name = calleeName(call) ?? "";
    const receiver = receiverOf(call);
    const owner = this.resolve(receiver);
    if (!receiver || !owner) return undefined;
    if (!isList(owner)) {
      return owner.kind === "constant" && TEXT_METHODS.has(name)
        ? constant(this.text(owner)[name as "trim"]())
        : undefined;
    }
    if (name === "join") return this.#joined(owner, call.args[0] ? this.text(call.args[0]) : ",");
    if (name === "concat") return [...owner, ...call.args.flatMap((argument) => this.items(argument))];
    if (name === "flat") return owner.flatMap((item) => this.items(item));
    if (name === "slice" && !owner.includes(undefined)) {
      const bounds = call.args.map((argument) => Number(this.text(argument)));
      return bounds.some(Number.isNaN) ? undefined : owner.slice(...bounds);
    }
    if (name !== "map" && name !== "flatMap" && name !== "filter") return undefined;
    const results = owner.flatMap((row): Items => {
      this.#mapped.set(receiver, row);
      if (name === "filter") {
        const isKept = keepsRow(this, call, row);
        return isKept === false ? [] : [isKept && row];
      }
      const result = this.#settled(call.yields);
      return name === "map" ? [result] : this.items(result);
    });
    this.#mapped.delete(receiver);
    return results;
  }

  /** Resolved all the way down, so that it no longer depends on the current row. An object would. */
  #settled(value: Known | undefined, depth = 0): Known | undefined {
    const known = depth < LONGEST_CHAIN ? this.resolve(value) : undefined;
    if (known && isList(known)) return known.map((item) => this.#settled(item, depth + 1));
    return known?.kind === "constant" ? known : undefined;
  }
}
