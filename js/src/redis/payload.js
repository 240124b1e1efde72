// The calls that go over the whole payload.
import { Buffer } from "node:buffer";
import { FilterError, INPUT, readStats, Store, TALLY, TALLY_BYTES } from "../internal.js";
import { addedOf, checkCombinable, withAdded } from "./header.js";
import { pipeline } from "./pipeline.js";
import { OR_BYTES } from "./scripts.js";
import { WIDTH } from "./segments.js";

/** @import { Segments } from "./segments.js" */

/**
 * @param {Segments} segments
 * @param {Store} store
 */
export async function merge(segments, store) {
  checkCombinable(segments.header, store.header);
  const { revision } = store;
  const added = addedOf(store.header);
  await pipeline(segments.pieces(), WIDTH, ({ index, start, size, offset }) => {
    if (store.revision !== revision) {
      throw new FilterError("MODIFIED", "the filter was cleared during the merge");
    }
    // The script works on words. Zeros change nothing, even past the payload's end.
    const bytes = Buffer.alloc(4 * Math.ceil(size / 4));
    store.read(offset, bytes.subarray(0, size));
    return segments.run(OR_BYTES, index, `${start}`, bytes);
  });
  // Last, so that a merge that broke off and is run again counts once.
  await segments.raiseAdded(added);
}

/** @param {Segments} segments */
export async function snapshot(segments) {
  const store = new Store(withAdded(segments.header, await segments.added()));
  try {
    await segments.download((bytes, { offset }) => store.write(offset, bytes));
    return store;
  } catch (error) {
    store.dispose();
    throw error;
  }
}

/** @param {Segments} segments */
export async function stats(segments) {
  const { arena, address } = segments.header;
  const added = await segments.added();
  const tally = Buffer.alloc(TALLY_BYTES);
  if (segments.shape.kind === "blocked") {
    // Its error rate depends on the fill of each word, which only the core can judge.
    await segments.download((bytes) => {
      arena.input.set(bytes);
      arena.bytes.set(tally, TALLY);
      arena.core.tally(address, INPUT, bytes.length, TALLY);
      tally.set(arena.at(TALLY, TALLY_BYTES));
    });
  } else {
    // The first field of `ibf_tally`.
    tally.writeBigUInt64LE(BigInt(await segments.setBits()));
  }
  arena.bytes.set(tally, TALLY);
  return readStats(withAdded(segments.header, added));
}
