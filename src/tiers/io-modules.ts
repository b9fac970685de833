import type { ModuleRef } from "../model/project.js";
import { table } from "../model/words.js";
import { DATABASE_DRIVERS } from "../strategy/packages.js";
import type { Strategy } from "../strategy/strategy.js";
import type { IoKind } from "../strategy/vocabulary.js";

interface IoModule {
  readonly kind: IoKind;
  /** The only members that do I/O, for a package that is mostly something else. */
  readonly only?: RegExp;
  /** It runs on this machine, so a test can use the real one. */
  readonly localEngine?: true;
}

const FILES: IoModule = { kind: "filesystem", localEngine: true };
const NETWORK: IoModule = { kind: "local-network" };
const DATABASE: IoModule = { kind: "database" };

/** A client counts as `local-network` until a request names a public host. */
const MODULES = table<IoModule>({
  [DATABASE_DRIVERS.join(" ")]: DATABASE,
  "fs fs-extra graceful-fs rimraf mkdirp del tmp tmp-promise tempy temp chokidar glob fast-glob globby tinyglobby":
    FILES,
  "write-file-atomic proper-lockfile fs-jetpack cpy @std/fs": FILES,
  "child_process cluster execa cross-spawn nano-spawn tinyexec shelljs zx node-pty simple-git": {
    kind: "subprocess",
    localEngine: true,
  },
  "testcontainers @testcontainers dockerode docker-compose": { kind: "subprocess" },
  "sqlite sqlite3 better-sqlite3 bun:sqlite sql.js @electric-sql/pglite pg-mem duckdb @duckdb/node-api": {
    ...DATABASE,
    localEngine: true,
  },
  "level classic-level lmdb mongodb-memory-server redis-memory-server": { ...DATABASE, localEngine: true },
  "@elastic/elasticsearch @opensearch-project/opensearch memcached nano libsql pouchdb @upstash/redis @vercel/kv":
    DATABASE,
  "@prisma/client": { ...DATABASE, only: /^PrismaClient$/ },
  "drizzle-orm": { ...DATABASE, only: /^(drizzle|migrate)$/ },
  "typeorm sequelize @sequelize/core @mikro-orm kysely": {
    ...DATABASE,
    only: /^(DataSource|createConnection|Sequelize|MikroORM|Kysely)$/,
  },
  mongoose: { ...DATABASE, only: /^(connect|createConnection)$/ },
  knex: DATABASE,
  "supertest light-my-request chai-http supertest-session": { kind: "in-process-http" },
  hono: { kind: "in-process-http", only: /^testClient$/ },
  "http https http2 net tls dgram dns axios got ky undici node-fetch cross-fetch isomorphic-fetch ofetch": NETWORK,
  "superagent needle request request-promise ws socket.io-client eventsource graphql-request pactum": NETWORK,
  "amqplib kafkajs nats mqtt get-port ssh2": NETWORK,
  "@hono/node-server": { ...NETWORK, only: /^serve$/ },
  "keytar @napi-rs/keyring keychain": { kind: "keychain" },
  "playwright playwright-core @playwright/test": { kind: "browser", only: /^(chromium|firefox|webkit|_electron)$/ },
  "puppeteer puppeteer-core selenium-webdriver webdriverio chrome-launcher": { kind: "browser" },
});

/** Constants, value classes and helpers of I/O modules, which do none. */
const PURE_MEMBER =
  /^(?:[A-Z][A-Z\d_]+|\w*(?:Error|Exception)|is[A-Z]\w*|escape\w*|validate\w+|format|constants|types|Stats|Dirent|IncomingMessage|ServerResponse|OutgoingMessage|Socket|SocketAddress|BlockList|ChildProcess|\w*Agent|Request|Response|Headers|AxiosHeaders|FormData|ObjectId|BSON|Long|Decimal128|Binary|Timestamp|[gs]etGlobalDispatcher|hasMagic|devices)$/;

const GLOBALS = table<IoKind>({
  "fetch WebSocket EventSource XMLHttpRequest Bun.serve Bun.connect Bun.listen": "local-network",
  "Deno.serve Deno.listen Deno.listenTls Deno.connect Deno.connectTls": "local-network",
  "Bun.spawn Bun.spawnSync Bun.$ Deno.Command Deno.run": "subprocess",
  "Bun.file Bun.write": "filesystem",
  "Bun.sql Bun.SQL Bun.redis Bun.RedisClient Deno.openKv": "database",
});
const DENO_FILES =
  /^Deno\.(read|write|open|create|mkdir|makeTemp|remove|rename|copyFile|l?stat|symlink|chmod|watchFs|realPath)/;

function rowOf({ kind, id }: ModuleRef): IoModule | undefined {
  if (kind === "subject" || kind === "support") return undefined;
  const [first = "", second] = id.split("/");
  return MODULES.get(first.startsWith("@") ? `${first}/${second}` : first) ?? MODULES.get(first);
}

/** The kind of I/O that using `member` of a module does. Without a member, that of the module as a whole. */
export function ioKindOf(strategy: Strategy, ref: ModuleRef, member: string | undefined): IoKind | undefined {
  if (member !== undefined && PURE_MEMBER.test(member) && !(member === "SQL" || member === "DB")) return undefined;
  const listed = strategy.ioKindOf(ref);
  if (listed) return listed;
  if (ref.id === "bun") return ioKindOfGlobal(`Bun.${member}`);
  const row = rowOf(ref);
  return row && (!row.only || row.only.test(member ?? "")) ? row.kind : undefined;
}

export function ioKindOfGlobal(path: string): IoKind | undefined {
  return GLOBALS.get(path) ?? (DENO_FILES.test(path) ? "filesystem" : undefined);
}

export function isLocalEngine(strategy: Strategy, ref: ModuleRef): boolean {
  const listed = strategy.ioKindOf(ref);
  return listed ? listed === "filesystem" || listed === "subprocess" : rowOf(ref)?.localEngine === true;
}

const LOCAL_HOST =
  /^(?:[^.]*|(?:127|10|0)\..*|192\.168\..*|172\.(?:1[6-9]|2\d|3[01])\..*|.*\.(?:local|localhost|test|invalid|internal|example))$/;

/** The host of a URL, or of the known start of one, if it is on the public internet. */
export function publicHostOf(url: string, isWhole: boolean): string | undefined {
  const [, host, after] = /^(?:https?|wss?):\/\/(?:[^/@]*@)?([\w.-]+)([/:?#]?)/i.exec(url) ?? [];
  return host && (isWhole || after) && !LOCAL_HOST.test(host.toLowerCase()) ? host : undefined;
}
