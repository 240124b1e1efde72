// The Redis keys of one name: reading and swapping its record, and finding its stripes.
import { badArgument, FilterError } from "../internal.js";
import { CONCURRENCY, Connection, integerOf, runConcurrently } from "./client.js";
import { unexpectedReply } from "./errors.js";
import { GET_MARKER, GET_RECORD, IS_REPLICA, MAKE, NOW, SWAP_RECORD } from "./scripts.js";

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

  /**
   * @param {Bank} bank
   * @param {number} length
   */
  stripeKeys(bank, length, first = 0) {
    return Array.from({ length }, (_, i) => this.stripeKey(bank, first + i));
  }

  /** @param {{ id: string }} job */
  journalKey({ id }) {
    return `${this.#stem}journal-${id}`;
  }

  /** The record as it is stored; empty if there is none. */
  readRecord() {
    return this.redis.run(GET_RECORD, this.recordKey);
  }

  /** @param {Buffer} stored */
  async isRecordUnchanged(stored) {
    return stored.equals(await this.readRecord());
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
    const text = next ? JSON.stringify(next) : "";
    return this.redis.run(SWAP_RECORD, this.recordKey, stored, text, ...expiry);
  }

  /**
   * As `swapRecord`, but returns undefined if another process had changed the record.
   * @param {Buffer} stored
   * @param {FilterRecord} next
   */
  async tryRecord(stored, next) {
    const now = await this.swapRecord(stored, next);
    return `${now}` === JSON.stringify(next) ? now : undefined;
  }

  /**
   * Creates a missing stripe, with a marker that begins with `start`. Returns the stripe's marker.
   * @param {string} key
   * @param {number} size
   * @param {string} start
   */
  async makeStripe(key, size, start) {
    const marker = await this.redis.run(MAKE, key, `${size}`, start);
    if (marker.length === 0) throw unexpectedReply(key);
    return marker;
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
}

/** How many keys a sweep reads at once. It stops after this many missing keys in a row. */
export const SWEEP_KEYS = 64;

/**
 * Those of the keys that exist, with their markers.
 * @param {Keyspace} space
 * @param {string[]} keys
 */
export async function findStripes(space, keys) {
  /** @type {{ key: string, marker: Buffer }[]} */
  const found = [];
  await runConcurrently(
    keys,
    // A pool would open a connection for each.
    space.redis.keepsOrder ? keys.length : CONCURRENCY,
    (key) => space.redis.run(GET_MARKER, key),
    (marker, key) => marker.length > 0 && found.push({ key, marker }),
  );
  return found;
}

/**
 * Runs a script on every stripe of a bank, including any past `count`. Each is changed only if it
 * still has the marker that was read while the record stood, so a stalled process cannot touch a
 * newer filter.
 * @param {Keyspace} space
 * @param {Bank} bank
 * @param {number} count
 * @param {Script} script takes the marker
 * @param {() => Promise<boolean>} isRecordUnchanged
 */
export async function sweep(space, bank, count, script, isRecordUnchanged) {
  for (let first = 0, end = Math.max(count, 1); first < end; first += SWEEP_KEYS) {
    const found = await findStripes(space, space.stripeKeys(bank, SWEEP_KEYS, first));
    if (!(await isRecordUnchanged())) return;
    await runConcurrently(found, CONCURRENCY, ({ key, marker }) =>
      space.redis.run(script, key, marker),
    );
    if (found.length > 0) end = Math.max(end, first + SWEEP_KEYS + 1);
  }
}
