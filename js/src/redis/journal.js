// Keeps the keys that are added while a job replaces the filter.
//
// A rebuild starts a journal and flags the stripes as outgoing before it builds. A handle that has
// added to an outgoing stripe appends the keys' digests to the journal, and then reads the record.
// The job says `closing` in the record, and then reads the journal. So the job sees the keys, or
// the handle sees `closing`, waits, and adds them to the new filter itself.
// Until the journal starts, the call itself holds the keys that are added through its client.
//
// A plain publish has no journal. It reads the stripes' counts instead, and fails if they rose.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { BATCH_KEYS, DIGEST_BYTES, DIGESTS } from "../../dist/layout.js";
import { digestKeys, FilterError } from "../internal.js";
import { Batch } from "./batches.js";
import { hasCode, JOURNAL_LOSSES, publishAborted } from "./errors.js";
import { cancelJob, HEARTBEAT_MS, isJobDead } from "./job.js";
import { APPEND_JOURNAL, EXPIRE_JOURNAL, MAKE_JOURNAL, READ_JOURNAL } from "./scripts.js";
import { Stripes } from "./stripes.js";

/** @import { Indexed } from "../keys/batches.js" */
/** @import { Job } from "./job.js" */
/** @import { Keyspace } from "./keyspace.js" */
/** @import { ReadyRecord } from "./record.js" */

/** An entry is a key's digest, and a tag for the way in which it was hashed. */
const TAG_BYTES = 8;
const ENTRY_BYTES = DIGEST_BYTES + TAG_BYTES;
const PIECE_BYTES = BATCH_KEYS * ENTRY_BYTES;
const MAX_BYTES = 2 ** 20 * ENTRY_BYTES;
/** Far longer than a lease, since a synchronous build stops the heartbeat. */
const EXPIRY_MS = 600_000;

/** @param {Stripes} stripes */
function tagOf({ shape: { scheme, seed, keyType, ignoreCase } }) {
  const hashing = `${scheme} ${seed} ${keyType} ${ignoreCase}`;
  return createHash("sha256").update(hashing).digest().subarray(0, TAG_BYTES);
}

/**
 * @param {Stripes} stripes
 * @param {Indexed} keys
 */
function entriesOf(stripes, keys) {
  const tag = tagOf(stripes);
  /** @type {Uint8Array[]} */
  const parts = [];
  digestKeys(
    () => stripes.header,
    keys,
    ({ bytes }, count) => {
      for (let at = DIGESTS; count-- > 0; at += DIGEST_BYTES) {
        parts.push(bytes.slice(at, at + DIGEST_BYTES), tag);
      }
    },
  );
  return Buffer.concat(parts);
}

/**
 * The entries for a rebuild that has no journal yet. Past MAX_BYTES, some are lost.
 * @typedef {{ space: Keyspace, entries: Buffer[], size: number }} Backlog
 */
/** @type {Set<Backlog>} */
export const backlogs = new Set();

/**
 * Comes before a write to the stripes. Making it wait instead could hold it for a whole other job.
 * @param {Stripes} stripes
 * @param {Indexed} [keys] none for a merge, which no journal can hold
 */
export function noteInBacklogs(stripes, keys) {
  const { client, recordKey } = stripes.space;
  for (const backlog of backlogs) {
    if (backlog.space.client !== client || backlog.space.recordKey !== recordKey) continue;
    const entries = keys && entriesOf(stripes, keys);
    backlog.size += entries?.length ?? Infinity;
    if (entries && backlog.size <= MAX_BYTES) backlog.entries.push(entries);
  }
}

/**
 * Starts the job's journal, and keeps it and the lease alive while `build` runs.
 * @template T
 * @param {Job} job
 * @param {Backlog} backlog
 * @param {() => T | Promise<T>} build
 */
