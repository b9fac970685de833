import { defineVerdictRule } from "./support/define.js";
import { awaiting, chainFrom, insert, textOf } from "./support/editing.js";

/** Only a matcher that takes no argument can be finished without guessing. */
const TAKES_NOTHING =
  /^(?:toBe(?:Truthy|Falsy|Null|Nil|Undefined|Defined|NaN|True|False|Called|Empty\w*|InTheDocument|Visible|Hidden|Enabled|Disabled|Checked|Focused|Attached|Array|String|Number)|toHaveBeenCalled(?:Once)?|toHaveReturned|toHaveFocus|toThrow(?:Error)?|toMatch(?:Inline)?Snapshot|throws?)$/;

const ON_A_PROMISE = /\.(?:resolves|rejects|poll)\b/;
/** Playwright's return a promise; jest-dom's of the same names do not. */
const ON_A_LOCATOR = /^toBe(?:Visible|Hidden|Enabled|Disabled|Checked|Focused|Attached|Empty)$/;

export default defineVerdictRule({
  name: "no-incomplete-assertion",
  description: "Disallow assertions that have no matcher, or never call it",
  defect: "incomplete",
  suggestions: { callMatcher: "Call the matcher." },
  suggest({ node, remedy }, source, { model }) {
    const matcher = textOf(source, node);
    if (!remedy || !TAKES_NOTHING.test(matcher)) return undefined;
    const chain = node.parent && chainFrom(node.parent);
    const needsAwait =
      chain &&
      (ON_A_PROMISE.test(textOf(source, chain)) ||
        (ON_A_LOCATOR.test(matcher) && model?.tests.some(({ runner }) => runner.browser)));
    const edits = needsAwait ? awaiting(chain) : [];
    return edits && { messageId: "callMatcher", edits: [...edits, insert(node.range[1], "()")] };
  },
});
