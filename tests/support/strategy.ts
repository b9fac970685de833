import { compileStrategy } from "../../src/strategy/compile.js";
import { parseStrategyFile } from "../../src/strategy/parse.js";
import type { Strategy, StrategyProblem } from "../../src/strategy/strategy.js";

/** The strategy of a project at `root` whose strategy file holds `data`. It touches no file. */
export function strategyWith(data: object, root = "/repo"): Strategy {
  const parsed = parseStrategyFile(JSON.stringify(data), `${root}/test-strategy.json`);
  if ("message" in parsed) throw new Error(parsed.message);
  return compileStrategy(root, [parsed]);
}

/** What is wrong with a strategy file that holds `text`, if anything. */
export function problemWith(text: string): StrategyProblem | undefined {
  const parsed = parseStrategyFile(text, "/repo/test-strategy.json");
  return "message" in parsed ? parsed : compileStrategy("/repo", [parsed]).problem;
}
