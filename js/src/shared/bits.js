// A filter in a SharedArrayBuffer: the buffer's layout, and setting and testing its bits.
import { DIGESTS, INPUT_BYTES, ROOM } from "../../dist/layout.js";
import { decodeHeader, encodeHeader, FORMAT_HEAD_BYTES, withAdded } from "../external/header.js";
import { badArgument, digestKey, FilterError, readShape, stageKey } from "../internal.js";

/** @import { Place } from "../wasm/arena.js" */

// The buffer has the head of the filter's file, a signature, two counts of adds, and the payload.
const SIGNATURE = 0x1b10_0f5a_4ed0_0001n;
const SIGNATURE_AT = FORMAT_HEAD_BYTES;
const TOTAL_AT = SIGNATURE_AT + 8;
/** Adds are counted in 32 bits, which is faster than a BigInt, and overflow into the total. */
const RECENT_AT = TOTAL_AT + 8;
/** On the next cache line, so that counting does not slow down lookups. */
const PAYLOAD_AT = 128;

/** @param {number} payloadBytes */
const bufferBytes = (payloadBytes) => PAYLOAD_AT + 4 * Math.ceil(payloadBytes / 4);

/**
 * The buffer of an empty filter.
 * @param {Place} header
 */
export function makeBuffer(header) {
  if (typeof SharedArrayBuffer !== "function") {
    const headers =
      "Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp";
    const message = `SharedFilter needs SharedArrayBuffer: serve the page over HTTPS, with ${headers}`;
    throw new FilterError("UNSUPPORTED", message);
  }
  const size = bufferBytes(readShape(header).byteLength);
  let buffer;
  try {
    buffer = new SharedArrayBuffer(size);
  } catch (cause) {
    throw new FilterError("OUT_OF_MEMORY", `could not get ${size} bytes of shared memory`, {
      cause,
    });
  }
  new Uint8Array(buffer, 0, FORMAT_HEAD_BYTES).set(encodeHeader(withAdded(header, 0)));
  new DataView(buffer).setBigUint64(SIGNATURE_AT, SIGNATURE);
  return buffer;
}

export class SharedBits {
  /** @param {SharedArrayBuffer} buffer */
  constructor(buffer) {
    if (Object.prototype.toString.call(buffer) !== "[object SharedArrayBuffer]") {
      throw badArgument(TypeError, "buffer", "the buffer of a SharedFilter", buffer);
    }
    const { byteLength } = buffer;
    if (byteLength < PAYLOAD_AT || new DataView(buffer).getBigUint64(SIGNATURE_AT) !== SIGNATURE) {
      throw new FilterError("NOT_A_FILTER", "the buffer is not that of a SharedFilter");
    }
    this.buffer = buffer;
    this.header = decodeHeader(new Uint8Array(buffer, 0, FORMAT_HEAD_BYTES));
    this.shape = readShape(this.header);
    const expected = bufferBytes(this.shape.byteLength);
    if (byteLength !== expected) {
      throw new FilterError(
        "CORRUPT",
        `the buffer has ${byteLength} bytes, and its filter ${expected}`,
      );
    }
    const { arena, address } = this.header;
    this.arena = arena;
    this.address = address;
    this.hashes = this.shape.hashes;
    this.hasOwnSurrogates = arena.core.hasOwnSurrogates(address) === 1;
    /** The core writes each position as two words. */
    this.positions = new Int32Array(arena.bytes.buffer, ROOM, 2 * this.hashes);
    this.words = new Int32Array(buffer, PAYLOAD_AT, (byteLength - PAYLOAD_AT) / 4);
    this.total = new BigUint64Array(buffer, TOTAL_AT, 1);
    this.recent = new Uint32Array(buffer, RECENT_AT, 1);
  }

  get added() {
    return Number(Atomics.load(this.total, 0)) + Atomics.load(this.recent, 0);
  }

  /** @param {number} adds under 2^32 */
  count(adds) {
    if (Atomics.add(this.recent, 0, adds) + adds >= 2 ** 32) Atomics.add(this.total, 0, 2n ** 32n);
  }

  /**
   * Has the core write a key's positions.
   * @param {unknown} key
   */
  locate(key) {
    const { arena, address } = this;
    const tag = stageKey(arena, key, 0);
    if (tag >= 0 && !this.hasOwnSurrogates && arena.core.locate(address, tag) >= 0) return;
    // A long key, a bad one, or one that may be bad for this scheme.
    digestKey(this.header, key);
    arena.core.positions(address, DIGESTS, 1, ROOM);
  }

  /**
   * Plain reads are enough: a bit is never cleared, and an atomic write has reached all threads.
   * @returns {number} 1 if all bits of the located key are set, else 0
   */
  test() {
    const { positions, words, hashes } = this;
    let found = 1;
    for (let at = 0; at < 2 * hashes; at += 2) {
      const low = positions[at];
      found &= words[((low >>> 5) | (positions[at + 1] << 27)) >>> 0] >>> low;
    }
    return found;
  }

  /** @returns {number} 1 if any bit of the located key was clear, else 0 */
  set() {
    // This also has the cache misses overlap, which atomic writes do not.
    if (this.test() === 1) return 0;
    const { positions, words, hashes } = this;
    for (let at = 0; at < 2 * hashes; at += 2) {
      const low = positions[at];
      const index = ((low >>> 5) | (positions[at + 1] << 27)) >>> 0;
      if ((words[index] & (1 << low)) === 0) Atomics.or(words, index, 1 << low);
    }
    return 1;
  }

  /** @returns {Generator<[bytes: Uint8Array, offset: number]>} views of the payload, in order */
  *pieces() {
    const { byteLength } = this.shape;
    for (let offset = 0; offset < byteLength; offset += INPUT_BYTES) {
      const size = Math.min(INPUT_BYTES, byteLength - offset);
      yield [new Uint8Array(this.buffer, PAYLOAD_AT + offset, size), offset];
    }
  }

  /**
   * @param {import("../wasm/store.js").Store} store of the same shape
   * @param {number} added its count
   */
  merge(store, added) {
    const { words } = this;
    const piece = new Int32Array(INPUT_BYTES / 4);
    for (const [{ length }, offset] of this.pieces()) {
      store.read(offset, new Uint8Array(piece.fill(0).buffer, 0, length));
      for (let i = 0, at = offset / 4; i < length / 4; i++, at++) {
        if ((piece[i] & ~words[at]) !== 0) Atomics.or(words, at, piece[i]);
      }
    }
    // Past 2^53 the count is unknown, and must not wrap around.
    if (Number.isSafeInteger(this.added)) Atomics.add(this.total, 0, BigInt(added));
  }
}
