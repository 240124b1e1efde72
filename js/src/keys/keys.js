// One key: staging it in wasm memory as its bytes and a tag, hashing it, and probing a filter with it.

import {
  BYTES_FORM,
  DIGEST_BYTES,
  DIGESTS,
  INPUT,
  INPUT_BYTES,
  INT64_TAG,
  NO_ROOM,
  ROOM,
  ROOM_FACTOR,
  UINT64_TAG,
} from "../../dist/layout.js";
import { encodeKey, isUint8Array } from "../base/bytes.js";
import { badArgument } from "../base/errors.js";
import { allocate } from "../wasm/allocator.js";
import { NOT_STAGED, SHORT_KEY_ROOM, textStagerOf } from "./text.js";

/**
 * @import { Arena, Place } from "../wasm/arena.js"
 * @import { Store } from "../wasm/store.js"
 */

/**
 * Writes a key to INPUT, and returns its tag. A long key or a bad one gives NOT_STAGED.
 * @param {Arena} arena
 * @param {unknown} key
 * @param {number} offset in INPUT
 */
export function stageKey(arena, key, offset) {
  if (offset > INPUT_BYTES - SHORT_KEY_ROOM) return NOT_STAGED;
  // No one function may read `length` of both strings and arrays. Near a call into wasm, Node 20
  // then moves the read above the test of the type, and crashes on a number.
  if (typeof key === "string") return textStagerOf(arena)(key, offset);
  return stageOther(arena, key, offset);
}

/**
 * `stageKey`, for anything but a string.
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
    return key.length * 4 + BYTES_FORM;
  }
  return NOT_STAGED;
}

/** @type {Parameters<typeof encodeKey>[1]} */
const badKey = (Class, expected, key) =>
  badArgument(Class, "key", expected, key, { reason: "BAD_KEY" });

/**
 * Whether it is a string with half of a character, which encoding turns into U+FFFD.
 * @param {unknown} key
 */
export const hasLoneSurrogate = (key) => typeof key === "string" && /\p{Cs}/u.test(key);

/**
 * Refuses a text that the filter's own system would hash as other bytes than the core gets.
 * @param {Place} header
 * @param {unknown} key
 */
export function checkSurrogates({ arena, address }, key) {
  if (arena.core.hasOwnSurrogates(address) && hasLoneSurrogate(key)) {
    throw badKey(RangeError, "free of lone surrogates with this scheme", key);
  }
}

/**
 * @param {Place} header
 * @param {number} tag
 * @param {number} address of the key, in the header's arena
 * @param {number} room
 */
function digestStaged({ arena, address: header }, tag, address, room) {
  arena.tags[0] = tag;
  if (arena.core.digest(header, address, 1, room) === 0) throw arena.failure();
  return arena;
}

/**
 * Digests any key, into the DIGESTS of the header's arena, and returns that arena.
 * @param {Place} header
 * @param {unknown} key
 */
export function digestKey(header, key) {
  const { arena } = header;
  const tag = stageKey(arena, key, 0);
  if (tag === NOT_STAGED || !arena.expectsAscii) checkSurrogates(header, key);
  if (tag !== NOT_STAGED) return digestStaged(header, tag, INPUT, ROOM);
  const [bytes, encodedTag] = encodeKey(key, badKey);
  if (bytes.length <= INPUT_BYTES) {
    arena.input.set(bytes);
    return digestStaged(header, encodedTag, INPUT, ROOM);
  }
  const space = allocate((1 + ROOM_FACTOR) * bytes.length);
  try {
    const spacious = space.arena;
    spacious.bytes.set(bytes, space.address);
    const copy = { arena: spacious, address: spacious.copyHeader(header) };
    digestStaged(copy, encodedTag, space.address, space.address + bytes.length);
    arena.copyIn(DIGESTS, { arena: spacious, address: DIGESTS }, DIGEST_BYTES);
    return arena;
  } finally {
    space.release();
  }
}

/**
 * Makes an arena's `probeKey`. It is a closure for the reason in text.js.
 * @param {Arena} arena
 * @returns {NonNullable<Arena["probeKey"]>}
 */
function makeKeyProber(arena) {
  const { probe } = arena.core;
  const stageText = textStagerOf(arena);
  return (host, key, adding) => {
    const tag = typeof key === "string" ? stageText(key, 0) : stageOther(arena, key, 0);
    if (tag === NOT_STAGED) return NO_ROOM;
    // Not through `host.run`: V8 inlines a call into wasm only where it sees one export.
    arena.host = host;
    const answer = probe(host.home.address, tag, adding);
    arena.host = null;
    if (answer < 0) throw host.failure();
    return answer;
  };
}

/**
 * Adds or looks up one key, and gives 1 or 0. That takes one call into the core, unless the key is
 * too long for INPUT or the filter must change its kind.
 * @param {Store} store
 * @param {unknown} key
 * @param {0 | 1} adding
 */
export function probeKey(store, key, adding) {
  const header = store.prepare(adding === 1);
  const { arena } = header;
  if (store.hasOwnSurrogates === true) checkSurrogates(header, key);
  arena.probeKey ??= makeKeyProber(arena);
  const answer = arena.probeKey(store.memory, key, adding);
  return answer === NO_ROOM ? store.probe(digestKey(header, key), 1, adding === 1)[0] : answer;
}
