import { Origin } from "../model/origins.js";
import {
  calleeName,
  chainOf,
  isCallable,
  likely,
  likelyConstant,
  moduleOf,
  receiverOf,
  stemOf,
} from "../model/reading.js";
import { dottedName } from "../model/syntax.js";
import type { Check, Claim, Trace } from "../model/trace.js";
import { originsOf, type Call, type Value } from "../model/values.js";
import { table } from "../model/words.js";
import { bodyHasComment } from "./checks.js";
import { claimsOf, isBoolean, isEquality } from "./claims.js";
import { asserts, functionOf, resultTypeOf } from "./definitions.js";
import type { Hearing } from "./findings.js";
import { isTypeLevel } from "./subject.js";
import { anyTitleSays, says, titleSays, titleText } from "./titles.js";

const WEAKNESSES = {
  presence: "that a value is there",
  noError: "that nothing throws",
  status: "for status 200",
  exitCode: "for exit code 0",
  snapshot: "against snapshots",
} as const;

type Weakness = keyof typeof WEAKNESSES;

const SUCCESS = table<readonly [number, Weakness][]>({
  status: [
    [200, "status"],
    [0, "exitCode"],
  ],
  statusCode: [[200, "status"]],
  "exitCode code": [[0, "exitCode"]],
});

const PREDICATE_NAME =
  /^(?:is|has|have|can|should|was|were|are|did|does|will|must|needs?|allows?|supports?|matches|contains|equals?|verify|check|validate|compare|exists?|requires?)(?:[A-Z_]|$)|(?:^|[a-z])(?:ok|Ok|[sS]uccess|[vV]alid|[dD]one|[rR]eady|[eE]mpty|[oO]pen|[hH]ealthy|[dD]irty|[fF]ound|[sS]ent|[hH]idden|[eE]xists|[eE]quals?|[oO]nce|[tT]wice|[tT]hrice|With(?:Exactly|Match)?|Before|After)$|(?:ed|[ai]ble|ive|ing)$/;
/** Finding something by a description is a check of its own. */
const SEARCH = /^(?:find|findLast|match|exec|querySelector|closest|textContent|innerText|\$|query(?:All)?By\w+)$/;

function nameOf(value: Value): string | undefined {
  if (value.kind === "member") return value.key;
  if (value.kind !== "call") return undefined;
  // A default export goes by the name that the test gives it.
  return calleeName(value) === "default" ? dottedName(value.node) : calleeName(value);
}

/** A response or a process is given, not constructed, so this `code` or `status` is some other one. */
function isOfNewObject(value: Value): boolean {
  const owner = stemOf(value);
  return owner?.kind === "call" && owner.isNew;
}

/** A validator, or `fs.access`, has no result but whether it throws. */
function onlyJudges({ calls }: Trace, probed: Value): boolean {
  const call = probed.kind === "function" ? calls.findLast(({ frame }) => frame.fn === probed) : probed;
  return (
    call?.kind === "call" && /^(?:access|assert|check|ensure|validate|verify)(?:[A-Z]|$)/.test(calleeName(call) ?? "")
  );
}

function weaknessOf({ standards, trace }: Hearing, claim: Claim): Weakness | undefined {
  const { predicate, negated, expected } = claim;
  const actual = likely(claim.actual);
  if (predicate === "throws") return negated && !onlyJudges(trace, actual) ? "noError" : undefined;
  if (predicate === "snapshot") return standards.snapshots ? undefined : "snapshot";
  if (negated) return undefined;
  if (isEquality(claim) && !isOfNewObject(actual))
    return SUCCESS.get(nameOf(actual) ?? "")?.find(([code]) => code === likelyConstant(expected))?.[1];
  if (predicate !== "defined" && predicate !== "truthy") return undefined;
  // An error that was caught, or an argument that was captured, is there only if something happened.
  if ((actual.kind !== "call" && actual.kind !== "member") || !(actual.origins & Origin.outcome)) return undefined;
  if (claim.actual.kind === "either" && claim.actual.cell) return undefined;
  const isSearch = (link: Value): boolean =>
    link.kind === "call" && SEARCH.test(calleeName(link) ?? "") && receiverOf(link)?.kind !== "module";
  const name = nameOf(actual) ?? "";
  if (/^(length|size)$/.test(name)) return predicate === "truthy" ? undefined : "presence";
  if (chainOf(actual).some(isSearch) || /^errors?$|[^\w$]/.test(name)) return undefined;
  return predicate === "truthy" && (isBoolean(actual) || PREDICATE_NAME.test(name)) ? undefined : "presence";
}

function isContract({ test }: Hearing, weakness: Weakness, { actual }: Claim): boolean {
  if (weakness === "snapshot") return false;
  if (titleSays(test, "accepts")) return true;
  if (weakness !== "presence" && (titleSays(test, "unhindered") || !titleSays(test, "promises"))) return true;
  if (weakness === "noError")
    return anyTitleSays(test, "noError") || bodyHasComment(test, (text) => says(text, "noError"));
  if (weakness !== "presence") return titleSays(test, "succeeds");
  if (titleSays(test, "exists") || titleSays(test, "loads")) return true;
  return likely(actual).kind === "member" && (titleSays(test, "carries") || titleSays(test, "denies"));
}

