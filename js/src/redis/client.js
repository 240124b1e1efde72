// All that differs between the clients. Every command is an EVAL on one key, which both of them
// prefix, and send to that key's primary. With EVALSHA, a flushed script cache would cost a second
// round trip, and put a batch's commands out of order.
import { Buffer } from "node:buffer";
import { badArgument, FilterError } from "../internal.js";

/**
 * A connected node-redis or ioredis client, single or cluster.
 * @typedef {{ eval(...args: any[]): Promise<unknown> }} RedisClient
 */
/**
 * Runs a script on a key. Each of ours replies with a string or with nil.
 * @typedef {(script: string, key: string, args: (string | Buffer)[]) => Promise<Buffer | null>} Run
 */

/** How node-redis names a type of reply: by its first byte. */
const BULK_STRING = "$".charCodeAt(0);

/**
 * @param {any} client
 * @returns {Run}
 */
function adapt(client) {
  if (typeof client?.evalBuffer === "function" && !client.isPipeline) {
    return (script, key, args) => client.evalBuffer(script, 1, key, ...args);
  }
  if (typeof client?.withTypeMapping === "function") {
    const binary = client.withTypeMapping({ [BULK_STRING]: Buffer });
    return (script, key, args) => binary.eval(script, { keys: [key], arguments: args });
  }
  throw badArgument(TypeError, "client", "a client of node-redis or ioredis, 5 or later", client);
}

/**
 * @param {any} cause
 * @param {string} key
 */
function translate(cause, key) {
  if (/\bOOM command not allowed/.test(cause?.message)) {
    return new FilterError("OUT_OF_MEMORY", `Redis has reached its maxmemory at ${key}`, { cause });
  }
  if (/\bWRONGTYPE\b/.test(cause?.message)) {
    return new FilterError("CORRUPT", `the Redis key ${key} is no longer a string`, { cause });
  }
  return cause;
}

/**
 * @param {RedisClient} client
 * @returns {Run}
 */
export function runnerOf(client) {
  const run = adapt(client);
  return (script, key, args) =>
    run(script, key, args).catch((cause) => {
      throw translate(cause, key);
    });
}
