import { defineVerdictRule } from "./support/define.js";
import { insert, textOf } from "./support/editing.js";

/** Only a matcher that takes no argument can be finished without guessing. */
const TAKES_NOTHING =
  /^(?:toBe(?:Truthy|Falsy|Null|Nil|Undefined|Defined|NaN|True|False|Called|Empty\w*|InTheDocument|Visible|Hidden|Enabled|Disabled|Checked|Focused|Attached|Array|String|Number)|toHaveBeenCalled(?:Once)?|toHaveReturned|toHaveFocus|toThrow(?:Error)?|toMatch(?:Inline)?Snapshot|throws?)$/;

export default defineVerdictRule({
  name: "no-incomplete-assertion",
  description: "Disallow assertions that have no matcher, or never call it",
  defect: "incomplete",
  suggestions: { callMatcher: "Call the matcher." },
  suggest: ({ node, remedy }, source) =>
    remedy && TAKES_NOTHING.test(textOf(source, node))
      ? { messageId: "callMatcher", edits: [insert(node.range[1], "()")] }
      : undefined,
});
