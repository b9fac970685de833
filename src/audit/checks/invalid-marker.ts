import { describeProblem } from "../../scenarios/marker.js";
import type { Check } from "../check.js";

const DETACHED = "This marker belongs to no test. Put it directly above a test or suite, or remove it.";

export default {
  *run({ audit, strategy }) {
    for (const { marker, resolution, isDetached, path, line, column, ...found } of audit.ledger.markers) {
      if (found.strategy !== strategy || (resolution.kind !== "invalid" && !isDetached)) continue;
      const message = resolution.kind === "invalid" ? describeProblem(resolution.problem) : DETACHED;
      yield { path, line, column, message, subject: marker.problem ? marker.problem.kind : marker.scenario.text };
    }
  },
} satisfies Check<"invalid-marker">;
