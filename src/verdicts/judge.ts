import { likely } from "../model/reading.js";
import { homeOf } from "../model/sites.js";
import { argumentsOf, isFunctionNode, type Node } from "../model/syntax.js";
import type { FileModel, Site, Suite, Test } from "../model/tests.js";
import type { Check, Trace } from "../model/trace.js";
import { ownNode } from "./checks.js";
import { fateOf, incompleteness } from "./delivery.js";
import type { Finding, Hearing, Standards } from "./findings.js";
import { loosenessIn } from "./looseness.js";
import { judgeStubs } from "./stub-only.js";
import { hasSubject } from "./subject.js";
import { tautologyIn } from "./tautologies.js";
import { judgeCallbacks } from "./vacuous-callbacks.js";
import { judgeCatch } from "./vacuous-catches.js";
import { judgeConditionals } from "./vacuous-conditionals.js";
import { isEmptyLiteral, judgeLoops } from "./vacuous-loops.js";
import { needsNoCheck, onlyWeakness } from "./weakness.js";

export interface Verdict {
  readonly findings: readonly Finding[];
  /** Why the test cannot fail, if none of its checks can. One that can be skipped, or is weak, still can. */
  readonly cannotFail: Finding | undefined;
  readonly defective: ReadonlyMap<Check, Finding>;
}

/** Where a test or suite is declared in this file: its home if that is here, else the innermost call that led to it. */
export function siteOf(model: FileModel, declaration: Suite | Test): Site | undefined {
  const here = declaration.sites.filter(({ frame }) => frame.file === model.file);
  return here.length > 1 && here.includes(homeOf(declaration)) ? homeOf(declaration) : here[0];
}

/** The title, or failing that the function's name: a tight range for a report on a whole test. */
export function headOf({ node }: Site): Node {
  const [first] = argumentsOf(node);
  if (first && !isFunctionNode(first) && first.type !== "ObjectExpression") return first;
  return node.type === "CallExpression" ? node.callee : node;
}

/** Nothing for a test that does not run, or that the analysis could not follow. */
export function judge(model: FileModel, test: Test, standards: Standards): Verdict | undefined {
  const { trace } = test;
  if (!trace || test.expectedToFail || isAbandoned(trace)) return undefined;
  const hearing: Hearing = { model, test, trace, standards, defective: new Map() };
  const { defective } = hearing;
  const counted: Check[] = [];
  const plain: Check[] = [];
  for (const check of trace.checks) {
    const fate = incompleteness(hearing, check) ?? fateOf(hearing, check);
    if (typeof fate !== "string") defective.set(check, fate);
    else if (fate === "delivered") plain.push(check);
    // What a set-up hook asserts is a precondition, not what the test is about.
    const counts = check.phase !== "before" || check.region.deferred;
    if (counts && fate !== "lost" && (check.predicate !== "pass" || trace.plan || check.region.optional))
      counted.push(check);
  }
  judgeStubs(hearing, counted);
  for (const check of plain) {
    const finding = defective.has(check) ? undefined : (tautologyIn(hearing, check) ?? loosenessIn(hearing, check));
    if (finding) defective.set(check, finding);
  }
  const canFail = counted.some((check) => !defective.has(check)) || trace.hasSubtests;
  judgeLoops(hearing);
  judgeConditionals(hearing);
  for (const attempt of trace.attempts) judgeCatch(hearing, attempt);
  judgeCallbacks(hearing, counted);

  const findings = [...new Set(defective.values())];
  const whole = counted.some((check) => defective.has(check)) ? undefined : judgeWhole(hearing, counted);
  if (whole) findings.push(whole);
  const cannotFail = canFail ? undefined : (whole ?? (counted[0] && defective.get(counted[0])));
  return { findings, cannotFail, defective };
}

function isAbandoned(trace: Trace | undefined): boolean {
  return trace !== undefined && (trace.abandoned !== undefined || isAbandoned(trace.parent));
}

function judgeWhole(hearing: Hearing, checks: readonly Check[]): Finding | undefined {
  const { model, test, trace } = hearing;
  if (trace.hasSubtests) return undefined;
  let verdict: Omit<Finding<"weak">, "node"> | Omit<Finding<"noSubject">, "node">;
  if (checks.length === 0) {
    if (trace.plan || needsNoCheck(hearing)) return undefined;
    verdict = { defect: "weak", reason: "noCheck" };
  } else if (hasSubject(hearing)) {
    const what = onlyWeakness(hearing, checks);
    if (!what) return undefined;
    verdict = { defect: "weak", reason: "onlyWeak", data: { what } };
  } else {
    verdict = { defect: "noSubject", reason: "none" };
  }
  const site = siteOf(model, test);
  return site && isWrittenIn(model, test, site) ? { ...verdict, node: headOf(site) } : undefined;
}

/** A shared suite's tests are judged in the file that writes them. */
function isWrittenIn({ file }: FileModel, { body, sites }: Test, site: Site): boolean {
  const fn = body && likely(body);
  return site === sites[0] || site.callee?.declared === 1 || (fn?.kind === "function" && fn.scope.file === file);
}

function emptyTables(model: FileModel): Finding[] {
  return [...model.suites, ...model.tests]
    .filter(({ table }) => table)
    .flatMap((declared) => {
      const [site] = declared.sites;
      const isEmpty =
        declared.table && isEmptyLiteral(declared.table) && declared.mode !== "skip" && declared.mode !== "todo";
      if (!isEmpty || site?.frame.file !== model.file || site.node.type !== "CallExpression") return [];
      return [
        { defect: "vacuousLoop", reason: "emptyTable", node: argumentsOf(site.node.callee)[0] ?? site.node.callee },
      ];
    });
}

/** The findings of a file, one a place. Code that runs more than once is reported only if it is at fault every time. */
export function findingsOf(model: FileModel, standards: Standards): Finding[] {
  const byNode = new Map<Node, Finding>(emptyTables(model).map((finding) => [finding.node, finding]));
  const judged = model.tests.map((test) => ({ test, verdict: judge(model, test, standards) }));
  for (const { verdict } of judged)
    for (const finding of verdict?.findings ?? []) if (!byNode.has(finding.node)) byNode.set(finding.node, finding);
  if (byNode.size === 0) return [];
  const blamed = new Map<Node | undefined, Finding>();
  for (const { verdict } of judged) {
    for (const [check, finding] of verdict?.defective ?? []) {
      // The other defects are in the way that a check is written, whatever it is given.
      const dependsOnValues = finding.defect === "tautological" || finding.defect === "loose";
      if (dependsOnValues || (finding.reason === "callbackOnly" && check.frame.own))
        blamed.set(ownNode(check), finding);
    }
  }
  for (const { test, verdict } of judged) {
    for (const check of (verdict && blamed.size > 0 && test.trace?.checks) || []) {
      const finding = verdict?.defective.has(check) ? undefined : blamed.get(ownNode(check));
      if (finding) byNode.delete(finding.node);
    }
    const site = verdict && siteOf(model, test);
    const head = site && headOf(site);
    if (head && !verdict?.findings.some(({ node }) => node === head)) byNode.delete(head);
  }
  return [...byNode.values()];
}
