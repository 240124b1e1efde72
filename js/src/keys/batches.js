// Carries a list of keys into wasm memory, a batch at a time.

import {
  BATCH_KEYS,
  DIGESTS,
  INPUT,
  INPUT_BYTES,
  INT64_TAG,
  ROOM,
  TAGS,
  UINT64_TAG,
} from "../../dist/layout.js";
import { checkAttached } from "../base/bytes.js";
import { atIndex, badArgument, classOf } from "../base/errors.js";
import { digestKey, hasLoneSurrogate, stageKey } from "./keys.js";
import { NOT_STAGED } from "./text.js";

/** @import { Arena, Place } from "../wasm/arena.js" */
/** @typedef {unknown[] | Int32Array | BigInt64Array} Indexed */

/**
 * The list as an array or a typed array, if it is one or becomes one without running user code.
 * @param {any} keys
 * @returns {Indexed | undefined}
 */
export function asIndexed(keys) {
  // A plain array of any realm: only Array.prototype is itself an array.
  const isPlain = Array.isArray(keys) && Array.isArray(Object.getPrototypeOf(keys));
  if (isPlain && keys[Symbol.iterator] === keys.values) return keys;
  const isView = ArrayBuffer.isView(keys);
  if (isView && /^(Big|Float64|(Ui|I)nt(16|32))/.test(classOf(keys))) {
    checkAttached(keys);
    return /** @type {Int32Array} */ (keys);
  }
  if (isView || classOf(keys) === "String" || typeof keys?.[Symbol.iterator] !== "function") {
    const expected = "an iterable of keys, or a typed array of exact integers of 16 bits or more";
    throw badArgument(TypeError, "keys", expected, keys);
  }
  return keys[Symbol.iterator] === Set.prototype.values ? [...keys] : undefined;
}

/**
 * Stages the leading strings with one call to the encoder. Their lengths tell them apart, which
 * holds only if they prove to be ASCII.
 * @param {Arena} arena
 * @param {unknown[]} keys
 * @returns {number} how many were staged
 */
function stageAscii({ tags, input, encoder }, keys) {
  let joined = "";
  let count = 0;
  for (; count < keys.length; count++) {
    const key = keys[count];
    if (typeof key !== "string" || joined.length + key.length > INPUT_BYTES) break;
    tags[count] = key.length * 4;
    joined += key;
  }
  const { read, written } = encoder.encodeInto(joined, input);
  return read === joined.length && written === read ? count : 0;
}

/**
 * @param {Arena} arena
 * @param {Indexed} keys
 * @returns {number} how many were staged, from the first
 */
function stageEach(arena, keys) {
  let count = 0;
  let wereAscii = true;
  for (let offset = 0; count < keys.length; count++) {
    const tag = stageKey(arena, keys[count], offset);
    if (tag === NOT_STAGED) break;
    arena.tags[count] = tag;
    offset += tag >> 2;
    wereAscii &&= arena.expectsAscii;
  }
  // One accent would waste the work of `stageAscii` on the next batch.
  arena.expectsAscii = wereAscii;
  return count;
}

/**
 * @param {Arena} arena
 * @param {Indexed} keys at most BATCH_KEYS
 * @returns {number} how many were staged, from the first
 */
function stageBatch(arena, keys) {
  if (Array.isArray(keys)) {
    const count = typeof keys[0] === "string" && arena.expectsAscii ? stageAscii(arena, keys) : 0;
    if (count === keys.length || count > BATCH_KEYS / 16) return count;
  } else if (typeof keys[0] === "bigint") {
    arena.input.set(new Uint8Array(keys.buffer, keys.byteOffset, keys.byteLength));
    arena.tags.fill(classOf(keys) === "BigInt64Array" ? INT64_TAG : UINT64_TAG);
    return keys.length;
  }
  return stageEach(arena, keys);
}

/**
 * @param {Place} header
 * @param {unknown} key
 * @param {number} index
 */
export function digestListed(header, key, index) {
  try {
    return digestKey(header, key);
  } catch (error) {
    throw atIndex(error, index);
  }
}

/**
 * Digests a list in order. A bad key throws once all before it have been visited.
 * @param {() => Place} headerOf called anew for each batch: an iterator may dispose of the filter
 * @param {Iterable<unknown>} keys
 * @param {(arena: Arena, count: number) => void} visit takes the digests in `arena`'s DIGESTS
 */
export function digestKeys(headerOf, keys, visit) {
  const indexed = asIndexed(keys);
  let index = 0;
  if (!indexed) {
    // An iterator is the user's code. It may use any filter, and should find its earlier keys.
    for (const key of keys) visit(digestListed(headerOf(), key, index++), 1);
    return;
  }
  while (index < indexed.length) {
    const end = index + BATCH_KEYS;
    const batch = Array.isArray(indexed) ? indexed.slice(index, end) : indexed.subarray(index, end);
    const header = headerOf();
    const { arena, address } = header;
    const refused = arena.core.hasOwnSurrogates(address) ? batch.findIndex(hasLoneSurrogate) : -1;
    const staged = stageBatch(arena, refused < 0 ? batch : batch.slice(0, refused));
    const count = arena.core.digest(address, INPUT, TAGS, staged, ROOM, DIGESTS);
    // A key that no batch can start with is a long one or a bad one.
    if (count === 0) digestListed(header, batch[0], index);
    visit(arena, count || 1);
    index += count || 1;
  }
}
