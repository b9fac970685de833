import { catalogueFor } from "../src/scenarios/catalogue.js";
import { describeProblem, type MarkerField } from "../src/scenarios/marker.js";
import { resolveAll, writtenMarkersOf, type TestMarker } from "../src/scenarios/test-markers.js";
import { defineRule, type Edit, type Report } from "./support/define.js";
import type { Source } from "./support/editing.js";
import { fixOrOffer, offer, rewordComment, rewordLiteral, withoutRepeats } from "./support/rewording.js";

const messages = {
  invalid: "{{problem}}",
  detached: "This marker belongs to no test, so it covers nothing. Put it directly above a test or suite.",
  unknownSpec: 'There is no spec "{{written}}". {{advice}}',
  unknownScenario: '{{holder}} scenario "{{written}}". {{advice}}',
  spelling: 'The {{field}} is spelt "{{better}}". Write it the same way, so that a search for it finds this test.',
  write: 'Write "{{better}}".',
};

export default defineRule({
  name: "valid-acceptance-marker",
  description: "Require each acceptance marker to belong to a test and to name a scenario of a spec",
  fixable: true,
  hasSuggestions: true,
  messages,
  check(analysis, source) {
    const written = writtenMarkersOf(analysis).filter(({ file }) => file.path === analysis.file.path);
    if (written.length === 0) return [];
    return withoutRepeats(
      resolveAll(written, catalogueFor(analysis.strategy)).flatMap((each) => reportsOn(each, source)),
    );
  },
});

function reportsOn({ marker, resolution, isDetached }: TestMarker, source: Source): Report<keyof typeof messages>[] {
  const reword = ({ range, text }: MarkerField, better: string): Edit[] | undefined =>
    marker.form === "comment" ? rewordComment(source, range, better) : rewordLiteral(source, range, text, better);

  if (resolution.kind === "invalid") {
    const { problem } = resolution;
    const report = { range: problem.range, messageId: "invalid", data: { problem: describeProblem(problem) } } as const;
    const isBareName = problem.kind === "misspelt" && source.text.slice(...problem.range) === problem.written;
    // In `{ senario }` the name is also a variable's.
    const isShorthand = !/^\s*[:=]/.test(source.text.slice(problem.range[1], problem.range[1] + 80));
    if (!isBareName || isShorthand) return [report];
    return [{ ...report, ...offer([{ range: problem.range, text: problem.field }], problem.field) }];
  }
  if (isDetached) return [{ range: marker.range, messageId: "detached" }];
  if (resolution.kind === "unreadable-spec") return [];
  if (resolution.kind === "found") {
    return resolution.respellings.map(({ name, field, text: better }) => ({
      range: field.range,
      messageId: "spelling",
      data: { field: name, better },
      ...(marker.form === "comment"
        ? { fix: reword(field, better) }
        : fixOrOffer(source, reword(field, better), better)),
    }));
  }
  const { kind, field, nearest } = resolution;
  const spec = marker.problem ? undefined : marker.spec?.text;
  const advice = nearest === undefined ? "Correct the marker, or add it to the specs." : `Did you mean "${nearest}"?`;
  return [
    {
      range: field.range,
      messageId: kind === "unknown-spec" ? "unknownSpec" : "unknownScenario",
      data: { written: field.text, holder: spec === undefined ? "No spec has a" : `The spec "${spec}" has no`, advice },
      ...(nearest !== undefined && offer(reword(field, nearest), nearest)),
    },
  ];
}
