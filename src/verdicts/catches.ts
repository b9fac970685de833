import { likely, likelyConstant } from "../model/reading.js";
import type { Attempt, Claim, Trace } from "../model/trace.js";
import { checksIn, isInLoop } from "./checks.js";
import { claimsOf } from "./claims.js";

const discarding = new WeakMap<Attempt, "caught" | "accepted" | "overridden" | undefined>();

/** How an attempt loses the failure of an assertion in its body, if it does. */
export function lossIn(trace: Trace, attempt: Attempt): "caught" | "accepted" | "overridden" | undefined {
  if (!discarding.has(attempt))
    discarding.set(attempt, attempt.overridingReturn ? "overridden" : lossInHandler(trace, attempt));
  return discarding.get(attempt);
}

function lossInHandler(trace: Trace, attempt: Attempt): "caught" | "accepted" | undefined {
  const { body, handler, error, answers } = attempt;
  if (!handler || !body || error?.handedOn || handler.writes || answers) return undefined;
  // A retry, or the first half of an either-or: success leaves early, and what follows takes over from a failure.
  const isFollowed = trace.checks.length > handler.to;
  if (isFollowed && (body.exit ?? (body.writes && isInLoop(attempt.region)))) return undefined;
  if (handler.signals === false && body.signals) return undefined;
  const checks = checksIn(trace, handler);
  if (checks.length === 0) return "caught";
  const acceptsAnyError = checks.every(
    (check) => check.predicate !== "fail" && claimsOf(check).every((claim) => holdsOfAnyError(claim, attempt)),
  );
  return acceptsAnyError ? "accepted" : undefined;
}

function holdsOfAnyError({ predicate, negated, actual, expected }: Claim, { error }: Attempt): boolean {
  if (negated) return false;
  const subject = likely(actual);
  if (subject.kind === "constant")
    return predicate === "pass" || (subject.value === true && likelyConstant(expected) !== false);
  const isMessage =
    subject.kind === "member" && likely(subject.owner) === error && /^(message|name|stack)$/.test(subject.key ?? "");
  if (subject !== error && !isMessage) return false;
  if (predicate === "defined" || predicate === "truthy") return true;
  const type = expected?.kind === "member" ? expected.path : likelyConstant(expected);
  return predicate === "type" && /^(error|object|string)$/i.test(String(type));
}
