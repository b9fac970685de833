import noCrossLayerImport from "./no-cross-layer-import.js";
import noExactSql from "./no-exact-sql.js";
import noFloatingAssertion from "./no-floating-assertion.js";
import noForbiddenIo from "./no-forbidden-io.js";
import noForbiddenMock from "./no-forbidden-mock.js";
import noGlueUnitTest from "./no-glue-unit-test.js";
import noImplementationTitle from "./no-implementation-title.js";
import noIncompleteAssertion from "./no-incomplete-assertion.js";
import noLooseAssertion from "./no-loose-assertion.js";
import noMockedSubject from "./no-mocked-subject.js";
import noSleep from "./no-sleep.js";
import noSwallowedAssertion from "./no-swallowed-assertion.js";
import noTautologicalAssertion from "./no-tautological-assertion.js";
import noVacuousConditional from "./no-vacuous-conditional.js";
import noVacuousLoop from "./no-vacuous-loop.js";
import noWallClock from "./no-wall-clock.js";
import requireCoverageIgnoreReason from "./require-coverage-ignore-reason.js";
import requireMeaningfulAssertion from "./require-meaningful-assertion.js";
import requireSubject from "./require-subject.js";
import validAcceptanceMarker from "./valid-acceptance-marker.js";
import validDimensionTags from "./valid-dimension-tags.js";
import validTestLocation from "./valid-test-location.js";

export const rules = {
  "no-cross-layer-import": noCrossLayerImport,
  "no-exact-sql": noExactSql,
  "no-floating-assertion": noFloatingAssertion,
  "no-forbidden-io": noForbiddenIo,
  "no-forbidden-mock": noForbiddenMock,
  "no-glue-unit-test": noGlueUnitTest,
  "no-implementation-title": noImplementationTitle,
  "no-incomplete-assertion": noIncompleteAssertion,
  "no-loose-assertion": noLooseAssertion,
  "no-mocked-subject": noMockedSubject,
  "no-sleep": noSleep,
  "no-swallowed-assertion": noSwallowedAssertion,
  "no-tautological-assertion": noTautologicalAssertion,
  "no-vacuous-conditional": noVacuousConditional,
  "no-vacuous-loop": noVacuousLoop,
  "no-wall-clock": noWallClock,
  "require-coverage-ignore-reason": requireCoverageIgnoreReason,
  "require-meaningful-assertion": requireMeaningfulAssertion,
  "require-subject": requireSubject,
  "valid-acceptance-marker": validAcceptanceMarker,
  "valid-dimension-tags": validDimensionTags,
  "valid-test-location": validTestLocation,
};
