import type { Dialects } from "../interpreter/machine.js";
import { Origin } from "../origins.js";
import type { ModuleRef } from "../project.js";
import { likely } from "../reading.js";
import type { Fixtures, Runner } from "../tests.js";
import { native, nativeFunction, type Value } from "../values.js";
import { table } from "../words.js";
import { ASSERT, SHOULD, TYPE_CHECK } from "./assert.js";
import { BUILTIN_INTRINSICS, BUILTIN_VALUES, observe, originsOfGlobal, type Intrinsic } from "./builtins.js";
import { CLEANUP, testContext } from "./context.js";
import { declarer, Declaring, hook, HOOKS } from "./declarations.js";
import { memberUnderMock, doubleMember, FAKE_TIMERS, BUN_MOCK, REPLACE, SINON, SPY_ON, STUB, VI } from "./doubles.js";
import { CYPRESS } from "./cypress.js";
import { requestAgent } from "./supertest.js";
import { BROWSER_EXPECT, BUN_EXPECT, chainAfter, EXPECT, FAIL, shouldChain } from "./expect.js";
import { configuredCall, namedCall } from "./named-calls.js";
import { assertProperty, property } from "./properties.js";
import { retry, runAtOnce } from "./waiting.js";

const COMMON: Runner = { context: "done-or-context" };
const NODE: Runner = { context: "node" };
const TAP: Runner = { context: "tap" };
const PLAYWRIGHT: Runner = { context: "playwright", browser: true };

/** What Jest, Vitest, Mocha, Bun and their kin provide, as globals or as exports. */
function commonApi(runner: Runner): Record<string, Value> {
  return {
    "test it specify": declarer({ kind: "test", runner }),
    "xtest xit xspecify": declarer({ kind: "test", runner, mode: "skip" }),
    fit: declarer({ kind: "test", runner, mode: "only" }),
    "describe suite context": declarer({ kind: "suite", runner }),
    "xdescribe xcontext": declarer({ kind: "suite", runner, mode: "skip" }),
    fdescribe: declarer({ kind: "suite", runner, mode: "only" }),
    ...Object.fromEntries([...HOOKS].map(([name, when]) => [name, hook(when, runner)])),
    expect: EXPECT,
    assert: ASSERT,
    "vi vitest jest": VI,
    spyOn: SPY_ON,
    "expectTypeOf assertType": TYPE_CHECK,
    onTestFinished: CLEANUP,
  };
}

function exportsOf(library: string, members: Record<string, Value>): Record<string, Value> {
  const prefixed = (names: string): string => names.replaceAll(/(^| )/g, `$1${library}:`);
  return Object.fromEntries(Object.entries(members).map(([names, value]) => [prefixed(names), value]));
}

const MERGE_TESTS = nativeFunction((_machine, { args }) => {
  const fixturesOf = (test: Value): Fixtures | undefined =>
    test.kind === "native" && test.behaviour instanceof Declaring ? test.behaviour.state.fixtures : undefined;
  const fixtures = new Map(args.flatMap((test) => [...(fixturesOf(likely(test)) ?? [])]));
  return declarer({ kind: "test", runner: PLAYWRIGHT, fixtures });
});

/** tap's root is a test of its own. */
const TAP_ROOT: Value = native({
  member: (machine, key, node) =>
    key === "t" ? TAP_ROOT : testContext(TAP, new Map()).behaviour.member?.(machine, key, node),
});

const VALUES = table<Value>({
  ...BUILTIN_VALUES,
  ...commonApi(COMMON),
  fail: FAIL,
  cy: CYPRESS,
  sinon: SINON,
  "Deno.test": declarer({ kind: "test", runner: { context: "deno" } }),
  ...exportsOf("runner", commonApi(COMMON)),
  ...exportsOf("bun-test", { ...commonApi(COMMON), expect: BUN_EXPECT, mock: BUN_MOCK, setSystemTime: FAKE_TIMERS }),
  "test:": declarer({ kind: "test", runner: NODE }),
  "tape:": declarer({ kind: "test", runner: TAP }),
  "tap:": TAP_ROOT,
  "ava:": declarer({ kind: "test", runner: { context: "ava" } }),
  ...exportsOf("playwright-test", {
    "test _baseTest": declarer({ kind: "test", runner: PLAYWRIGHT }),
    expect: BROWSER_EXPECT,
    mergeTests: MERGE_TESTS,
    mergeExpects: nativeFunction(() => BROWSER_EXPECT),
  }),
  "assert: chai:assert runner:chai.assert": ASSERT,
  "expect: chai:expect runner:chai.expect": EXPECT,
  "chai:should": nativeFunction(() => SHOULD),
  "sinon:": SINON,
  "testdouble:replace testdouble:replaceEsm": REPLACE,
  "@std/testing/mock:stub": STUB,
  "types:": TYPE_CHECK,
  "@sinonjs/fake-timers:install mockdate:set timekeeper:freeze": FAKE_TIMERS,
});

