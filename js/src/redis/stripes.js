import { setImmediate as nextTurn } from "node:timers/promises";
import { INPUT_BYTES } from "../../dist/layout.js";
import { readShape } from "../internal.js";
import { integerOf } from "./connection.js";
import { piecesOf, stripeSizes } from "./cutting.js";
import { damage, hasCode, noSuchFilter, unexpectedReply } from "./errors.js";
import { decodeHeader } from "./header.js";
import { flagged, markerOf, OUTGOING } from "./marker.js";
import { pipeline, WIDTH } from "./pipeline.js";
import { bankOf, examineRecord } from "./record.js";
import { COUNT_BITS, COUNT_BYTES, READ, SET_BITS } from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { Piece } from "./cutting.js" */
/** @import { FilterRecord, ReadyRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */

/** A piece fits the core's input, and the server can OR it in a few milliseconds. */
const PIECE_BYTES = INPUT_BYTES;

/** Ends the work on a filter in whose place another was published. No user sees it. */
export class Replaced extends Error {
  /** @param {ReadyRecord} record of the other */
  constructor(record) {
    super("the filter was replaced");
    this.record = record;
  }
}

/** The stripes of one filter, from its creation or publication until it is replaced or removed. */
export class Stripes {
  /** @type {Promise<FilterRecord | undefined> | undefined} */
  #nextLook;

  /**
   * @param {Keyspace} space
   * @param {ReadyRecord} record
   */
  constructor(space, record) {
    this.space = space;
    this.record = record;
    this.header = decodeHeader(record.header);
    this.shape = readShape(this.header);
    this.sizes = stripeSizes(record);
  }

  /** @param {number} index */
  keyOf(index) {
    return this.space.stripeKey(bankOf(this.record), index);
  }

  /**
   * Throws `Replaced` if the filter was. Callers share a look, but none that began before they asked.
   * @returns {Promise<FilterRecord | undefined>} the name's record
   */
  checkNotReplaced() {
    this.#nextLook ??= nextTurn().then(async () => {
      this.#nextLook = undefined;
      const { record, cause } = examineRecord(await this.space.readRecord(), this.space.recordKey);
      if (hasCode(cause, "UNSUPPORTED")) throw cause;
      const isOther = record?.state === "ready" && record.id !== this.record.id;
      if (isOther && record.published) throw new Replaced(record);
      return record;
    });
    return this.#nextLook;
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
    const offer = (expected) =>
      this.space.redis.offer(script, key, [`${this.sizes[index]}`, expected, ...args]);
    const reply =
      (await offer(marker)) ??
      (await this.#runOutgoing(key, () => offer(flagged(OUTGOING, marker))));
    if (length !== undefined && reply.length !== length) throw unexpectedReply(key);
    return reply;
  }

  /**
   * An outgoing stripe may be used only by a call that has seen its filter still stand.
   * @param {string} key
   * @param {() => Promise<Buffer | null>} offer
   */
  async #runOutgoing(key, offer) {
    const { id, expires } = this.record;
    const record = await this.checkNotReplaced();
    // A vacant record stands for one that was lost, until a job has replaced its stripes.
    if (record?.id === id || record?.state === "vacant") {
      const reply = await offer();
      if (reply) return reply;
      await this.checkNotReplaced();
    }
    if (await this.space.hasReached(expires, key)) throw noSuchFilter(key, "has expired");
    throw damage(`the Redis key ${key} was evicted, flushed, expired, deleted or made anew`);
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

  /** @param {(bytes: Buffer, piece: Piece) => void} take gets the whole payload, in order */
  download(take) {
    return pipeline(this.pieces(), WIDTH, (piece) => this.#read(piece), take);
  }

  /** The sum of their counts. Since it reads every marker, it also shows that none is lost. */
  async added() {
    let sum = 0;
    await pipeline(
      this.sizes.entries(),
      WIDTH,
      ([index, start]) => this.#read({ index, start, size: COUNT_BYTES }),
      (count) => {
        sum += Number(count.readBigUInt64BE());
      },
    );
    return sum;
  }

  /** @param {number} count */
  async raiseAdded(count) {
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
