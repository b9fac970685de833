import { callValue } from "../interpreter/calls.js";
import { escape } from "../interpreter/escape.js";
import type { Machine } from "../interpreter/machine.js";
import { member, readMember } from "../interpreter/members.js";
import { importModule, mockExports, moduleValue } from "../interpreter/modules.js";
import { double, install, setAnswer, stubAt } from "../interpreter/stubs.js";
import { Origin } from "../origins.js";
import { isCallable, likely, likelyConstant, likelyText, writtenProperty } from "../reading.js";
import type { ModuleMock } from "../tests.js";
import { native, nativeFunction, opaque, UNDEFINED } from "../values.js";
import type { Double, Invocation, ModuleValue, Native, Value } from "../values.js";
import { table, words } from "../words.js";
import { CALLED, SPY_ASSERT } from "./assert.js";
import { retry } from "./waiting.js";

const ANSWERS = table<"value" | "implementation" | "original" | "nothing" | "some calls">({
  "mockReturnValue mockReturnValueOnce mockResolvedValue mockResolvedValueOnce mockReturnThis": "value",
  "mockRejectedValue mockRejectedValueOnce returns resolves rejects throws returnsThis returnsArg returnValue": "value",
  "yields yieldsAsync yieldsTo callsArg callsArgWith value resolveTo rejectWith": "value",
  "mockImplementation mockImplementationOnce callsFake callFake": "implementation",
  "callThrough mockRestore mockReset restore reset resetBehavior": "original",
  "mockClear mockName resetHistory resetCalls": "nothing",
  "withArgs onCall onFirstCall onSecondCall onThirdCall": "some calls",
});

/** What a double recorded was put there by its callers. */
const RECORDS = words("calls results instances lastCall args firstCall secondCall getCall getCalls");

export function doubleMember(machine: Machine, target: Double, key: string): Value | undefined {
  if (ANSWERS.has(key)) return nativeFunction((_machine, invocation) => configure(machine, target, key, invocation));
  if (key === "and") return target;
  if (key === "should") return undefined;
  if (
    !target.children ||
    key === "mock" ||
    RECORDS.has(key) ||
    key in Function.prototype ||
    /^call(ed|Count)/.test(key)
  ) {
    const read = member(machine, target, key);
    if (RECORDS.has(key)) read.origins |= Origin.mixed;
    return read;
  }
  if (!target.children.has(key)) target.children.set(key, double(target.stub, undefined, true));
  return target.children.get(key);
}

/** Under `mock` stand a double's records and, in node:test, its controls. */
export function memberUnderMock(machine: Machine, owner: Value, key: string): Value | undefined {
  if (owner.kind !== "member" || owner.key !== "mock" || owner.owner.kind !== "double") return undefined;
  return ANSWERS.has(key) || RECORDS.has(key) ? doubleMember(machine, owner.owner, key) : undefined;
}

