import type { Machine } from "./interpreter/machine.js";
import type { Binding, Scope } from "./interpreter/scope.js";
import { Origin } from "./origins.js";
import type { ModuleRef } from "./project.js";
import type { CallNode, ClassNode, FunctionNode, Node } from "./syntax.js";
import type { Frame, Region, Step, Trace } from "./trace.js";

/** What the analysis knows of a run-time value. Two references to one `Value` are one run-time value. */
export type Value =
  | Constant
  | ObjectValue
  | ArrayValue
  | FunctionValue
  | ClassValue
  | ModuleValue
  | Member
  | Call
  | Operation
  | Element
  | Either
  | PromiseValue
  | Double
  | Native
  | Opaque;

interface Kind<Name extends string> {
  readonly kind: Name;
  origins: number;
}

export interface Constant extends Kind<"constant"> {
  readonly value: string | number | boolean | bigint | RegExp | null | undefined;
}

interface Literal {
  /** False once something that the analysis does not follow may have changed it. */
  settled: boolean;
  /** The run in which its functions were last handed to outside code. */
  escapedIn: Trace | undefined;
  readonly bornIn: Region | undefined;
  readonly madeBy: Frame | undefined;
  /** The uncertain regions that changed it. */
  writtenIn: Region[] | undefined;
}

export interface ObjectValue extends Kind<"object">, Literal {
  readonly properties: Map<string, Value>;
  /** An opaque value that supplies the remaining properties: a spread, or a base class. */
  rest: Value | undefined;
  instanceOf: ClassValue | undefined;
}

export interface ArrayValue extends Kind<"array">, Literal {
  readonly items: Value[];
  /** How many items it surely began with or was given. */
  sureLength: number;
}

export interface FunctionValue extends Kind<"function"> {
  readonly node: FunctionNode;
  readonly scope: Scope;
  readonly role: "plain" | "getter";
  /** The class of a method, for `super`. */
  readonly home: ClassValue | undefined;
  escapedIn: Trace | undefined;
  /** Where the file calls it from; `many` for more than one place. */
  calledFrom: Node | "many" | undefined;
  properties: Map<string, Value> | undefined;
  /** What it last gave the outside code that it was handed to. */
  returned: Value | undefined;
}

export interface ClassValue extends Kind<"class"> {
  readonly node: ClassNode;
  readonly scope: Scope;
  readonly parent: Value | undefined;
  readonly methods: Map<string, FunctionValue>;
  readonly statics: ObjectValue;
  /** The instance that the outside code it was handed to would make. */
  returned?: Value;
  escapedIn: Trace | undefined;
}

export interface ModuleValue extends Kind<"module"> {
  readonly ref: ModuleRef;
  /** The import or `require`, and where it stands. */
  readonly site: Pick<Step, "node" | "frame"> | undefined;
  /** Grows with each import, so that a mock can tell those made after it. */
  readonly order: number;
  /** True where it bypasses module mocks, as `importActual` does. */
  readonly actual: boolean;
}

export interface Member extends Kind<"member"> {
  readonly owner: Value;
  /** Missing for a computed key. */
  readonly key: string | undefined;
  /** Its name in a library (`fs:promises.readFile`) or among the globals (`Date.now`). */
  readonly path: string | undefined;
  readonly tick: number;
}

export interface Call extends Kind<"call">, Step {
  readonly callee: Value;
  readonly args: readonly Value[];
  readonly isNew: boolean;
  /** The machine's tick before the call; one that may have effects then advances it. */
  readonly tick: number;
  awaited: boolean;
  /** The `try` that waited for it. */
  triedIn: Region | undefined;
  /** The uncertain regions that changed the Map or Set that it made. */
  writtenIn: Region[] | undefined;
  /** What a double was set to answer at the time. */
  answer: Answer | undefined;
  /** What its callback returned, as for `map`. */
  yields: Value | undefined;
}

export interface Operation extends Kind<"operation"> {
  /** A JavaScript operator, or `template`, `spread`, `keys`, `regexp` or `jsx`. */
  readonly operator: string;
  readonly operands: readonly Value[];
}

