// The Redis keys of one name: reading and swapping its record, and finding its stripes.
import { badArgument, FilterError } from "../internal.js";
import { Connection, integerOf, runConcurrently } from "./client.js";
import { formatRecord, parseRecord } from "./record.js";
import { GET_MARKER, GET_RECORD, IS_REPLICA, NOW, SWAP_RECORD } from "./scripts.js";

/** @import { KeyType } from "../types.js" */
/** @import { RedisClient } from "./client.js" */
/** @import { Bank, FilterRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */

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

/** How many keys a sweep reads at once. It stops after this many missing keys in a row. */
export const SWEEP_KEYS = 64;

export class Keyspace {
  #stem;

  /**
   * @param {RedisClient} client
   * @param {string} name
   * @param {KeyType} [keyType] of a filter that does not store its own
   */
  constructor(client, name, keyType) {
    this.client = client;
    this.keyType = keyType;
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

  /** @param {Bank} bank */
  stripeKeys(bank, length = SWEEP_KEYS, first = 0) {
    return Array.from({ length }, (_, i) => this.stripeKey(bank, first + i));
  }

  /** @param {{ id: string }} job */
  journalKey({ id }) {
    return `${this.#stem}journal-${id}`;
  }

  /** The record, and its bytes as they are stored, which are empty if there is none. */
  async readRecord() {
    const stored = await this.redis.run(GET_RECORD, this.recordKey);
    return { stored, ...parseRecord(stored, this.recordKey) };
  }

  /** @param {Buffer} stored */
  async isRecordUnchanged(stored) {
    return stored.equals(await this.redis.run(GET_RECORD, this.recordKey));
  }

  /**
   * Compare-and-swap: replaces or removes the record if it still equals `stored`.
   * Returns the record that is there afterwards.
   * @param {Buffer} stored
   * @param {FilterRecord} [next]
   */
  swapRecord(stored, next) {
    // A record with a job must not expire, or the job would lose its lease when the old filter does.
    const expiry = next?.expires && !next.job ? [`${next.expires}`] : [];
    const text = next ? formatRecord(next) : "";
    return this.redis.run(SWAP_RECORD, this.recordKey, stored, text, ...expiry);
  }

  /** A replica can lag, and would then answer "absent" for a key that was just added. */
  async checkPrimary() {
    if ((await this.redis.run(IS_REPLICA, this.recordKey)).length === 0) return;
    const message = "the client is connected to a replica, which may lack the newest keys";
    throw new FilterError("UNSUPPORTED", `${message}: connect it to the primary`);
  }

  /** The time on a key's server, in milliseconds. */
  async now(key = this.recordKey) {
    return integerOf(await this.redis.run(NOW, key), key);
  }

  /**
   * Whether `expires` has passed on the key's server.
   * @param {number | undefined} expires
   */
  async hasPassed(expires, key = this.recordKey) {
    return expires !== undefined && (await this.now(key)) >= expires;
  }

  /**
   * Those of the keys that exist, with their markers.
   * @param {string[]} keys
   */
  async findStripes(keys) {
    const stripes = await runConcurrently(
      keys,
      async (key) => ({ key, marker: await this.redis.run(GET_MARKER, key) }),
      // A pool would open a connection for each.
      this.redis.keepsOrder ? Infinity : undefined,
    );
    return stripes.filter(({ marker }) => marker.length > 0);
  }

  /**
   * Runs a script on every stripe of a bank, including any past `count`. Each is changed only if it
   * still has the marker that was read while the record stood, so a stalled process cannot touch a
   * newer filter.
   * @param {Bank} bank
   * @param {number} count
   * @param {Script} script takes the marker
   * @param {() => Promise<boolean>} isRecordUnchanged
   */
  async sweep(bank, count, script, isRecordUnchanged) {
    for (let first = 0, end = Math.max(count, 1); first < end; first += SWEEP_KEYS) {
      const found = await this.findStripes(this.stripeKeys(bank, SWEEP_KEYS, first));
      if (!(await isRecordUnchanged())) return;
      await runConcurrently(found, ({ key, marker }) => this.redis.run(script, key, marker));
      if (found.length > 0) end = Math.max(end, first + SWEEP_KEYS + 1);
    }
  }
}
