import type { TSESTree } from "@typescript-eslint/utils";
import { Origin } from "../origins.js";
import type { Node } from "../syntax.js";
import type { Attempt, Exit, Region } from "../trace.js";
import { constant, functionValue, objectValue, opaque, UNDEFINED, type Value } from "../values.js";
import { endBreaks, executeIf, executeIsolated, executeSwitch } from "./branches.js";
import { evaluateClass } from "./classes.js";
import { discard, evaluate, keyOf } from "./expressions.js";
import { executeCounted, executeForEach } from "./loops.js";
import type { Machine } from "./machine.js";
import { bind, forEachName } from "./patterns.js";
import type { Scope } from "./scope.js";

export function declareVariables(machine: Machine, node: TSESTree.VariableDeclaration, scope: Scope): void {
  const isVar = node.kind === "var";
  const home = isVar ? scope.varScope() : scope;
  const reassignable = isVar || node.kind === "let";
  for (const { id } of node.declarations) {
    forEachName(id, (name) => {
      if (!isVar || !home.own(name)) home.declare(name, reassignable, machine.region);
    });
  }
}

export function hoist(machine: Machine, node: Node, scope: Scope): void {
  switch (node.type) {
    case "VariableDeclaration":
      // `declare const` describes a global that something else provides.
      if (!node.declare) declareVariables(machine, node, scope);
      return;
    case "FunctionDeclaration": {
      const fn = functionValue(node, scope);
      if (machine.phase === "collect" && scope.file === machine.file) machine.topFunctions.push(fn);
      scope.declare(node.id?.name ?? "default", false, machine.region, fn);
      return;
    }
    case "ClassDeclaration":
    case "TSEnumDeclaration":
      scope.declare(node.id?.name ?? "default", false, machine.region);
      return;
    default:
  }
}

/** Runs the statements of a block whose scope exists. Like `execute`, it tells whether they surely leave it. */
export function executeBody(machine: Machine, statements: readonly Node[], scope: Scope): boolean {
  for (const statement of statements) hoist(machine, statement, scope);
  let firstRest: Region | undefined;
  let left = false;
  for (let index = 0; index < statements.length && !left; index++) {
    const statement = statements[index] as Node;
    const exits = machine.exits.length;
    left = execute(machine, statement, scope);
    if (index === statements.length - 1) break;
    const exit = machine.exits[exits];
    if (statement.type === "ReturnStatement" && !machine.region.skips) {
      machine.within({ kind: "unreachable" }, statement, () =>
        executeIsolated(machine, statements.slice(index + 1), scope),
      );
    } else if (exit && !left) {
      const rest = machine.enter({ kind: "rest", exit }, statement);
      for (const each of machine.exits.slice(exits)) each.skipped.push(rest);
      firstRest ??= rest;
    }
  }
  if (firstRest) machine.leave(firstRest);
  return left;
}

export function execute(machine: Machine, node: Node, scope: Scope): boolean {
  if (node.type === "ExpressionStatement") {
    if (node.expression.type === "TSSatisfiesExpression") machine.trace.checksTypes = true;
    const value = evaluate(machine, node.expression, scope);
    if (node.expression.type !== "AssignmentExpression") discard(machine, value, node.expression);
    return false;
  }
  machine.descend();
  const left = executeCompound(machine, node, scope);
  machine.nesting--;
  return left;
}

function executeCompound(machine: Machine, node: Node, scope: Scope): boolean {
  switch (node.type) {
    case "VariableDeclaration":
      for (const declarator of node.declarations) executeDeclarator(machine, declarator, scope);
      return false;
    case "ReturnStatement":
      machine.frame.returns.push(node.argument ? evaluate(machine, node.argument, scope) : UNDEFINED);
      return leave(machine, node, "return");
    case "IfStatement":
      return executeIf(machine, node, scope);
    case "BlockStatement":
      return executeBody(machine, node.body, scope.child());
    case "TryStatement":
      return executeTry(machine, node, scope);
    case "ThrowStatement":
      machine.bareCheck(node, "fail", evaluate(machine, node.argument, scope), { style: "throw" });
      return true;
    case "ForOfStatement":
    case "ForInStatement":
      executeForEach(machine, node, scope);
      return false;
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      executeCounted(machine, node, scope);
      return false;
    case "SwitchStatement":
      return executeSwitch(machine, node, scope);
    case "BreakStatement":
      return leave(machine, node, "break");
    case "ContinueStatement":
      return leave(machine, node, "continue");
    case "LabeledStatement": {
      const exits = machine.exits.length;
      const left = execute(machine, node.body, scope);
      return !endBreaks(machine, exits, "switch") && left;
    }
    case "ClassDeclaration":
      return define(scope, node.id?.name ?? "default", evaluateClass(machine, node, scope));
    case "TSEnumDeclaration":
      return define(scope, node.id.name, evaluateEnum(machine, node, scope));
    case "TSTypeAliasDeclaration":
    case "TSInterfaceDeclaration":
      if (machine.frame.own) machine.trace.checksTypes = true;
      return false;
    default:
      return false;
  }
}

