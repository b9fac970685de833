import type { IoKind } from "../../strategy/vocabulary.js";
import { importsOf } from "./imports.js";
import type { Statement } from "./statements.js";
import { splitAt, textOf, type Token } from "./tokens.js";
import { evaluate, type Names, pathOf } from "./values.js";

export interface IoImport {
  /** The module or class that does the I/O, such as `urllib.request`. */
  readonly module: string;
  readonly kind: IoKind;
  readonly line: number;
}

/** An import does not show which host a client talks to, so clients count as the local network. */
const IO_MODULES: readonly (readonly [string, IoKind])[] = [
  ["subprocess", "subprocess"],
  ["sqlite3", "database"],
  ["keyring", "keychain"],
  ["aiohttp.test_utils", "in-process-http"],
  ["django.test.AsyncClient", "in-process-http"],
  ["django.test.Client", "in-process-http"],
  ["django.test.client.AsyncClient", "in-process-http"],
  ["django.test.client.Client", "in-process-http"],
  ["falcon.testing", "in-process-http"],
  ["fastapi.testclient", "in-process-http"],
  ["flask.testing", "in-process-http"],
  ["litestar.testing", "in-process-http"],
  ["quart.testing", "in-process-http"],
  ["rest_framework.test.APIClient", "in-process-http"],
  ["sanic_testing", "in-process-http"],
  ["starlette.testclient", "in-process-http"],
  ["webtest", "in-process-http"],
  ["werkzeug.test.Client", "in-process-http"],
  ["aiohttp", "local-network"],
  ["httpx", "local-network"],
  ["requests", "local-network"],
  ["socket", "local-network"],
  ["urllib.request", "local-network"],
];

const IMPORTING_CALLS = new Set(["import_module", "__import__", "importorskip"]);
const APP_TRANSPORT = /^[AW]SGITransport$/;

/** The imports of I/O anywhere in a module, except those that only a type checker follows. */
export function ioImportsOf(module: readonly Statement[], names: Names): IoImport[] {
  const found = new Map<string, IoImport>();
  let callsAppDirectly = false;

  function note(path: string, line: number): void {
    const [name, kind] = IO_MODULES.find(([name]) => path === name || path.startsWith(`${name}.`)) ?? [];
    if (name && kind) found.set(`${line} ${name}`, { module: name, kind, line });
  }

  function visitTokens(tokens: readonly Token[]): void {
    for (const [index, { text, line, children }] of tokens.entries()) {
      callsAppDirectly ||= APP_TRANSPORT.test(text);
      if (!children) continue;
      if (text === "(" && IMPORTING_CALLS.has(tokens[index - 1]?.text ?? "")) {
        const argument = evaluate(splitAt(children, ",")[0] ?? [], names);
        if (argument.kind === "string") note(argument.text, line);
      }
      visitTokens(children);
    }
  }

  function visitBlock(block: readonly Statement[]): void {
    let restIsForTypes = false;
    for (const statement of block) {
      const { keyword, tokens, body, line } = statement;
      if (keyword !== "elif" && keyword !== "else") restIsForTypes = false;
      const condition = keyword === "if" || keyword === "elif" ? tokens.slice(1) : [];
      if (restIsForTypes || needsTypeChecker(condition)) continue;
      restIsForTypes = condition[0]?.text === "not" && isTypeChecking(condition.slice(1));
      for (const { path } of importsOf(statement)) note(path, line);
      visitTokens(tokens);
      visitBlock(body);
    }
  }

  function needsTypeChecker(condition: readonly Token[]): boolean {
    return !condition.some(({ text }) => text === "or") && splitAt(condition, "and").some(isTypeChecking);
  }

  function isTypeChecking(tokens: readonly Token[]): boolean {
    return textOf(tokens) === "TYPE_CHECKING" || pathOf(evaluate(tokens, names)).endsWith("TYPE_CHECKING");
  }

  visitBlock(module);
  // With such a transport, httpx is the test client of an app in the same process.
  return [...found.values()].map((each) =>
    callsAppDirectly && each.module === "httpx" ? { ...each, kind: "in-process-http" } : each,
  );
}
