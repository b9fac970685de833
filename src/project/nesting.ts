/** The native parser recurses, and some thousands of levels end the whole process with no error to catch. */
const MAX_NESTING = 1000;
/** A chain such as `a ? b : c ? …`, `a.b().c()…` or `else if` nests in the tree too, with less on the stack. */
const MAX_CHAIN = 5000;
/** The end of a chain is looked for only once it is this long, which saves a look at most lines. */
const SHORT_CHAIN = 100;

const STRINGS_AND_COMMENTS =
  /\\.|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const ELSE = /\s*else\b/y;
/** After a line's last word or bracket, a word starts a new statement. */
const NEW_STATEMENT = /(?<=[\w$)\]}][ \t]?\r?)\n\s*(?!else\b)[\w$]/y;

const [OPEN, BLOCK, CLOSE, LINK, END, LINE] = [1, 2, 3, 4, 5, 6];
const SIGNS = { [OPEN]: "([", [BLOCK]: "{", [CLOSE]: ")]}", [LINK]: "-+*/%&|^<>=?!~.", [END]: ",;", [LINE]: "\n" };
const KINDS = new Uint8Array(128);
for (const [kind, signs] of Object.entries(SIGNS)) for (const sign of signs) KINDS[sign.charCodeAt(0)] = Number(kind);

/** Which limit a text's nesting passes, in a sentence. */
export function nestingProblemIn(text: string): string | undefined {
  // Strings and comments seldom matter, so they are only taken out before a file is refused.
  return firstExcess(text) && firstExcess(text.replace(STRINGS_AND_COMMENTS, "0"));
}

function firstExcess(text: string): string | undefined {
  const outer: number[] = [];
  let links = 0;
  let lastLink = -2;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = code < 128 ? KINDS[code] : 0;
    if (!kind) continue;
    if (kind === LINK) {
      // `===` is one operator, but `!!!` is three.
      if (lastLink !== index - 1 || text[index] === "!" || text[index] === "~") links++;
      lastLink = index;
    } else if (kind === OPEN || kind === BLOCK) {
      if (outer.push(kind === OPEN ? ++links : links) > MAX_NESTING) {
        return `Its brackets nest deeper than the limit of ${MAX_NESTING}.`;
      }
    } else if (kind === CLOSE) {
      links = outer.pop() ?? 0;
    } else if (links > SHORT_CHAIN && endsChain(text, index, kind)) {
      links = outer.at(-1) ?? 0;
    }
    if (links > SHORT_CHAIN + MAX_CHAIN) return `It has a chain of operators longer than the limit of ${MAX_CHAIN}.`;
  }
  return undefined;
}

function endsChain(text: string, index: number, kind: number): boolean {
  ELSE.lastIndex = index + 1;
  NEW_STATEMENT.lastIndex = index;
  return kind === END ? !ELSE.test(text) : kind === LINE && NEW_STATEMENT.test(text);
}
