// Sends Lua scripts through the user's client. Each script touches one key and goes to that key's
// primary, since a lagging replica would deny a new key. EVALSHA is not used: after a flush of the
// script cache it would cost a second round trip, and reorder a batch's commands.

import { Buffer } from "node:buffer";
import { badArgument } from "../internal.js";
import { translate, unexpectedReply } from "./errors.js";

/** @import { Script } from "./scripts.js" */

/**
 * A connected client of node-redis or ioredis: for one server, a cluster or Sentinel.
 * @typedef {{ eval(...args: any[]): Promise<unknown> }} RedisClient
 */
/** @typedef {(script: string, key: string, args: (string | Buffer)[]) => Promise<unknown>} Send */
/**
 * @typedef {object} Adapter
 * @property {Send} eval
 * @property {Send} [evalReadOnly] EVAL_RO, unless the client might send that to a replica
 * @property {boolean} keepsOrder whether commands on one key run in the order in which they were sent
 */

/** Makes node-redis return bulk strings (RESP type `$`) as Buffers. */
const typeMapping = { ["$".charCodeAt(0)]: Buffer };

/**
 * @param {any} client
 * @returns {Adapter}
 */
function adaptIoredis(client) {
  const { enableAutoPipelining, scaleReads = "master" } = client.options ?? {};
  /** @type {(method: string) => Send} */
  const direct = (method) => (script, key, args) => client[method](script, 1, key, ...args);
  // Before 5.11, a cluster's auto-pipelining routes EVAL by the script's text instead of its key.
  /** @type {(method: string) => Send} */
  const inOwnPipeline = (method) => async (script, key, args) => {
    const [[error, reply]] = await client.pipeline([[method, script, 1, key, ...args]]).exec();
    if (error) throw error;
    return reply;
  };
  const sender = client.isCluster && enableAutoPipelining ? inOwnPipeline : direct;
  return {
    eval: sender("evalBuffer"),
    evalReadOnly:
      client.eval_roBuffer && scaleReads === "master" ? sender("eval_roBuffer") : undefined,
    keepsOrder: true,
  };
}

/**
 * For one server, with one connection or a pool.
 * @param {any} client
 * @returns {Adapter}
 */
function adaptNodeRedis(client) {
  const binary = client.withTypeMapping(typeMapping);
  /** @type {(method: string) => Send} */
  const sender = (method) => (script, key, args) =>
    binary[method](script, { keys: [key], arguments: args });
  return { eval: sender("eval"), evalReadOnly: sender("evalRo"), keepsOrder: !client.execute };
}

/**
 * For a cluster, a Sentinel client or its lease. Their `evalRo` may choose a replica. In version 5,
 * Sentinel's `withTypeMapping` changes the user's client, and a lease's does nothing.
 * @param {any} client
 * @returns {Adapter}
 */
function adaptRoutingNodeRedis(client) {
  const isCluster = typeof client.nodeClient === "function";
  const options = { ...client.commandOptions, typeMapping };
  // `sendCommand` leaves the prefix to its caller.
  const prefix = client._keyPrefix ?? "";
  /** @type {(command: string) => Send} */
  const sender = (command) => (script, key, args) => {
    const prefixed =
      typeof prefix === "string" ? prefix + key : Buffer.concat([prefix, Buffer.from(key)]);
    const words = [command, script, "1", prefixed, ...args];
    return isCluster
      ? client.sendCommand(prefixed, false, words, options)
      : client.sendCommand(false, words, options);
  };
  // In version 5, a Sentinel client's command can pass others that wait for a lease.
  return { eval: sender("EVAL"), evalReadOnly: sender("EVAL_RO"), keepsOrder: !client.acquire };
}

/**
 * For version 4: one server, also in legacy mode, or a cluster.
 * @param {any} client
 * @returns {Adapter}
 */
function adaptNodeRedis4(client) {
  const options = { returnBuffers: true };
  const promising = client.options?.legacyMode ? client.v4 : client;
  /** @type {(command: string) => Send} */
  const sender = (command) => (script, key, args) => {
    const words = [command, script, "1", key, ...args];
    return client.getSlotMaster
      ? client.sendCommand(key, false, words, options)
      : promising.sendCommand(words, options);
  };
  return { eval: sender("EVAL"), evalReadOnly: sender("EVAL_RO"), keepsOrder: true };
}

/**
 * @param {any} client
 * @returns {Adapter}
 */
function adapt(client) {
  if (typeof client?.evalBuffer === "function" && !client.isPipeline) return adaptIoredis(client);
  if (typeof client?.withTypeMapping === "function") {
    const routes = client.nodeClient ?? client.getSentinelNode ?? client.release;
    return routes ? adaptRoutingNodeRedis(client) : adaptNodeRedis(client);
  }
  if (typeof client?.executeScript === "function") return adaptNodeRedis4(client);
  throw badArgument(TypeError, "client", "a client of node-redis or ioredis, 4 or later", client);
}

