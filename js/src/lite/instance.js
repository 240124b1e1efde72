// One instance of the compiled core, with the memory that it works in. It serves one filter.
import { DIGEST_BYTES, ROOM_FACTOR } from "../../dist/layout.js";
import { DATA, DATA_AT, HEAP, instantiate } from "../../dist/lite-core.js";
import { FilterError } from "../base/errors.js";
import { encodeKey } from "../base/key.js";
import { formatMessage, readString } from "./message.js";

// After the core's own data and stack come a digest, the file or a part of it, and a key.
export const DIGEST = HEAP;
export const FILE = DIGEST + DIGEST_BYTES;

const USUAL_KEY_BYTES = 1024;

/** @param {unknown} key */
const show = (key) =>
  typeof key === "number" || typeof key === "bigint" || !key ? key : typeof key;

/** @type {Parameters<typeof encodeKey>[1]} */
const badKey = (Class, expected, key) =>
  Object.assign(new Class(`key must be ${expected}, not ${show(key)}`), { reason: "BAD_KEY" });

export class Instance {
  /** That of the last failure. */
  message = "";
  keyRoom = 0;
  bytes = new Uint8Array(HEAP);

  /** @param {number} fileBytes how many it has room for at FILE */
  constructor(fileBytes) {
    this.keyAt = FILE + fileBytes;
    for (let i = 0; i < DATA.length; i++) this.bytes[DATA_AT + i] = DATA.charCodeAt(i);
    this.core = this.grow(USUAL_KEY_BYTES);
  }

  /**
   * The compiled code cannot change its memory, so it starts anew in a copy.
   * @param {number} keyRoom the size of the longest key that it is to take
   * @returns {Record<string, (...numbers: number[]) => number>}
   */
  grow(keyRoom) {
    // The code views it as words too.
    const bytes = new Uint8Array((this.keyAt + (1 + ROOM_FACTOR) * keyRoom + 7) & ~7);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.keyRoom = keyRoom;
    /** @type {(format: number, values: number) => void} */
    const describe = (format, values) => {
      this.message = formatMessage(bytes, format, values);
    };
    return instantiate({ env: { memory: bytes }, host: { describe } });
  }

  /** @param {number} outcome what a call returned: 0, or the address of its sort of error */
  check(outcome) {
    if (!outcome) return;
    const sort = /** @type {import("../base/errors.js").Sort} */ (readString(this.bytes, outcome));
    // The only arguments that reach the core are keys.
    throw sort === "TypeError" || sort === "RangeError"
      ? Object.assign(new globalThis[sort](this.message), { reason: "BAD_KEY" })
      : new FilterError(sort, this.message);
  }

  /**
   * Leaves a key's digest at DIGEST.
   * @param {unknown} key
   */
  digest(key) {
    const [bytes, tag] = encodeKey(key, badKey);
    if (bytes.length > this.keyRoom) this.core = this.grow(2 * bytes.length);
    this.bytes.set(bytes, this.keyAt);
    this.check(this.core.digest(DIGEST, this.keyAt, tag));
  }
}
