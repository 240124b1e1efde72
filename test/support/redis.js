// Real Redis servers on loopback, each on a free port and in a folder of its own, and their clients.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Cluster, Redis } from "ioredis";
import { createClient, createClientPool, createCluster } from "redis";

export const host = "127.0.0.1";
const PROGRAM = process.env.REDIS_SERVER ?? "redis-server";

export const SEGMENT_BYTES = 4_194_176;
export const ONE_SEGMENT = { capacity: 10_000 };
/** The last segment is a short one, and its last byte is not full. */
export const THREE_SEGMENTS = { bits: 8 * (2 * SEGMENT_BYTES + 1_000_001) - 3, hashes: 5 };

export const keysOf = (prefix, length) => Array.from({ length }, (_, i) => `${prefix}${i}`);

async function freePort() {
  const probe = createServer().listen(0, host);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function until(condition) {
  for (const deadline = Date.now() + 30_000; !(await condition()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`still false after 30 s: ${condition}`);
  }
}

/** A test that drops a connection expects the clients' "error" events. */
const quiet = (client) => client.on("error", () => {});

async function ioredis(client) {
  await quiet(client).connect();
  return client;
}

const lazyConnect = true;

export const CLIENTS = {
  "node-redis": (port, options) =>
    quiet(createClient({ socket: { host, port }, ...options })).connect(),
  ioredis: (port, options) => ioredis(new Redis({ host, port, lazyConnect, ...options })),
};

const OTHER_CLIENTS = {
  async "node-redis pool"(port, options) {
    const pool = quiet(createClientPool({ socket: { host, port }, ...options }));
    await pool.connect();
    return pool;
  },
  async "node-redis cluster"(port, options) {
    const cluster = quiet(createCluster({ rootNodes: [{ socket: { host, port } }], ...options }));
    await cluster.connect();
    return cluster;
  },
  "ioredis cluster": (port, options) =>
    ioredis(new Cluster([{ host, port }], { lazyConnect, ...options })),
};

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

class Server {
  #child;
  #clients = [];

  constructor(port, folder, settings) {
    Object.assign(this, { port, folder, settings });
  }

  /** No client connects before this very process has said that it holds the port. */
  async start() {
    const all = { bind: host, port: this.port, dir: this.folder, save: "", ...this.settings };
    const flags = Object.entries(all).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const child = spawn(PROGRAM, flags, { stdio: ["ignore", "pipe", "inherit"] });
    this.#child = child;
    running.add(child);
    let log = "";
    await new Promise((resolve, reject) => {
      child.stdout.on("data", (text) => {
        log += text;
        if (/ready to accept connections/i.test(log)) resolve();
      });
      child.on("error", reject);
      child.on("exit", () => {
        running.delete(child);
        reject(new Error(`${PROGRAM} ended:\n${log}`));
      });
    });
    this.admin ??= await this.connect("ioredis", { protocol: 2, retryStrategy: () => 20 });
    return this;
  }

  async connect(kind, options, port = this.port) {
    const client = await { ...CLIENTS, ...OTHER_CLIENTS }[kind](port, options);
    this.#clients.push(client);
    return client;
  }

  async keys() {
    return (await this.admin.keys("*")).sort();
  }

  async kill() {
    if (!running.has(this.#child)) return;
    this.#child.kill("SIGKILL");
    await once(this.#child, "exit");
  }

  disconnect() {
    for (const client of this.#clients.splice(0)) {
      if (client.destroy) client.destroy();
      else client.disconnect();
    }
  }

  async stop() {
    this.disconnect();
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}

export async function startServer(settings = {}) {
  const folder = await mkdtemp(join(tmpdir(), "isobloom-redis-"));
  return new Server(await freePort(), folder, settings).start();
}

/** A server that ends with the test. */
export async function serverFor(t, settings) {
  const server = await startServer(settings);
  t.after(() => server.stop());
  return server;
}

/** Three primaries, with a third of the slots each. */
export async function startCluster() {
  const nodes = [];
  for (const slots of ["0 5460", "5461 10922", "10923 16383"]) {
    const node = await startServer({
      "cluster-enabled": "yes",
      "cluster-port": await freePort(),
      "cluster-announce-ip": host,
    });
    await node.admin.cluster("ADDSLOTSRANGE", ...slots.split(" "));
    for (const { port, settings } of nodes) {
      await node.admin.cluster("MEET", host, port, settings["cluster-port"]);
    }
    nodes.push(node);
  }
  for (const { admin } of nodes) {
    await until(async () => (await admin.cluster("INFO")).includes("cluster_state:ok"));
  }
  return nodes;
}

/** An ioredis client whose every script goes through `around(send, key)`. */
export function intercepted(client, around) {
  return { evalBuffer: (...args) => around(() => client.evalBuffer(...args), args[2]) };
}

/** A client whose process ends, as far as the server can tell, after so many commands. */
export function dyingAfter(client, commands) {
  let left = commands;
  return intercepted(client, (send) => (left-- > 0 ? send() : Promise.reject(new Error("died"))));
}
