import { projectOf } from "../analyses.js";
import type { Check } from "../check.js";
import { declaredCommands, mayDeclareCommands } from "../command-line/declarations.js";
import { type Invocation, invocationsOf, invokedBy, placesIn } from "../command-line/invocations.js";
import { Definitions } from "../source/definitions.js";
import { fromTests, isFollowedThrough, stringsOfOtherTests } from "../source/from-tests.js";
import { productSources } from "../source/product.js";

export default {
  extractor: fromTests((model) => (isFollowedThrough(model) ? invocationsOf(model) : undefined)),
  *run(scope) {
    const { strategy, files, facts } = scope;
    const definitions = new Definitions(projectOf(strategy));
    const commands = declaredCommands(productSources(files, definitions, mayDeclareCommands), definitions);
    if (commands.length === 0) return;
    const mentioned = stringsOfOtherTests(scope).map((strings) => ({ places: strings.flatMap(placesIn) }));
    const invoked = new Set([...facts.values(), mentioned].flat().flatMap((line) => invokedBy(line, commands)));
    for (const command of commands) {
      if (invoked.has(command)) continue;
      const { file: path, line, column } = command;
      const subject = command.path.map(([name]) => name).join(" ");
      yield {
        path,
        line,
        column,
        subject,
        message: `No test invokes the command \`${subject}\`. Add one that runs it.`,
      };
    }
  },
} satisfies Check<"untested-command", Invocation[]>;