export interface Element extends Kind<"element"> {
  readonly of: Value;
}

/** One of its options. With a single option: probably that one, but not certainly. */
export interface Either extends Kind<"either"> {
  readonly options: readonly Value[];
  /** The variable or literal that it was read from. */
  readonly cell: Binding | ObjectValue | ArrayValue | undefined;
  readonly key: string | undefined;
}

export interface PromiseValue extends Kind<"promise"> {
  readonly result: Value;
  readonly task: Region;
  /** The index of the first check of the whole chain. */
  readonly firstCheck: number;
}

export interface Double extends Kind<"double"> {
  /** What runs when it is called, unless an answer is in force. */
  original: Value | undefined;
  answer: Answer | undefined;
  readonly stub: Stub;
  /** Members that an automatic mock makes up as they are read. */
  readonly children: Map<string, Value> | undefined;
}

export interface Answer {
  readonly value: Value;
  readonly isImplementation: boolean;
  readonly once: boolean;
  /** It holds while this test or suite runs. */
  readonly during: Region;
  readonly tick: number;
}

/** The call that made a double, and what it stands in for. */
export interface Stub extends Step {
  readonly target: { readonly owner: Value; readonly key: string | undefined } | undefined;
  readonly tick: number;
  /** False for a spy that only ever passes calls on. */
  replaces: boolean;
  readonly answers: Value[];
}

export interface Invocation {
  readonly args: readonly Value[];
  readonly node: CallNode | Node;
  readonly receiver?: Value | undefined;
  readonly isNew?: boolean;
}

/** A part of a runner or library whose behaviour a dialect describes. */
export interface Native extends Kind<"native"> {
  readonly behaviour: Behaviour;
}

export interface Behaviour {
  member?(machine: Machine, key: string, node: Node): Value | undefined;
  call?(machine: Machine, invocation: Invocation): Value;
  /** Its value was thrown away. */
  discard?(machine: Machine, node: Node): void;
  /** It was handed to code that the analysis does not follow. */
  escape?(machine: Machine, node: Node): void;
  /** It was awaited. */
  settle?(machine: Machine, node: Node): Value;
  /** Loses to the other side of a conditional, as in `online ? test : test.skip`. */
  readonly isFallback?: boolean;
  /** It fulfils a promise. */
  readonly resolves?: boolean;
}

export interface Opaque extends Kind<"opaque"> {
  readonly role: "argument" | "error" | "browser" | "other";
  /** Set once outside code, or a failure report, was given it. */
  handedOn: boolean;
}

export function constant(value: Constant["value"], origins = 0): Constant {
  return { kind: "constant", origins, value };
}

export const UNDEFINED = constant(undefined);

export function opaque(origins: number, role: Opaque["role"] = "other"): Opaque {
  return { kind: "opaque", origins, role, handedOn: false };
}

export function native(behaviour: Behaviour, origins = 0): Native {
  return { kind: "native", origins, behaviour };
}

export function nativeFunction(call: NonNullable<Behaviour["call"]>): Native {
  return native({ call });
}

export function originsOf(values: readonly Value[]): number {
  let origins = 0;
  for (const value of values) origins |= value.origins;
  return origins;
}

export function operation(operator: string, operands: readonly Value[]): Operation {
  return { kind: "operation", origins: originsOf(operands), operator, operands };
}

export function objectValue(at: Pick<Step, "region" | "frame"> | undefined): ObjectValue {
  return {
    kind: "object",
    origins: 0,
    settled: true,
    escapedIn: undefined,
    bornIn: at?.region,
    madeBy: at?.frame,
    writtenIn: undefined,
    properties: new Map(),
    rest: undefined,
    instanceOf: undefined,
  };
}

export function functionValue(
  node: FunctionNode,
  scope: Scope,
  role: FunctionValue["role"] = "plain",
  home?: ClassValue,
): FunctionValue {
  return {
    kind: "function",
    origins: Origin.code,
    node,
    scope,
    role,
    home,
    escapedIn: undefined,
    calledFrom: undefined,
    properties: undefined,
    returned: undefined,
  };
}
