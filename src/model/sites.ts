import { isCallable } from "./reading.js";
import { contains } from "./syntax.js";
import type { Site, Suite, Test } from "./tests.js";

/** The calls that led to a declaration, the runner's first, without those such as `forEach` that only call back. */
export function callsOf({ sites }: Suite | Test): Site[] {
  return sites.filter(({ node, callee }) => !callee?.fn || !contains(node, callee.fn.node));
}

/** The call that a reader takes for the test or suite: the outermost that is given a body and declares nothing else. */
export function homeOf(declaration: Suite | Test): Site {
  const weight = declaration.kind === "test" ? 1 : 2;
  const isWrapper = ({ callee, args }: Site): boolean =>
    !callee || (callee.declared <= weight && args.some(isCallable));
  return callsOf(declaration).findLast(isWrapper) as Site;
}
