// Finds and removes stripes. One is changed only by its marker, and only if the record stayed the
// same while that marker was read. So a process that wakes late cannot touch a newer filter.
import { markerOf } from "./marker.js";
import { pipeline, WIDTH } from "./pipeline.js";
import { BANKS, bankOf, deletingRecord, examineRecord } from "./record.js";
import { DROP, GET_MARKER } from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { Bank, DeletingRecord, FilterRecord, ReadyRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */

/** How many keys a sweep looks at together. It ends at so many missing ones past the last. */
export const SWEEP_KEYS = 64;

/**
 * Those of the keys that exist, with their markers.
 * @param {Keyspace} space
 * @param {string[]} keys
 */
export async function findStripes(space, keys) {
  /** @type {{ key: string, marker: Buffer }[]} */
  const found = [];
  await pipeline(
    keys,
    // A pool would open a connection for each.
    space.redis.keepsOrder ? keys.length : WIDTH,
    (key) => space.redis.run(GET_MARKER, key),
    (marker, key) => marker.length > 0 && found.push({ key, marker }),
  );
  return found;
}

/**
 * Runs a script on every stripe of a bank. It looks past `count`, for those that no record lists.
 * @param {Keyspace} space
 * @param {Bank} bank
 * @param {number} count
 * @param {Script} script takes the marker
 * @param {() => Promise<boolean>} isRecordUnchanged
 */
export async function sweep(space, bank, count, script, isRecordUnchanged) {
  for (let first = 0, end = Math.max(count, 1); first < end; first += SWEEP_KEYS) {
    const found = await findStripes(space, space.stripeKeys(bank, SWEEP_KEYS, first));
    if (!(await isRecordUnchanged())) return;
    await pipeline(found, WIDTH, ({ key, marker }) => space.redis.run(script, key, marker));
    if (found.length > 0) end = Math.max(end, first + SWEEP_KEYS + 1);
  }
}

/**
 * Whoever finds a removal unfinished finishes it.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {DeletingRecord} record
 * @returns {Promise<Buffer>} the record that is there afterwards
 */
export async function finishRemoval(space, stored, record) {
  for (const bank of BANKS) {
    await sweep(space, bank, record.segments, DROP, () => space.stillHas(stored));
  }
  return space.swapRecord(stored);
}

/**
 * @param {Keyspace} space
 * @param {(record: FilterRecord | undefined) => boolean} isWanted
 * @returns {Promise<boolean>} whether it was
 */
export async function removeIf(space, isWanted) {
  for (let stored = await space.readRecord(); ; ) {
    const { record } = examineRecord(stored, space.recordKey);
    if (!isWanted(record)) return false;
    if (record?.state === "deleting") {
      await finishRemoval(space, stored, record);
      return true;
    }
    stored = await space.swapRecord(stored, deletingRecord(record));
  }
}

/**
 * Removes one filter, or the one that was published in its place. One that was created since stays.
 * @param {Keyspace} space
 * @param {ReadyRecord} own
 */
export async function removeOwn(space, own) {
  let { id } = own;
  const wasRemoved = await removeIf(space, (record) => {
    if (record?.published) id = record.id;
    return record?.id === id;
  });
  if (wasRemoved) return;
  for (const index of own.stamps.keys()) {
    await space.redis.run(DROP, space.stripeKey(bankOf(own), index), markerOf(own, index));
  }
}
