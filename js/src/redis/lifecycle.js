// open, create, publish and delete: what each does in each state of the record.

import { checkCombinable, withAdded } from "../external/header.js";
import { FilterError, storeOf } from "../internal.js";
import { runConcurrently } from "./client.js";
import { corrupt, hasCode, noSuchFilter, publishAborted } from "./errors.js";
import { cancelJob, isJobDead, Job } from "./job.js";
import { backlogs, journalReplayer, withJournal } from "./journal.js";
import { SWEEP_KEYS } from "./keyspace.js";
import {
  BANKS,
  bankOf,
  headerOf,
  LAYOUT,
  newId,
  parseRecord,
  planFilter,
  UNKNOWN_STRIPES,
  vacantRecord,
} from "./record.js";
import {
  COUNT_BYTES,
  DROP,
  DROP_JOURNAL,
  DROP_UNUSED,
  GET_COUNT,
  HOLDS_DATA,
  markerOf,
} from "./scripts.js";
import { LocalPayload, Replaced, Stripes } from "./stripes.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { Keyspace } from "./keyspace.js" */
/** @import { FilterRecord, ReadyRecord } from "./record.js" */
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
  const { stored, record, error } = await space.readRecord();
  if (error) throw error;
  if (!record) {
    await checkOrphansEmpty(space, stored);
    throw noSuchFilter(space.recordKey, "does not exist");
  }
  if (record.state !== "ready") {
    throw noSuchFilter(space.recordKey, `says that it is in the state "${record.state}"`);
  }
  if (await hasExpired(space, record)) throw noSuchFilter(space.recordKey, "has expired");
  return record;
}

/**
 * Throws if a stripe that no ready record lists holds data, since a new filter would deny its keys.
 * @param {Keyspace} space
 * @param {Buffer} [stored] a record that another process may replace, and then there are no orphans
 * @param {number} count of stripes to look for, in each bank
 * @param {Script} script HOLDS_DATA, or DROP_UNUSED
 */
