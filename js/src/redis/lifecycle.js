// open, create, publish and delete: what each does in each state of the record.
import { FilterError } from "../internal.js";
import { CONCURRENCY, runConcurrently } from "./client.js";
import { checkCombinable, decodeHeader } from "./core.js";
import { corrupt, hasCode, noSuchFilter } from "./errors.js";
import { install, isJobDead, Job } from "./job.js";
import { findStripes, SWEEP_KEYS, sweep } from "./keyspace.js";
import {
  BANKS,
  bankOf,
  deletingRecord,
  parseRecord,
  planFilter,
  tryParseRecord,
  vacantRecord,
} from "./record.js";
import { DROP, DROP_UNUSED, HOLDS_DATA, markerOf } from "./scripts.js";
import { Replaced, Stripes } from "./stripes.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { NewFilter } from "./job.js" */
/** @import { Keyspace } from "./keyspace.js" */
/** @import { DeletingRecord, FilterRecord, ReadyRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */

/** How often `create` tries. A racing delete can abort it once, but only eviction does so each time. */
const MAX_ATTEMPTS = 3;

/**
 * Redis does not expire a record that has a job, so such a record can outlive its filter.
 * @param {Keyspace} space
 * @param {FilterRecord} record
 */
async function hasExpired(space, { job, expires }) {
  return job !== undefined && space.hasPassed(expires);
}

/** @param {Keyspace} space */
export async function open(space) {
  const stored = await space.readRecord();
  const record = parseRecord(stored, space.recordKey);
  if (!record) {
    await checkOrphansEmpty(space, await findOrphans(space, stored, SWEEP_KEYS), HOLDS_DATA);
    throw noSuchFilter(space.recordKey, "does not exist");
  }
  if (record.state !== "ready") {
    throw noSuchFilter(space.recordKey, `says that it is in the state "${record.state}"`);
  }
  if (await hasExpired(space, record)) throw noSuchFilter(space.recordKey, "has expired");
  return record;
}

/**
 * The stripes that exist although no ready record lists them.
 * @param {Keyspace} space
 * @param {Buffer} stored the record, which is missing or unusable
 * @param {number} count of stripes to look for, in each bank
 */
async function findOrphans(space, stored, count) {
  const keys = BANKS.flatMap((bank) => space.stripeKeys(bank, count));
  const found = await findStripes(space, keys);
  return found.length > 0 && (await space.isRecordUnchanged(stored)) ? found : [];
}

/**
 * Throws if an orphan holds data, since a new filter would deny the keys in it.
 * @param {Keyspace} space
 * @param {{ key: string, marker: Buffer }[]} orphans
 * @param {Script} script HOLDS_DATA, or DROP_UNUSED
 */
function checkOrphansEmpty(space, orphans, script) {
  return runConcurrently(orphans, CONCURRENCY, async ({ key, marker }) => {
    if ((await space.redis.run(script, key, marker)).length === 0) return;
    throw corrupt(`the Redis key ${space.recordKey} is lost, but ${key} still holds data`);
  });
}

/**
 * @param {Keyspace} space
 * @param {Place} header
 * @param {number} [ttl]
 * @returns {Promise<ReadyRecord>}
 */
export async function create(space, header, ttl) {
  for (let attempts = 0; ; ) {
    const stored = await space.readRecord();
    const record = parseRecord(stored, space.recordKey);
    if (!record || record.state === "creating") {
      if (attempts === MAX_ATTEMPTS) break;
      try {
        const made = await createEmpty(space, stored, record?.segments ?? 0, header, ttl);
        if (!made) continue;
        // The next turn checks that the filter still stands. A short ttl would never pass that.
        if (ttl) return made;
      } catch (error) {
        if (!hasCode(error, "MODIFIED")) throw error;
      }
      attempts++;
    } else if (record.state === "deleting") {
      await finishRemoval(space, stored, record);
    } else if (record.state === "vacant") {
      if (await isJobDead(space, stored)) await clearDeadJob(space, stored, record);
    } else if (await hasExpired(space, record)) {
      if (await isJobDead(space, stored)) await space.swapRecord(stored, deletingRecord(record));
    } else {
      checkCombinable(decodeHeader(record.header), header);
      if (await isWhole(space, stored, record)) return record;
    }
  }
  const finding = `the Redis key ${space.recordKey} vanished ${MAX_ATTEMPTS} times during create`;
  throw new FilterError("OUT_OF_MEMORY", `${finding}: Redis may be evicting keys at maxmemory`);
}

/**
 * Makes the first filter under a name.
 * @param {Keyspace} space
 * @param {Buffer} stored no record, or a half-made one of layout 1
 * @param {number} halfMade how many stripes that record lists
 * @param {Place} header
 * @param {number} [ttl]
 * @returns {Promise<ReadyRecord | undefined>} undefined if another process wrote the record first
 */