/** A stub that throws `new Error("should not be called")` is there to fail the test. */
function isTripwire(answer: Value | undefined): boolean {
  const isError = answer?.kind === "call" && answer.isNew;
  return isError && /(?:should|must)(?: not|n't| never)\b/i.test(likelyText(answer.args[0]) ?? "");
}

function configure(machine: Machine, target: Double, method: string, { args, node }: Invocation): Value {
  const effect = ANSWERS.get(method);
  // What follows holds for some calls only, so it says nothing of any one call.
  if (effect === "some calls") return double(target.stub);
  if (effect === "original") {
    target.answer = undefined;
    // A sinon stub begins with one answer, which is nothing.
    const isUnanswered = target.stub.answers.length <= (method === "callThrough" ? 1 : 0);
    if (target.stub.target && target.original && isUnanswered) target.stub.replaces = false;
  } else if (effect !== "nothing") {
    const isImplementation = effect === "implementation" && args.length > 0;
    if (isTripwire(args[0])) machine.bareCheck(node, "opaque");
    setAnswer(machine, target, { value: args[0] ?? UNDEFINED, isImplementation, once: method.endsWith("Once") }, node);
  }
  return target;
}

const FUNCTION = nativeFunction((machine, { args: [implementation], node }) => {
  const original = implementation && implementation.kind !== "constant" ? implementation : undefined;
  const made = double(stubAt(machine, node, undefined, true), original);
  if (original) {
    made.stub.answers.push(original);
    made.origins |= original.origins & (Origin.subject | Origin.outcome) ? Origin.mixed : 0;
    escape(machine, original, { node, origins: Origin.library, isStub: true });
  }
  return made;
});

/** A spy on `owner[key]`. Without an owner and a key it is a bare function. */
function spy(replaces: boolean): Native {
  return nativeFunction((machine, invocation) => {
    const { args, node } = invocation;
    const [owner, name, implementation] = args;
    if (!owner || (!name && isCallable(owner))) return callValue(machine, FUNCTION, invocation);
    const key = likelyText(name);
    const stub = stubAt(machine, node, { owner, key }, replaces);
    if (key === undefined) return name || !replaces ? double(stub, owner) : double(stub, undefined, true);
    const original = readMember(machine, owner, key, node);
    const made = double(stub, original);
    if (replaces) setAnswer(machine, made, { value: UNDEFINED, isImplementation: false, once: false }, node);
    if (implementation && isCallable(implementation))
      setAnswer(machine, made, { value: implementation, isImplementation: true, once: false }, node);
    // A spy on a getter is read, not called.
    if (likelyText(implementation) === undefined) install(machine, owner, key, made);
    return made;
  });
}

function replacing(ownerOf: (machine: Machine, args: Value[]) => Value | undefined): Native {
  return nativeFunction((machine, invocation) => {
    const args = [...invocation.args];
    const owner = ownerOf(machine, args) ?? UNDEFINED;
    const [name, value = UNDEFINED] = args;
    const key = likelyText(name);
    stubAt(machine, invocation.node, { owner, key }, true).answers.push(value);
    escape(machine, value, { node: invocation.node, origins: Origin.library });
    if (key !== undefined)
      install(machine, owner, key, likely(value).kind === "double" ? value : opaque(Origin.double | Origin.mixed));
    return value;
  });
}

function moduleNamed(machine: Machine, { args: [specifier], node }: Invocation): ModuleValue | undefined {
  if (specifier?.kind === "module") {
    // `vi.mock(import("./a"))` names a module without importing it.
    if (machine.imports.at(-1) === specifier) machine.imports.pop();
    return specifier;
  }
  const text = likelyText(specifier);
  return text === undefined ? undefined : moduleValue(machine, text, node, false);
}

/** A mock that is not hoisted, and does not patch live bindings, reaches only later imports. */
const mockModule = (reach: "all" | "later"): Native =>
  nativeFunction((machine, invocation) => {
    const module = moduleNamed(machine, invocation);
    const second = invocation.args[1];
    if (!module || likelyConstant(writtenProperty(second, "spy")) === true) return UNDEFINED;
    const exports = writtenProperty(second, "namedExports") ?? writtenProperty(second, "exports");
    const mock: ModuleMock = {
      module,
      from: reach === "all" ? 0 : machine.imports.length + 1,
      stub: stubAt(machine, invocation.node, { owner: module, key: undefined }, true),
      factory: exports
        ? nativeFunction(() => exports)
        : second && likely(second).kind !== "object"
          ? second
          : undefined,
      importOriginal: nativeFunction(() => ({ ...module, actual: true })),
      exports: undefined,
      doubles: new Map(),
    };
    machine.moduleMocks.set(module.ref.id, mock);
    if (machine.phase !== "collect") mockExports(machine, mock);
    return UNDEFINED;
  });

const UNMOCK_MODULE = nativeFunction((machine, invocation) => {
  machine.moduleMocks.delete(moduleNamed(machine, invocation)?.ref.id ?? "");
  return UNDEFINED;
});

function importing(actual: boolean): Native {
  return nativeFunction((machine, { args, node }) => importModule(machine, args[0] ?? UNDEFINED, node, actual));
}

export const FAKE_TIMERS = nativeFunction((machine) => {
  machine.trace.fakeTimers = true;
  machine.trace.realTimersFrom = Infinity;
  return CLOCK;
});

const REAL_TIMERS = nativeFunction(({ trace }) => {
  trace.realTimersFrom = Math.min(trace.realTimersFrom, trace.sleeps.length);
  return UNDEFINED;
});

/** Letting fake time pass runs whatever was waiting for it. */
const ADVANCE = nativeFunction((machine) => {
  machine.advance();
  machine.trace.lastWait = machine.tick;
  machine.trace.fakeTimers = true;
  return opaque(0);
});

const CLOCK: Native = native({ member: (_machine, key) => (key === "enable" ? FAKE_TIMERS : ADVANCE) });

const RESTORE = nativeFunction((machine) => {
  machine.replacements.clear();
  return UNDEFINED;
});

/** Any other control, such as `resetModules` or `stubEnv`, may change what the subject does next. */
const CONTROL = nativeFunction((machine, { args, node }) => {
  machine.tick++;
  for (const arg of args) escape(machine, arg, { node, origins: Origin.library });
  return opaque(Origin.library);
});

const RUN_NOW = nativeFunction((machine, { args, node }) =>
  callValue(machine, args[0] ?? UNDEFINED, { args: [], node }),
);

function namespace(members: ReadonlyMap<string, Value>, call?: Native): Native {
  const self: Native = native({
    ...call?.behaviour,
    member: (_machine, key) => {
      if (key === "createSandbox" || key === "create") return nativeFunction(() => self);
      if (key === "default" || key === "sandbox") return self;
      return members.get(key) ?? (/^(advance|run)/.test(key) ? ADVANCE : CONTROL);
    },
  });
  return self;
}

export const SPY_ON = spy(false);
export const STUB = spy(true);

/** testdouble's `replace` takes a module's name, or an owner and a key. */
export const REPLACE = nativeFunction((machine, invocation) => {
  if (likelyText(invocation.args[0]) === undefined) return callValue(machine, STUB, invocation);
  callValue(machine, mockModule("later"), invocation);
  return opaque(Origin.double | Origin.mixed);
});

/** `vi` and `jest`. */
export const VI = namespace(
  table<Value>({
    fn: FUNCTION,
    spyOn: SPY_ON,
    mock: mockModule("all"),
    "doMock setMock unstable_mockModule": mockModule("later"),
    "unmock doUnmock dontMock": UNMOCK_MODULE,
    "importActual requireActual": importing(true),
    "importMock requireMock": importing(false),
    mocked: nativeFunction((_machine, { args }) => args[0] ?? UNDEFINED),
    "hoisted isolateModules isolateModulesAsync": RUN_NOW,
    stubGlobal: replacing((machine) => machine.globals),
    replaceProperty: replacing((_machine, args) => args.shift()),
    "useFakeTimers setSystemTime": FAKE_TIMERS,
    useRealTimers: REAL_TIMERS,
    "restoreAllMocks unstubAllGlobals": RESTORE,
    "waitFor waitUntil": nativeFunction(retry),
  }),
);

export const SINON = namespace(
  table<Value>({
    stub: STUB,
    spy: SPY_ON,
    fake: native({
      ...FUNCTION.behaviour,
      member: () =>
        nativeFunction((machine, invocation) =>
          configure(machine, double(stubAt(machine, invocation.node, undefined, true)), "returns", invocation),
        ),
    }),
    createStubInstance: nativeFunction((machine, { node }) =>
      double(stubAt(machine, node, undefined, true), undefined, true),
    ),
    replace: replacing((_machine, args) => args.shift()),
    assert: SPY_ASSERT,
    useFakeTimers: FAKE_TIMERS,
    restore: RESTORE,
    match: opaque(Origin.library),
    "verify verifyAndRestore": CALLED,
  }),
);

export const NODE_MOCK = namespace(
  table<Value>({
    fn: FUNCTION,
    method: SPY_ON,
    module: mockModule("later"),
    timers: CLOCK,
    "restoreAll reset": RESTORE,
  }),
);

export const BUN_MOCK = namespace(table<Value>({ module: mockModule("all"), restore: RESTORE }), FUNCTION);