async function checkOrphansEmpty(space, stored, count = SWEEP_KEYS, script = HOLDS_DATA) {
  const orphans = await space.findStripes(BANKS.flatMap((bank) => space.stripeKeys(bank, count)));
  if (orphans.length === 0 || (stored && !(await space.isRecordUnchanged(stored)))) return;
  await runConcurrently(orphans, async ({ key, marker }) => {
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
    const { stored, record, error } = await space.readRecord();
    if (error) throw error;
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
    } else if (record.state !== "ready") {
      if (await isJobDead(space, stored)) await cancelJob(space, stored, record);
    } else if (await hasExpired(space, record)) {
      if (await isJobDead(space, stored)) await startRemoval(space, stored, record);
    } else {
      checkCombinable(headerOf(record), header);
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
  const count = Math.max(plan.segments, halfMade, SWEEP_KEYS);
  await checkOrphansEmpty(space, stored, count);
  const job = new Job(space, stored, vacantRecord("b", 0));
  if (!(await job.claim())) return undefined;
  try {
    // Since the first look, handles of a lost record may have added keys, even to a newer filter.
    await checkOrphansEmpty(space, job.stored, count, DROP_UNUSED);
  } catch (error) {
    await job.release();
    throw error;
  }
  return job.install(async () => ({ plan, ttl }));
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
      if (!record.job) await startRemoval(space, stored, record);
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
  const found = await space.findStripes(space.stripeKeys("b"));
  return vacantRecord(found.length > 0 ? "b" : "", 0);
}

/**
 * How many adds the filter that a job replaces has counted.
 * @param {Job} job
 * @returns {Promise<bigint | undefined>} undefined if it is damaged, and may have had some
 */
async function addedBefore({ space, record }) {
  try {
    if (record.state === "ready") return await new Stripes(space, record).added();
    await checkOrphansEmpty(space);
    return 0n;
  } catch (error) {
    if (hasCode(error, "CORRUPT")) return undefined;
    // After a replacement the job has lost its lease, and fails at its next step.
    if (hasCode(error, "NOT_A_FILTER") || error instanceof Replaced) return 0n;
    throw error;
  }
}

/**
 * Gives a function that throws if handles have added keys to the filter that a job replaces.
 * @param {Job} job
 */
function addedChecker(job) {
  const { space, record } = job;
  const { state, published, added = published ? undefined : 0 } = record;
  /** @type {number | bigint | undefined} */
  let built = state === "ready" ? added : undefined;
  return async () => {
    let total;
    if (state === "ready" && added !== undefined) {
      total = (await addedBefore(job)) ?? 0;
    } else {
      // No record says how many keys were published, but they all count in the first stripe.
      const keys = space.stripeKeys(bankOf(record), record.segments || SWEEP_KEYS);
      const counts = await runConcurrently(keys, async (key) => {
        const count = await space.redis.run(GET_COUNT, key);
        return count.length === COUNT_BYTES ? count.readBigUInt64BE() : 0n;
      });
      built ??= counts[0];
      total = counts.reduce((sum, count) => sum + count);
    }
    if (total <= (built ?? 0)) return;
    const advice =
      "pass a function that reads the keys, as in publish(client, name, async () => Filter.from(await readKeys(), { capacity }))";
    throw publishAborted(
      `keys were added to the one at ${space.recordKey}, and could be lost: ${advice}`,
    );
  };
}

/**
 * @param {unknown} filter
 * @param {string} argument its name in an error
 */
function readFilter(filter, argument) {
  const store = storeOf(filter, argument);
  const plan = planFilter(withAdded(store.header, 0));
  const source = new LocalPayload(store);
  // As after an export that failed.
  return { plan, source, isBlank: !store.sizeChosen && source.added === 0 };
}

/**
 * Waits for any live job under the name, so racing calls take turns.
 * @param {Keyspace} space
 */
async function takeTurn(space) {
  for (;;) {
    const { stored, record } = await space.readRecord();
    if (record?.state === "deleting") {
      await finishRemoval(space, stored, record);
    } else if (!record?.job || (await isJobDead(space, stored))) {
      const job = new Job(space, stored, await recordToReplace(space, record));
      if (await job.claim()) return job;
    }
  }
}

/**
 * @param {Keyspace} space
 * @param {unknown} filter or a function that builds it
 * @param {number} [ttl]
 * @returns {Promise<ReadyRecord>}
 */
export async function publish(space, filter, ttl) {
  const given = typeof filter === "function" ? undefined : readFilter(filter, "filter");
  const build = /** @type {() => unknown} */ (filter);
  const backlog = { space, entries: [], size: 0 };
  if (!given) backlogs.add(backlog);
  try {
    const job = await takeTurn(space);
    return await job.install(async () => {
      const { isBlank, ...next } =
        given ?? readFilter(await withJournal(job, backlog, build), "what build gives");
      if (isBlank && (await addedBefore(job)) !== 0n) {
        const refusal = `a filter of no keys would replace ${space.recordKey}, which has keys`;
        const advice = "to empty it on purpose, give the new filter a capacity";
        throw new FilterError("INCOMPATIBLE", `${refusal}: ${advice}`);
      }
      if (!given) return { ...next, ttl, catchUp: journalReplayer(job) };
      const checkNothingAdded = addedChecker(job);
      await checkNothingAdded();
      return { ...next, ttl, catchUp: checkNothingAdded };
    });
  } finally {
    backlogs.delete(backlog);
  }
}

/**
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {FilterRecord | undefined} record
 * @returns {Promise<Buffer>} the record that is there afterwards
 */
async function startRemoval(space, stored, record) {
  const { id = newId(), segments: inUse = UNKNOWN_STRIPES, job } = record ?? {};
  if (job) await space.redis.run(DROP_JOURNAL, space.journalKey(job));
  const segments = Math.max(inUse, job?.segments ?? 0);
  return space.swapRecord(stored, { layout: LAYOUT, state: "deleting", id, segments });
}

/**
 * Finishes a delete. Any process that finds a "deleting" record calls this.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {FilterRecord} record
 */
async function finishRemoval(space, stored, record) {
  for (const bank of BANKS) {
    await space.sweep(bank, record.segments, DROP, () => space.isRecordUnchanged(stored));
  }
  await space.swapRecord(stored);
}

/**
 * @param {Keyspace} space
 * @param {(record: FilterRecord | undefined) => boolean} shouldRemove
 * @returns {Promise<boolean>} whether `shouldRemove` accepted the record
 */
export async function removeIf(space, shouldRemove) {
  for (let { stored } = await space.readRecord(); ; ) {
    const { record } = parseRecord(stored, space.recordKey);
    if (!shouldRemove(record)) return false;
    if (record?.state === "deleting") {
      await finishRemoval(space, stored, record);
      return true;
    }
    stored = await startRemoval(space, stored, record);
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
