import js from "@eslint/js";
import eslintPlugin from "eslint-plugin-eslint-plugin";
import testStrategy from "eslint-plugin-test-strategy";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const BUILD_TOOLS = {
  regex: "^(eslint|typescript|typescript-eslint|@typescript-eslint/[^/]+)(/|$)",
  allowTypeImports: true,
  message: "Users may not have it, or have another version: import only its types.",
};
const RULES = { regex: "^(\\.\\./)+rules/", message: "Only the plugin's entry point imports the rules." };
const AUDIT = { regex: "^\\.\\.?/(.*/)?audit/", message: "Only the command imports the audit." };
const OUTSIDE_WORLD = {
  regex:
    "^(node:)?(fs|child_process|module)(/|$)|^(eslint$|oxc-)|^(\\.\\./)+(project|strategy|scenarios)/|/analysis\\.js$",
  message: "The model and the verdicts know neither ESLint nor the disk: ask through model/project.ts.",
};
const VERDICTS = { regex: "^(\\.\\./)+verdicts/", message: "The verdicts read the model, not the reverse." };
const DIALECTS = { regex: "^\\.\\./dialects/", message: "The interpreter runs JavaScript and names no dialect." };

/** A later entry replaces an earlier one, so each lists all that its files may not import. */
function forbidImports(files, ...patterns) {
  return {
    files,
    rules: {
      "@typescript-eslint/no-restricted-imports": ["error", { patterns: [BUILD_TOOLS, ...patterns] }],
      // `import { type X }` would still load the package.
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  };
}

export default defineConfig(
  globalIgnores(["dist", "coverage", "docs/examples", "docs/demo/tests"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: {
      globals: { console: "readonly", performance: "readonly", process: "readonly", URL: "readonly" },
    },
  },
  {
    files: ["{src,rules}/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // Node types are compared with plain strings, since the enum would be a run-time import.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
      // Interfaces declare plain closures in method form, and those are passed around freely.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  { files: ["rules/**/*.ts"], extends: [eslintPlugin.configs.recommended] },
  { files: ["tests/**"], extends: [testStrategy.configs.strict] },

  forbidImports(["src/**"], RULES, AUDIT),
  forbidImports(["src/index.ts", "rules/**"], AUDIT),
  forbidImports(["src/audit/**"], RULES),
  forbidImports(["src/verdicts/**"], RULES, AUDIT, OUTSIDE_WORLD),
  forbidImports(["src/model/**"], RULES, AUDIT, OUTSIDE_WORLD, VERDICTS),
  forbidImports(["src/model/interpreter/**"], RULES, AUDIT, OUTSIDE_WORLD, VERDICTS, DIALECTS),
);
