import { Origin } from "../origins.js";
import type { SourceFile } from "../project.js";
import { isProjectFile } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Region } from "../trace.js";
import { opaque, type ClassValue, type ModuleValue, type Value } from "../values.js";
import { either, isLiteral, unsettle } from "./escape.js";
import type { Machine } from "./machine.js";
import { readMember } from "./members.js";

export interface Binding {
  value: Value | undefined;
  readonly reassignable: boolean;
  readonly bornIn: Region;
  /** An import is read anew each time, as a mock or spy may have replaced it. */
  imported: { readonly module: ModuleValue; readonly name: string | undefined } | undefined;
  /** The uncertain region of the last write, and what the variable held before it. */
  lastWrite: Region | undefined;
  previous: Value | undefined;
  /** Every uncertain region of the current run that wrote it. */
  writtenIn: Region[] | undefined;
  /** A callback uses it, so what it holds may be changed at any time. */
  shared: boolean;
  /** A callback assigns it, so it may be replaced at any time. */
  volatile: boolean;
  read: boolean;
}

export class Scope {
  private bindings: Map<string, Binding> | undefined;
  /** Set in the scope of a function that is not an arrow. */
  self: { value: Value; readonly home: ClassValue | undefined; readonly args: readonly Value[] } | undefined;

  constructor(
    readonly parent: Scope | undefined,
    readonly file: SourceFile,
    readonly holdsVars: boolean,
  ) {
    this.self = parent?.self;
  }

  child(): Scope {
    return new Scope(this, this.file, false);
  }

  own(name: string): Binding | undefined {
    return this.bindings?.get(name);
  }

  find(name: string): Binding | undefined {
    let binding = this.own(name);
    for (let scope = this.parent; scope && !binding; scope = scope.parent) binding = scope.bindings?.get(name);
    return binding;
  }

  varScope(): Scope {
    return this.holdsVars || !this.parent ? this : this.parent.varScope();
  }

  declare(name: string, reassignable: boolean, bornIn: Region, value?: Value): Binding {
    const binding: Binding = {
      value,
      reassignable,
      bornIn,
      imported: undefined,
      lastWrite: undefined,
      previous: undefined,
      writtenIn: undefined,
      shared: false,
      volatile: false,
      read: false,
    };
    (this.bindings ??= new Map()).set(name, binding);
    return binding;
  }
}

/** Gives a declared variable its first value. */
export function initialise(binding: Binding, value: Value): void {
  if (binding.shared) unsettle(value);
  binding.value = value;
}

export function assign(machine: Machine, binding: Binding, value: Value): void {
  const { region } = machine;
  const { doubtful, deferred } = region;
  if (value.kind === "opaque") value.handedOn = true;
  if (deferred && deferred !== binding.bornIn.deferred) binding.volatile = binding.shared = true;
  if (doubtful && doubtful !== binding.bornIn.doubtful) {
    if (binding.lastWrite !== doubtful) {
      binding.previous = current(binding);
      if (binding.writtenIn?.[0]?.run?.open) binding.writtenIn.push(doubtful);
      else binding.writtenIn = [doubtful];
    }
    binding.lastWrite = doubtful;
    region.writes = true;
  } else {
    binding.lastWrite = undefined;
  }
  // When, and whether, a closure runs is up to its caller or its promise, and a test may be checking just that.
  const isIndirect =
    value.kind === "constant" && machine.phase === "test" && machine.frame.site && machine.frame.file === machine.file;
  initialise(binding, isIndirect ? either([value], binding) : value);
}

/** Once the region of an uncertain write has ended, the variable holds either the old value or the new. */
function current(binding: Binding): Value | undefined {
  const { lastWrite, previous, value } = binding;
  if (!lastWrite || lastWrite.open || !value) return value;
  binding.lastWrite = undefined;
  return (binding.value = either(previous ? [previous, value] : [value], binding));
}

export function read(machine: Machine, binding: Binding, node: Node): Value {
  binding.read = true;
  if (binding.imported) {
    const { module, name } = binding.imported;
    const value = readMember(machine, module, name ?? "*", node);
    // A runner's own functions are never mocked, and are most of what is read.
    if (value.kind === "native" && !isProjectFile(module.ref)) {
      binding.imported = undefined;
      binding.value = value;
    }
    return value;
  }
  if (!binding.reassignable && binding.value && !binding.lastWrite && !isLiteral(binding.value)) return binding.value;
  const { repeated, deferred } = machine.region;
  if (deferred !== binding.bornIn.deferred && deferred) binding.shared = true;
  const value = current(binding) ?? opaque(deferred ? Origin.library : Origin.unknown);
  if (repeated !== binding.bornIn.repeated && repeated !== repeated?.run) unsettle(value);
  // A later round of a loop, or another test, may have left something else there.
  const stale =
    binding.reassignable && repeated !== binding.bornIn.repeated && binding.lastWrite?.repeated !== repeated;
  if (!binding.volatile && !stale) return value;
  const unsure = either([value], binding);
  if (binding.volatile) unsure.origins |= Origin.mixed;
  return unsure;
}
