import { join } from "node:path";
import { styleText } from "node:util";
import { relativePath } from "../../strategy/globs.js";
import { printable } from "../terminal.js";
import type { Reporter } from "./index.js";
import { notesOf, totalsOf, verdictOf } from "./overview.js";

const SEVERITIES = { error: ["error", "red"], warn: ["warning", "yellow"] } as const;

export default {
  render(report, { audit, colour }) {
    const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
      colour ? styleText(style, text, { validateStream: false }) : text;

    const findings = report.findings.map(({ file, line, column, severity, check, message }) => {
      // From the working directory, so that a terminal can open it.
      const place = `${printable(relativePath(process.cwd(), join(audit.index.dir, file)))}:${line}:${column}`;
      const [word, hue] = SEVERITIES[severity];
      return `${paint("underline", place)}  ${paint(hue, word)}  ${paint("dim", check)}\n  ${printable(message)}`;
    });
    const notes = notesOf(report).map((note) => `${paint("cyan", "hint")}  ${printable(note)}`);
    const { errors, warnings } = report.summary;
    const verdict = paint(errors > 0 ? "red" : warnings > 0 ? "yellow" : "green", verdictOf(report));
    const ending = [...totalsOf(report).map(printable), verdict];
    return `${[...findings, notes.join("\n"), ending.join("\n")].filter(Boolean).join("\n\n")}\n`;
  },
} satisfies Reporter;