/** What the checks amount to, if every one of them is weak. */
export function onlyWeakness(hearing: Hearing, checks: readonly Check[]): string | undefined {
  const found: [Weakness, Claim][] = [];
  for (const check of checks) {
    if (check.predicate === "fail" || check.style === "implicit") return undefined;
    for (const claim of claimsOf(check)) {
      const weakness = weaknessOf(hearing, claim);
      if (!weakness) return undefined;
      found.push([weakness, claim]);
    }
  }
  if (found.some(([weakness, claim]) => isContract(hearing, weakness, claim)) || mayCheckUnseen(hearing))
    return undefined;
  if (found.some(([, claim]) => isDeclaredPredicate(hearing, claim) || isVerdict(hearing, claim))) return undefined;
  return [...new Set(found.map(([weakness]) => WEAKNESSES[weakness]))].join(" and ");
}

/** Where other tests require a function to give `null`, "not null" is its other answer. */
function isVerdict({ model }: Hearing, { predicate, actual, expected }: Claim): boolean {
  const call = likely(actual);
  if ((predicate !== "truthy" && likelyConstant(expected) !== null) || call.kind !== "call") return false;
  const requiresNull = (other: Claim): boolean => {
    const made = likely(other.actual);
    return (
      isEquality(other) &&
      likelyConstant(other.expected) === null &&
      made.kind === "call" &&
      calleeName(made) === calleeName(call)
    );
  };
  return model.traces.slice(0, 256).some(({ checks }) => checks.slice(0, 32).flatMap(claimsOf).some(requiresNull));
}

function isDeclaredPredicate({ model }: Hearing, { predicate, actual }: Claim): boolean {
  const call = likely(actual);
  const definition = predicate === "truthy" && call.kind === "call" ? functionOf(model, call) : undefined;
  return definition !== undefined && resultTypeOf(definition) === "boolean";
}

/** An assertion that no table knows, as in `assume(result)`, `run(command, { expectedOutput })` or `query.testSql(…)`. */
function isGivenExpectations(call: Call): boolean {
  const namesExpectation = (arg: Value): boolean =>
    arg.kind === "object" && [...arg.properties.keys()].some((key) => /^(?:not)?expect/i.test(key));
  if (call.origins & Origin.library && call.args.some(namesExpectation)) return true;
  const isPackage = !(call.origins & Origin.outcome) && moduleOf(call)?.ref.kind === "package";
  if (isPackage && call.phase === "test" && originsOf(call.args) & Origin.outcome) return true;
  return /^test[A-Z]/.test(calleeName(call) ?? "") && call.args.some(isCallable);
}

function mayCheckUnseen(hearing: Hearing): boolean {
  const { model, test, trace } = hearing;
  if (titleText(test).trim() === "" || isTypeLevel(hearing)) return true;
  const runsSubject = ({ phase, origins }: Call): boolean => phase === "test" && (origins & Origin.outcome) !== 0;
  if (trace.calls.some(isGivenExpectations)) return true;
  return trace.calls
    .filter(runsSubject)
    .slice(0, 16)
    .some((call) => asserts(model, call));
}

/** Methods whose job is to throw at bad input, so that calling one is a check that the input is accepted. */
const VALIDATES = /^(?:parse|validate|check|verify)(?:Async|Sync|OrThrow)?$/;

/** These time out if what they wait for never happens. */
const WAITS = /^(?:once|wait(?:For|Until)(?!Time|Load)[A-Z]\w*)$/;
const TYPES_FILE = /\btyp(?:es|ings)\.\w+\.[cm]?tsx?$/i;

/** Whether a test with no check is fine as it is. */
export function needsNoCheck(hearing: Hearing): boolean {
  const { model, test, trace } = hearing;
  const calls = trace.calls.filter(({ phase }) => phase === "test");
  const checksByItself = (call: Call): boolean =>
    (VALIDATES.test(calleeName(call) ?? "") && receiverOf(call)?.kind === "call") ||
    (call.awaited && WAITS.test(calleeName(call) ?? ""));
  const isContract =
    titleSays(test, "accepts") ||
    titleSays(test, "loads") ||
    anyTitleSays(test, "types") ||
    TYPES_FILE.test(model.file.path);
  const hasContract = isContract || calls.some(checksByItself) || bodyHasComment(test, (text) => says(text, "noError"));
  const doesSomething =
    calls.length > 0 ||
    trace.bodyTick < trace.lastWait ||
    titleSays(test, "types") ||
    (trace.touched & Origin.subject) !== 0;
  return (doesSomething && hasContract) || mayCheckUnseen(hearing);
}
