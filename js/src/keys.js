// Carries one key into wasm memory. It goes as its bytes and a tag: its size times 4, plus its form.
import { utf8Encoder } from "./arena.js";
import { badArgument, classOf } from "./errors.js";
import {
  DIGEST_BYTES,
  DIGESTS,
  HEADER,
  HEADER_BYTES,
  INPUT,
  INPUT_BYTES,
  MAX_KEY_BYTES,
  ROOM,
  TAGS,
} from "./layout.js";
import { allocate } from "./memory.js";

/** @import { Arena, Place } from "./arena.js" */

// The forms of `isobloom_key`. Text is 0.
const BYTES = 1;
export const INT64_TAG = 8 * 4 + 2;
export const UINT64_TAG = 8 * 4 + 3;

/** In place of a tag: the key does not fit, or is not one of the common sorts. */
export const NOT_STAGED = -1;

/** From about this length, `encodeInto` beats a loop, though a call to it costs 45 ns. */
const LONG_STRING = 32;

/**
 * @param {DataView} view
 * @param {string} key
 * @param {number} address
 * @returns {number} the size of its UTF-8
 */
function writeShortString(view, key, address) {
  const last = key.length - 4;
  if (last < 0) return writeUtf8(view, key, address);
  for (let rest = -last; rest < 4; rest += 4) {
    // The last four overlap those before them, which saves a loop and its mispredicted end.
    const i = last + (rest & (rest >> 31));
    const a = key.charCodeAt(i);
    const b = key.charCodeAt(i + 1);
    const c = key.charCodeAt(i + 2);
    const d = key.charCodeAt(i + 3);
    if ((a | b | c | d) > 0x7f) return writeUtf8(view, key, address);
    view.setInt32(address + i, a | (b << 8) | (c << 16) | (d << 24), true);
  }
  return key.length;
}

/**
 * @param {DataView} view
 * @param {string} key
 * @param {number} address
 */
function writeUtf8(view, key, address) {
  let end = address;
  for (let i = 0; i < key.length; i++) {
    let point = key.charCodeAt(i);
    if (point < 0x80) {
      view.setUint8(end++, point);
    } else if (point < 0x800) {
      view.setUint16(end, 0xc080 | ((point >> 6) << 8) | (point & 63));
      end += 2;
    } else {
      if (point >> 11 === 0x1b) {
        point = /** @type {number} */ (key.codePointAt(i));
        if (point > 0xffff) i++;
        else point = 0xfffd;
      }
      if (point > 0xffff) view.setUint8(end++, 0xf0 | (point >> 18));
      view.setUint8(end, (point > 0xffff ? 0x80 : 0xe0) | ((point >> 12) & 63));
      view.setUint16(end + 1, 0x8080 | (((point >> 6) & 63) << 8) | (point & 63));
      end += 3;
    }
  }
  return end - address;
}

/**
 * Writes a key to INPUT, and returns its tag or NOT_STAGED. It never throws.
 * @param {Arena} arena
 * @param {unknown} key
 * @param {number} offset in INPUT
 */
export function stageKey(arena, key, offset) {
  const room = INPUT_BYTES - offset;
  if (typeof key === "string") {
    if (key.length * 3 > room) return NOT_STAGED;
    if (key.length < LONG_STRING) return writeShortString(arena.view, key, INPUT + offset) * 4;
    const target = offset === 0 ? arena.input : arena.input.subarray(offset);
    return utf8Encoder.encodeInto(key, target).written * 4;
  }
  return room < 8 ? NOT_STAGED : stageOther(arena, key, offset);
}

/**
 * Apart from `stageKey`, to keep that small enough to be inlined.
 * @param {Arena} arena
 * @param {unknown} key
 * @param {number} offset
 */
function stageOther(arena, key, offset) {
  const address = INPUT + offset;
  if (typeof key === "number" && Number.isSafeInteger(key)) {
    arena.view.setInt32(address, key, true);
    arena.view.setInt32(address + 4, Math.floor(key / 2 ** 32), true);
    return INT64_TAG;
  }
  if (typeof key === "bigint" && key >= -(2n ** 63n) && key < 2n ** 64n) {
    arena.view.setBigUint64(address, key, true);
    return key < 0n ? INT64_TAG : UINT64_TAG;
  }
  // An empty array may be a detached one, which `set` refuses.
  if (isUint8Array(key) && key.length > 0 && key.length <= INPUT_BYTES - offset) {
    arena.input.set(key, offset);
    return key.length * 4 + BYTES;
  }
  return NOT_STAGED;
}

/**
 * @param {unknown} value
 * @returns {value is Uint8Array}
 */
export function isUint8Array(value) {
  return (
    value instanceof Uint8Array || (ArrayBuffer.isView(value) && classOf(value) === "Uint8Array")
  );
}

/**
 * A `Uint8Array` or an `ArrayBuffer`, from any realm, as the former.
 * @param {unknown} value
 */
export function asBytes(value) {
  if (isUint8Array(value)) return value;
  return classOf(value) === "ArrayBuffer"
    ? new Uint8Array(/** @type {ArrayBuffer} */ (value))
    : undefined;
}

/** @param {unknown} key one that could not be staged */
function bytesOfKey(key) {
  if (typeof key === "number") throw badArgument(RangeError, "key", "a safe integer", key);
  if (typeof key === "bigint") throw badArgument(RangeError, "key", "from -2^63 to 2^64-1", key);
  const isText = typeof key === "string";
  const bytes = isText ? utf8Encoder.encode(key.slice(0, MAX_KEY_BYTES + 1)) : asBytes(key);
  if (!bytes) throw badArgument(TypeError, "key", "a string, an integer or bytes", key);
  if (bytes.length > MAX_KEY_BYTES) throw badArgument(RangeError, "key", "at most 16 MiB", key);
  return bytes;
}

/**
 * @param {Place} header
 * @param {number} tag
 * @param {number} address of the key, in the header's arena
 * @param {number} room
 */
function digestStaged({ arena, address: header }, tag, address, room) {
  arena.tags[0] = tag;
  if (arena.core.digest(header, address, TAGS, 1, room, DIGESTS) === 0) throw arena.failure();
}

/**
 * Digests any key, into the DIGESTS of the header's arena, and returns that arena.
 * @param {Place} header
 * @param {unknown} key
 */
export function digestKey(header, key) {
  const { arena } = header;
  const tag = stageKey(arena, key, 0);
  if (tag !== NOT_STAGED) {
    digestStaged(header, tag, INPUT, ROOM);
    return arena;
  }
  const bytes = bytesOfKey(key);
  const longTag = bytes.length * 4 + (typeof key === "string" ? 0 : BYTES);
  if (bytes.length <= INPUT_BYTES) {
    arena.input.set(bytes);
    digestStaged(header, longTag, INPUT, ROOM);
    return arena;
  }
  const block = allocate(3 * bytes.length);
  try {
    const spacious = block.arena;
    spacious.bytes.set(bytes, block.address);
    const copy = { arena: spacious, address: spacious.copyIn(HEADER, header, HEADER_BYTES) };
    digestStaged(copy, longTag, block.address, block.address + bytes.length);
    arena.copyIn(DIGESTS, { arena: spacious, address: DIGESTS }, DIGEST_BYTES);
    return arena;
  } finally {
    block.release();
  }
}
