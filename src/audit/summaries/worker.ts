import { resolve } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { catalogueFor } from "../../scenarios/catalogue.js";
import { strategyIn } from "../../strategy/load.js";
import { loadChecks } from "../checks/index.js";
import { projectFile } from "../project-index.js";
import { drain, type Order } from "./pool.js";
import { extractorsOf, summarise } from "./summarise.js";

const order = workerData as Order;

const scopes = await Promise.all(
  order.briefs.map(async ({ root, depth, extractors, specFiles }) => {
    const strategy = strategyIn(root);
    const catalogue = catalogueFor(
      strategy,
      specFiles.map((file) => resolve(root, file)),
    );
    return { strategy, brief: { depth, catalogue, extractors: extractorsOf(await loadChecks(extractors)) } };
  }),
);

await drain(
  order.next,
  order.files.length,
  (index) => {
    const file = order.files[index] as Order["files"][number];
    const { strategy, brief } = scopes[file.brief] as (typeof scopes)[number];
    return summarise(projectFile(file.path, strategy), brief);
  },
  (batch) => parentPort?.postMessage(batch),
);
