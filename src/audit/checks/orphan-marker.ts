import type { Check } from "../check.js";

export default {
  *run({ audit, strategy }) {
    for (const { marker, resolution, path, line, column, ...found } of audit.ledger.markers) {
      if (found.strategy !== strategy || found.isDetached || marker.problem) continue;
      if (resolution.kind !== "unknown-spec" && resolution.kind !== "unknown-scenario") continue;
      const { field, nearest } = resolution;
      const holder = marker.spec ? `The spec "${marker.spec.text}" has no` : "No spec has a";
      const [fault, wayOut] =
        resolution.kind === "unknown-spec"
          ? [`There is no spec "${field.text}".`, "Name one that exists, or list its file under `specs`."]
          : [`${holder} scenario "${field.text}".`, "Add the scenario, or remove the marker."];
      const message = `${fault} ${nearest === undefined ? wayOut : `Did you mean "${nearest}"?`}`;
      yield { path, line, column, message, subject: `[${marker.spec?.text ?? ""}] ${marker.scenario.text}` };
    }
  },
} satisfies Check<"orphan-marker">;
