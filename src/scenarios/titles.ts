/** Without the differences that a keyboard makes: Unicode forms and curly quotes. */
export function foldTypography(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"');
}

export function collapseSpaces(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** The key under which two titles, or two spec IDs, are the same. */
export function fold(text: string): string {
  return collapseSpaces(foldTypography(text)).toLowerCase();
}

export const SCENARIO_LABEL = /^scenario\s*:\s*/i;

/** A heading's source without its `Scenario:` label, however that is emphasised. */
export function withoutScenarioLabel(written: string): string {
  return written.replace(/^([*_]{0,2})scenario(?:\s*:\1|\1\s*:)\s*/i, "");
}
