import { isConsoleStub } from "../model/interpreter/stubs.js";
import { FROM_SUBJECT, Origin, REACHES_OUT } from "../model/origins.js";
import { chainOf, likely, moduleOf } from "../model/reading.js";
import type { Check } from "../model/trace.js";
import type { Call, Double } from "../model/values.js";
import { isExplicit, ownNode, quote } from "./checks.js";
import { claimsOf } from "./claims.js";
import { equalFixed, isFixed } from "./constants.js";
import type { Finding, Hearing } from "./findings.js";
import { lineOf } from "./lines.js";

type StubCall = Call & { readonly callee: Double };

/** Marks the checks of a test that calls a stub and checks nothing else. */
export function judgeStubs(hearing: Hearing, checks: readonly Check[]): void {
  const calls = hearing.trace.calls.filter(
    (call): call is StubCall => call.callee.kind === "double" && call.phase === "test" && !call.region.deferred,
  );
  if (calls.length === 0) return;
  const found: [Check, StubCall][] = [];
  for (const check of checks) {
    if (hearing.defective.has(check) || check.phase !== "test" || isStimulus(check)) continue;
    const call = isExplicit(check) ? stubBehind(hearing, check, calls) : undefined;
    if (!call) return;
    found.push([check, call]);
  }
  const finding = found[0] && describe(hearing, found[0][1]);
  if (finding) for (const [check] of found) hearing.defective.set(check, finding);
}

/** The `throw` with which a stub answers. */
function isStimulus({ style, frame, region }: Check): boolean {
  const shape = region.barrier?.shape;
  return (
    style === "throw" &&
    frame.site !== undefined &&
    (shape?.kind === "probe" || (shape?.kind === "callback" && shape.receiver === "stub"))
  );
}

function stubBehind({ trace }: Hearing, check: Check, calls: readonly StubCall[]): StubCall | undefined {
  const [claim, ...others] = claimsOf(check);
  if (
    !claim ||
    others.length > 0 ||
    [claim.actual, ...check.args].some(({ origins }) => origins & (FROM_SUBJECT | Origin.unknown))
  )
    return undefined;
  const chain = chainOf(claim.actual);
  const result = chain.findLast((link): link is StubCall => calls.includes(link as StubCall));
  // `expect(() => stub()).toThrow()` has the function for its subject, and the call in its probe.
  const probed =
    check.predicate === "throws" ? calls.findLast(({ region }) => region.barrier?.node === check.node) : undefined;
  const call = result ?? probed ?? calls.find(({ callee }) => callee === chain.at(-1));
  if (!call?.callee.stub.replaces || isConsoleStub(call.callee.stub)) return undefined;

  const {
    answer,
    callee: { stub },
  } = call;
  // A fake that keeps state, or hands over to real code, may be telling what the subject did.
  if (call.yields && call.yields.origins & REACHES_OUT && check.tick > stub.tick) return undefined;
  const isUndisturbed =
    check.tick <= Math.max(trace.bodyTick, result || probed ? (answer?.tick ?? stub.tick) : stub.tick);
  if (isUndisturbed) return call;
  const canned = answer?.isImplementation === false ? answer.value : call.yields && likely(call.yields);
  const echoes =
    claim.expected && canned?.kind === "constant" && isFixed(claim.expected) && equalFixed(canned, claim.expected);
  return chain[0] === result && echoes && !claim.negated ? call : undefined;
}

function describe({ model: { file } }: Hearing, call: StubCall): Finding | undefined {
  const node = ownNode(call);
  if (!node) return undefined;
  const { stub } = call.callee;
  const code = quote(file, node.type === "CallExpression" ? node.callee : node);
  if (stub.frame.file !== file) return { defect: "stubOnly", reason: "elsewhere", node, data: { code } };
  const { target } = stub;
  // Without the stub of `fs.rm`, say, the test would do the real thing and still run no project code.
  const hidesSubject = target && moduleOf(target.owner)?.ref.kind === "subject";
  const isRemovable = hidesSubject && (target.key !== undefined || !call.answer);
  return {
    defect: "stubOnly",
    reason: "replaced",
    node,
    data: { code, line: lineOf(file, stub.node) },
    remedy: isRemovable ? { kind: "remove-stub", stub: stub.node } : undefined,
  };
}
