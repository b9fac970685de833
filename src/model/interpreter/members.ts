import { asContent, Origin } from "../origins.js";
import { describedOption, likely, samePlace } from "../reading.js";
import type { Node } from "../syntax.js";
import { constant, originsOf, UNDEFINED } from "../values.js";
import type { ArrayValue, Either, Element, Member, ObjectValue, Value } from "../values.js";
import { findMethod } from "./classes.js";
import { either, escape, unsettle } from "./escape.js";
import { invoke } from "./functions.js";
import type { Machine } from "./machine.js";
import { readExport } from "./modules.js";
import { replaceProperty } from "./stubs.js";

export function member(machine: Machine, owner: Value, key: string | undefined, path?: string): Member {
  return { kind: "member", origins: owner.origins, owner, key, path, tick: machine.tick };
}

export function arrayValue(items: Value[], { region, frame }: Machine): ArrayValue {
  return {
    kind: "array",
    origins: asContent(originsOf(items)),
    settled: true,
    escapedIn: undefined,
    bornIn: region,
    madeBy: frame,
    writtenIn: undefined,
    items,
    sureLength: items.length,
  };
}

/** Any one item of a collection. */
export function elementOf(collection: Value): Element {
  unsettle(collection);
  return { kind: "element", origins: collection.origins & ~Origin.computed, of: collection };
}

export function readMember(machine: Machine, from: Value, key: string | undefined, node: Node): Value {
  const owner = from.kind === "either" ? seeThrough(from) : from;
  if (key === undefined) {
    if (owner.kind === "native") return owner.behaviour.member?.(machine, "", node) ?? member(machine, owner, key);
    unsettle(owner);
    return member(machine, owner, key);
  }
  const replaced = machine.replacements
    .get(key)
    ?.findLast((it) => it.during.open && (samePlace(it.owner, owner) || isPrototypeOf(it.owner, owner)));
  return (
    replaced?.value ??
    knownMember(machine, owner, key, node) ??
    machine.dialects.universalMember(machine, owner, key) ??
    libraryMember(machine, owner, key)
  );
}

function isPrototypeOf(prototype: Value, instance: Value): boolean {
  const isPrototype = prototype.kind === "member" && prototype.key === "prototype";
  return isPrototype && instance.kind === "call" && instance.isNew && samePlace(prototype.owner, instance.callee);
}

/** An unsure constant stays unsure; the members of anything else are as unsure as they need to be. */
function seeThrough(value: Either): Value {
  const inner = describedOption(value) ?? likely(value);
  return inner.kind === "constant" || (value.origins & ~inner.origins && inner.kind !== "native" && isOpaque(inner))
    ? value
    : inner;
}

function isOpaque({ kind }: Value): boolean {
  return kind === "call" || kind === "opaque" || kind === "operation";
}

function knownMember(machine: Machine, owner: Value, key: string, node: Node): Value | undefined {
  switch (owner.kind) {
    case "native":
      return owner.behaviour.member?.(machine, key, node);
    case "module":
      return readExport(machine, owner, key, node);
    case "object":
      return objectMember(machine, owner, key, node);
    case "array":
      if (key === "length") return owner.settled ? constant(owner.items.length) : undefined;
      return held(owner, key, owner.items[Number(key)]);
    case "constant":
      return typeof owner.value === "string" && key === "length"
        ? constant(owner.value.length, Origin.computed)
        : undefined;
    case "double":
      return machine.dialects.doubleMember(machine, owner, key);
    case "function":
      return owner.properties?.get(key);
    case "class":
      return owner.statics.properties.has(key) ? objectMember(machine, owner.statics, key, node) : undefined;
    default:
      return undefined;
  }
}

function held(owner: ObjectValue | ArrayValue, key: string, value: Value | undefined): Value | undefined {
  if (!value || owner.settled) return value;
  const unsure = either([value], owner, key);
  unsure.origins |= owner.origins & Origin.mixed;
  return unsure;
}

function objectMember(machine: Machine, owner: ObjectValue, key: string, node: Node): Value | undefined {
  const value = owner.properties.get(key) ?? (owner.instanceOf && findMethod(owner.instanceOf, key));
  if (value?.kind === "function" && value.role === "getter") {
    return either([invoke(machine, value, { args: [], node, receiver: owner })]);
  }
  if (value) return held(owner, key, value);
  if (owner.rest) return readMember(machine, owner.rest, key, node);
  if (!owner.settled || key in Object.prototype || key === "should") return undefined;
  // A test that reads what its literal lacks is looking at the prototype, which the subject may have polluted.
  return machine.frame.own && machine.phase !== "collect" ? either([UNDEFINED]) : UNDEFINED;
}

function libraryMember(machine: Machine, owner: Value, key: string): Value {
  if (owner.kind !== "member" || owner.path === undefined) return member(machine, owner, key);
  const path = owner.path.endsWith(":") ? owner.path + key : `${owner.path}.${key}`;
  return machine.dialects.valueAt(path) ?? member(machine, owner, key, path);
}

/** Notes a change to a literal, and tells whether it surely happened. */
export function changeLiteral(machine: Machine, literal: ObjectValue | ArrayValue, content: Value): boolean {
  const { region } = machine;
  const sure = region.doubtful === literal.bornIn?.doubtful;
  literal.origins |= asContent(content.origins);
  if (content.kind === "opaque") content.handedOn = true;
  if (!sure && region.doubtful) {
    if (literal.writtenIn?.at(-1) !== region.doubtful) (literal.writtenIn ??= []).push(region.doubtful);
    region.writes = true;
    if (region.deferred !== literal.bornIn?.deferred) literal.origins |= Origin.mixed;
  }
  // What another function did to it, and when, is behaviour, which a test may well be checking.
  const isIndirect = machine.frame !== literal.madeBy && machine.frame.site && literal.madeBy?.own;
  if (!sure || isIndirect) unsettle(literal);
  if (!literal.settled) unsettle(content);
  if (literal.escapedIn) {
    machine.tick++;
    escape(machine, content, { node: region.node, origins: literal.origins });
  }
  return sure;
}

export function writeMember(machine: Machine, to: Value, key: string | undefined, value: Value, node: Node): void {
  const owner = likely(to);
  if (owner.kind === "class") return writeMember(machine, owner.statics, key, value, node);
  if (owner.kind === "function" && key !== undefined) {
    (owner.properties ??= new Map()).set(key, either([value]));
  } else if (owner.kind === "object") {
    const sure = changeLiteral(machine, owner, value);
    const old = key === undefined ? undefined : owner.properties.get(key);
    if (key === undefined || (old ?? (owner.instanceOf && findMethod(owner.instanceOf, key)))?.kind === "function") {
      unsettle(owner);
    }
    if (key === undefined) escape(machine, value, { node, origins: 0 });
    else owner.properties.set(key, sure || !old || old.kind === "double" ? value : either([old, value]));
  } else if (owner.kind === "array") {
    changeLiteral(machine, owner, value);
    unsettle(owner);
    if (key === "length") owner.sureLength = 0;
    else owner.items.push(value);
  } else {
    machine.region.writes = true;
    if (owner.origins & ~Origin.environment) machine.advance();
    else machine.tick++;
    if (key !== undefined) replaceProperty(machine, owner, key, value, node);
    escape(machine, value, { node, origins: owner.origins });
  }
}
