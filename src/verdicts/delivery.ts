import { calleeName, calleePath, likely } from "../model/reading.js";
import { contains } from "../model/syntax.js";
import type { Attempt, Check, Region } from "../model/trace.js";
import { UNDEFINED } from "../model/values.js";
import { lossIn } from "./catches.js";
import { checksIn, isExplicit, isFailMarker, nodeIn, ownNode, quote } from "./checks.js";
import type { Finding, Hearing } from "./findings.js";
import { lineOf } from "./lines.js";
import { planGuards } from "./plans.js";
import { isWitnessed } from "./witnesses.js";

/** `probed` is a check whose failure another check is looking for; `lost` one that is lost with nothing to report. */
export type Fate = Finding | "delivered" | "probed" | "lost";

const reported = new WeakMap<Attempt, Finding>();

export function incompleteness({ model, trace }: Hearing, check: Check): Finding | undefined {
  const { node, lacks, frame } = check;
  if (!lacks || frame.file !== model.file) return undefined;
  // `expect(assertSelected(x))` is a needless wrapper round a check that works.
  const inner = likely(check.actual) === UNDEFINED ? trace.checks[check.index - 1] : undefined;
  if (inner && contains(node, ownNode(inner) ?? model.file.program)) return undefined;
  if (lacks === "matcher")
    return { defect: "incomplete", reason: "noMatcher", node, data: { code: quote(model.file, node) } };
  const read = node.type === "AwaitExpression" ? node.argument : node;
  const matcher = read.type === "MemberExpression" ? read.property : read;
  const data = { matcher: quote(model.file, matcher) };
  // Called on a result, a matcher that wants a function would fail whatever the result is.
  const { actual } = check;
  const wouldMisfire = /throw/i.test(data.matcher) && actual.kind === "call" && actual.awaited;
  const remedy = wouldMisfire ? undefined : ({ kind: "call-matcher" } as const);
  return { defect: "incomplete", reason: "notCalled", node: matcher, data, remedy };
}

/** Follows a check's failure on its way to the runner. */
export function fateOf(hearing: Hearing, check: Check): Fate {
  const { unreachable } = check.region;
  if (unreachable) return unreached(hearing, check, unreachable);
  let waits = 0;
  let signals = false;
  for (let barrier = check.region.barrier; barrier && waits < 1000; waits++) {
    const { shape, waitedIn, parent }: Region = barrier;
    if (shape.kind === "probe") return "probed";
    if (shape.kind === "callback") return "delivered";
    const loss = shape.kind === "try" && check.throws ? lossIn(hearing.trace, shape.attempt) : undefined;
    // The failed assertion and the one in the `catch` both count, which is one too many for a plan.
    const breaksPlan = loss === "accepted" && hearing.trace.plan?.count && hearing.trace.plan.counts === check.style;
    if (shape.kind === "try" && loss && !breaksPlan) {
      return swallowed(hearing, check, shape.attempt);
    }
    signals ||= barrier.signals;
    if (shape.kind === "task" && !waitedIn) return signals ? "delivered" : unawaited(hearing, check, barrier);
    barrier = (shape.kind === "task" ? waitedIn : parent)?.barrier;
  }
  return "delivered";
}

function unreached({ model: { file } }: Hearing, check: Check, region: Region): Fate {
  const node = nodeIn(check, (frame) => frame === region.frame);
  if (!node || region.frame.file !== file || !isExplicit(check) || check.style === "throw") return "lost";
  return {
    defect: "swallowed",
    reason: "unreachable",
    node,
    data: { code: quote(file, region.node), line: lineOf(file, region.node) },
  };
}

function swallowed(hearing: Hearing, check: Check, attempt: Attempt): Fate {
  const { file } = hearing.model;
  const reason = lossIn(hearing.trace, attempt);
  // Another file's helper may catch for reasons of its own.
  if (!reason || attempt.frame.file !== file) return "delivered";
  if (!isExplicit(check) || (check.style === "throw" && !isMarkerThrow(hearing, check, attempt))) return "lost";
  const node = nodeIn(check, (frame, at) => frame.file === file && contains(attempt.node, at)) ?? ownNode(check);
  if (!node || check.phase !== "test") return "lost";
  // One handler that loses many assertions is one defect.
  const earlier = reported.get(attempt);
  if (earlier) return earlier;
  const line = lineOf(file, attempt.overridingReturn ?? attempt.handler?.node ?? attempt.node);
  // Beside a fail marker the handler also gets the expected error, which it must not rethrow.
  const expectsError =
    attempt.body && checksIn(hearing.trace, { from: attempt.from, to: attempt.body.to }).some(isFailMarker);
  const remedy = reason === "caught" && !expectsError ? ({ kind: "rethrow", attempt } as const) : undefined;
  const finding: Finding = { defect: "swallowed", reason, node, data: { line }, remedy };
  reported.set(attempt, finding);
  return finding;
}

/** A `throw` that starts a `try` or breaks off a loop provides the error; one after a call says that the call should have. */
function isMarkerThrow({ trace }: Hearing, { actual, node, region }: Check, attempt: Attempt): boolean {
  const block = attempt.body?.node;
  const isFirst = block?.type === "BlockStatement" && block.body[0] === node;
  return (
    !isFirst &&
    region.shape.kind !== "loop" &&
    trace.calls.length > 0 &&
    (actual.kind === "constant" || (actual.kind === "call" && calleeName(actual) === "Error"))
  );
}

function unawaited(hearing: Hearing, check: Check, task: Region): Fate {
  const { trace, model } = hearing;
  const { node, shape } = task;
  if (shape.kind !== "task" || task.frame.file !== model.file || planGuards(hearing)) return "delivered";
  // The last argument of a request's `expect` may be a callback that sends it.
  if (shape.what === "request" && trace.waitsForSignal) return "delivered";
  const isAssertion = shape.what === "assertion" || shape.what === "request";
  // A promise that is asserted to be there is a tautology, and one defect gets one report.
  if (
    isAssertion &&
    trace.checks.slice(task.to, task.to + 1).some(({ actual }) => actual.kind === "promise" && actual.task === task)
  )
    return "lost";
  if (!isAssertion) {
    const inner = check.region.barrier?.shape;
    const asserts =
      (isExplicit(check) && check.style !== "throw") || (inner?.kind === "task" && inner.what === "assertion");
    const mayHaveRun =
      trace.waitsForSignal ||
      task.parent?.deferred ||
      ((shape.what === "timer" || trace.fakeTimers) && trace.lastWait > task.endTick);
    if (!asserts || mayHaveRun || isWitnessed(hearing, task)) return "delivered";
  }
  if (shape.what === "timer") return { defect: "floating", reason: "timer", node };
  const loop = task.parent?.node === node ? task.parent.shape : undefined;
  if (loop?.kind === "loop" && node.type === "CallExpression" && node.callee.type === "MemberExpression") {
    const method = node.callee.property;
    const over = loop.over && likely(loop.over);
    const lacksMap = over?.kind === "call" && /^(Set|Map)$/.test(calleePath(over) ?? "");
    return {
      defect: "floating",
      reason: "iteration",
      node: method,
      data: { method: quote(model.file, method) },
      remedy: lacksMap ? undefined : { kind: "await" },
    };
  }
  return { defect: "floating", reason: shape.what, node, remedy: { kind: "await" } };
}