export async function withJournal(job, backlog, build) {
  const { redis } = job.space;
  const key = job.space.journalKey(job.field);
  job.hasJournal = true;
  await redis.run(MAKE_JOURNAL, key, `${EXPIRY_MS}`);
  await job.heartbeat(job.record, { ...job.field, journal: true });
  await job.markOutgoing();

  backlogs.delete(backlog);
  if (backlog.size > MAX_BYTES) throw publishAborted(JOURNAL_LOSSES);
  const entries = Buffer.concat(backlog.entries.splice(0));
  for (let at = 0; at < entries.length; at += PIECE_BYTES) {
    await job.heartbeatIfDue();
    const args = [entries.subarray(at, at + PIECE_BYTES), `${MAX_BYTES}`];
    if (!(await redis.tryRun(APPEND_JOURNAL, key, ...args))) throw publishAborted(JOURNAL_LOSSES);
  }

  const built = new AbortController();
  const beating = (async () => {
    while (await sleep(HEARTBEAT_MS, true, { signal: built.signal }).catch(() => false)) {
      await job.heartbeat();
      await redis.run(EXPIRE_JOURNAL, key, `${EXPIRY_MS}`);
    }
  })();
  // If it fails for good, so does the job's next heartbeat.
  const stopped = beating.catch(() => {});
  try {
    return await build();
  } finally {
    built.abort();
    await stopped;
  }
}

/**
 * Gives a function that adds the journal's keys to the new filter, from where its last call stopped.
 * @param {Job} job
 * @returns {(record: ReadyRecord) => Promise<void>}
 */
export function journalReplayer(job) {
  const { space } = job;
  const key = space.journalKey(job.field);
  let done = 0;
  return async (record) => {
    const stripes = new Stripes(space, record);
    const { arena, address } = stripes.header;
    const tag = tagOf(stripes);
    for (let isLast = false; !isLast; ) {
      await job.heartbeatIfDue();
      const entries = await space.redis.tryRun(READ_JOURNAL, key, `${done}`, `${PIECE_BYTES}`);
      if (!entries) throw publishAborted(JOURNAL_LOSSES);
      const batch = new Batch(stripes);
      for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
        if (!tag.equals(entries.subarray(at + DIGEST_BYTES, at + ENTRY_BYTES))) {
          const refusal = "the filter was not published: keys that were added meanwhile need";
          const needs = "the old filter's scheme, seed, keyType and ignoreCase";
          throw new FilterError("INCOMPATIBLE", `${refusal} ${needs}`);
        }
        arena.bytes.set(entries.subarray(at, at + DIGEST_BYTES), DIGESTS);
        batch.pushDigests(1, true);
      }
      await batch.sendAll().catch(async (error) => {
        await job.heartbeat();
        throw hasCode(error, "CORRUPT") ? publishAborted("Redis lost a part of it") : error;
      });
      done += entries.length;
      isLast = entries.length < PIECE_BYTES;
    }
    if (done === 0 || stripes.sizeChosen) return;
    arena.check(arena.core.checkUnion(address, await stripes.setBits()));
  };
}

/**
 * @param {Stripes} stripes
 * @param {string} journalKey
 * @param {Indexed} keys
 * @returns {Promise<boolean>} false if the journal is lost or full
 */
async function append(stripes, journalKey, keys) {
  for (let start = 0; start < keys.length; start += BATCH_KEYS) {
    const args = [entriesOf(stripes, keys.slice(start, start + BATCH_KEYS)), `${MAX_BYTES}`];
    if (!(await stripes.space.redis.tryRun(APPEND_JOURNAL, journalKey, ...args))) return false;
  }
  return true;
}

/**
 * Gives a record with no count one of 0, which tells a plain publish that keys were added. If one
 * is under way, it loses its lease.
 * @param {Stripes} stripes
 */
async function markAddedTo(stripes) {
  while (stripes.isUncounted) {
    const { stored, record } = await stripes.checkNotReplaced();
    if (record?.job?.journal) return;
    if (record?.id === stripes.record.id && record.published && record.added === undefined) {
      await stripes.space.swapRecord(stored, { ...record, added: 0 });
    } else {
      stripes.isUncounted = false;
    }
  }
}

/**
 * Follows a write to the stripes. It returns once no job can drop the keys unnoticed, or throws
 * `Replaced`, and then they must be added to the new filter.
 * @param {Stripes} stripes
 * @param {Indexed} [keys] none after a merge, which no journal can hold
 */
export async function protectAdded(stripes, keys) {
  const { space } = stripes;
  await markAddedTo(stripes);
  let appendedTo;
  while (stripes.isOutgoing) {
    const { stored, record } = await stripes.checkNotReplaced();
    const job = record?.job;
    if (job?.closing) {
      if (!(await isJobDead(space, stored))) continue;
    } else if (!job?.journal || job.id === appendedTo) {
      return;
    } else if (keys && (await append(stripes, space.journalKey(job), keys))) {
      appendedTo = job.id;
      continue;
    }
    await cancelJob(space, stored, /** @type {NonNullable<typeof record>} */ (record));
  }
}
