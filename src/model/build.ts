import { testContext } from "./dialects/context.js";
import { DIALECTS } from "./dialects/index.js";
import { runSuite, withTrace } from "./dialects/running.js";
import { callValue } from "./interpreter/calls.js";
import { argumentsFrom } from "./interpreter/escape.js";
import { invoke } from "./interpreter/functions.js";
import { LimitPassed, Machine } from "./interpreter/machine.js";
import { readMember } from "./interpreter/members.js";
import { definedExport, instantiate, mockExports, type ModuleInstance } from "./interpreter/modules.js";
import { Origin } from "./origins.js";
import type { Project, SourceFile } from "./project.js";
import { likely, moduleOf } from "./reading.js";
import type { FileModel, Suite } from "./tests.js";
import { Trace } from "./trace.js";
import type { Value } from "./values.js";

/** `context` is a suite in Mocha, but far more often a variable. */
const DECLARES_TEST =
  /(?<![\w$.])(?:(?:[xf]?(?:it|test|describe)|specify|suite|Deno\.test)(?:\.\w+)*\s*[(`<]|context\()|[a-z]Test(?:\.\w+)*\(\s*["'`]/;
const IMPORTS_TEST_CODE =
  /(?:from|require\(|import\()\s*["'][^"'\n]*(?:(?<!la)test|\bspecs?\b|fixture|(?<!map-)support|e2e|\b(?:ava|tape?|mocha)["']|@jest\/)/i;

/** A quick look at the text, so that a file without tests costs next to nothing. */
export function mayDeclareTests(text: string): boolean {
  return DECLARES_TEST.test(text) || IMPORTS_TEST_CODE.test(text);
}

function bareSuite(parent: Suite | undefined, mode: Suite["mode"]): Suite {
  const none = { title: undefined, options: undefined, table: undefined, timeout: undefined };
  return { kind: "suite", parent, sites: [], ...none, mode, marks: [], children: [], hooks: [] };
}

/** Collects a file's tests and runs each of them abstractly. */
export function buildModel(file: SourceFile, project: Project): FileModel {
  const root = bareSuite(undefined, "run");
  const machine = new Machine(file, project, DIALECTS, root);
  const collection = machine.trace;
  machine.sharedContext.settled = false;
  machine.sharedContext.rest = testContext({ context: "done-or-context" }, new Map());
  try {
    collectUncalled(machine, instantiate(machine, file));
    if (machine.tests.length > 0) for (const mock of machine.moduleMocks.values()) mockExports(machine, mock);
    runSuite(machine, root, []);
  } catch (error) {
    if (!(error instanceof LimitPassed)) throw error;
    collection.abandoned = error.message;
  }
  const { tests, suites, traces, imports, stubs, lent, patchesGlobals } = machine;
  // Copies, since looking into project files later adds to the machine's lists.
  const seen = { imports: [...imports], stubs: [...stubs], lent: [...lent], tests: [...tests], suites: [...suites] };
  return {
    file,
    project,
    root,
    traces: [...traces],
    ...seen,
    patchesGlobals,
    inspect: (value) => inspectQuietly(machine, value),
  };
}

/** A shared suite declares its tests only when called, which another file may do. */
function collectUncalled(machine: Machine, instance: ModuleInstance): void {
  const { root, file } = machine;
  const exported = exportedValues(instance);
  for (const fn of [...machine.topFunctions, ...exported]) {
    if (fn?.kind !== "function" || fn.calledFrom || fn.scope.file !== file) continue;
    if (!DECLARES_TEST.test(file.text.slice(...fn.node.body.range))) continue;
    const suite = bareSuite(root, exported.has(fn) ? "exported" : "never");
    root.children.push(suite);
    machine.declaring = suite;
    invoke(machine, fn, { args: argumentsFrom(Origin.unknown, fn) });
  }
  machine.declaring = root;
}

function exportedValues({ exports, commonjs }: ModuleInstance): Set<Value | undefined> {
  const whole = commonjs?.properties.get("exports");
  const assigned = whole?.kind === "object" ? [...whole.properties.values()] : [whole];
  return new Set([...[...exports.values()].map(({ value }) => value), ...assigned]);
}

function inspectQuietly(machine: Machine, value: Value): Value | undefined {
  let found: Value | undefined;
  withTrace(machine, new Trace(undefined), machine.file.program, () => {
    machine.phase = "collect";
    machine.declaring = bareSuite(undefined, "never");
    found = inspect(machine, value);
  });
  return found;
}

function inspect(machine: Machine, from: Value): Value | undefined {
  const value = likely(from);
  if (moduleOf(value)?.ref.kind !== "subject" || value.kind === "module") return value;
  return machine.nested(() => {
    const node = machine.file.program;
    let found: Value | undefined;
    if (value.kind === "call") {
      const callee = inspect(machine, value.callee);
      const args = value.args.map((arg) => inspect(machine, arg) ?? arg);
      const isDefined = callee?.kind === "function" || callee?.kind === "class";
      found = isDefined ? callValue(machine, callee, { args, node, isNew: value.isNew }) : undefined;
    } else if (value.kind === "member" && value.key !== undefined) {
      const owner = inspect(machine, value.owner);
      found =
        owner?.kind === "module"
          ? definedExport(machine, owner, value.key, node)
          : owner && readMember(machine, owner, value.key, node);
    }
    return found && inspect(machine, found);
  });
}
