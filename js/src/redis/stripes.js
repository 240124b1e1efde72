// Commands on the stripes of an open filter, the handle that follows it through publishes, and the
// calls that move or count its whole payload.
import { Buffer } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { INPUT_BYTES } from "../../dist/layout.js";
import { addedOf, checkCombinable, isSizeChosen, Tally, withAdded } from "../external/header.js";
import { FilterError, readShape, Store } from "../internal.js";
import { CONCURRENCY, integerOf, runConcurrently } from "./client.js";
import { corrupt, hasCode, noSuchFilter, unexpectedReply } from "./errors.js";
import { bankOf, headerOf, piecesOf, stripeSizes, tryParseRecord } from "./record.js";
import {
  COUNT_BITS,
  COUNT_BYTES,
  flagged,
  markerOf,
  OR_BYTES,
  OUTGOING,
  READ,
  SET_BITS,
  TOUCH,
} from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { FilterRecord, Piece, ReadyRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */

/** A piece fits the core's input, and the server can OR it in a few milliseconds. */
const PIECE_BYTES = INPUT_BYTES;

/** Thrown when a publish has replaced the filter. `Handle` catches it and retries. */
export class Replaced extends Error {
  /** @param {ReadyRecord} record of the new filter */
  constructor(record) {
    super("the filter was replaced");
    this.record = record;
  }
}

/** The stripes of one filter, from its creation or publication until it is replaced or removed. */
export class Stripes {
  /** @type {Promise<{ stored: Buffer, record?: FilterRecord }> | undefined} */
  #nextRecordRead;
  /** Whether a stripe was seen with the outgoing flag, which is never taken back. */
  isOutgoing = false;

  /**
   * @param {Keyspace} space
   * @param {ReadyRecord} record
   */
  constructor(space, record) {
    this.space = space;
    this.record = record;
    this.header = headerOf(record, space.keyType);
    this.shape = readShape(this.header);
    this.sizes = stripeSizes(record);
    /** An earlier release did not note how many keys it published. */
    this.isUncounted = record.published === true && record.added === undefined;
    this.sizeChosen = isSizeChosen(this.header);
    this.inBlocks = this.header.arena.core.needsWholeTally(this.header.address) === 1;
  }

  /** A filter that was sized for its keys keeps its error rate by growing, which it cannot do here. */
  checkTakesKeys() {
    if (this.sizeChosen) return;
    const refusal = "this filter was published with no capacity, so it has no room for more keys";
    const advice = "build it with a capacity, and publish it again";
    throw new FilterError("UNSUPPORTED", `${refusal}: ${advice}`, { option: "capacity" });
  }

  /** @param {number} index */
  keyOf(index) {
    return this.space.stripeKey(bankOf(this.record), index);
  }

  /**
   * Throws `Replaced` if a publish has replaced this filter. Callers share one read of the record,
   * but never a read that began before they called.
   * @returns {Promise<{ stored: Buffer, record?: FilterRecord }>} the name's record
   */
  checkNotReplaced() {
    this.#nextRecordRead ??= nextTurn().then(async () => {
      this.#nextRecordRead = undefined;
      const stored = await this.space.readRecord();
      const { record, cause } = tryParseRecord(stored, this.space.recordKey);
      if (hasCode(cause, "UNSUPPORTED")) throw cause;
      const isOther = record?.state === "ready" && record.id !== this.record.id;
      if (isOther && record.published) throw new Replaced(record);
      return { stored, record };
    });
    return this.#nextRecordRead;
  }

  /**
   * Runs a guarded script.
   * @param {Script} script
   * @param {number} index
   * @param {(string | Buffer)[]} args
   * @param {number} [length] that the reply must have
   */
  async run(script, index, args, length) {
    const key = this.keyOf(index);
    const marker = markerOf(this.record, index);
    /** @param {string} expected */
    const tryRun = (expected) =>
      this.space.redis.tryRun(script, key, [`${this.sizes[index]}`, expected, ...args]);
    const outgoing = flagged(OUTGOING, marker);
    const expectsOutgoing = this.isOutgoing;
    const reply =
      (expectsOutgoing ? null : await tryRun(marker)) ??
      (await this.#runOutgoing(key, async () => {
        // A job flags the stripes one by one, and may have died halfway.
        const early = expectsOutgoing ? ((await tryRun(outgoing)) ?? (await tryRun(marker))) : null;
        return early ?? tryRun(outgoing);
      }));
    if (length !== undefined && reply.length !== length) throw unexpectedReply(key);
    return reply;
  }

  /**
   * An outgoing stripe's reply counts only if the record still has this filter.
   * @param {string} key
   * @param {() => Promise<Buffer | null>} tryRun
   */
  async #runOutgoing(key, tryRun) {
    const { id, expires } = this.record;
    const [reply, read] = await Promise.allSettled([tryRun(), this.checkNotReplaced()]);
    if (read.status === "rejected") throw read.reason;
    if (reply.status === "rejected") throw reply.reason;
    // A vacant record means that ours was lost and a publish is under way. The stripes are still valid.
    if (reply.value && (read.value.record?.id === id || read.value.record?.state === "vacant")) {
      this.isOutgoing = true;
      return reply.value;
    }
    const { record } = await this.checkNotReplaced();
    if (await this.space.hasPassed(expires, key)) throw noSuchFilter(key, "has expired");
    if (record?.state === "ready" && record.id !== id) {
      const finding = `this handle's filter is gone, and ${this.space.recordKey} has a new one`;
      throw new FilterError("CORRUPT", `${finding}: call RedisFilter.open again to use that`);
    }
    throw corrupt(`the Redis key ${key} was evicted, flushed, expired, deleted or made anew`);
  }

  /** @returns {Generator<Piece>} */
  *pieces() {
    for (const [index, end] of this.sizes.entries()) {
      yield* piecesOf(this.record, index, end, PIECE_BYTES);
    }
  }

  /** @param {Omit<Piece, "offset">} piece */
  #read({ index, start, size }) {
    return this.run(READ, index, [`${start}`, `${start + size - 1}`], size);
  }

  /** @param {(bytes: Buffer, piece: Piece) => void} onResult gets the whole payload, in order */
  download(onResult) {
    return runConcurrently(this.pieces(), CONCURRENCY, (piece) => this.#read(piece), onResult);
  }

  /** The sum of the stripes' counts. It checks every marker, so it throws if a stripe is lost. */
  async added() {
    let sum = 0n;
    await runConcurrently(
      this.sizes.entries(),
      CONCURRENCY,
      ([index, start]) => this.#read({ index, start, size: COUNT_BYTES }),
      (count) => {
        sum += count.readBigUInt64BE();
      },
    );
    return sum;
  }

  /** @param {number} count */
  async incrementAdded(count) {
    await this.run(SET_BITS, 0, ["", "0", `${count}`], 0);
  }

  /** One stripe at a time, since each takes the server a millisecond or two. */
  async setBits() {
    let sum = 0;
    for (const index of this.sizes.keys()) {
      sum += integerOf(await this.run(COUNT_BITS, index, []), this.keyOf(index));
    }
    return sum;
  }
}

