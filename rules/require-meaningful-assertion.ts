import { defineVerdictRule } from "./support/define.js";

export default defineVerdictRule({
  name: "require-meaningful-assertion",
  description: "Require each test to check more than that something is there or did not throw",
  defect: "weak",
});
