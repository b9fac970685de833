import { join } from "node:path";
import { append } from "../../scenarios/multimap.js";
import type { Check } from "../check.js";
import { fixturesAmong } from "../fixtures/folder.js";
import { unpairedFixtures } from "../fixtures/pairs.js";

export default {
  *run({ audit, files }) {
    const byFolder = new Map<string, string[]>();
    for (const { folder, name } of fixturesAmong(files)) append(byFolder, folder, name);
    for (const [folder, names] of byFolder) {
      for (const { name, counterpart } of unpairedFixtures(names)) {
        const message = `This fixture has no counterpart, so the tests see only one side. Add ${audit.index.nameOf(join(folder, counterpart))}.`;
        yield { path: join(folder, name), message, subject: counterpart };
      }
    }
  },
} satisfies Check<"unpaired-fixture">;
