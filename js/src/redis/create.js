// Opens and makes filters. The record goes from none to "creating" and "ready", and whoever finds
// that unfinished finishes it. "ready" fixes each stripe's marker, so one that a late creator makes
// afterwards has another. A filter that expires is made by a job, as a published one is.
import { FilterError } from "../internal.js";
import { stripeSizes } from "./cutting.js";
import { damage, hasCode, noSuchFilter } from "./errors.js";
import { checkCombinable, decodeHeader } from "./header.js";
import { isJobDead } from "./job.js";
import { stampOf } from "./marker.js";
import { pipeline, WIDTH } from "./pipeline.js";
import { install } from "./publish.js";
import {
  BANKS,
  creatingRecord,
  deletingRecord,
  examineRecord,
  parseRecord,
  vacantRecord,
} from "./record.js";
import { findStripes, finishRemoval, SWEEP_KEYS } from "./remove.js";
import { DROP_UNUSED, HOLDS_DATA } from "./scripts.js";
import { Stripes } from "./stripes.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { Keyspace } from "./keyspace.js" */
/** @import { CreatingRecord, FilterRecord, ReadyRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */

/** How often a create lets its work vanish. A delete can cause that, but hardly so often. */
const MAX_LOSSES = 3;

/**
 * Whether a record has outlasted its filter, as one with a job in it does.
 * @param {Keyspace} space
 * @param {FilterRecord} record
 */
async function hasExpired(space, { job, expires }) {
  return job !== undefined && space.hasReached(expires);
}

/** @param {Keyspace} space */
export async function open(space) {
  const record = parseRecord(await space.readRecord(), space.recordKey);
  if (!record) {
    await refuseRemains(space, await findRemains(space, SWEEP_KEYS), HOLDS_DATA);
    throw noSuchFilter(space.recordKey, "does not exist");
  }
  if (record.state !== "ready") {
    throw noSuchFilter(space.recordKey, `says that it is in the state "${record.state}"`);
  }
  if (await hasExpired(space, record)) throw noSuchFilter(space.recordKey, "has expired");
  return record;
}

/**
 * The stripes that are there while no record is.
 * @param {Keyspace} space
 * @param {number} count of stripes to look at, in each bank
 */
async function findRemains(space, count) {
  const keys = BANKS.flatMap((bank) => space.stripeKeys(bank, count));
  const found = await findStripes(space, keys);
  return found.length > 0 && (await space.readRecord()).length === 0 ? found : [];
}

/**
 * Fails if one of them is in use: a new filter would deny its keys.
 * @param {Keyspace} space
 * @param {{ key: string, marker: Buffer }[]} remains
 * @param {Script} script replies with some text if it is
 */
function refuseRemains(space, remains, script) {
  return pipeline(remains, WIDTH, async ({ key, marker }) => {
    if ((await space.redis.run(script, key, marker)).length === 0) return;
    throw damage(`the Redis key ${space.recordKey} is lost, but ${key} still holds data`);
  });
}

/**
 * @param {Keyspace} space
 * @param {Place} header
 * @param {number} [ttl]
 * @returns {Promise<ReadyRecord>}
 */
export async function create(space, header, ttl) {
  for (let losses = 0; losses < MAX_LOSSES; ) {
    const stored = await space.readRecord();
    const record = parseRecord(stored, space.recordKey);
    if (!record) {
      try {
        const made = await begin(space, stored, creatingRecord(header), ttl);
        if (made) return made;
      } catch (error) {
        if (!hasCode(error, "MODIFIED")) throw error;
        losses++;
      }
    } else if (record.state === "deleting") {
      await finishRemoval(space, stored, record);
    } else if (record.state === "vacant" || (await hasExpired(space, record))) {
      if (await isJobDead(space, stored)) await space.swapRecord(stored, deletingRecord(record));
    } else {
      checkCombinable(decodeHeader(record.header), header);
      if (record.state === "creating") {
        if (!(await finishCreation(space, stored, record))) losses++;
      } else if (await isWhole(space, stored, record)) {
        return record;
      }
    }
  }
  const finding = `the Redis key ${space.recordKey} vanished ${MAX_LOSSES} times during create`;
  throw new FilterError("OUT_OF_MEMORY", `${finding}: Redis may be evicting keys at maxmemory`);
}

/**
 * Fails if a stripe is lost. A filter that has just expired or been replaced is merely not whole.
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
      // A stripe expired first, by a clock that is ahead of the record's.
      if (!record.job) await space.swapRecord(stored, deletingRecord(record));
    } else if (await space.stillHas(stored)) {
      throw error;
    }
    return false;
  }
}

/**
 * Takes a name that has no record.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {CreatingRecord} plan
 * @param {number} [ttl]
 * @returns {Promise<ReadyRecord | undefined>} the record, if the filter is ready already
 */
async function begin(space, stored, plan, ttl) {
  const remains = await findRemains(space, Math.max(plan.segments, SWEEP_KEYS));
  await refuseRemains(space, remains, HOLDS_DATA);
  // The handles of a lost record may yet add to them.
  await refuseRemains(space, remains, DROP_UNUSED);
  if (ttl) return install(space, stored, vacantRecord("", 0), { plan, ttl });
  await space.swapRecord(stored, plan);
  return undefined;
}

/**
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {CreatingRecord} record
 * @returns {Promise<boolean>} whether there is a record afterwards
 */
async function finishCreation(space, stored, record) {
  let now;
  try {
    const stamps = await makeStripes(space, stored, record);
    // Without stamps the record is withdrawn, unless it has changed already.
    now = await space.swapRecord(stored, stamps && { ...record, state: "ready", stamps });
  } catch (error) {
    if (hasCode(error, "OUT_OF_MEMORY", "TOO_LARGE")) {
      // Half a filter would keep the server full for all of its users.
      const deleting = deletingRecord(record);
      now = await space.tryRecord(stored, deleting);
      if (now) await finishRemoval(space, now, deleting);
    }
    throw error;
  }
  if (examineRecord(now, space.recordKey).record?.id !== record.id) {
    // With its record gone, nothing else would remove what was made.
    await pipeline(space.stripeKeys("", record.segments), WIDTH, (key) =>
      space.redis.run(DROP_UNUSED, key, record.id),
    );
  }
  return now.length > 0;
}

/**
 * One at a time, since the server would run a pipeline of them without a pause.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {CreatingRecord} record
 * @returns {Promise<string[] | undefined>} their stamps; none if one is in use, or the record changed
 */
async function makeStripes(space, stored, record) {
  const sizes = stripeSizes(record);
  const stamps = [];
  while (stamps.length < sizes.length) {
    const key = space.stripeKey("", stamps.length);
    const marker = await space.makeStripe(key, sizes[stamps.length], record.id);
    if (`${marker}`.startsWith(record.id)) {
      stamps.push(stampOf(marker));
    } else {
      if (!(await space.stillHas(stored))) return undefined;
      // It is from a creator that was overtaken, or of a lost record, whose handles may yet add.
      if ((await space.redis.run(DROP_UNUSED, key, marker)).length > 0) return undefined;
    }
  }
  return stamps;
}
