// Many keys: staging and hashing them a batch at a time, and probing a filter with them.

import { BATCH_KEYS, INPUT, INPUT_BYTES, INT64_TAG, ROOM, UINT64_TAG } from "../../dist/layout.js";
import { checkAttached } from "../base/bytes.js";
import { atIndex, badArgument, classOf } from "../base/errors.js";
import { digestKey, hasLoneSurrogate, stageKey } from "./keys.js";
import { NOT_STAGED } from "./text.js";

/**
 * @import { Key, Keys } from "../types.js"
 * @import { Arena, Place } from "../wasm/arena.js"
 * @import { Store } from "../wasm/store.js"
 */
/** @typedef {unknown[] | Int32Array | BigInt64Array} Indexed */
/** @typedef {(answers: Uint8Array, count: number) => void} Visit takes a 1 or 0 for each key of a batch */

/**
 * The list as an array or a typed array, if it is one or becomes one without running user code.
 * @param {any} keys
 * @param {string} [name] in an error
 * @returns {Indexed | undefined}
 */
export function asIndexed(keys, name = "keys") {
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
    throw badArgument(TypeError, name, expected, keys);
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
    const count = arena.core.digest(address, INPUT, staged, ROOM);
    // A key that no batch can start with is a long one or a bad one.
    if (count === 0) digestListed(header, batch[0], index);
    visit(arena, count || 1);
    index += count || 1;
  }
}

/** Counts the keys that were absent before they were added. */
export class AbsentKeys {
  count = 0;
  /** @type {Visit} */
  visit = (answers, count) => {
    let ones = 0;
    for (let i = 0; i < count; i++) ones += answers[i];
    this.count += ones;
  };
}

/** The answers to a whole list, whose length may be unknown. Any that is never set is 0. */
export class Answers {
  /** @param {Uint8Array} space all zeros, to use until it is outgrown */
  constructor(space) {
    this.space = space;
    /** Where the last one that was set ends. */
    this.end = 0;
  }

  /**
   * @param {number} start
   * @param {Uint8Array} answers
   * @param {number} count
   */
  set(start, answers, count) {
    if (start + count > this.space.length) this.space = this.copy(2 * (start + count));
    if (count === 1) this.space[start] = answers[0];
    else this.space.set(count < answers.length ? answers.subarray(0, count) : answers, start);
    this.end = start + count;
  }

  /** @param {number} length */
  copy(length) {
    const copy = new Uint8Array(length);
    copy.set(this.space.subarray(0, length));
    return copy;
  }
}

/**
 * @param {Store} store
 * @param {Keys} keys
 * @param {boolean} adding
 * @param {Visit} visit
 */
function probeKeys(store, keys, adding, visit) {
  const headerOf = () => store.prepare(adding);
  // With no keys, a disposed filter or one that cannot add must still fail.
  store.probe(store.header.arena, 0, adding);
  digestKeys(headerOf, keys, (arena, count) => visit(store.probe(arena, count, adding), count));
}

/**
 * @param {Store} store
 * @param {Keys} keys
 * @param {boolean} adding
 */
export function answerEach(store, keys, adding) {
  const isIndexed = Array.isArray(keys) || ArrayBuffer.isView(keys);
  const all = new Answers(new Uint8Array(isIndexed ? /** @type {Key[]} */ (keys).length : 0));
  probeKeys(store, keys, adding, (answers, count) => all.set(all.end, answers, count));
  return all.end === all.space.length ? all.space : all.copy(all.end);
}

/**
 * @param {Store} store
 * @param {Keys} keys
 */
export function addAll(store, keys) {
  const absent = new AbsentKeys();
  probeKeys(store, keys, true, absent.visit);
  return absent.count;
}
