import { PACKAGE } from "../../package.js";
import { checkDescription } from "../../strategy/schema.js";
import type { Reporter } from "./index.js";
import { notesOf } from "./overview.js";
import { pathsInRepository } from "./repository.js";

export default {
  render(report, { audit }) {
    const pathOf = pathsInRepository(audit.index.dir);
    const checks = [...new Set(report.findings.map(({ check }) => check))].sort();
    const rules = checks.map((id) => ({ id, shortDescription: messageOf(checkDescription(id)) }));
    const results = report.findings.map(({ check, severity, message, file, line, column }) => ({
      ruleId: check,
      ruleIndex: checks.indexOf(check),
      level: severity === "error" ? "error" : "warning",
      message: messageOf(message),
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: uriOf(pathOf(file)), uriBaseId: "%SRCROOT%" },
            region: { startLine: line, startColumn: column },
          },
        },
      ],
    }));
    const notes = notesOf(report).map((note) => ({ level: "note", message: messageOf(note) }));
    const run = {
      tool: { driver: { name: "test-strategy", version: PACKAGE.version, rules } },
      invocations: [{ executionSuccessful: true, toolExecutionNotifications: notes }],
      columnKind: "utf16CodeUnits",
      results,
    };
    const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
    return `${JSON.stringify(log, undefined, 2)}\n`;
  },
} satisfies Reporter;

/** Even plain text has syntax in SARIF: `{0}` is a placeholder, and `[text](target)` a link. */
function messageOf(text: string): { text: string } {
  const withoutLinks = text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
  return { text: withoutLinks.replace(/[{}]/g, "$&$&") };
}

function uriOf(path: string): string {
  return path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}
