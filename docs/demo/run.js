// Like `eslint .` in this folder, except that findings are the point here and so do not fail the command.
import { ESLint } from "eslint";
import testStrategy from "eslint-plugin-test-strategy";

const eslint = new ESLint({
  cwd: import.meta.dirname,
  overrideConfigFile: true,
  overrideConfig: testStrategy.configs.recommended,
});
const formatter = await eslint.loadFormatter("stylish");

console.log("Every function in docs/demo/src/orders.js has a bug, and all its tests pass. This is why:");
console.log(await formatter.format(await eslint.lintFiles(".")));
