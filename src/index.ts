import type { ESLint, Linter } from "eslint";
import { rules } from "../rules/index.js";
import { PACKAGE } from "./package.js";
import { strategyFingerprint } from "./fingerprint.js";

export interface TestStrategyPlugin extends ESLint.Plugin {
  readonly configs: { readonly recommended: Linter.Config; readonly strict: Linter.Config };
}

const NAMESPACE = "test-strategy";

const RECOMMENDED: Readonly<Record<string, Linter.StringSeverity>> = {
  "require-meaningful-assertion": "warn",
  "no-sleep": "warn",
  "no-wall-clock": "warn",
  "no-implementation-title": "off",
};

const plugin: ESLint.Plugin = {
  meta: { name: PACKAGE.name, version: PACKAGE.version, namespace: NAMESPACE },
  rules: rules as unknown as ESLint.Plugin["rules"],
};

// `eslint --cache` hashes the config as JSON, so this makes a changed strategy or spec a changed config.
const fingerprint = { toJSON: (): string => strategyFingerprint(process.cwd()) };

function config(name: string, severities: Readonly<Record<string, Linter.StringSeverity>>): Linter.Config {
  return {
    name: `${NAMESPACE}/${name}`,
    plugins: { [NAMESPACE]: plugin },
    settings: { [NAMESPACE]: { fingerprint } },
    rules: Object.fromEntries(Object.keys(rules).map((rule) => [`${NAMESPACE}/${rule}`, severities[rule] ?? "error"])),
  };
}

const testStrategy: TestStrategyPlugin = Object.assign(plugin, {
  configs: { recommended: config("recommended", RECOMMENDED), strict: config("strict", {}) },
});

export default testStrategy;
// What `require()` gives a CommonJS config.
export { testStrategy as "module.exports" };
