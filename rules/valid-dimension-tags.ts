import type { Analysis } from "../src/analysis.js";
import { callsOf, homeOf } from "../src/model/sites.js";
import { lineageOf, type FileModel, type Test } from "../src/model/tests.js";
import { placeOfText } from "../src/scenarios/declarations.js";
import { casesOf, GAP, type Reader } from "../src/scenarios/evaluate.js";
import { tagFaults, type TagFault } from "../src/scenarios/tag-faults.js";
import { readTag, tagsOf, type Tag } from "../src/scenarios/tags.js";
import { headOf, siteOf } from "../src/verdicts/judge.js";
import { defineRule, type Range, type Report } from "./support/define.js";
import type { Source } from "./support/editing.js";
import { fixOrOffer, offer, rewordLiteral, withoutRepeats } from "./support/rewording.js";

const messages = {
  unknownValue:
    "`{{tag}}` is no value of `{{dimension}}`, so no selection finds this test. Use one of these: {{values}}.",
  misspelt: "`{{tag}}` names no dimension. Did you mean `{{better}}`?",
  case: "Write `{{tag}}` as `{{better}}`, which is how the strategy spells it.",
  conflict: "A test has only one `{{dimension}}`, and `{{tag}}` contradicts `{{other}}`. Remove one of them.",
  missing: "Each test needs a `@{{dimension}}:` tag, on itself or on a suite. Add one of these: {{values}}.",
  notCarried: "Tests {{where}} carry no dimensions. Remove `{{tag}}`, or move the test to a tier that does.",
  write: "Write `{{better}}`.",
};

type TagReport = Report<keyof typeof messages>;

export default defineRule({
  name: "valid-dimension-tags",
  description: "Require `@name:value` tags to follow the strategy's dimensions",
  fixable: true,
  hasSuggestions: true,
  messages,
  check(analysis, source) {
    const { model } = analysis;
    if (!model || analysis.strategy.dimensions.size === 0) return [];
    const reports = model.tests.flatMap((test) =>
      casesOf(model, (reader) => reportsOn(analysis, model, reader, test, source)).flat(),
    );
    return withoutRepeats(reports);
  },
});

function reportsOn(analysis: Analysis, model: FileModel, reader: Reader, test: Test, source: Source): TagReport[] {
  const { dimensions } = analysis.strategy;
  const found = tagsOf(reader, test);
  // A shared suite that has dimensions of its own is judged in its own file.
  const isElsewhere = (tag: Tag): boolean => !rangeOf(model, reader, tag) && readTag(tag, dimensions).kind !== "other";

  return tagFaults(test, found, dimensions, analysis.place.policy.dimensions).flatMap((fault): TagReport[] => {
    const data = dataOf(analysis, fault);
    if (!fault.tag) {
      // What a misplaced file needs depends on the tier that it moves to.
      if (analysis.place.misplaced) return [];
      const site = lineageOf(test)
        .map((each) => siteOf(model, each))
        .find(Boolean);
      return site && !found.tags.some(isElsewhere) ? [{ range: headOf(site).range, messageId: "missing", data }] : [];
    }
    const range =
      rangeOf(model, reader, fault.tag) ??
      (fault.kind === "conflict" ? rangeOf(model, reader, fault.other) : undefined);
    if (!range) return [];
    const report = { range, messageId: fault.kind, data };
    if (!("better" in fault) || fault.better === undefined) return [report];
    const edits = rewordLiteral(source, range, fault.tag.text, fault.better);
    return [
      { ...report, ...(fault.kind === "case" ? fixOrOffer(source, edits, fault.better) : offer(edits, fault.better)) },
    ];
  });
}

/** Nothing for a tag that a suite in another file spells out. */
function rangeOf(model: FileModel, reader: Reader, { text, owner }: Tag): Range | undefined {
  const here = callsOf(owner).filter(({ frame }) => frame.file === model.file);
  const written = here.map((site) => placeOfText(reader, site, text, "end")).findLast(Boolean);
  const site = homeOf(owner);
  return written ?? (site.frame.file === model.file ? headOf(site).range : undefined);
}

function dataOf({ strategy, place }: Analysis, fault: TagFault): Record<string, string> {
  return {
    dimension: fault.dimension,
    values: strategy.dimensions.get(fault.dimension)?.values.join(", ") ?? "",
    where: place.tier === undefined ? "in no tier" : `in the ${place.tier} tier`,
    tag: fault.tag?.text.replaceAll(GAP, "…") ?? "",
    better: "better" in fault ? (fault.better ?? "") : "",
    other: "other" in fault ? fault.other.text : "",
  };
}
