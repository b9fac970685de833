import parser from "@typescript-eslint/parser";
// In your own project: import testStrategy from "eslint-plugin-test-strategy";
import testStrategy from "../../../dist/src/index.js";

export default [{ files: ["**/*.ts"], languageOptions: { parser } }, testStrategy.configs.strict];
