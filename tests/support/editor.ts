import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

interface Position {
  line: number;
  character: number;
}

export interface EditorDiagnostic {
  code: string;
  range: { start: Position; end: Position };
  codeDescription: { href: string };
}

/** Opens a file in the ESLint language server that the project has installed, as an editor does. */
export async function openInEditor(project: string, file: string, text: string) {
  const rpc = createRequire(join(project, "package.json"))("vscode-jsonrpc/node");
  const bin = join(project, "node_modules/vscode-langservers-extracted/bin/vscode-eslint-language-server");
  const server = spawn(process.execPath, [bin, "--stdio"], { cwd: project, stdio: ["pipe", "pipe", "inherit"] });
  const connection = rpc.createMessageConnection(server.stdout, server.stdin);
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });

  const workspaceFolder = { uri: pathToFileURL(project).href, name: "project" };
  const settings = {
    validate: "on",
    run: "onType",
    workspaceFolder,
    nodePath: null,
    experimental: {},
    problems: {},
    rulesCustomizations: [],
    codeAction: { disableRuleComment: { enable: false }, showDocumentation: { enable: false } },
  };
  connection.onRequest((method: string) => (method === "workspace/configuration" ? [settings] : null));
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: workspaceFolder.uri,
    capabilities: {},
  });
  await connection.sendNotification("initialized", {});

  const uri = pathToFileURL(join(project, file)).href;
  let version = 1;
  await connection.sendNotification("textDocument/didOpen", {
    textDocument: { uri, languageId: "javascript", version, text },
  });

  return {
    /** Changes the buffer, and not the file. */
    type: (next: string): Promise<void> =>
      connection.sendNotification("textDocument/didChange", {
        textDocument: { uri, version: ++version },
        contentChanges: [{ text: next }],
      }),
    diagnostics: async (): Promise<EditorDiagnostic[]> =>
      (await connection.sendRequest("textDocument/diagnostic", { textDocument: { uri } })).items,
    /** Picks a code action by its title, and gives the edits that the server then asks for. */
    async accept(diagnostic: EditorDiagnostic, title: string): Promise<unknown[]> {
      const actions: { title: string; command: object }[] = await connection.sendRequest("textDocument/codeAction", {
        textDocument: { uri },
        range: diagnostic.range,
        context: { diagnostics: [diagnostic] },
      });
      const action = actions.find((each) => each.title.startsWith(title));
      if (!action) throw new Error(`No "${title}" among ${JSON.stringify(actions.map((each) => each.title))}`);
      const edits: unknown[] = [];
      connection.onRequest("workspace/applyEdit", ({ edit }: { edit: { documentChanges: { edits: unknown[] }[] } }) => {
        edits.push(...edit.documentChanges.flatMap((change) => change.edits));
        return { applied: true };
      });
      await connection.sendRequest("workspace/executeCommand", action.command);
      return edits;
    },
  };
}