/** `import.meta.vitest`. */
const IN_SOURCE_API = native({ member: (_machine, key) => VALUES.get(`runner:${key}`) });

const INTRINSICS = table<Intrinsic>({
  ...BUILTIN_INTRINSICS,
  "supertest: supertest:agent": requestAgent,
  "fast-check:property fast-check:asyncProperty runner:fc.property runner:fc.asyncProperty": property,
  "fast-check:assert runner:fc.assert": assertProperty,
  "testing-library:waitFor testing-library:waitForElementToBeRemoved": (machine, _callee, call) => retry(machine, call),
  "testing-library:act react:act react-dom/test-utils:act react-test-renderer:act": runAtOnce,
});

const LIBRARY_NAMES = table<string>({
  "vitest vite-plus/test @jest/globals mocha @fast-check/vitest @fast-check/jest @rstest/core": "runner",
  "@std/testing/bdd @effect/vitest": "runner",
  "@playwright/test playwright/test @playwright/experimental-ct-react @playwright/experimental-ct-vue":
    "playwright-test",
  "assert/strict power-assert uvu/assert @std/assert invariant tiny-invariant": "assert",
  "bun:test": "bun-test",
  "@std/expect": "expect",
  "tsd expect-type": "types",
  "tape-promise/tape blue-tape": "tape",
});

function libraryName({ id }: ModuleRef): string {
  if (id.startsWith("@testing-library/")) return "testing-library";
  return LIBRARY_NAMES.get(id) ?? (/^@std\/assert\/|\/(assert\/\w+|testing\/asserts)\.ts$/.test(id) ? "assert" : id);
}

/** Libraries that only compute have no origin. One that drives a system stands for the subject. */
const LIBRARY_ORIGINS = table<number>({
  "path path/posix path/win32 url util crypto buffer querystring events string_decoder timers timers/promises": 0,
  "perf_hooks module runner bun-test": 0,
  "os process": Origin.environment,
  "child_process execa http https supertest axios got ky undici node-fetch superagent testing-library": Origin.subject,
  "playwright playwright-core playwright-test puppeteer @vue/test-utils": Origin.subject,
});

/** A module that is not described may still pass a runner on under the usual names. */
const CONVENTIONAL = table<Value>({
  "test it": declarer({ kind: "test", runner: { context: "unknown" } }),
  describe: declarer({ kind: "suite", runner: { context: "unknown" } }),
  expect: EXPECT,
});

export const DIALECTS: Dialects = {
  valueAt: (path) => VALUES.get(path),
  intrinsicAt: (path) => INTRINSICS.get(path) ?? (path.startsWith("date-fns:") ? observe : undefined),
  libraryName,
  originsOfModule: (ref) =>
    LIBRARY_ORIGINS.get(libraryName(ref)) ?? (ref.kind === "unknown" ? Origin.unknown : Origin.library),
  originsOfGlobal,
  conventionalExport: (name) => CONVENTIONAL.get(name),
  universalMember(machine, owner, key) {
    if (key === "should") return shouldChain(owner);
    if (key === "and" && owner.kind === "promise" && owner.origins & Origin.pending) return chainAfter(machine, owner);
    return key === "vitest" && owner.kind === "opaque" ? IN_SOURCE_API : memberUnderMock(machine, owner, key);
  },
  doubleMember,
  namedCall,
  configuredCall: (machine, callee, invocation) =>
    machine.project.namesFunctions ? configuredCall(machine, callee, invocation) : undefined,
};
