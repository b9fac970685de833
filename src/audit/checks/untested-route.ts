import { calleeName } from "../../model/reading.js";
import { projectOf } from "../analyses.js";
import type { Check, Finding } from "../check.js";
import type { ProjectFile } from "../project-index.js";
import { declaredRoutes, mayDeclareRoutes } from "../routes/declarations.js";
import { shapeOf, unrequested } from "../routes/matching.js";
import { openApiTextOf, readOpenApi } from "../routes/openapi.js";
import { pathIn, type Request, requestsOf } from "../routes/requests.js";
import type { Route } from "../routes/route.js";
import { Definitions } from "../source/definitions.js";
import { fromTests, isFollowedThrough, stringsOfOtherTests } from "../source/from-tests.js";
import { productSources } from "../source/product.js";
import { callsOf } from "../source/texts.js";

interface Facts {
  readonly requests: readonly Request[];
  readonly calledNames: readonly string[];
  readonly imports: readonly string[];
}

export default {
  extractor: fromTests((model) => {
    if (!isFollowedThrough(model)) return undefined;
    const calls = callsOf(model);
    return {
      requests: calls.flatMap(requestsOf),
      calledNames: [...new Set(calls.flatMap((call) => calleeName(call) ?? []))],
      imports: model.imports.map(({ ref }) => ref.id),
    };
  }),
  *run(scope) {
    const { strategy, files, facts } = scope;
    const known = [...facts.values()];
    const imported = new Set(known.flatMap(({ imports }) => imports));
    const definitions = new Definitions(projectOf(strategy));
    const sources = productSources(files, definitions, mayDeclareRoutes);
    const routes = declaredRoutes(sources, definitions, (path) => imported.has(path));
    for (const file of files) yield* addOperations(file, routes);
    if (routes.length === 0) return;

    const mentioned = stringsOfOtherTests(scope).flatMap((strings) => strings.flatMap((it) => pathIn(it) ?? []));
    const untested = new Set(unrequested(routes, [...known.flatMap(({ requests }) => requests), ...mentioned]));
    const called = new Set(known.flatMap(({ calledNames }) => calledNames));
    for (const route of untested) if (route.operationId && called.has(route.operationId)) untested.delete(route);
    // A route that is both declared and documented is one route.
    const inCode = new Set(routes.filter(({ isDocumented }) => !isDocumented).map(shapeOf));
    const testedAsDocumented = new Set(routes.filter((it) => it.isDocumented && !untested.has(it)).map(shapeOf));
    for (const route of untested) {
      if ((route.isDocumented ? inCode : testedAsDocumented).has(shapeOf(route))) continue;
      const { file: path, line, column, method = "any", addresses } = route;
      const subject = `${method.toUpperCase()} ${addresses[0]?.path}`;
      yield { path, line, column, subject, message: `No test requests ${subject}. Add one that does.` };
    }
  },
} satisfies Check<"untested-route", Facts>;

/** Its only finding is for a document that cannot be parsed. */
function* addOperations(file: ProjectFile, routes: Route[]): Generator<Finding> {
  const { path } = file;
  const text = openApiTextOf(file);
  if (text === undefined) return;
  try {
    for (const route of readOpenApi(path, text)) routes.push(route);
  } catch (error) {
    const [reason] = (error as Error).message.split("\n");
    yield {
      path,
      subject: "unreadable",
      message: `This OpenAPI document cannot be read, so its routes are not checked: ${reason}`,
    };
  }
}
