import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { auditAsJson, runCommand } from "../../support/command.js";
import { SOUND, testFileOf, writeLoans } from "../../support/loans.js";

const IS_ROOT = process.getuid?.() === 0;

/** Permissions do not stop root, but a name that is not UTF-8 stops Node. */
function withLockedFolder(files: Record<string, string> = {}): string {
  const root = writeLoans({ "tests/a.test.ts": testFileOf(`test("doubles", ${SOUND});`), ...files });
  const folder = join(root, "tests/locked");
  if (IS_ROOT) {
    mkdirSync(Buffer.from(`${folder}\xff`, "latin1"));
  } else {
    mkdirSync(folder, { mode: 0 });
    onTestFinished(() => chmodSync(folder, 0o700));
  }
  return root;
}

describe.skipIf(process.platform === "win32")("a folder that cannot be listed", () => {
  test("is an error, and the other files are still read", () => {
    expect(auditAsJson(withLockedFolder())).toMatchObject({
      exitCode: 1,
      found: [expect.stringMatching(/^unreadable-file tests\/locked/)],
      summary: { files: 1 },
    });
  });

  test("is mentioned when other checks are asked for", () => {
    expect(auditAsJson(withLockedFolder(), "--check", "cannot-fail").hints).toEqual([
      expect.stringContaining("1 test file or folder could not be read"),
    ]);
  });

  test("is mentioned by select", () => {
    const { stderr } = runCommand(withLockedFolder(), "select", "--runner", "vitest", "--tier", "unit");
    expect(stderr).toMatch(/Tests in tests\/locked.* may be missing/);
  });

  test.each([
    [".gitignore", "locked*"],
    ["test-strategy.json", '{ "ignore": ["tests/locked*/**"] }'],
  ])("is no finding if %s ignores it", (name, text) => {
    expect(auditAsJson(withLockedFolder({ [name]: text }))).toMatchObject({ exitCode: 0, found: [] });
  });
});
