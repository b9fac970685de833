import { basename, join } from "node:path";
import type { Project, SourceFile } from "../../model/project.js";
import { isProjectFile } from "../../model/reading.js";
import { dottedName, type Node } from "../../model/syntax.js";
import { runtimeImportsOf } from "../../tiers/imports.js";
import { loadText } from "../project-index.js";
import { Definitions } from "../source/definitions.js";
import { type Located, nameOf, nodesIn } from "../source/tree.js";

/** A name as a config writes it. It is missing where the config computes it. */
type Written = string | undefined;

const SCRIPT_CONFIG = /^(?:(?:vitest|vite|jest|ava)\b.*\b(?:config|workspace|projects)\b.*|\.mocharc)\.[cm]?[jt]s$/i;
const DATA_CONFIG = /^(?:package\.json|jest\b.*\.json|\.mocharc\.(?:jsonc?|ya?ml)|bunfig\.toml|deno\.jsonc?)$/i;
const SET_UP_KEY = /^(?:setupFiles|setupFilesAfterEnv|require|file)$/;
const IN_DATA = [
  /\b(?:setupFiles(?:AfterEnv)?|require|file|preload)["']?\s*[:=]\s*(\[[^\]]*\]|(?:\s*-\s.*)+|[^\s,{]+)/g,
  /\s(?:--(?:require|import|file|preload)|-r)[ =]([^\s"]+)/g,
];
const JOINS_PATHS = /(?:^|\.)(?:resolve|join|fileURLToPath|URL)$/;
/** A package that a config takes its settings from, as opposed to a runner or a plugin. */
const SHARED_CONFIG = /^(?!(?:vitest|vite|jest|ts-jest)(?:\/|$)|.*tsconfig).*(?:config|preset)/;

export function isRunnerConfig(path: string): boolean {
  return SCRIPT_CONFIG.test(basename(path)) || DATA_CONFIG.test(basename(path));
}

/** The project files that a config has its runner load before each test file. Nothing if that cannot be told. */
export function setUpFilesOf(config: string, project: Project, root: string): string[] | undefined {
  const isScript = SCRIPT_CONFIG.test(basename(config));
  const names = isScript ? namesInScript(config, new Definitions(project)) : namesInData(config);
  const paths: string[] = [];
  for (const name of names) {
    if (name === undefined) return undefined;
    const relative = `./${name.replace(/^<rootDir>/, "")}`;
    // A config in a subfolder may have moved its root.
    const found = [config, join(root, basename(config))].map((from) => project.resolve(relative, from));
    const module = [...found, project.resolve(name, config)].find(isProjectFile);
    if (module) paths.push(module.id);
    else if (isScript && project.resolve(name, config).kind === "unknown" && /^[.<]/.test(name)) return undefined;
  }
  return paths;
}

function namesInData(config: string): string[] {
  const loaded = loadText(config);
  // A package's `exports` use the key `require` too.
  const text = "value" in loaded ? loaded.value.replace(/"require":\s*"[^"]*\b(?:dist|lib|build)\/[^"]*"/g, "") : "";
  const lists = IN_DATA.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, list = ""]) => list));
  return lists.flatMap((list) => list.match(/[\w.<@][^\s"',\]]*/g) ?? []);
}

/** Those of the config, and of the project files that it builds on. */
function namesInScript(config: string, definitions: Definitions): Written[] {
  const names: Written[] = [];
  const paths = new Set([config]);
  for (const path of paths) {
    const file = definitions.read(path);
    if (!file && path === config) return [undefined];
    if (!file) continue;
    names.push(...nodesIn(file.program).flatMap((node) => namesUnder(file, node, definitions)));
    for (const { ref, specifier } of runtimeImportsOf(file, definitions.project)) {
      if (isProjectFile(ref)) paths.add(ref.id);
      else if (SHARED_CONFIG.test(specifier) || specifier.startsWith(".")) names.push(undefined);
    }
  }
  return names;
}

function namesUnder(file: SourceFile, node: Node, definitions: Definitions): Written[] {
  if (node.type !== "Property") return [];
  const key = nameOf(node.key) ?? "";
  // A preset of the project's own may hold anything.
  if (key === "preset") return nameOf(node.value)?.startsWith(".") ? [undefined] : [];
  return SET_UP_KEY.test(key) ? namesIn({ file, node: node.value }, definitions, 0) : [];
}

function namesIn(at: Located, definitions: Definitions, depth: number): Written[] {
  const { file, node } = definitions.nodeOf(at);
  const inner = (part: Node | null): Written[] =>
    part && depth < 8 ? namesIn({ file, node: part }, definitions, depth + 1) : [undefined];
  if (node.type === "ArrayExpression") return node.elements.flatMap(inner);
  if (node.type === "SpreadElement") return inner(node.argument);
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(inner);
  const isCall = node.type === "CallExpression" || node.type === "NewExpression";
  if (!isCall || !JOINS_PATHS.test(dottedName(node.callee) ?? "")) return [definitions.textOf({ file, node })];
  const parts = node.arguments.filter((arg) => !isOwnFolder(file, arg)).flatMap(inner);
  return [parts.includes(undefined) ? undefined : `./${parts.join("/")}`];
}

function isOwnFolder({ text }: SourceFile, { range }: Node): boolean {
  return /^(?:__dirname|import\.meta\.(?:dirname|url)|process\.cwd\(\))$/.test(text.slice(...range));
}
