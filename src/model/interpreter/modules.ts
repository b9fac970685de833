import { Origin } from "../origins.js";
import type { ModuleRef, SourceFile } from "../project.js";
import { isProjectFile, likely, likelyText } from "../reading.js";
import type { Node } from "../syntax.js";
import type { ModuleMock } from "../tests.js";
import { opaque, type ModuleValue, type ObjectValue, type Value } from "../values.js";
import { callValue } from "./calls.js";
import { escape } from "./escape.js";
import { moduleFrame, type Machine } from "./machine.js";
import { member, readMember } from "./members.js";
import { runProgram } from "./program.js";
import { settle } from "./promises.js";
import { read, type Binding } from "./scope.js";
import { double } from "./stubs.js";

/** A project file whose top level has been run. */
export interface ModuleInstance {
  readonly exports: Map<string, Binding>;
  /** The modules of its `export *` statements. */
  readonly stars: ModuleValue[];
  /** CommonJS's `module`. */
  commonjs: ObjectValue | undefined;
}

const GLOBAL_OBJECT = new Set(["globalThis", "global", "window", "self"]);
const MOST_STARS = 256;
const DEEPEST_IMPORT = 64;

export function moduleValue(machine: Machine, specifier: string, node: Node, actual: boolean): ModuleValue {
  const { frame } = machine;
  const ref = machine.project.resolve(specifier, frame.file.path);
  return {
    kind: "module",
    origins: originsOfModule(machine, ref),
    ref,
    site: { node, frame },
    order: machine.imports.length + 1,
    actual,
  };
}

function originsOfModule(machine: Machine, ref: ModuleRef): number {
  if (ref.kind === "subject") return Origin.subject;
  if (ref.kind === "support") return /\.[cm]?[jt]sx?$/.test(ref.id) ? 0 : Origin.fixture;
  return machine.dialects.originsOfModule(ref);
}

/** Notes an import, and runs a helper's top level, which may register hooks and mocks. */
export function load(machine: Machine, module: ModuleValue): void {
  machine.imports.push(module);
  if (module.ref.kind !== "support" || module.origins & Origin.fixture) return;
  if (!open(machine, module)) module.origins = Origin.unknown;
}

export function importModule(machine: Machine, specifier: Value, node: Node, actual: boolean): Value {
  const text = likelyText(specifier);
  if (text === undefined) {
    machine.trace.touched |= Origin.library;
    machine.advance();
    return opaque(Origin.unknown);
  }
  const module = moduleValue(machine, text, node, actual);
  load(machine, module);
  machine.trace.touched |= module.origins;
  // A fresh copy of a module runs its top level again.
  if (module.ref.kind === "subject") machine.advance();
  return readMember(machine, module, "*", node);
}

function open(machine: Machine, { ref, site }: ModuleValue): ModuleInstance | undefined {
  if (machine.modules.has(ref.id)) return machine.modules.get(ref.id);
  const file = machine.importDepth < DEEPEST_IMPORT ? machine.project.read(ref.id) : undefined;
  if (!file) {
    machine.modules.set(ref.id, undefined);
    return undefined;
  }
  const { frame } = machine;
  machine.frame = moduleFrame(file, site?.frame ?? frame, site?.node, false);
  machine.importDepth++;
  const instance = instantiate(machine, file);
  machine.importDepth--;
  machine.frame = frame;
  return instance;
}

export function instantiate(machine: Machine, file: SourceFile): ModuleInstance {
  const instance: ModuleInstance = { exports: new Map(), stars: [], commonjs: undefined };
  machine.modules.set(file.path, instance);
  runProgram(machine, file, instance);
  return instance;
}

/** `*` is the module as a whole, which for CommonJS and most libraries is also its default export. */
export function readExport(machine: Machine, module: ModuleValue, name: string, node: Node): Value {
  if (module === machine.globals) return readGlobal(machine, name);
  const mock = module.actual ? undefined : machine.moduleMocks.get(module.ref.id);
  if (mock?.stub.region.run?.open && module.order >= mock.from)
    return name === "*" ? module : mockedExport(machine, mock, module, name, node);
  if (!isProjectFile(module.ref)) return libraryExport(machine, module, name, node);
  if (name === "*") return module;
  const conventional = machine.dialects.conventionalExport(name);
  const follows = module.ref.kind === "support" ? !(module.origins & Origin.fixture) : conventional !== undefined;
  const found = follows ? definedExport(machine, module, name, node) : undefined;
  if (module.ref.kind === "subject")
    return found && likely(found).kind === "native" ? found : member(machine, module, name);
  if (found) return found;
  const missing = member(machine, module, name);
  if (follows) missing.origins = Origin.unknown;
  return conventional ?? missing;
}

