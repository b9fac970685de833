import { defineVerdictRule } from "./support/define.js";

export default defineVerdictRule({
  name: "require-subject",
  description: "Require each test to run or read project code",
  defect: "noSubject",
});
