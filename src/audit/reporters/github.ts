import { printable } from "../terminal.js";
import type { Reporter } from "./index.js";
import { notesOf, totalsOf, verdictOf } from "./overview.js";
import { pathsInRepository } from "./repository.js";

/** Workflow commands, which GitHub Actions shows as annotations. Users' text appears only inside one. */
export default {
  render(report, { audit }) {
    const pathOf = pathsInRepository(audit.index.dir);
    const annotations = report.findings.map(({ severity, file, line, column, check, message }) => {
      const place = `file=${escapeProperty(pathOf(file))},line=${line},col=${column}`;
      return `::${severity === "error" ? "error" : "warning"} ${place},title=${check}::${escapeData(message)}`;
    });
    const notice = [verdictOf(report), ...totalsOf(report), ...notesOf(report)].map(escapeData).join("%0A");
    return `${[...annotations, `::notice title=test-strategy audit::${notice}`].join("\n")}\n`;
  },
} satisfies Reporter;

function escapeData(text: string): string {
  return printable(text).replaceAll("%", "%25");
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}