/** Lookups of this size take the server well under a tenth of a second. */
const MAX_BYTES_IN_FLIGHT = 2 ** 20;

/**
 * Limits the bytes in flight, and queues the rest in order. An unlimited burst would starve the
 * server's other users, and time out in the client's queue.
 */
class Throttle {
  #bytesInFlight = 0;
  /** @type {(() => void)[]} empty unless MAX_BYTES_IN_FLIGHT are in flight */
  #waiting = [];

  /**
   * @template T
   * @param {number} bytes
   * @param {() => Promise<T>} send
   * @returns {Promise<T>}
   */
  run(bytes, send) {
    if (this.#bytesInFlight < MAX_BYTES_IN_FLIGHT) return this.#start(bytes, send);
    return new Promise((resolve) => this.#waiting.push(() => resolve(this.#start(bytes, send))));
  }

  /**
   * @template T
   * @param {number} bytes
   * @param {() => Promise<T>} send
   */
  async #start(bytes, send) {
    this.#bytesInFlight += bytes;
    try {
      return await send();
    } finally {
      this.#bytesInFlight -= bytes;
      while (this.#bytesInFlight < MAX_BYTES_IN_FLIGHT && this.#waiting.length > 0) {
        this.#waiting.shift()?.();
      }
    }
  }
}

/** What EVAL_RO gets from Redis 6, from a proxy, and under an ACL that allows only EVAL. */
const NO_EVAL_RO = /\b(unknown|unsupported) command\b|^NOPERM\b.*\beval_ro\b/i;

export class Connection {
  #adapter;
  #throttle = new Throttle();

  /** @param {RedisClient} client */
  constructor(client) {
    this.#adapter = adapt(client);
    this.keepsOrder = this.#adapter.keepsOrder;
  }

  /**
   * Whether each command must wait for the previous one's reply, because this client may reorder them.
   * @param {boolean} orderMatters
   */
  mustSerialize(orderMatters) {
    return orderMatters && !this.keepsOrder;
  }

  /**
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   */
  async #send({ text, writes }, key, args) {
    const adapter = this.#adapter;
    if (writes || !adapter.evalReadOnly) return adapter.eval(text, key, args);
    return adapter.evalReadOnly(text, key, args).catch((error) => {
      if (!NO_EVAL_RO.test(error?.message)) throw error;
      adapter.evalReadOnly = undefined;
      return adapter.eval(text, key, args);
    });
  }

  /**
   * Runs a script whose guard may fail, in which case the reply is null.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   * @returns {Promise<Buffer | null>}
   */
  async tryRun(script, key, args) {
    const bytes = args.reduce((sum, { length }) => sum + length, script.text.length);
    let reply;
    try {
      reply = await this.#throttle.run(bytes, () => this.#send(script, key, args));
    } catch (cause) {
      throw translate(cause, key);
    }
    if (reply === null || Buffer.isBuffer(reply)) return reply;
    throw unexpectedReply(key);
  }

  /**
   * Runs a script that always replies with a string.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   */
  async run(script, key, ...args) {
    const reply = await this.tryRun(script, key, args);
    if (!reply) throw unexpectedReply(key);
    return reply;
  }
}

/**
 * @param {Buffer} reply
 * @param {string} key
 */
export function integerOf(reply, key) {
  if (!/^\d+$/.test(`${reply}`)) throw unexpectedReply(key);
  return Number(`${reply}`);
}

/** How many bulk commands, such as reading a piece or removing a stripe, are in flight at once. */
export const CONCURRENCY = 8;

/**
 * Runs up to `limit` tasks at once, and passes on their results in order. On an error it waits for
 * the running tasks, so nothing is written after a call has rejected.
 * @template I, T
 * @param {Iterable<I>} items
 * @param {number} limit
 * @param {(item: I) => Promise<T>} start
 * @param {(result: T, item: I) => void} [onResult]
 */
export async function runConcurrently(items, limit, start, onResult) {
  /** @type {{ item: I, result: Promise<T> }[]} */
  const tasks = [];
  async function finishOldest() {
    const [{ item, result }] = tasks.splice(0, 1);
    const value = await result;
    onResult?.(value, item);
  }
  try {
    for (const item of items) {
      const result = start(item);
      // It may fail before its turn comes, which Node would take for an unhandled rejection.
      result.catch(() => {});
      if (tasks.push({ item, result }) === limit) await finishOldest();
    }
    while (tasks.length > 0) await finishOldest();
  } finally {
    await Promise.allSettled(tasks.map(({ result }) => result));
  }
}
