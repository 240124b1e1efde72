// Runs scripts through a client, and trusts no reply that has another shape than it should.
import { Buffer } from "node:buffer";
import { adapt } from "./client.js";
import { translate, unexpectedReply } from "./errors.js";
import { Throttle } from "./throttle.js";

/** @import { RedisClient } from "./client.js" */
/** @import { Script } from "./scripts.js" */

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
   * Whether each command must wait for the last.
   * @param {boolean} orderMatters
   */
  takesTurns(orderMatters) {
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
   * Runs a script that may decline, by replying nil.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   * @returns {Promise<Buffer | null>}
   */
  async offer(script, key, args) {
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
    const reply = await this.offer(script, key, args);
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
