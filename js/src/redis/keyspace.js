import { badArgument } from "../internal.js";
import { runnerOf } from "./client.js";
import { GET_RECORD, SWAP_RECORD } from "./scripts.js";

/** @import { RedisClient } from "./client.js" */
/** @import { FilterRecord } from "./record.js" */

/**
 * Braces would pin every segment to one node, and a lone surrogate has no UTF-8 of its own.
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
    this.run = runnerOf(client);
    if (typeof name !== "string") throw badArgument(TypeError, "name", "a string", name);
    this.#stem = `isobloom:${escapeName(name)}:`;
    this.recordKey = `${this.#stem}record`;
  }

  /** @param {number} index */
  segmentKey(index) {
    return this.#stem + index;
  }

  /** The record as it is stored; empty if there is none. */
  readRecord() {
    return /** @type {Promise<Buffer>} */ (this.run(GET_RECORD, this.recordKey, []));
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
    const args = [stored, next ? JSON.stringify(next) : ""];
    return /** @type {Promise<Buffer>} */ (this.run(SWAP_RECORD, this.recordKey, args));
  }
}