/** How often a busy handle reads the record. Redis measures a key's idle time in seconds. */
const TOUCH_MS = 250;

/**
 * Whether the call might succeed on a filter of another shape.
 * @param {unknown} error
 */
const dependsOnShape = (error) =>
  error instanceof TypeError ||
  error instanceof RangeError ||
  hasCode(error, "INCOMPATIBLE") ||
  (error instanceof FilterError && error.option === "capacity");

/**
 * Returns `Replaced` if a newer filter was published, which may accept what this one refused.
 * @param {Stripes} stripes
 */
export function findReplacement(stripes) {
  return stripes.checkNotReplaced().then(
    () => undefined,
    (error) => (error instanceof Replaced ? error : undefined),
  );
}

/** Follows the current filter of a name through any number of publishes. */
export class Handle {
  #lastTouch = performance.now();

  /**
   * @param {Keyspace} space
   * @param {ReadyRecord} record
   */
  constructor(space, record) {
    this.stripes = new Stripes(space, record);
  }

  /**
   * Runs `work` on the current filter, and again on the new one if a publish replaces it meanwhile.
   * @template T
   * @param {(stripes: Stripes) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async use(work) {
    for (;;) {
      const { stripes } = this;
      try {
        const result = await work(stripes);
        this.#keepRecordWarm();
        return result;
      } catch (error) {
        const replaced = dependsOnShape(error) ? await findReplacement(stripes) : error;
        if (!(replaced instanceof Replaced)) throw error;
        if (this.stripes === stripes) this.stripes = new Stripes(stripes.space, replaced.record);
      }
    }
  }

  /** Calls need only the stripes, so Redis would evict the record of a busy filter as unused. */
  #keepRecordWarm() {
    const now = performance.now();
    if (now - this.#lastTouch < TOUCH_MS) return;
    this.#lastTouch = now;
    const { redis, recordKey } = this.stripes.space;
    redis.run(TOUCH, recordKey).catch(() => {});
  }
}

/**
 * Reads a local filter's payload for an upload.
 * @typedef {{ added: number, read(offset: number, target: Uint8Array): void }} LocalPayload
 */

/**
 * @param {Store} store
 * @returns {LocalPayload} with at least the keys that it has now
 */
export function sourceOf(store) {
  const { revision } = store;
  return {
    added: addedOf(store.header),
    read(offset, target) {
      if (store.revision !== revision) {
        throw new FilterError("MODIFIED", "the filter was cleared while it was sent to Redis");
      }
      store.read(offset, target);
    },
  };
}

/**
 * @param {Stripes} stripes
 * @param {Store} store
 * @param {LocalPayload} source of that store
 */
export async function merge(stripes, store, source) {
  stripes.checkTakesKeys();
  checkCombinable(stripes.header, store.header);
  await runConcurrently(stripes.pieces(), CONCURRENCY, ({ index, start, size, offset }) => {
    // The script works on words. Zeros change nothing, even past the payload's end.
    const bytes = Buffer.alloc(4 * Math.ceil(size / 4));
    source.read(offset, bytes.subarray(0, size));
    return stripes.run(OR_BYTES, index, [`${start}`, bytes], 0);
  });
  // Last, so that a merge that broke off and is run again counts once.
  await stripes.incrementAdded(source.added);
}

/** @param {Stripes} stripes */
export async function snapshot(stripes) {
  const store = new Store(withAdded(stripes.header, Number(await stripes.added())));
  try {
    await stripes.download((bytes, { offset }) => store.write(offset, bytes));
    return store;
  } catch (error) {
    store.dispose();
    throw error;
  }
}

/**
 * The server counts the set bits. A kind that needs more than that count is downloaded.
 * @param {Stripes} stripes
 */
export async function report(stripes) {
  const added = Number(await stripes.added());
  const tally = new Tally(stripes.header);
  if (!stripes.inBlocks) return tally.report(added, await stripes.setBits());
  await stripes.download((bytes) => tally.add(bytes));
  return tally.report(added);
}
