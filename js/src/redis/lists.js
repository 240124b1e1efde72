// The calls that take a list. They keep its keys until they are answered, since a filter that is
// published meanwhile may hash them otherwise.
import { asBytes, asIndexed } from "../internal.js";
import { pipeline } from "./pipeline.js";
import { positionsOf } from "./positions.js";
import { probe } from "./probe.js";

/** @import { Indexed } from "../keys/batches.js" */
/** @import { Handle } from "./handle.js" */
/** @import { Stripes } from "./stripes.js" */

/**
 * What to do with each key. `inOrder` makes the first of two equal keys the new one, on any client.
 * @typedef {{ adding: boolean, inOrder?: boolean }} Mode
 */

const ROUND_POSITIONS = 2 ** 14;
/** One is prepared while the server works on the other. */
const ROUNDS_AT_ONCE = 2;
/** How many keys, and about how many of their bytes, are drawn from an iterator before they are sent. */
const DRAWN_KEYS = 2 ** 16;
const DRAWN_BYTES = 2 ** 24;

/**
 * A key as it is now, whatever its owner does with it later.
 * @param {any} key
 */
export function copyKey(key) {
  // One that looks empty may be detached, and is refused in its turn.
  const bytes = typeof key === "object" && key?.byteLength > 0 && asBytes(key);
  return bytes ? new Uint8Array(bytes) : key;
}

/**
 * Copies of a list's keys. An array's all come at once, so its owner may reuse it without waiting.
 * An iterator that throws does so after its earlier keys have been given.
 * @param {Iterable<any>} keys
 * @returns {Generator<Indexed>}
 */
function* lotsOf(keys) {
  const indexed = asIndexed(keys);
  if (indexed) {
    yield Array.isArray(indexed) ? Array.from(indexed, copyKey) : indexed.slice();
    return;
  }
  let lot = [];
  let size = 0;
  try {
    for (const key of keys) {
      size += key?.byteLength ?? key?.length ?? 0;
      if (lot.push(copyKey(key)) < DRAWN_KEYS && size < DRAWN_BYTES) continue;
      yield lot;
      lot = [];
      size = 0;
    }
  } catch (error) {
    yield lot;
    throw error;
  }
  yield lot;
}

/**
 * At a bad key it fails, once those before it are done.
 * @param {Stripes} stripes
 * @param {Indexed} keys
 * @param {number} firstIndex of these keys in the user's list
 * @param {Mode} mode
 */
async function probeLot(stripes, keys, firstIndex, { adding, inOrder = false }) {
  const roundKeys = Math.min(Math.floor(ROUND_POSITIONS / stripes.shape.hashes), keys.length);
  const addingEach = new Array(roundKeys).fill(Number(adding));
  const inTurn = stripes.space.redis.takesTurns(inOrder);
  const answers = new Uint8Array(keys.length);
  function* rounds() {
    for (let start = 0; start < keys.length; start += roundKeys) {
      const some = keys.slice(start, start + roundKeys);
      const { positions, error } = positionsOf(stripes, some, firstIndex + start);
      yield { start, positions, error };
      if (error) return;
    }
  }
  await pipeline(
    rounds(),
    inTurn ? 1 : ROUNDS_AT_ONCE,
    ({ positions }) => probe(stripes, positions, addingEach, inTurn),
    ({ present, errors }, { start, error }) => {
      if (errors.size > 0) throw errors.values().next().value;
      if (error) throw error;
      answers.set(present, start);
    },
  );
  return answers;
}

/**
 * @param {Handle} handle
 * @param {Iterable<unknown>} keys
 * @param {Mode} mode
 * @param {(present: Uint8Array) => void} take gets the answers, some at a time and in order
 */
export async function probeList(handle, keys, mode, take) {
  let firstIndex = 0;
  for (const lot of lotsOf(keys)) {
    take(await handle.use((stripes) => probeLot(stripes, lot, firstIndex, mode)));
    firstIndex += lot.length;
  }
}
