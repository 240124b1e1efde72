// Real Redis servers on loopback, each on a free port and in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "./folder.js";
import { connect, host, PATIENCE_MS, SENTINEL_GROUP } from "./redis-clients.js";

const PROGRAM = process.env.REDIS_SERVER ?? "redis-server";

async function freePort() {
  const probe = createServer().listen(0, host);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function until(condition) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await condition()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`still false: ${condition}`);
  }
}

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

class Server {
  #child;
  #clients = [];

  constructor(port, folder, settings, firstArguments = []) {
    Object.assign(this, { port, folder, settings, firstArguments });
  }

  /** No client connects before this very process has said that it holds the port. */
  async start() {
    const all = { bind: host, port: this.port, dir: this.folder, save: "", ...this.settings };
    const flags = Object.entries(all).flatMap(([name, value]) => [`--${name}`, value].flat());
    const child = spawn(PROGRAM, [...this.firstArguments, ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#child = child;
    running.add(child);
    let log = "";
    await new Promise((resolve, reject) => {
      child.stdout.on("data", (text) => {
        log += text;
        if (/ready to accept connections|sentinel id is/i.test(log)) resolve();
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
    const client = await connect(kind, port, options);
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

  async disconnect() {
    for (const client of this.#clients.splice(0)) {
      await (client.destroy ? client.destroy() : client.disconnect());
    }
  }

  async stop() {
    await this.disconnect();
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}

export async function startServer(settings = {}) {
  return new Server(await freePort(), scratchFolder(), settings).start();
}

/** A server that ends with the test. */
export async function serverFor(t, settings) {
  const server = await startServer(settings);
  t.after(() => server.stop());
  return server;
}

/** A server for all the tests of a file. It is empty at the start of each. */
export async function serverForFile() {
  const server = await startServer();
  after(() => server.stop());
  beforeEach(() => server.admin.flushall());
  return server;
}

async function startNode(others) {
  const node = await startServer({
    "cluster-enabled": "yes",
    "cluster-port": await freePort(),
    "cluster-announce-ip": host,
    "repl-diskless-sync-delay": 0,
  });
  for (const { port, settings } of others) {
    await node.admin.cluster("MEET", host, port, settings["cluster-port"]);
  }
  return node;
}

/** Three primaries, with a third of the slots each. */
export async function startCluster() {
  const nodes = [];
  for (const slots of ["0 5460", "5461 10922", "10923 16383"]) {
    const node = await startNode(nodes);
    await node.admin.cluster("ADDSLOTSRANGE", ...slots.split(" "));
    nodes.push(node);
  }
  for (const { admin } of nodes) {
    await until(async () => (await admin.cluster("INFO")).includes("cluster_state:ok"));
  }
  return nodes;
}

/** Gives one of a cluster's nodes a replica, which every node then offers to clients. */
export async function addReplica(nodes, primary) {
  // A replica is offered only once something has been replicated, as a ping is.
  await primary.admin.config("SET", "repl-ping-replica-period", 1);
  const replica = await startNode(nodes);
  const id = await primary.admin.cluster("MYID");
  await until(() => replica.admin.cluster("REPLICATE", id).catch(() => false));
  for (const { admin } of nodes) {
    await until(async () => (await admin.cluster("SLOTS")).some((range) => range.length > 3));
  }
  return replica;
}

/** A primary, its replica, and a Sentinel that promotes the replica only after `killPrimary`. */
export async function startSentinel() {
  const primary = await startServer({ "repl-diskless-sync-delay": 0 });
  const replica = await startServer();
  await replica.admin.replicaof(host, primary.port);
  await until(async () => (await replica.admin.info()).includes("master_link_status:up"));
  const folder = scratchFolder();
  const file = join(folder, "sentinel.conf");
  await writeFile(
    file,
    `sentinel monitor ${SENTINEL_GROUP} ${host} ${primary.port} 1
     sentinel down-after-milliseconds ${SENTINEL_GROUP} 600000
     sentinel failover-timeout ${SENTINEL_GROUP} 3000`,
  );
  const sentinel = await new Server(await freePort(), folder, {}, [file, "--sentinel"]).start();
  await until(async () => {
    const [fields = []] = await sentinel.admin.sentinel("REPLICAS", SENTINEL_GROUP);
    return fields[fields.indexOf("master-link-status") + 1] === "ok";
  });
  async function killPrimary() {
    await sentinel.admin.sentinel("SET", SENTINEL_GROUP, "down-after-milliseconds", 2000);
    await primary.disconnect();
    await primary.kill();
  }
  async function stop() {
    for (const server of [sentinel, replica, primary]) await server.stop();
  }
  return { primary, replica, sentinel, killPrimary, stop };
}
