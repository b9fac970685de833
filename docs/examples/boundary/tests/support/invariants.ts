import { afterEach, expect } from "vitest";
import { unswept } from "./evidence.js";

const SENTINEL = "PLANTED_";

// A set-up file, so that no scenario can forget the sweep.
afterEach(function sweepInvariants() {
  for (const { responses, log, stored } of unswept.splice(0)) {
    const sent = responses.map(({ text }) => text).join("\n");
    const serverErrors = responses.filter(({ status }) => status >= 500);

    expect(sent, "Sweep: a sentinel leaked into a response").not.toContain(SENTINEL);
    expect(log.join("\n"), "Sweep: a sentinel leaked into the log").not.toContain(SENTINEL);
    expect(stored(), "Sweep: a sentinel leaked into the store").not.toContain(SENTINEL);
    expect(serverErrors, "Sweep: a request ended in a server error").toEqual([]);
  }
});
