/** Each defect's reasons, as the evidence and the way out. The rules and the audit both use them. */
export const MESSAGES = {
  incomplete: {
    noMatcher: "`{{code}}` has no matcher, so it checks nothing. Add one that says what the value should be.",
    notCalled: "The matcher `{{matcher}}` is never called, so it checks nothing. Call it.",
  },
  swallowed: {
    caught:
      "If this fails, the `catch` on line {{line}} discards the failure. Rethrow it there, or move this out of the `try`.",
    accepted:
      "If this fails, the `catch` on line {{line}} takes the failure for the expected error. Check the error's type or message there.",
    overridden: "If this fails, the `return` on line {{line}} discards the failure. Take it out of the `finally`.",
    unreachable:
      "No path reaches this assertion, because of `{{code}}` on line {{line}}. Remove that, or skip the test openly.",
  },
  floating: {
    assertion:
      "Nothing waits for this assertion, so the test runs on without its result, and most runners end it first. Await or return it.",
    promise: "Nothing waits for this promise, so the test may end before its assertions can fail. Await or return it.",
    iteration:
      "`{{method}}` does not wait for its async callback, so the test ends first. Use `for…of`, or await `Promise.all` of a `map`.",
    timer:
      "The test ends before this timer runs its assertions. Await a promise that the timer settles, or use fake timers.",
    request: "This request is never sent, so nothing is checked. Await or return it.",
  },
  stubOnly: {
    replaced:
      "`{{code}}` calls the stub made on line {{line}}, and the test checks only that. Remove the stub, or call code that uses it.",
    elsewhere: "`{{code}}` calls a stub, and the test checks only that. Remove the stub, or call code that uses it.",
  },
  tautological: {
    constant:
      "Both sides of this assertion are fixed by the test itself, so it always passes. Assert on a result of the code under test.",
    self: "This compares a value with itself, so it always passes. Compare it with a value worked out independently.",
    sameCall:
      "The expected value comes from the very call under test, so both are wrong together. Write the expected value out.",
    forced: "An alternative that is always true makes this pass whatever happens. Remove that alternative.",
    alwaysThere: "{{what}}, so this always passes. {{instead}}",
    readBack:
      "The constructor only assigns `{{key}}`, so this reads back the test's own input. Assert on what the object does with it.",
  },
  loose: {
    size: "A length or size is never negative, so this bound always holds. Require more than 0, or the exact number.",
    infinite: "Every number is within an infinite bound. Give the real limit.",
    emptyText: "Every string contains the empty string. Give the text that should be there.",
    pattern: "`{{pattern}}` matches every string. Tighten it, for example with `+` for `*` or with both anchors.",
    emptyShape: "An empty expectation matches anything. List what should be there.",
    eitherBoolean: "This allows both `true` and `false`. Assert the one that is right.",
    ceiling: "A ceiling of {{ceiling}} ms is beyond {{limit}}, so it guards nothing. Lower it.",
  },
  vacuousLoop: {
    mayBeEmpty: "`{{code}}` may be empty, and then this loop checks nothing. Assert its length first.",
    every: "`{{code}}` may be empty, and then `every` is true. Assert its length first.",
    empty: "`{{code}}` is empty, so this loop checks nothing. Fill it.",
    emptyTable: "This table is empty, so the test never runs. Add its rows, or mark the test as a todo.",
  },
  vacuousConditional: {
    condition: "The code under test decides `{{code}}`, and so whether the assertions run. Assert the condition first.",
    catchOnly:
      "These assertions run only if something throws, and the test passes if nothing does. Fail the path with no error.",
    callbackOnly:
      "The only assertions are in this callback, and the test passes if it never runs. Await it, or assert that it was called.",
  },
  noSubject: {
    none: "This test runs no project code, so no change to the project can fail it. Run the real code, not a copy or a literal.",
  },
  weak: {
    noCheck: "This test checks nothing. Assert on the result, or say in its title that not throwing is the point.",
    onlyWeak: "This test checks only {{what}}, which a wrong result passes too. Assert on the result itself.",
  },
} as const;
