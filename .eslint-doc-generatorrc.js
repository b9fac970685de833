import { format, resolveConfig } from "prettier";

export default {
  ruleDocSectionInclude: ["Incorrect", "Correct"],
  postprocess: async (text, filepath) => format(text, { ...(await resolveConfig(filepath)), filepath }),
};
