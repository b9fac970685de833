import type { ESLint, Linter } from "eslint";
import testStrategy from "eslint-plugin-test-strategy";

type PeerRules = readonly [runnerPlugins: readonly string[], sonar: readonly string[]];

/** For each of our rules, the peers' rules that speak of the same defect, whether recommended or not. */
const RELEVANT: Readonly<Record<string, PeerRules>> = {
  "no-tautological-assertion": [
    ["no-unnecessary-assertion"],
    [
      "no-same-argument-assert",
      "no-trivial-assertions",
      "no-identical-expressions",
      "no-gratuitous-expressions",
      "no-redundant-boolean",
    ],
  ],
  "no-loose-assertion": [[], ["no-collection-size-mischeck", "no-trivial-assertions"]],
  "no-vacuous-loop": [
    ["no-conditional-expect", "expect-expect"],
    ["no-empty-parameterized-test-dataset", "no-empty-collection"],
  ],
  "no-vacuous-conditional": [["no-conditional-expect", "no-conditional-in-test"], ["explicit-test-skip"]],
  "no-swallowed-assertion": [
    ["no-conditional-expect", "no-test-return-statement"],
    ["no-ignored-exceptions", "test-check-exception", "explicit-test-skip"],
  ],
  "no-incomplete-assertion": [
    ["valid-expect", "expect-expect"],
    ["no-incomplete-assertions", "assertions-in-tests"],
  ],
  "no-floating-assertion": [
    ["valid-expect", "valid-expect-in-promise"],
    ["async-test-assertions", "no-code-after-done"],
  ],
  "require-meaningful-assertion": [["expect-expect"], ["assertions-in-tests", "no-trivial-assertions"]],
  "no-mocked-subject": [[], ["no-trivial-assertions"]],
  "require-subject": [[], ["no-trivial-assertions"]],
};

export const RULES = Object.keys(RELEVANT);

export interface Tool {
  readonly name: string;
  readonly plugin: ESLint.Plugin;
  /** The IDs of its rules that speak of the defect which one of ours reports. */
  rulesFor(rule: string): string[];
}

function tool(name: string, plugin: ESLint.Plugin, relevant: (rule: string) => readonly string[]): Tool {
  // Rules that need type information refuse to start without it.
  const isUsable = (own: string) => {
    const found = plugin.rules?.[own];
    return found && (name === "sonarjs" || !Reflect.get(found.meta?.docs ?? {}, "requiresTypeChecking"));
  };
  return {
    name,
    plugin,
    rulesFor: (rule) =>
      relevant(rule)
        .filter(isUsable)
        .map((own) => `${name}/${own}`),
  };
}

export const OURS = tool("test-strategy", testStrategy, (rule) => [rule]);

export async function loadPeers(): Promise<Tool[]> {
  const load = async (name: string): Promise<ESLint.Plugin> => (await import(name)).default;
  return [
    tool("jest", await load("eslint-plugin-jest"), (rule) => RELEVANT[rule]![0]),
    tool("vitest", await load("@vitest/eslint-plugin"), (rule) => RELEVANT[rule]![0]),
    tool("sonarjs", await load("eslint-plugin-sonarjs"), (rule) => RELEVANT[rule]![1]),
  ];
}

export function configOf(tools: readonly Tool[]): Linter.Config {
  return {
    plugins: Object.fromEntries(tools.map(({ name, plugin }) => [name, plugin])),
    rules: Object.fromEntries(tools.flatMap((each) => RULES.flatMap(each.rulesFor)).map((id) => [id, "error"])),
  };
}