/** An export as its file defines it. */
export function definedExport(
  machine: Machine,
  module: ModuleValue,
  name: string,
  node: Node,
  seen = new Set<string>(),
): Value | undefined {
  const instance = seen.has(module.ref.id) ? undefined : open(machine, module);
  if (!instance) return undefined;
  const binding = instance.exports.get(name);
  if (binding) return machine.nested(() => read(machine, binding, node));
  const whole = instance.commonjs?.properties.get("exports");
  if (whole && instance.exports.size === 0 && instance.stars.length === 0) {
    const exported = likely(whole);
    const isWhole = name === "default" && !(exported.kind === "object" && exported.properties.has(name));
    if (isWhole) return whole;
    const isMissing = exported.kind === "object" && !exported.rest && !exported.properties.has(name);
    return isMissing ? undefined : readMember(machine, whole, name, node);
  }
  seen.add(module.ref.id);
  for (const star of instance.stars) {
    const follows = star.ref.kind === "support" || (star.ref.kind === "subject" && module.ref.kind === "subject");
    const found = follows && seen.size < MOST_STARS ? definedExport(machine, star, name, node, seen) : undefined;
    if (found) return found;
  }
  const outside = instance.stars.find(({ ref }) => ref.kind !== "support" && ref.kind !== module.ref.kind);
  return outside && readMember(machine, outside, name, node);
}

function readGlobal(machine: Machine, name: string): Value {
  if (GLOBAL_OBJECT.has(name)) return machine.globals;
  const described = machine.dialects.valueAt(name);
  if (described) return described;
  const global = member(machine, machine.globals, name, name);
  global.origins = machine.dialects.originsOfGlobal(name);
  return global;
}

function libraryExport(machine: Machine, module: ModuleValue, name: string, node: Node): Value {
  const library = `${machine.dialects.libraryName(module.ref)}:`;
  const whole = machine.dialects.valueAt(library);
  if (name === "*" || name === "default") return whole ?? module;
  return (
    machine.dialects.valueAt(library + name) ??
    (whole && readMember(machine, whole, name, node)) ??
    (module.ref.kind === "builtin" ? undefined : machine.dialects.conventionalExport(name)) ??
    member(machine, module, name, library + name)
  );
}

/** What calling a module itself calls. */
export function callableExport(machine: Machine, module: ModuleValue, node: Node): Value {
  const found = readMember(machine, module, "default", node);
  if (likely(found).kind !== "module") return found;
  return member(machine, module, "default", `${machine.dialects.libraryName(module.ref)}:`);
}

/** Runs a mock's factory, once, and hands its result to the code under test. */
export function mockExports(machine: Machine, mock: ModuleMock): Value | undefined {
  if (mock.exports || !mock.factory) return mock.exports;
  const { node } = mock.stub;
  const { frame } = machine;
  mock.exports = opaque(Origin.unknown);
  machine.frame = mock.stub.frame;
  const args = [mock.importOriginal];
  mock.exports = settle(machine, callValue(machine, mock.factory, { args, node }), node);
  mock.stub.answers.push(mock.exports);
  escape(machine, mock.exports, { node, origins: Origin.library });
  machine.frame = frame;
  return mock.exports;
}

function mockedExport(machine: Machine, mock: ModuleMock, module: ModuleValue, name: string, node: Node): Value {
  const known = mock.doubles.get(name);
  if (known) return known;
  const exports = mockExports(machine, mock);
  let value: Value = double(mock.stub, undefined, true);
  if (exports) {
    const made = likely(exports);
    const isWhole = name === "default" && !(made.kind === "object" && made.properties.has(name));
    value = isWhole ? exports : readMember(machine, exports, name, node);
    if (likely(value).kind === "function") value = double(mock.stub, likely(value));
    // Data that stands in for the subject's is not the test's own literal.
    else if (likely(value).kind !== "double") machine.trace.touched |= module.origins;
  }
  if (value.kind === "double") mock.doubles.set(name, value);
  return value;
}
