// Keys to the positions of their bits.
import { DIGESTS, ROOM } from "../../dist/layout.js";
import { digestKey, digestKeys, digestListed } from "../internal.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { Indexed } from "../keys/batches.js" */

const POSITION_BYTES = 8;

/**
 * @param {Place} header
 * @param {number} count of digests in its arena's DIGESTS
 * @param {number} hashes
 * @param {number[]} target
 */
function pushPositions({ arena, address }, count, hashes, target) {
  arena.core.positions(address, DIGESTS, count, ROOM);
  for (let i = 0; i < count * hashes; i++) target.push(arena.readUint64(ROOM + i * POSITION_BYTES));
}

/**
 * @param {{ header: Place, shape: { hashes: number } }} filter
 * @param {unknown} key
 * @param {number[]} target
 */
export function pushPositionsOfKey({ header, shape }, key, target) {
  digestKey(header, key);
  pushPositions(header, 1, shape.hashes, target);
}

/**
 * @param {{ header: Place, shape: { hashes: number } }} filter
 * @param {Indexed} keys with at most 16,384 positions
 * @param {number} firstIndex of these keys in the user's list
 * @returns {{ positions: number[], error?: unknown }} those of the keys before any bad one
 */
export function positionsOf({ header, shape: { hashes } }, keys, firstIndex) {
  /** @type {number[]} */
  const positions = [];
  let done = 0;
  try {
    digestKeys(
      () => header,
      keys,
      (_, count) => {
        pushPositions(header, count, hashes, positions);
        done += count;
      },
    );
  } catch (cause) {
    try {
      digestListed(header, keys[done], firstIndex + done);
    } catch (error) {
      return { positions, error };
    }
    throw cause;
  }
  return { positions };
}
