import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

cases(
  placed("no-forbidden-io", "tests/integration/a.test.ts", { preset: "tiered" }),
  `
# a public host in a URL object
  await fetch(new URL("/v1", "https://api.stripe.com"));
> e2e
# a public host before a computed path
  await fetch(\`https://api.stripe.com/v1/\${slug("a")}\`);
> no-forbidden-io
# a public host in a client's base URL
  import axios from "axios";
  await axios.create({ baseURL: "https://api.stripe.com" }).get("/v1");
> no-forbidden-io
# a public host in a request's options
  import https from "node:https";
  https.request({ hostname: "api.stripe.com" }).end();
> no-forbidden-io
# a public host for supertest
  import request from "supertest";
  await request("https://api.stripe.com").get("/");
> no-forbidden-io
# a public socket
  new WebSocket("wss://stream.binance.com");
> no-forbidden-io
# a public host handed to a helper
  import { get } from "../support/web";
  await get("https://api.stripe.com");
> no-forbidden-io
=== tests/support/web.ts
export const get = (url) => fetch(url);
# local and unknown hosts
  for (const url of ["http://[::1]:1", "http://db:1", "http://a.localhost", "http://192.168.1.2"]) await fetch(url);
  await fetch(process.env.URL);
  await fetch(\`http://\${slug("a")}.internal/\`);
# a public URL as a request's data
  import axios from "axios";
  await axios.post("http://localhost:1/hooks", { url: "https://api.stripe.com" });
  await axios.post("/hooks", { url: "https://api.stripe.com" });
# local I/O
  import fs from "node:fs";
  fs.rmSync("a");
`,
);

cases(
  placed("no-forbidden-io", "tests/unit/adapters/http/a.test.ts", { preset: "hexagonal" }),
  `
# a request in process
  import request from "supertest";
  import { app } from "@/app";
  await request(app).get("/");
# a server, once it listens
  import { createServer } from "node:http";
  import { app } from "@/app";
- createServer(app).listen();
+ lend(createServer(app));
> no-forbidden-io
# a request to a running server
  import request from "supertest";
  await request("http://localhost:3000").get("/");
> no-forbidden-io
`,
);

cases(
  placed("no-forbidden-io", "tests/unit/a.test.ts", { ioModules: { database: ["@acme/db", "src/db/**"] } }),
  `
# a subpath of a listed package
  import { open } from "@acme/db/pool";
  open();
> no-forbidden-io
# a listed file of the project
  import { db } from "@/db/client";
  await db.query("a");
> no-forbidden-io
=== src/db/client.ts
export const db = connect();
`,
);
