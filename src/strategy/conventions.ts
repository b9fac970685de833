/** How test files, their folders and their helpers are usually named. */

const TEST_FILE = /(?:[._](?:test|spec)|\.(?:\w+-(?:test|spec)|test-d|cy|e2e))\.(?:[cm]?[jt]s|[jt]sx)$/i;
const PYTHON_TEST_FILE = /(?:(?:^|[\\/])test_[^\\/]*|_test)\.py$/;

const TEST_ROOTS = "tests?|__tests?__|spec";
const TEST_FOLDERS = `${TEST_ROOTS}|e2e|cypress|[^/]+[-_.](?:tests|e2e)|__[^/]+tests__`;
const HELPER_KINDS =
  "utils?|utilities|helpers?|support|harness|fixtures?|mocks?|fakes?|stubs?|doubles|factories|setup|data|kit|lib";
const TEST_HELPERS = `_*(?:test(?:s|ing)?|spec(?=[-_]helper)|e2e)[-_.]?(?:${HELPER_KINDS})_*`;
const SUPPORT_FOLDERS = `${TEST_HELPERS}|testing|_*(?:mocks|fixtures|fakes)_*|__(?:helpers|stubs|snapshots)__`;
const SUPPORT_FILES = [
  `(?:[^/]*[-_.])?${TEST_HELPERS}`,
  "(?:[^/]*[-_.])?test-[\\w-]+-(?:utils|helpers)",
  "[^/]+\\.(?:mock|fixture|fake|stub)s?|[^/]+[-_](?:mocks|fixtures)|fixtures|mocks|fakes|testing",
  "setup[-_.]?(?:tests?|jest|vitest)|(?:jest|vitest|mocha|playwright)[-_.]setup[^/]*|conftest",
].join("|");

const TEST_ROOT = new RegExp(`^(?:${TEST_ROOTS})$`, "i");
const TEST_FOLDER = new RegExp(`^(?:${TEST_FOLDERS})$`, "i");
const SUPPORT = new RegExp(`(?:^|/)(?:(?:${TEST_FOLDERS}|${SUPPORT_FOLDERS})/|(?:${SUPPORT_FILES})\\.\\w+$)`, "i");
const TESTS_AFFIX = /^tests?[-_]|[-_.]tests?(?:__)?$/;

export function isTestFileName(file: string): boolean {
  return TEST_FILE.test(file) || PYTHON_TEST_FILE.test(file);
}

/** Mocha and Jest run these whatever their names. */
export function isInRunnerFolder(file: string): boolean {
  return /[\\/](?:test|__tests__)[\\/][^\\/]+$/.test(file);
}

/** Takes a path relative to the root, so that the folders above it do not count. */
export function isUsualSupport(path: string): boolean {
  return SUPPORT.test(path) && !isTestFileName(path);
}

export interface FolderMark {
  /** In lower case, `integration` for `integration-tests`, and `e2e` for `shop-e2e`. */
  readonly name: string;
  /** Under a test root, or named for tests. Any other folder is the product's. */
  readonly holdsTests: boolean;
}

export function folderMarks(path: string): FolderMark[] {
  const folders = path.toLowerCase().split("/").slice(0, -1);
  const testRoot = folders.findIndex((folder) => TEST_ROOT.test(folder));
  return folders.map((folder, index) => ({
    name: folder
      .replace(TESTS_AFFIX, "")
      .replace(/^.+-(?=e2e$)/, "")
      .replace(/^_+|_+$/g, ""),
    holdsTests: (testRoot >= 0 && index > testRoot) || TEST_FOLDER.test(folder) || TESTS_AFFIX.test(folder),
  }));
}

/** The words between a test file's first dot and its ending, last first: `e2e` in `pay.e2e.spec.ts`. */
export function suffixMarks(path: string): string[] {
  if (!isTestFileName(path)) return [];
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  return name
    .split(".")
    .slice(1, -1)
    .map((word) => word.replace(/[-_](?:test|spec)$/, ""))
    .reverse();
}
