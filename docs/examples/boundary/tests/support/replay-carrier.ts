import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export type Replay = { status: number; body: unknown } | "hang up";

export interface ReplayCarrier {
  url: string;
  requests: { path: unknown; key: unknown }[];
}

/** A local server that gives every request the same recorded answer. */
export async function startReplayCarrier(replay: Replay): Promise<ReplayCarrier> {
  const requests: ReplayCarrier["requests"] = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, key: request.headers["x-api-key"] });
    if (replay === "hang up") response.destroy();
    else response.writeHead(replay.status, { "content-type": "application/json" }).end(JSON.stringify(replay.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
