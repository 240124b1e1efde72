import { badArgument } from "../internal.js";
import { Connection, integerOf } from "./connection.js";
import { unexpectedReply } from "./errors.js";
import { GET_RECORD, MAKE, NOW, SWAP_RECORD } from "./scripts.js";

/** @import { RedisClient } from "./client.js" */
/** @import { Bank, FilterRecord } from "./record.js" */

/**
 * Braces would pin every stripe to one node, and a lone surrogate has no UTF-8 of its own.
 * Colons can stay, since what follows the name has none.
 * @param {string} name
 */
function escapeName(name) {
  return name.replace(
    /[^\w.:-]/g,
    (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The Redis keys of one name, on one client. */
export class Keyspace {
  #stem;

  /**
   * @param {RedisClient} client
   * @param {string} name
   */
  constructor(client, name) {
    this.redis = new Connection(client);
    if (typeof name !== "string") throw badArgument(TypeError, "name", "a string", name);
    this.#stem = `isobloom:${escapeName(name)}:`;
    this.recordKey = `${this.#stem}record`;
  }

  /**
   * @param {Bank} bank
   * @param {number} index
   */
  stripeKey(bank, index) {
    return this.#stem + bank + index;
  }

  /**
   * @param {Bank} bank
   * @param {number} length
   */
  stripeKeys(bank, length, first = 0) {
    return Array.from({ length }, (_, i) => this.stripeKey(bank, first + i));
  }

  /** The record as it is stored; empty if there is none. */
  readRecord() {
    return this.redis.run(GET_RECORD, this.recordKey);
  }

  /** @param {Buffer} stored */
  async stillHas(stored) {
    return stored.equals(await this.readRecord());
  }

  /**
   * Replaces or removes the record, unless it has changed. Gives the one that is there now.
   * @param {Buffer} stored
   * @param {FilterRecord} [next]
   */
  swapRecord(stored, next) {
    // A job must outlast the filter that it replaces.
    const expiry = next?.expires && !next.job ? [`${next.expires}`] : [];
    const text = next ? JSON.stringify(next) : "";
    return this.redis.run(SWAP_RECORD, this.recordKey, stored, text, ...expiry);
  }

  /**
   * The record as it is now stored, or undefined if someone else had changed it.
   * @param {Buffer} stored
   * @param {FilterRecord} next
   */
  async tryRecord(stored, next) {
    const now = await this.swapRecord(stored, next);
    return `${now}` === JSON.stringify(next) ? now : undefined;
  }

  /**
   * Makes a stripe if it is missing, with a marker that starts so. Gives the marker that it has.
   * @param {string} key
   * @param {number} size
   * @param {string} start
   */
  async makeStripe(key, size, start) {
    const marker = await this.redis.run(MAKE, key, `${size}`, start);
    if (marker.length === 0) throw unexpectedReply(key);
    return marker;
  }

  /** The time on a key's server, in milliseconds. */
  async now(key = this.recordKey) {
    return integerOf(await this.redis.run(NOW, key), key);
  }

  /**
   * Whether a key's server has come to a time of expiry, if there is one.
   * @param {number | undefined} expires
   */
  async hasReached(expires, key = this.recordKey) {
    return expires !== undefined && (await this.now(key)) >= expires;
  }
}
