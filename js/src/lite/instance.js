// One instance of the compiled core, with the memory that it works in. It holds one filter at a time.
import { DIGEST_BYTES, EXCERPT_BYTES, ROOM_FACTOR } from "../../dist/layout.js";
import { DATA, DATA_AT, HEAP, instantiate } from "../../dist/lite-core.js";
import { encodeKey } from "../base/bytes.js";
import { FilterError } from "../base/errors.js";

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

/** @param {unknown} key */
export const encode = (key) => encodeKey(key, badKey);

/**
 * A C string of ASCII. React Native may have no TextDecoder.
 * @param {Uint8Array} bytes the core's memory
 * @param {number} start
 */
const readString = (bytes, start) =>
  String.fromCharCode(...bytes.subarray(start, bytes.indexOf(0, start)));

/**
 * Puts one of the core's messages together.
 * @param {Uint8Array} bytes the core's memory
 * @param {number} format the address of a format, as c/base/base.h defines them
 * @param {number} next that of its arguments
 */
function formatMessage(bytes, format, next) {
  const view = new DataView(bytes.buffer);
  const take = () => {
    next += 4;
    return view.getUint32(next - 4, true);
  };
  return readString(bytes, format).replace(/%(llu|u|s|\.\*s)/g, (_, type) => {
    if (type === "llu") {
      next += 8 + (next % 8);
      return `${view.getBigUint64(next - 8, true)}`;
    }
    const value = take();
    if (type === "u") return `${value}`;
    if (type === "s") return readString(bytes, value);
    const start = take();
    const excerpt = new TextDecoder().decode(
      bytes.subarray(start, start + Math.min(value, EXCERPT_BYTES)),
    );
    return excerpt.replace(/\p{Cc}/gu, "?") + (value > EXCERPT_BYTES ? "..." : "");
  });
}

export class Instance {
  /** @type {Uint8Array | undefined} the file at FILE, if filters share the instance */
  resident;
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

  /** @param {number} outcome what a call returned: 0, or the address of its error's type */
  check(outcome) {
    if (!outcome) return;
    const type = /** @type {import("../base/errors.js").ErrorType} */ (
      readString(this.bytes, outcome)
    );
    // The only arguments that reach the core are keys.
    throw type === "TypeError" || type === "RangeError"
      ? Object.assign(new globalThis[type](this.message), { reason: "BAD_KEY" })
      : new FilterError(type, this.message);
  }

  /**
   * Leaves a key's digest at DIGEST.
   * @param {ReturnType<typeof encode>} key
   */
  digest([bytes, tag]) {
    if (bytes.length > this.keyRoom) this.core = this.grow(2 * bytes.length);
    this.bytes.set(bytes, this.keyAt);
    this.check(this.core.digest(DIGEST, this.keyAt, tag));
  }
}
