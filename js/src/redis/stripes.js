// Commands on the stripes of an open filter, and the calls that move or count its whole payload.
import { Buffer } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { INPUT_BYTES } from "../../dist/layout.js";
import { addedOf, checkCombinable, Tally, withAdded } from "../external/header.js";
import { FilterError, filterOf, readShape, Store } from "../internal.js";
import { integerOf, runConcurrently } from "./client.js";
import { corrupt, hasCode, noSuchFilter, unexpectedReply } from "./errors.js";
import { bankOf, headerOf, piecesOf, stripeSizes } from "./record.js";
import {
  COUNT_BITS,
  COUNT_BYTES,
  flagged,
  markerOf,
  OR_BYTES,
  OUTGOING,
  READ,
  SET_BITS,
} from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { FilterRecord, ReadyRecord } from "./record.js" */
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
    const { arena, address } = this.header;
    this.sizeChosen = arena.core.sizeChosen(address) === 1;
    this.inBlocks = arena.core.needsWholeTally(address) === 1;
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
      const { stored, record, error } = await this.space.readRecord();
      if (hasCode(error, "UNSUPPORTED")) throw error;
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
      this.space.redis.tryRun(script, key, `${this.sizes[index]}`, expected, ...args);
    const outgoing = flagged(OUTGOING, marker);
    // A job flags the stripes one by one, and may have died halfway.
    const tryEither = async () =>
      (await tryRun(outgoing)) ?? (await tryRun(marker)) ?? tryRun(outgoing);
    const reply =
      (this.isOutgoing ? null : await tryRun(marker)) ?? (await this.#runOutgoing(key, tryEither));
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

  /** @param {{ index: number, start: number, size: number }} piece */
  #read({ index, start, size }) {
    return this.run(READ, index, [`${start}`, `${start + size - 1}`], size);
  }

  /** @param {(bytes: Buffer, offset: number) => void} onPiece gets the whole payload, in order */
  #download(onPiece) {
    let last = Promise.resolve();
    return runConcurrently(piecesOf(this.record, PIECE_BYTES), (piece) => {
      last = Promise.all([this.#read(piece), last]).then(([bytes]) => onPiece(bytes, piece.offset));
      return last;
    });
  }

  /** The sum of the stripes' counts. It checks every marker, so it throws if a stripe is lost. */
  async added() {
    const counts = await runConcurrently(this.sizes.entries(), ([index, start]) =>
      this.#read({ index, start, size: COUNT_BYTES }),
    );
    return counts.reduce((sum, count) => sum + count.readBigUInt64BE(), 0n);
  }

  /** One stripe at a time, since each takes the server a millisecond or two. */
  async setBits() {
    let sum = 0;
    for (const index of this.sizes.keys()) {
      sum += integerOf(await this.run(COUNT_BITS, index, []), this.keyOf(index));
    }
    return sum;
  }

  /** The server counts the set bits. A kind that needs more than that count is downloaded. */
  async report() {
    const added = Number(await this.added());
    const tally = new Tally(this.header);
    if (!this.inBlocks) return tally.report(added, await this.setBits());
    await this.#download((bytes) => tally.add(bytes));
    return tally.report(added);
  }

  async snapshot() {
    const store = new Store(withAdded(this.header, Number(await this.added())));
    try {
      await this.#download((bytes, offset) => store.write(offset, bytes));
      return filterOf(store);
    } catch (error) {
      store.dispose();
      throw error;
    }
  }

  /** @param {LocalPayload} source */
  async merge(source) {
    this.checkTakesKeys();
    checkCombinable(this.header, source.store.header);
    await runConcurrently(piecesOf(this.record, PIECE_BYTES), ({ index, start, size, offset }) => {
      // The script works on words. Zeros change nothing, even past the payload's end.
      const bytes = Buffer.alloc(4 * Math.ceil(size / 4));
      source.read(offset, bytes.subarray(0, size));
      return this.run(OR_BYTES, index, [`${start}`, bytes], 0);
    });
    // The count comes last, so that a merge that broke off and is run again counts once.
    await this.run(SET_BITS, 0, ["", "0", `${source.added}`], 0);
  }
}

/** Reads a local filter's payload for an upload, with at least the keys that it has now. */
export class LocalPayload {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.revision = store.revision;
    this.added = addedOf(store.header);
  }

  /**
   * @param {number} offset
   * @param {Uint8Array} target
   */
  read(offset, target) {
    if (this.store.revision !== this.revision) {
      throw new FilterError("MODIFIED", "the filter was cleared while it was sent to Redis");
    }
    this.store.read(offset, target);
  }
}
