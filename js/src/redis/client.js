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
/**
 * @typedef {object} Adapter
 * @property {(readOnly: boolean, script: string, key: string, args: (string | Buffer)[]) =>
 *   Promise<unknown>} send as EVAL_RO or EVAL
 * @property {boolean} hasEvalRo false also if the client might send EVAL_RO to a replica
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
  return {
    async send(readOnly, script, key, args) {
      const method = readOnly ? "eval_roBuffer" : "evalBuffer";
      if (!(client.isCluster && enableAutoPipelining))
        return client[method](script, 1, key, ...args);
      // Before 5.11, a cluster's auto-pipelining routes EVAL by the script's text instead of its key.
      const [[error, reply]] = await client.pipeline([[method, script, 1, key, ...args]]).exec();
      if (error) throw error;
      return reply;
    },
    hasEvalRo: "eval_roBuffer" in client && scaleReads === "master",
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
  return {
    send: (readOnly, script, key, args) =>
      binary[readOnly ? "evalRo" : "eval"](script, { keys: [key], arguments: args }),
    hasEvalRo: true,
    keepsOrder: !client.execute,
  };
}

/**
 * For version 4, and for a cluster, a Sentinel client or its lease, whose `evalRo` may choose a replica.
 * In version 5, Sentinel's `withTypeMapping` changes the user's client, and a lease's does nothing.
 * @param {any} client
 * @returns {Adapter}
 */
function adaptSendCommand(client) {
  // `returnBuffers` is version 4's type mapping.
  const options = { ...client.commandOptions, typeMapping, returnBuffers: true };
  // `sendCommand` leaves the prefix to its caller.
  const prefix = client._keyPrefix ?? "";
  return {
    send(readOnly, script, key, args) {
      const prefixed =
        typeof prefix === "string" ? prefix + key : Buffer.concat([prefix, Buffer.from(key)]);
      const words = [readOnly ? "EVAL_RO" : "EVAL", script, "1", prefixed, ...args];
      if (isCluster(client)) return client.sendCommand(prefixed, false, words, options);
      if (isSentinel(client)) return client.sendCommand(false, words, options);
      return (client.options?.legacyMode ? client.v4 : client).sendCommand(words, options);
    },
    hasEvalRo: true,
    // In version 5, a Sentinel client's command can pass others that wait for a lease.
    keepsOrder: !client.acquire,
  };
}

/** @param {any} client of node-redis */
const isCluster = (client) => client.nodeClient ?? client.getSlotMaster;
/** @param {any} client of node-redis */
const isSentinel = (client) => client.getSentinelNode ?? client.release;

/**
 * @param {any} client
 * @returns {Adapter}
 */
function adapt(client) {
  if (typeof client?.evalBuffer === "function" && !client.isPipeline) return adaptIoredis(client);
  if (typeof client?.withTypeMapping === "function") {
    return isCluster(client) || isSentinel(client)
      ? adaptSendCommand(client)
      : adaptNodeRedis(client);
  }
  if (typeof client?.executeScript === "function") return adaptSendCommand(client);
  throw badArgument(TypeError, "client", "a client of node-redis or ioredis, 4 or later", client);
}

/**
 * An unlimited burst would starve the server's other users, and time out in the client's queue.
 * Lookups of this size take the server well under a tenth of a second.
 */
const MAX_BYTES_IN_FLIGHT = 2 ** 20;

/** What EVAL_RO gets from Redis 6, from a proxy, and under an ACL that allows only EVAL. */
const NO_EVAL_RO = /\b(unknown|unsupported) command\b|^NOPERM\b.*\beval_ro\b/i;

export class Connection {
  #adapter;
  #bytesInFlight = 0;
  /** @type {(() => void)[]} in order, and empty unless MAX_BYTES_IN_FLIGHT are in flight */
  #waiting = [];

  /** @param {RedisClient} client */
  constructor(client) {
    this.#adapter = adapt(client);
    this.keepsOrder = this.#adapter.keepsOrder;
  }

  /**
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   */
  async #send({ text, writes }, key, args) {
    const adapter = this.#adapter;
    const readOnly = !writes && adapter.hasEvalRo;
    const bytes = args.reduce((sum, { length }) => sum + length, text.length);
    this.#bytesInFlight += bytes;
    try {
      return await adapter.send(readOnly, text, key, args).catch((error) => {
        if (!(readOnly && NO_EVAL_RO.test(error?.message))) throw error;
        adapter.hasEvalRo = false;
        return adapter.send(false, text, key, args);
      });
    } catch (cause) {
      throw translate(cause, key);
    } finally {
      this.#bytesInFlight -= bytes;
      while (this.#bytesInFlight < MAX_BYTES_IN_FLIGHT && this.#waiting.length > 0) {
        this.#waiting.shift()?.();
      }
    }
  }

  /**
   * Runs a script whose guard may fail, in which case the reply is null.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   * @returns {Promise<Buffer | null>}
   */
  async tryRun(script, key, ...args) {
    const reply = await new Promise((resolve) => {
      const send = () => resolve(this.#send(script, key, args));
      if (this.#bytesInFlight < MAX_BYTES_IN_FLIGHT) send();
      else this.#waiting.push(send);
    });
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
    const reply = await this.tryRun(script, key, ...args);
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
const CONCURRENCY = 8;

/**
 * Runs up to `limit` tasks at once, and gives their results in order. On an error it waits for the
 * running tasks, so nothing is written after a call has rejected.
 * @template I, T
 * @param {Iterable<I>} items
 * @param {(item: I) => Promise<T>} start
 */
export async function runConcurrently(items, start, limit = CONCURRENCY) {
  const tasks = [];
  try {
    for (const item of items) {
      const task = start(item);
      // It may fail before its turn comes, which Node would take for an unhandled rejection.
      task.catch(() => {});
      if (tasks.push(task) >= limit) await tasks.at(-limit);
    }
    return await Promise.all(tasks);
  } finally {
    await Promise.allSettled(tasks);
  }
}
