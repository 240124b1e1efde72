// The calls that go over the whole payload.
import { Buffer } from "node:buffer";
import { INPUT, RESULT, TALLY, TALLY_BYTES, TALLY_FIELDS } from "../../dist/layout.js";
import { FilterError, readStats, Store, writeStruct } from "../internal.js";
import { addedOf, checkCombinable, withAdded } from "./header.js";
import { pipeline, WIDTH } from "./pipeline.js";
import { OR_BYTES } from "./scripts.js";

/** @import { Stripes } from "./stripes.js" */

/**
 * A local filter on its way to Redis.
 * @typedef {{ added: number, read(offset: number, target: Uint8Array): void }} LocalPayload
 */

/**
 * @param {Store} store
 * @returns {LocalPayload} with at least the keys that it has now
 */
export function sourceOf(store) {
  const { revision } = store;
  return {
    added: addedOf(store.header),
    read(offset, target) {
      if (store.revision !== revision) {
        throw new FilterError("MODIFIED", "the filter was cleared while it was sent to Redis");
      }
      store.read(offset, target);
    },
  };
}

/**
 * @param {Stripes} stripes
 * @param {Store} store
 * @param {LocalPayload} source of that store
 */
export async function merge(stripes, store, source) {
  checkCombinable(stripes.header, store.header);
  await pipeline(stripes.pieces(), WIDTH, ({ index, start, size, offset }) => {
    // The script works on words. Zeros change nothing, even past the payload's end.
    const bytes = Buffer.alloc(4 * Math.ceil(size / 4));
    source.read(offset, bytes.subarray(0, size));
    return stripes.run(OR_BYTES, index, [`${start}`, bytes], 0);
  });
  // Last, so that a merge that broke off and is run again counts once.
  await stripes.raiseAdded(source.added);
}

/** @param {Stripes} stripes */
export async function snapshot(stripes) {
  const store = new Store(withAdded(stripes.header, await stripes.added()));
  try {
    await stripes.download((bytes, { offset }) => store.write(offset, bytes));
    return store;
  } catch (error) {
    store.dispose();
    throw error;
  }
}

/**
 * The payload is downloaded only if its set bits are not enough.
 * @param {Stripes} stripes
 */
export async function stats(stripes) {
  const { header } = stripes;
  const added = await stripes.added();
  const { arena, address } = header;
  const tally = new Uint8Array(TALLY_BYTES);
  let setBits;
  if (arena.core.needsWholeTally(address)) {
    await stripes.download((bytes) => {
      arena.input.set(bytes);
      arena.bytes.set(tally, TALLY);
      arena.core.tally(address, INPUT, bytes.length, TALLY);
      tally.set(arena.at(TALLY, TALLY_BYTES));
    });
  } else {
    setBits = await stripes.setBits();
  }
  arena.bytes.set(tally, TALLY);
  writeStruct(arena, TALLY, TALLY_FIELDS, { setBits });
  arena.core.tallyStats(withAdded(header, added).address, TALLY, RESULT);
  return readStats(arena);
}
