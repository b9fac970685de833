/** The build's last step. It needs a development dependency, so it is left out of the package. */
import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { strategySchema } from "./schema.js";
import { STRATEGY_FILE } from "./vocabulary.js";

const schema = {
  title: STRATEGY_FILE,
  // Editors built on VS Code's JSON service read these two.
  allowComments: true,
  allowTrailingCommas: true,
  ...toJsonSchema(strategySchema(), {
    // The converter takes every item of a tuple for required, but a check's options are not.
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === "strict_tuple" ? { ...jsonSchema, minItems: 1 } : undefined,
  }),
};

writeFileSync("schema.json", `${JSON.stringify(schema, undefined, 2)}\n`);