async function createEmpty(space, stored, halfMade, header, ttl) {
  const plan = planFilter(header);
  const orphans = await findOrphans(space, stored, Math.max(plan.segments, halfMade, SWEEP_KEYS));
  await checkOrphansEmpty(space, orphans, HOLDS_DATA);
  // Handles of a lost record can still add to its stripes, so each is checked again as it is removed.
  await checkOrphansEmpty(space, orphans, DROP_UNUSED);
  return install(space, stored, vacantRecord("b", 0), { plan, ttl });
}

/**
 * Removes a dead job's drafts and its vacant record. The other bank stays: the job may have been
 * replacing a filter whose record was lost, and `create` must then see those stripes.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {FilterRecord} record
 */
async function clearDeadJob(space, stored, record) {
  const job = new Job(space, stored, record);
  if (!(await job.claim(0))) return;
  await job.finish().catch((error) => {
    if (!hasCode(error, "MODIFIED")) throw error;
  });
}

/**
 * Throws CORRUPT if a stripe is lost, and returns false if the filter just expired or was replaced.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {ReadyRecord} record
 */
async function isWhole(space, stored, record) {
  try {
    await new Stripes(space, record).added();
    return true;
  } catch (error) {
    if (hasCode(error, "NOT_A_FILTER")) {
      // The stripe expired before the record, as its cluster node's clock is ahead.
      if (!record.job) await space.swapRecord(stored, deletingRecord(record));
    } else if (await space.isRecordUnchanged(stored)) {
      throw error;
    }
    return false;
  }
}

/**
 * @param {Keyspace} space
 * @param {FilterRecord | undefined} record none if it is missing or damaged
 * @returns {Promise<FilterRecord>} the record to store the job in
 */
async function recordToReplace(space, record) {
  if (record?.state === "creating") return vacantRecord("", record.segments);
  if (record) return record;
  // Handles may still be reading the stripes of a lost record.
  const found = await findStripes(space, space.stripeKeys("b", SWEEP_KEYS));
  return vacantRecord(found.length > 0 ? "b" : "", 0);
}

/**
 * Whether the name's filter has keys, or is damaged and may have had some.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {FilterRecord | undefined} record
 */
async function mayHaveKeys(space, stored, record) {
  try {
    if (record?.state === "ready") return (await new Stripes(space, record).added()) > 0;
    await checkOrphansEmpty(space, await findOrphans(space, stored, SWEEP_KEYS), HOLDS_DATA);
    return false;
  } catch (error) {
    if (hasCode(error, "CORRUPT")) return true;
    // After a replacement the record has changed, so the caller's claim fails and it looks again.
    if (hasCode(error, "NOT_A_FILTER") || error instanceof Replaced) return false;
    throw error;
  }
}

/**
 * Waits for any live job under the name, so racing calls take turns.
 * @param {Keyspace} space
 * @param {NewFilter} next
 * @param {boolean} isBlank whether it has no keys and no capacity, as after an export that failed
 * @returns {Promise<ReadyRecord>}
 */
export async function publish(space, next, isBlank) {
  for (;;) {
    const stored = await space.readRecord();
    const { record } = tryParseRecord(stored, space.recordKey);
    if (record?.state === "deleting") {
      await finishRemoval(space, stored, record);
    } else if (!record?.job || (await isJobDead(space, stored))) {
      if (isBlank && (await mayHaveKeys(space, stored, record))) {
        const refusal = `a filter of no keys would replace ${space.recordKey}, which has keys`;
        const advice = "to empty it on purpose, give the new filter a capacity";
        throw new FilterError("INCOMPATIBLE", `${refusal}: ${advice}`);
      }
      const published = await install(space, stored, await recordToReplace(space, record), next);
      if (published) return published;
    }
  }
}

/**
 * Finishes a delete. Any process that finds a "deleting" record calls this.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {DeletingRecord} record
 * @returns {Promise<Buffer>} the record that is there afterwards
 */
async function finishRemoval(space, stored, record) {
  for (const bank of BANKS) {
    await sweep(space, bank, record.segments, DROP, () => space.isRecordUnchanged(stored));
  }
  return space.swapRecord(stored);
}

/**
 * @param {Keyspace} space
 * @param {(record: FilterRecord | undefined) => boolean} shouldRemove
 * @returns {Promise<boolean>} whether `shouldRemove` accepted the record
 */
export async function removeIf(space, shouldRemove) {
  for (let stored = await space.readRecord(); ; ) {
    const { record } = tryParseRecord(stored, space.recordKey);
    if (!shouldRemove(record)) return false;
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
