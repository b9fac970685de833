import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { FileModel } from "../model/tests.js";
import { textOrNothing } from "../project/files.js";
import { titleText } from "../verdicts/titles.js";

/** Whether a title, a comment or the folder's README has one of the words. */
export function isLabelled({ file, suites, tests }: FileModel, words: readonly string[]): boolean {
  const says = (text: string): boolean => words.some((word) => text.toLowerCase().includes(word.toLowerCase()));
  if ([...suites, ...tests].map(titleText).some(says) || file.comments.some(({ value }) => says(value))) return true;
  const folder = dirname(file.path);
  try {
    return readdirSync(folder).some(
      (name) => /^readme(\.\w+)?$/i.test(name) && says(textOrNothing(join(folder, name))),
    );
  } catch {
    // An editor may lint a file whose folder has yet to be made.
    return false;
  }
}
