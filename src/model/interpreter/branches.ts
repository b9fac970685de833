import type { TSESTree } from "@typescript-eslint/utils";
import { Origin } from "../origins.js";
import { truthOf } from "../reading.js";
import type { Node } from "../syntax.js";
import type { Branch } from "../trace.js";
import type { Value } from "../values.js";
import { evaluate } from "./expressions.js";
import type { Machine } from "./machine.js";
import { binary } from "./operators.js";
import type { Scope } from "./scope.js";
import { execute, executeBody } from "./statements.js";

export function openBranch(machine: Machine, node: Node, test: Node, condition: Value): Branch {
  const branch: Branch = {
    node,
    frame: machine.frame,
    region: machine.region,
    phase: machine.phase,
    test,
    condition,
    arms: [],
  };
  machine.trace.branches.push(branch);
  return branch;
}

export function runArm<Result>(
  machine: Machine,
  branch: Branch,
  holds: boolean,
  node: Node,
  run: () => Result,
  condition = branch.condition,
): Result {
  const arm = machine.enter({ kind: "arm", branch, condition, holds }, node);
  branch.arms.push(arm);
  const result = run();
  machine.leave(arm);
  return result;
}

export function executeIf(machine: Machine, node: TSESTree.IfStatement, scope: Scope): boolean {
  const { test, consequent, alternate } = node;
  const condition = evaluate(machine, test, scope);
  const truth = truthOf(condition);
  if (truth !== undefined) {
    if (condition.origins & Origin.computed) machine.trace.worksOutBranches = true;
    if (!truth && test.type === "Literal") {
      machine.within({ kind: "unreachable" }, test, () => executeIsolated(machine, [consequent], scope));
    }
    const taken = truth ? consequent : alternate;
    return taken ? execute(machine, taken, scope) : false;
  }
  const branch = openBranch(machine, node, test, condition);
  const leftThen = runArm(machine, branch, true, consequent, () => execute(machine, consequent, scope));
  const leftElse = runArm(
    machine,
    branch,
    false,
    alternate ?? node,
    () => !!alternate && execute(machine, alternate, scope),
  );
  return leftThen && leftElse;
}

/** Runs dead code for its checks, without letting its exits count. */
export function executeIsolated(machine: Machine, statements: readonly Node[], scope: Scope): void {
  const exits = machine.exits.length;
  const returns = machine.frame.returns.length;
  for (const statement of statements) execute(machine, statement, scope);
  machine.exits.length = exits;
  machine.frame.returns.length = returns;
}

export function executeSwitch(machine: Machine, node: TSESTree.SwitchStatement, scope: Scope): boolean {
  const discriminant = evaluate(machine, node.discriminant, scope);
  const branch = openBranch(machine, node, node.discriminant, discriminant);
  const inner = scope.child();
  const exits = machine.exits.length;
  const hasDefault = node.cases.some(({ test }) => !test);
  let alwaysLeaves = hasDefault;
  node.cases.forEach((clause, index) => {
    const condition = clause.test ? binary("===", discriminant, evaluate(machine, clause.test, inner)) : discriminant;
    // An empty clause shares the next one's arm.
    if (clause.consequent.length === 0 && index < node.cases.length - 1) return;
    const left = runArm(machine, branch, true, clause, () => executeBody(machine, clause.consequent, inner), condition);
    alwaysLeaves &&= left;
  });
  if (!hasDefault) runArm(machine, branch, false, node, () => undefined);
  return !endBreaks(machine, exits, "switch") && alwaysLeaves;
}

/** Drops the exits that the statement just run was the target of, and tells whether there were any. */
export function endBreaks(machine: Machine, since: number, target: "loop" | "switch"): boolean {
  if (machine.exits.length === since) return false;
  const exits = machine.exits.splice(since);
  const kept = exits.filter(({ how }) => how === "return" || (how === "continue" && target === "switch"));
  for (const exit of kept) machine.exits.push(exit);
  return kept.length < exits.length;
}
