// Makes and removes filters. A cluster has no transaction over several keys, so the record goes
// from none to "creating", "ready", "deleting" and none again, each step a compare-and-swap, and
// whoever finds a step unfinished finishes it. Any process may die, or stall and wake much later:
//
// - "ready" fixes each segment's marker. One that a late creator makes afterwards has another.
// - A segment is removed only by its marker, and only if the record stayed the same while that
//   marker was read. So a late remover cannot touch a newer filter.
import { FilterError } from "../internal.js";
import { checkCombinable, decodeHeader } from "./header.js";
import { settleAll } from "./pipeline.js";
import { creatingRecord, damage, deletingRecord, ID_DIGITS, parseRecord } from "./record.js";
import { DROP, GET_MARKER, PREPARE } from "./scripts.js";
import { segmentSizes } from "./segments.js";

/** @import { Place } from "../arena.js" */
/** @import { Keyspace } from "./keyspace.js" */
/** @import { CreatingRecord, DeletingRecord, FilterRecord, ReadyRecord } from "./record.js" */

/** How many keys a removal looks at together. It ends at so many missing ones past the last. */
const SWEEP_KEYS = 64;

/** @param {Keyspace} space */
export async function open(space) {
  const record = parseRecord(await space.readRecord(), space.recordKey);
  if (record?.state === "ready") return record;
  const finding = record ? `is of one in the state "${record.state}"` : "does not exist";
  const message = `there is no such filter: the Redis key ${space.recordKey} ${finding}`;
  throw new FilterError("NOT_A_FILTER", message);
}

/**
 * @param {Keyspace} space
 * @param {Place} header
 * @returns {Promise<ReadyRecord>}
 */
export async function create(space, header) {
  for (let stored = await space.readRecord(); ; ) {
    const record = parseRecord(stored, space.recordKey);
    if (!record) {
      stored = await space.swapRecord(stored, creatingRecord(header));
    } else if (record.state === "deleting") {
      stored = await finishRemoval(space, stored, record);
    } else {
      checkCombinable(decodeHeader(record.header), header);
      if (record.state === "ready") return record;
      stored = await finishCreation(space, stored, record);
    }
  }
}

/**
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {CreatingRecord} record
 * @returns {Promise<Buffer>} the record that is there afterwards
 */
async function finishCreation(space, stored, record) {
  try {
    const stamps = await makeSegments(space, stored, record);
    if (!stamps) return await space.readRecord();
    return await space.swapRecord(stored, { ...record, state: "ready", stamps });
  } catch (error) {
    if (hasCode(error, "OUT_OF_MEMORY")) {
      // Half a filter would keep the server full for all of its users.
      const deleting = deletingRecord(record);
      const now = await space.swapRecord(stored, deleting);
      if (`${now}` === JSON.stringify(deleting)) await finishRemoval(space, now, deleting);
    }
    throw error;
  }
}

/**
 * One at a time, since the server would run a pipeline of them without a pause.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {CreatingRecord} record
 * @returns {Promise<string[] | undefined>} their stamps; none if the record has changed
 */
async function makeSegments(space, stored, record) {
  const sizes = segmentSizes(record);
  const stamps = [];
  // The first pass only looks, so nothing is made beside the remains of a filter that was in use.
  for (const making of [false, true]) {
    for (let index = 0; index < sizes.length; ) {
      const key = space.segmentKey(index);
      const marker = await space.run(PREPARE, key, making ? [`${sizes[index]}`, record.id] : []);
      if (marker && (!making || `${marker}`.startsWith(record.id))) {
        stamps[index++] = `${marker}`.slice(ID_DIGITS);
        continue;
      }
      if (!(await space.stillHas(stored))) return undefined;
      if (!marker)
        throw damage(`the Redis key ${key} holds data of a filter whose record was lost`);
      // An unused segment, from a creator that was overtaken.
      await space.run(DROP, key, [marker]);
    }
  }
  return stamps;
}

/**
 * Removes whatever has the name.
 * @param {Keyspace} space
 */
export async function removeByName(space) {
  await removeIf(space, () => true);
}

/**
 * Removes one filter, and never a newer one of its name.
 * @param {Keyspace} space
 * @param {ReadyRecord} own
 */
export async function removeOwn(space, own) {
  if (await removeIf(space, (record) => record?.id === own.id)) return;
  for (const [index, stamp] of own.stamps.entries()) {
    await space.run(DROP, space.segmentKey(index), [own.id + stamp]);
  }
}

/**
 * @param {Keyspace} space
 * @param {(record: FilterRecord | undefined) => boolean} isWanted
 * @returns {Promise<boolean>} whether it was
 */
async function removeIf(space, isWanted) {
  for (let stored = await space.readRecord(); ; ) {
    let record;
    try {
      record = parseRecord(stored, space.recordKey);
    } catch (error) {
      if (!hasCode(error, "CORRUPT")) throw error;
    }
    if (!isWanted(record)) return false;
    if (record?.state === "deleting") {
      await finishRemoval(space, stored, record);
      return true;
    }
    stored = await space.swapRecord(stored, deletingRecord(record));
  }
}

/**
 * It looks past the last segment, for those of a filter whose record was lost.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {DeletingRecord} record
 * @returns {Promise<Buffer>} the record that is there afterwards
 */
async function finishRemoval(space, stored, record) {
  for (let first = 0, end = Math.max(record.segments, 1); first < end; first += SWEEP_KEYS) {
    const keys = Array.from({ length: SWEEP_KEYS }, (_, i) => space.segmentKey(first + i));
    const markers = await settleAll(keys.map((key) => space.run(GET_MARKER, key, [])));
    if (!(await space.stillHas(stored))) break;
    for (const [i, marker] of markers.entries()) {
      if (!marker?.length) continue;
      await space.run(DROP, keys[i], [marker]);
      end = Math.max(end, first + SWEEP_KEYS + 1);
    }
  }
  return space.swapRecord(stored);
}

/**
 * @param {unknown} error
 * @param {string} code
 */
function hasCode(error, code) {
  return error instanceof FilterError && error.code === code;
}