function define(scope: Scope, name: string, value: Value): false {
  const binding = scope.find(name);
  if (binding) binding.value = value;
  return false;
}

function leave(machine: Machine, node: Node, how: Exit["how"]): true {
  const exit: Exit = { node, frame: machine.frame, region: machine.region, phase: machine.phase, how, skipped: [] };
  machine.exits.push(exit);
  // Code after an earlier exit belongs to the arm or block round it.
  let { region } = machine;
  while (region.shape.kind === "rest" && region.parent) region = region.parent;
  if (region.frame === machine.frame) region.exit ??= exit;
  return true;
}

function executeDeclarator(machine: Machine, { id, init, definite }: TSESTree.VariableDeclarator, scope: Scope): void {
  if (!init && id.typeAnnotation && definite && machine.frame.own) machine.trace.checksTypes = true;
  if (!init) return;
  const given = evaluate(machine, init, scope);
  // In `const holds: IsSame<A, B> = true`, the compiler decides what the value can be.
  const isProof =
    given.kind === "constant" &&
    typeof given.value === "boolean" &&
    id.typeAnnotation?.typeAnnotation.type.match(/Reference|Conditional/);
  if (isProof && machine.frame.own) machine.trace.checksTypes = true;
  const value = isProof ? opaque(Origin.library) : given;
  bind(machine, id, value, scope, "declaration");
  if (value.kind === "function" && machine.phase === "collect" && scope.file === machine.file) {
    machine.topFunctions.push(value);
  }
  if (id.type === "Identifier" && machine.frame.own && (id.typeAnnotation || init.type === "TSSatisfiesExpression")) {
    const binding = scope.find(id.name);
    if (binding) machine.trace.annotated.push(binding);
  }
}

function evaluateEnum(machine: Machine, node: TSESTree.TSEnumDeclaration, scope: Scope): Value {
  const object = objectValue(machine);
  node.body.members.forEach(({ id, initializer }, index) => {
    const key = keyOf(machine, { key: id, computed: false }, scope) ?? "";
    object.properties.set(key, initializer ? evaluate(machine, initializer, scope) : constant(index));
  });
  object.settled = false;
  return object;
}

export function openAttempt(machine: Machine, node: Node, from: number): Attempt {
  const { frame, region, phase } = machine;
  const attempt: Attempt = {
    node,
    frame,
    region,
    phase,
    from,
    body: undefined,
    handler: undefined,
    success: undefined,
    error: undefined,
    answers: false,
    overridingReturn: undefined,
  };
  machine.trace.attempts.push(attempt);
  return attempt;
}

function executeTry(machine: Machine, node: TSESTree.TryStatement, scope: Scope): boolean {
  const { block, handler, finalizer } = node;
  const overridingReturn = finalizer?.body.find(({ type }) => type === "ReturnStatement");
  let left: boolean;
  if (handler || overridingReturn) {
    const attempt = openAttempt(machine, node, machine.trace.checks.length);
    const { touched } = machine.trace;
    attempt.overridingReturn = overridingReturn;
    machine.trace.touched = 0;
    attempt.body = machine.enter({ kind: "try", attempt }, block);
    left = execute(machine, block, scope);
    machine.leave(attempt.body);
    const ranSubject = machine.trace.touched & (Origin.subject | Origin.outcome);
    machine.trace.touched |= touched;
    if (handler) {
      const inner = scope.child();
      attempt.error = opaque(ranSubject ? Origin.outcome : Origin.library, "error");
      attempt.handler = machine.enter({ kind: "catch", attempt }, handler);
      if (handler.param) bind(machine, handler.param, attempt.error, inner, "parameter");
      const { length } = machine.frame.returns;
      left = executeBody(machine, handler.body.body, inner) && left;
      attempt.answers = machine.frame.returns.slice(length).some((value) => value !== UNDEFINED);
      machine.leave(attempt.handler);
    }
  } else {
    left = execute(machine, block, scope);
  }
  return (finalizer !== null && execute(machine, finalizer, scope)) || left;
}
