import { existsSync, readFileSync } from "node:fs";
import { createApp } from "../../src/app.js";
import { createCarrier } from "../../src/carrier.js";
import { FileStore } from "../../src/store/file-store.js";
import { unswept, type Evidence } from "./evidence.js";
import { startReplayCarrier, type Replay, type ReplayCarrier } from "./replay-carrier.js";
import { temporaryFile } from "./temporary-file.js";

export interface World {
  carrier: ReplayCarrier;
  store: FileStore;
  log: string[];
  request(path: string, init?: RequestInit): Promise<Response>;
  passMinutes(minutes: number): void;
}

/** The real app, carrier client and file store, on a clock that stands at 2030-04-02T08:00:00Z. */
export async function startWorld(replay: Replay): Promise<World> {
  const carrier = await startReplayCarrier(replay);
  const file = temporaryFile();
  const store = new FileStore(file);
  const evidence: Evidence = {
    responses: [],
    log: [],
    stored: () => (existsSync(file) ? readFileSync(file, "utf8") : ""),
  };
  unswept.push(evidence);

  let time = Date.parse("2030-04-02T08:00:00Z");
  const app = createApp({
    carrier: createCarrier(carrier.url, "PLANTED_API_KEY"),
    store,
    now: () => time,
    log: (line) => evidence.log.push(line),
  });

  return {
    carrier,
    store,
    log: evidence.log,
    async request(path, init) {
      const response = await app.request(path, init);
      const text = [...response.headers, await response.clone().text()].join("\n");
      evidence.responses.push({ status: response.status, text });
      return response;
    },
    passMinutes(minutes) {
      time += minutes * 60_000;
    },
  };
}
