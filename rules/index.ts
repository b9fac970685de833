import noFloatingAssertion from "./no-floating-assertion.js";
import noIncompleteAssertion from "./no-incomplete-assertion.js";
import noLooseAssertion from "./no-loose-assertion.js";
import noMockedSubject from "./no-mocked-subject.js";
import noSwallowedAssertion from "./no-swallowed-assertion.js";
import noTautologicalAssertion from "./no-tautological-assertion.js";
import noVacuousConditional from "./no-vacuous-conditional.js";
import noVacuousLoop from "./no-vacuous-loop.js";
import requireMeaningfulAssertion from "./require-meaningful-assertion.js";
import requireSubject from "./require-subject.js";

export const rules = {
  "no-floating-assertion": noFloatingAssertion,
  "no-incomplete-assertion": noIncompleteAssertion,
  "no-loose-assertion": noLooseAssertion,
  "no-mocked-subject": noMockedSubject,
  "no-swallowed-assertion": noSwallowedAssertion,
  "no-tautological-assertion": noTautologicalAssertion,
  "no-vacuous-conditional": noVacuousConditional,
  "no-vacuous-loop": noVacuousLoop,
  "require-meaningful-assertion": requireMeaningfulAssertion,
  "require-subject": requireSubject,
};
