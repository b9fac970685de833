import { REACHES_OUT } from "../model/origins.js";
import { likely } from "../model/reading.js";
import type { Test } from "../model/tests.js";
import type { Trace } from "../model/trace.js";
import { bodyHasComment } from "./checks.js";
import type { Hearing } from "./findings.js";
import { titleSays } from "./titles.js";

/** Whether the compiler checks something in the test, which no run shows. */
export function isTypeLevel({ model, test, trace }: Hearing): boolean {
  if (/\.(?:test|spec)-d\.\w+$/.test(model.file.path)) return true;
  if (trace.annotated.length > 0 && titleSays(test, "types")) return true;
  if (trace.checksTypes || trace.annotated.some(({ read }) => !read)) return true;
  return assertsTypes(test);
}

/** It says so outright, though perhaps in code that is never run. */
export function assertsTypes(test: Test): boolean {
  const fn = test.body && likely(test.body);
  const text = fn?.kind === "function" ? fn.scope.file.text.slice(...fn.node.range) : "";
  return (
    /\b(?:expectTypeOf|assertType)[(<]/.test(text) ||
    bodyHasComment(test, (comment) => comment.includes("@ts-expect-error"))
  );
}

/** Whether anything but the test's own code runs or is read, in the test or in a hook of it. */
export function hasSubject(hearing: Hearing): boolean {
  for (let trace: Trace | undefined = hearing.trace; trace?.parent; trace = trace.parent) {
    // What a parent test ran counts only through the values that it passes down.
    if (trace.touched & REACHES_OUT && !trace.hasSubtests) return true;
  }
  return hearing.model.patchesGlobals || isTypeLevel(hearing);
}
