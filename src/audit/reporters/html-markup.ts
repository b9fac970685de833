/** Text that is already HTML. Only `html` makes it, so whatever else is put in a page is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

export function html(strings: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  // The templates' own indentation would be a third of a large page.
  const parts = strings.map((part, index) => part.replace(/\s*\n\s*/g, " ") + sourceOf(contents[index]));
  return new Markup(parts.join(""));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  if (content === false || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
