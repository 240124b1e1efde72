// The Redis clients that isobloom/redis takes, in each version that it allows.
import { createRequire } from "node:module";

export const host = "127.0.0.1";

/** It allows for a Sentinel that a busy machine has held up, which then rests for 30 s. */
export const PATIENCE_MS = 90_000;

/** A test that drops a connection expects the clients' "error" events. */
const quiet = (client) => client.on("error", () => {});

async function connected(client) {
  await quiet(client).connect();
  return client;
}

const lazyConnect = true;
export const SENTINEL_GROUP = "filters";

/** Each takes its package's exports, the port of a server or of a Sentinel, and options. */
const CLIENTS = {
  "node-redis": ({ createClient }, port, options) =>
    createClient({ socket: { host, port }, ...options }),
  "node-redis pool": ({ createClientPool }, port, options) =>
    createClientPool({ socket: { host, port }, ...options }, { acquireTimeout: PATIENCE_MS }),
  "node-redis cluster": ({ createCluster }, port, options) =>
    createCluster({ rootNodes: [{ socket: { host, port } }], ...options }),
  "node-redis sentinel": ({ createSentinel }, port, options) =>
    createSentinel({ name: SENTINEL_GROUP, sentinelRootNodes: [{ host, port }], ...options }),
  ioredis: (Redis, port, options) => new Redis({ host, port, lazyConnect, ...options }),
  "ioredis cluster": ({ Cluster }, port, options) =>
    new Cluster([{ host, port }], { lazyConnect, ...options }),
  "ioredis sentinel": (Redis, port, options) =>
    new Redis({ name: SENTINEL_GROUP, sentinels: [{ host, port }], lazyConnect, ...options }),
};

export const PLAIN_CLIENTS = ["node-redis", "ioredis"];

/** What may stand before a kind of client: for the newest, version 5.0 and the first that we allow. */
const PACKAGE_SUFFIXES = { "": "", "older ": "-5", "oldest ": "-oldest" };
export const AGES = Object.keys(PACKAGE_SUFFIXES);

/** `kind` is one of AGES, and then one of CLIENTS. */
export function connect(kind, port, options) {
  const [, age, name] = kind.match(/^(older |oldest |)(.*)/);
  const library = (name.startsWith("ioredis") ? "ioredis" : "redis") + PACKAGE_SUFFIXES[age];
  return connected(CLIENTS[name](createRequire(import.meta.url)(library), port, options));
}
