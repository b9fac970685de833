import { logicalLinesOf, MAX_NESTING, ScanError, splitAt, type Token } from "./tokens.js";

export interface Statement {
  /** Its first word, `async` aside. */
  readonly keyword: string;
  readonly line: number;
  /** Of a compound statement, those before the colon. */
  readonly tokens: readonly Token[];
  /** Empty for a simple statement. */
  readonly body: Statement[];
}

const COMPOUND = new Set(["if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class"]);

/** A module's statements, nested by indentation. Throws a `ScanError`. */
export function statementsOf(text: string): Statement[] {
  const module = { indent: 0, body: [] as Statement[] };
  const outer: (typeof module)[] = [];
  let block = module;
  let awaitingBody: Statement | undefined;

  for (const { indent, tokens } of logicalLinesOf(text)) {
    const whole = statementFrom(tokens);
    if (awaitingBody) {
      if (indent <= block.indent) break;
      if (outer.push(block) > MAX_NESTING) throw new ScanError("Blocks are nested too deeply.", whole.line);
      block = { indent, body: awaitingBody.body };
      awaitingBody = undefined;
    }
    while (indent < block.indent) block = outer.pop() ?? module;
    if (indent !== block.indent) throw new ScanError("This line's indentation matches no block.", whole.line);

    // `match` and `case` are keywords only where they open a block.
    const isCompound = COMPOUND.has(whole.keyword) || whole.tokens.at(-1)?.text === ":";
    let simple = whole.tokens;
    let body = block.body;
    if (isCompound) {
      const colon = colonOf(whole);
      const header = { ...whole, tokens: whole.tokens.slice(0, colon) };
      body.push(header);
      body = header.body;
      simple = whole.tokens.slice(colon + 1);
      if (simple.length === 0) awaitingBody = header;
    }
    for (const part of splitAt(simple, ";")) body.push(statementFrom(part));
  }
  if (awaitingBody) throw new ScanError("This block has no body.", awaitingBody.line);
  return module.body;
}

function statementFrom(all: readonly Token[]): Statement {
  const tokens = all[0]?.text === "async" ? all.slice(1) : all;
  return { keyword: tokens[0]?.text ?? "", line: all[0]?.line ?? 1, tokens, body: [] };
}

function colonOf({ keyword, line, tokens }: Statement): number {
  let lambdas = 0;
  const colon = tokens.findIndex(({ text }) => {
    if (text === "lambda") lambdas++;
    return text === ":" && lambdas-- === 0;
  });
  if (colon < 0) throw new ScanError(`This \`${keyword}\` has no colon.`, line);
  return colon;
}
