import { Buffer } from "node:buffer";
import { filterOf, storeOf } from "../internal.js";
import { headerFromOptions } from "./header.js";
import { Keyspace } from "./keyspace.js";
import { create, open, removeByName, removeOwn } from "./lifecycle.js";
import { merge, snapshot, stats } from "./payload.js";
import { probeKey, probeList } from "./probe.js";
import { Segments } from "./segments.js";

/** @import { Filter } from "../internal.js" */
/** @import { FilterOptions, Key, Keys, Stats } from "../types.js" */
/** @import { RedisClient } from "./client.js" */

/** A classic or blocked filter that many processes share, kept in Redis or Valkey. */
export class RedisFilter {
  /** @type {Segments} */
  #segments;

  /**
   * @private
   * @param {Segments} segments
   */
  constructor(segments) {
    if (!(segments instanceof Segments)) {
      throw new TypeError("a RedisFilter comes from RedisFilter.create or RedisFilter.open");
    }
    this.#segments = segments;
  }

  /**
   * Makes the filter, or attaches to one of the same shape.
   * @param {RedisClient} client
   * @param {string} name
   * @param {FilterOptions} options
   * @returns {Promise<RedisFilter>}
   */
  static async create(client, name, options) {
    const space = new Keyspace(client, name);
    const segments = new Segments(space, await create(space, headerFromOptions(options)));
    // Fails now if a segment is lost.
    await segments.added();
    return new RedisFilter(segments);
  }

  /**
   * Attaches to a filter that exists.
   * @param {RedisClient} client
   * @param {string} name
   * @returns {Promise<RedisFilter>}
   */
  static async open(client, name) {
    const space = new Keyspace(client, name);
    return new RedisFilter(new Segments(space, await open(space)));
  }

  /**
   * Removes whatever has the name, even if it is damaged, half made or half removed.
   * @param {RedisClient} client
   * @param {string} name
   * @returns {Promise<void>}
   */
  static async delete(client, name) {
    await removeByName(new Keyspace(client, name));
  }

  /**
   * @param {Key} key
   * @returns {Promise<boolean>} whether the key was absent before
   */
  async add(key) {
    return !(await probeKey(this.#segments, key, true));
  }

  /**
   * @param {Key} key
   * @returns {Promise<boolean>} false: certainly absent; true: probably present
   */
  has(key) {
    return probeKey(this.#segments, key, false);
  }

  /**
   * At a bad key it rejects, with the keys before it added.
   * @param {Keys} keys
   * @returns {Promise<number>} how many were absent before
   */
  async addAll(keys) {
    let absent = 0;
    await probeList(this.#segments, keys, true, (answers) => {
      for (const present of answers) absent += 1 - present;
    });
    return absent;
  }

  /**
   * @param {Keys} keys
   * @returns {Promise<Uint8Array>} 1 or 0 for each key
   */
  async hasEach(keys) {
    /** @type {Uint8Array[]} */
    const rounds = [];
    await probeList(this.#segments, keys, false, (answers) => rounds.push(answers));
    return new Uint8Array(Buffer.concat(rounds));
  }

  /** @returns {Promise<Stats>} */
  stats() {
    return stats(this.#segments);
  }

  /**
   * Adds the keys of a local filter of the same shape. Others may go on adding meanwhile.
   * @param {Filter} filter
   * @returns {Promise<this>}
   */
  async merge(filter) {
    await merge(this.#segments, storeOf(filter, "filter"));
    return this;
  }

  /**
   * A local copy, with every key added before the call.
   * @returns {Promise<Filter>}
   */
  async snapshot() {
    return filterOf(await snapshot(this.#segments));
  }

  /**
   * Removes the filter's Redis keys. A newer filter of the same name is left alone.
   * @returns {Promise<void>}
   */
  delete() {
    return removeOwn(this.#segments.space, this.#segments.record);
  }

  /**
   * @param {number} _depth
   * @param {object} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  [Symbol.for("nodejs.util.inspect.custom")](_depth, options, inspect) {
    const { space, shape } = this.#segments;
    return `RedisFilter ${inspect({ record: space.recordKey, ...shape }, options)}`;
  }
}
