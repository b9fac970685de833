import type { Progress } from "./summaries/pool.js";

const QUIET_START_MS = 1000;
const REFRESH_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}

export function wantsColour(): boolean {
  return isTerminal(process.stdout) && !process.env.NO_COLOR;
}

/** A counter on the terminal, once a run has proved to be long. It clears its line at the end. */
export function progressOnTerminal(): Progress | undefined {
  if (!isTerminal(process.stderr)) return undefined;
  let due = QUIET_START_MS;
  let isShown = false;
  return (done, total) => {
    if (done === total) {
      if (isShown) process.stderr.write(CLEAR_LINE);
    } else if (performance.now() >= due) {
      due = performance.now() + REFRESH_MS;
      isShown = true;
      process.stderr.write(`${CLEAR_LINE}Reading files: ${done} of ${total}`);
    }
  };
}

/** Users' text on one line, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
