import { dirname } from "node:path";
import { foldersUpFrom } from "../../project/files.js";
import { relativePath } from "../../strategy/globs.js";
import type { Check } from "../check.js";
import { fixturesAmong } from "../fixtures/folder.js";
import { isMarkedTrimmed, isNamedTrimmed, isReadme, mentionsIn } from "../fixtures/trims.js";
import { loadText } from "../project-index.js";

export default {
  *run({ audit, files }) {
    const fixtures = fixturesAmong(files);
    const readmes = new Map(
      fixtures.filter(({ path }) => isReadme(path)).map(({ path }) => [dirname(path), mentionsIn(textOf(path))]),
    );
    for (const { path, name } of fixtures) {
      // In Markdown, `# Trimmed` is a heading.
      const isMarked = (): boolean => !/\.md$/i.test(name) && isMarkedTrimmed(textOf(path));
      if (isReadme(path) || !(isNamedTrimmed(name) || isMarked())) continue;
      if (foldersUpFrom(dirname(path)).some((folder) => readmes.get(folder)?.(relativePath(folder, path)))) continue;
      const message = `This fixture is trimmed, and no README in ${audit.index.nameOf(dirname(path))} mentions it. Say there what was cut, so that nobody takes it for a whole recording.`;
      yield { path, message, subject: "" };
    }
  },
} satisfies Check<"undocumented-trim">;

function textOf(path: string): string {
  const loaded = loadText(path);
  return "value" in loaded ? loaded.value : "";
}
