/** The native parser recurses, and some thousands of levels end the whole process with no error to catch. */
export const MAX_NESTING = 1000;

const STRINGS_AND_COMMENTS =
  /\\.|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

export function isNestedTooDeeply(text: string): boolean {
  // Brackets in strings seldom matter, so they are only taken out before a file is refused.
  return hasDeepBrackets(text) && hasDeepBrackets(text.replace(STRINGS_AND_COMMENTS, ""));
}

function hasDeepBrackets(text: string): boolean {
  let depth = 0;
  for (let index = 0; index < text.length && depth <= MAX_NESTING; index++) {
    const character = text[index];
    if (character === "(" || character === "[" || character === "{") depth++;
    else if (depth > 0 && (character === ")" || character === "]" || character === "}")) depth--;
  }
  return depth > MAX_NESTING;
}
