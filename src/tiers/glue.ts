import type { ModuleRef } from "../model/project.js";
import { chainOf, likely, moduleOf } from "../model/reading.js";
import { dottedName, type Node } from "../model/syntax.js";
import type { FileModel } from "../model/tests.js";
import type { Call, FunctionValue, ModuleValue, Value } from "../model/values.js";
import { nearestManifest } from "../project/manifest.js";
import type { Strategy } from "../strategy/strategy.js";
import { quote } from "../verdicts/checks.js";
import { sourceMatches } from "../verdicts/definitions.js";
import { modulesBehind } from "./barrels.js";
import { firstOfEach, moduleUseOf, nodeInFile, specifierNode, textBefore } from "./trail.js";

export interface GlueUse {
  readonly node: Node;
  readonly code: string;
  /** Why it is glue, as a clause. */
  readonly why: string;
}

const WIRING_PACKAGES =
  "express|fastify|koa|koa-router|@koa/router|hono|@hapi/hapi|restify|polka|elysia|h3|commander|yargs|cac";
const WIRING_PACKAGE = new RegExp(`^(?:${WIRING_PACKAGES})(?:/yargs)?$`);
const MAY_WIRE = new RegExp(`^#!|["'](?:${WIRING_PACKAGES})(?:/yargs)?["']`);
const BUILDERS =
  /^(?:Router|Hono|Command|createCommand|program|cac|fastify|Fastify|Elysia|H3|createApp|createServer|server)$/;
const ENTRY_POINT = "it is the entry point of a command";
const ENTRY_NAME = /^(?:main|run|cli|start|bootstrap|run(?:Cli|CLI|Main))$/;

/** The glue that a file's tests run, once for each module. */
export function glueUsesOf(model: FileModel, strategy: Strategy): GlueUse[] {
  const { file } = model;
  const reached = model.traces
    .flatMap(({ calls }) => calls)
    .flatMap((call) => [call, ...call.args].flatMap((value) => entryOf(call, value) ?? []));
  const uses = firstOfEach(reached, ({ module, name }) => `${module.ref.id} ${name}`).flatMap(
    ({ call, module, name, used }) => {
      const why = strategy.glue
        ? modulesBehind(model.project, module.ref, name)
            .map((ref) => listing(strategy, ref))
            .find(Boolean)
        : recognisedWiring(model, module, used);
      const here = why ? nodeInFile(call, file) : undefined;
      if (!why || !here) return [];
      const node = module.site?.frame.file === file ? specifierNode(module.site.node) : here;
      return [{ module, node, why, code: name === "default" ? (dottedName(here) ?? quote(file, node)) : name }];
    },
  );
  return firstOfEach([...uses, ...startedByImport(model, strategy)], ({ module }) => module.ref.id);
}

function listing({ glue }: Strategy, ref: ModuleRef): string | undefined {
  const pattern = glue?.match(ref);
  return pattern && `the strategy lists \`${pattern}\` as glue`;
}

/** An import that is a statement of its own is there to run the file. */
function startedByImport(
  { file, imports, stubs }: FileModel,
  strategy: Strategy,
): (GlueUse & { module: ModuleValue })[] {
  return imports.flatMap((module) => {
    const { ref, site } = module;
    if (ref.kind !== "subject" || site?.frame.file !== file) return [];
    const isBare =
      site.node.type === "ImportDeclaration"
        ? site.node.specifiers.length === 0
        : /(?:^\s*|[;{]\s*)(?:await\s+)?$/.test(textBefore(site)) &&
          /^[;\r\n]/.test(file.text.charAt(site.node.range[1]));
    if (!isBare || stubs.some(({ target }) => target?.owner.kind === "module" && target.owner.ref.id === ref.id))
      return [];
    const why = strategy.glue ? listing(strategy, ref) : isCommand(ref.id) && ENTRY_POINT;
    const node = specifierNode(site.node);
    return why ? [{ module, node, why, code: quote(file, node) }] : [];
  });
}

/** The export of a project file that a call runs, or that is handed to a driver such as supertest. */
function entryOf(call: Call, value: Value): { call: Call; module: ModuleValue; name: string; used: Value } | undefined {
  const chain = chainOf(value);
  const [module, exported, next] = [chain.at(-1), chain.at(-2), chain.at(-3)];
  if (module?.kind !== "module" || module.ref.kind !== "subject" || exported?.kind !== "member") return undefined;
  if (value !== call && !/^(supertest|chai-http)$/.test(moduleOf(call)?.ref.id ?? "")) return undefined;
  return { call, module, name: exported.key ?? "default", used: next?.kind === "call" ? next : exported };
}

function recognisedWiring(model: FileModel, { ref }: ModuleValue, used: Value): string | undefined {
  // Most files show by their text that they wire nothing, and need not be parsed.
  if (!isCommand(ref.id) && !sourceMatches(model, used, MAY_WIRE)) return undefined;
  const definition = model.inspect(used.kind === "call" ? used.callee : used);
  if (definition?.kind === "function" && isEntryFunction(definition)) return ENTRY_POINT;
  const framework = frameworkBehind(used.kind === "call" ? model.inspect(used) : definition);
  return framework && `it builds an app, router or program with \`${framework}\``;
}

function isCommand(path: string): boolean {
  const stem = (file: string): string =>
    file.replace(/\.[cm]?[jt]sx?$/, "").replace(/([\\/])(?:dist|build|lib|out)(?=[\\/])/, "$1src");
  return nearestManifest(path)?.bins.some((bin) => stem(bin) === stem(path)) === true;
}

function isEntryFunction({ node, scope }: FunctionValue): boolean {
  const { text, path, program } = scope.file;
  if (!text.startsWith("#!") && !isCommand(path)) return false;
  const name =
    node.id?.name ??
    /([\w$]+)\s*(?::[^=]+)?=\s*$/.exec(text.slice(Math.max(0, node.range[0] - 80), node.range[0]))?.[1];
  if (name === undefined) return false;
  if (ENTRY_NAME.test(name)) return true;
  // Or the only function of the file that its top level calls.
  const started = program.body.filter(({ type }) => /^(ExpressionStatement|IfStatement|TryStatement)$/.test(type));
  const called = started.flatMap(({ range }) =>
    Array.from(text.slice(...range).matchAll(/(?<![\w$.]|console\.log\()([\w$]+)\(/g), ([, callee = ""]) => callee),
  );
  const own = new Set(called.filter((callee) => scope.own(callee)?.value?.kind === "function"));
  return own.size === 1 && own.has(name);
}

function frameworkBehind(made: Value | undefined): string | undefined {
  let value = made && likely(made);
  if (value?.kind === "promise") value = likely(value.result);
  // A server object, or the result of a composition root, holds its app.
  const parts = value?.kind === "object" ? [value.rest, ...value.properties.values()] : [value];
  return parts.map(frameworkOf).find(Boolean);
}

function frameworkOf(value: Value | undefined): string | undefined {
  const use = value && moduleUseOf(value);
  return use && WIRING_PACKAGE.test(use.module.ref.id) && BUILDERS.test(use.member ?? "Router")
    ? use.module.ref.id
    : undefined;
}
