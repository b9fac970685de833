import { defineVerdictRule } from "./support/define.js";

export default defineVerdictRule({
  name: "no-tautological-assertion",
  description: "Disallow assertions that hold whatever the code under test does",
  defect: "tautological",
});
