import { relativePath } from "../../strategy/globs.js";
import type { Check } from "../check.js";
import { measuredAmong } from "../coverage/measured.js";

export default {
  isIdle: (_strategy, { coverage }) => coverage === undefined,
  coverageToRecord: ({ audit, files }) => measuredAmong(files, audit).map(([path, { percent }]) => [path, percent]),
  *run({ audit, files }) {
    for (const [path, { percent }] of measuredAmong(files, audit)) {
      const before = audit.baseline.coverage[relativePath(audit.baseline.folder, path)];
      if (before === undefined || percent >= before) continue;
      const message = `The tests run ${percent}% of this file's statements, down from ${before}% in the baseline. Test the new code, or accept the drop with --update-baseline.`;
      yield { path, message, subject: "" };
    }
  },
} satisfies Check<"coverage-drop">;
