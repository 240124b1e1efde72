import { INPUT_BYTES, readShape } from "../internal.js";
import { decodeHeader } from "./header.js";
import { pipeline } from "./pipeline.js";
import { damage } from "./record.js";
import { COUNT_BITS, COUNT_BYTES, READ, SET_BITS } from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { ReadyRecord, ShapedRecord } from "./record.js" */

/**
 * A stretch of one segment. `offset` is where it lies in the whole payload.
 * @typedef {{ index: number, start: number, size: number, offset: number }} Piece
 */

/** A piece fits the core's input, and the server can OR it in a few milliseconds. */
const PIECE_BYTES = INPUT_BYTES;
/** How many commands on pieces or counts are under way at once. */
export const WIDTH = 8;

/**
 * The size of each segment's payload.
 * @param {ShapedRecord} record
 * @param {number} byteLength of the whole payload
 */
export function segmentSizes({ segments, segmentBytes }, byteLength) {
  return Array.from({ length: segments }, (_, index) =>
    Math.min(segmentBytes, byteLength - index * segmentBytes),
  );
}

/** The segments of one creation of a filter. */
export class Segments {
  /**
   * @param {Keyspace} space
   * @param {ReadyRecord} record
   */
  constructor(space, record) {
    this.space = space;
    this.record = record;
    this.header = decodeHeader(record.header);
    this.shape = readShape(this.header);
    this.sizes = segmentSizes(record, this.shape.byteLength);
  }

  /**
   * Runs a guarded script.
   * @param {string} script
   * @param {number} index
   * @param {(string | Buffer)[]} args
   */
  async run(script, index, ...args) {
    const key = this.space.segmentKey(index);
    const marker = this.record.id + this.record.stamps[index];
    const reply = await this.space.run(script, key, [`${this.sizes[index]}`, marker, ...args]);
    if (reply) return reply;
    throw damage(`the Redis key ${key} was evicted, flushed, expired, deleted or made anew`);
  }

  /** @returns {Generator<Piece>} */
  *pieces() {
    for (const [index, end] of this.sizes.entries()) {
      for (let start = 0; start < end; start += PIECE_BYTES) {
        const size = Math.min(PIECE_BYTES, end - start);
        yield { index, start, size, offset: index * this.record.segmentBytes + start };
      }
    }
  }

  /** @param {Omit<Piece, "offset">} piece */
  #read({ index, start, size }) {
    return this.run(READ, index, `${start}`, `${start + size - 1}`);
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
    await this.run(SET_BITS, 0, "", `${count}`);
  }

  /** One segment at a time, since each takes the server a millisecond or two. */
  async setBits() {
    let sum = 0;
    for (const index of this.sizes.keys()) sum += Number(`${await this.run(COUNT_BITS, index)}`);
    return sum;
  }
}
