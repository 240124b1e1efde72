// Installs a new filter under a name while others read the old one. `create` and `publish` both do:
//
// 1. Take the lease on the spare bank, clear it, fill it with draft stripes, and seal them.
// 2. Flag the old stripes as outgoing. Handles normally check only a stripe's marker; this flag
//    makes them check the record too. A rebuild does this first: see journal.js.
// 3. Say `closing` in the record, which holds up adds, and deal with those that came so far.
// 4. Swap the record, which switches every handle at once.
// 5. Remove the old stripes, which are now the spare bank.
//
// Step 3 adds the journal's keys to the new stripes. With no journal, it fails if keys were added.
// If a job dies, the next one waits two seconds for it, and then removes what it left. A job that
// fails or dies leaves its flags, so each call also reads the record until the next `publish`.
//
// If the process dies at any step, one filter is whole, and the next job's step 1 removes the rest.
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { CONCURRENCY, runConcurrently } from "./client.js";
import { hasCode, JOURNAL_LOSSES, publishAborted } from "./errors.js";
import { sweep } from "./keyspace.js";
import {
  bankOf,
  JOURNAL_LAYOUT,
  LAYOUT,
  newId,
  piecesOf,
  spareBankOf,
  stripeSizes,
  tryParseRecord,
} from "./record.js";
import {
  COUNT_BYTES,
  DRAFT,
  DROP,
  DROP_JOURNAL,
  FILL,
  flagged,
  GET_MARKER,
  MARK_OUTGOING,
  MARKER_BYTES,
  markerOf,
  SEAL,
  stampOf,
} from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { Bank, FilterRecord, JobField, StripePlan, ReadyRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */
/** @import { LocalPayload } from "./stripes.js" */

/** A job with no heartbeat for this long may be taken over. That is safe even if it is still alive. */
const LEASE_MS = 2000;
export const HEARTBEAT_MS = LEASE_MS / 10;
const POLL_MS = 50;

/**
 * Polls the record for a heartbeat. It counts polls instead of time, so that a pause of the server
 * or of this process does not make a live job look dead.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @returns {Promise<boolean>} true if the record never changed
 */
export async function isJobDead(space, stored) {
  for (let polls = 0; polls < LEASE_MS / POLL_MS; polls++) {
    await sleep(POLL_MS);
    if (!(await space.isRecordUnchanged(stored))) return false;
  }
  return true;
}

/**
 * A lease on a name's spare bank. It is stored in the record, so once another process takes it over,
 * this job's compare-and-swaps fail and it can never switch to its filter.
 */
export class Job {
  /** @type {JobField} what the next heartbeat writes */
  field;
  hasJournal = false;
  #lastBeat = 0;

  /**
   * @param {Keyspace} space
   * @param {Buffer} stored
   * @param {FilterRecord} record the record to store the job in. It has no job, or a dead one
   */
  constructor(space, stored, record) {
    this.space = space;
    this.stored = stored;
    this.record = record;
    this.field = { id: newId(), beat: 0, segments: record.job?.segments ?? 0 };
  }

  /**
   * @param {FilterRecord} record
   * @param {JobField} field
   * @returns {Promise<boolean>} false if someone else has changed the record
   */
  async #swap(record, field) {
    const job = { ...field, beat: field.beat + 1 };
    const next = {
      ...record,
      layout: job.journal ? JOURNAL_LAYOUT : Math.min(record.layout, LAYOUT),
      job,
    };
    const now = await this.space.tryRecord(this.stored, next);
    if (!now) return false;
    this.stored = now;
    this.record = record;
    this.field = job;
    this.#lastBeat = performance.now();
    return true;
  }

  async claim() {
    const { job: dead } = this.record;
    if (!(await this.#swap(this.record, this.field))) return false;
    if (dead) await this.space.redis.run(DROP_JOURNAL, this.space.journalKey(dead));
    return true;
  }

  /** Writes a heartbeat, with a new record if one is given. Throws if the lease is lost. */
  async heartbeat(record = this.record, field = this.field) {
    if (await this.#swap(record, field)) return true;
    const causes = "another process took this job for dead, or the record was deleted or lost";
    const more = this.field.journal ? `. Or ${JOURNAL_LOSSES}` : "";
    throw publishAborted(`the Redis key ${this.space.recordKey} changed, because ${causes}${more}`);
  }

  async heartbeatIfDue() {
    if (performance.now() - this.#lastBeat > HEARTBEAT_MS) await this.heartbeat();
  }

  /**
   * @param {Bank} bank
   * @param {number} count
   * @param {Script} script
   */
  sweep(bank, count, script) {
    return sweep(this.space, bank, count, script, () => this.heartbeat());
  }

  markOutgoing() {
    return this.sweep(bankOf(this.record), this.record.segments, MARK_OUTGOING);
  }

  clearSpareBank() {
    return this.sweep(spareBankOf(this.record), this.field.segments, DROP);
  }

  /**
   * Reads the record again, after a compare-and-swap whose reply may have been lost.
   * @returns {Promise<FilterRecord | undefined>} the record that is there
   */
  async reload() {
    const stored = await this.space.readRecord();
    const { record } = tryParseRecord(stored, this.space.recordKey);
    if (record?.job?.id === this.field.id) {
      this.stored = stored;
      this.record = record;
      this.field = record.job;
    }
    return record;
  }

  /** Clears the spare bank, which holds drafts or the replaced filter, and gives up the lease. */
  async finish() {
    await this.clearSpareBank();
    await this.release();
  }

  async dropJournal() {
    if (this.hasJournal)
      await this.space.redis.run(DROP_JOURNAL, this.space.journalKey(this.field));
  }

  async release() {
    await this.dropJournal();
    const { job: _, ...record } = this.record;
    const layout = Math.min(record.layout, LAYOUT);
    await this.space.swapRecord(
      this.stored,
      record.state === "vacant" ? undefined : { ...record, layout },
    );
  }
}

/**
 * Ends another process's job, unless the record has changed, and removes what it made. The bank in
 * use stays, also under a vacant record: it may hold a filter whose record was lost.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {FilterRecord} record
 */
export async function cancelJob(space, stored, record) {
  const job = new Job(space, stored, record);
  if (!(await job.claim())) return;
  await job.finish().catch((error) => {
    if (!hasCode(error, "MODIFIED")) throw error;
  });
}

/**
 * The filter to install. With no source, as from `create`, it is empty and no old handle follows it.
 * `catchUp` deals with the keys that were added to the old filter so far, or throws.
 * @typedef {{ plan: StripePlan, source?: LocalPayload, ttl?: number,
 *   catchUp?: (record: ReadyRecord) => Promise<void> }} NewFilter
 */
/** @typedef {{ key: string, size: number, marker: string }} Draft */

/** Pieces go one at a time, so they are large, but within the lowest limits that Redis can be given. */
const UPLOAD_BYTES = 2 ** 19;

/**
 * @param {Job} job
 * @param {string} key
 * @param {number} size
 * @param {string} id of the new filter
 * @returns {Promise<Draft>}
 */
async function makeDraft(job, key, size, id) {
  const start = flagged(DRAFT, id);
  for (;;) {
    const marker = await job.space.makeStripe(key, size, start);
    if (marker.length === MARKER_BYTES && `${marker}`.startsWith(start)) {
      return { key, size, marker: `${marker}` };
    }
    // Another job's stripe is in the way. The heartbeat proves that the lease is still ours.
    await job.heartbeat();
    await job.space.redis.run(DROP, key, marker);
  }
}

/** @param {string} key */
const lost = (key) =>
  publishAborted(`the Redis key ${key} was evicted, or lost writes in a failover`);

/**
 * @param {Job} job
 * @param {Script} script
 * @param {Draft} draft
 * @param {(string | Buffer)[]} args
 */
async function writeDraft(job, script, { key, size, marker }, ...args) {
  await job.heartbeatIfDue();
  if (await job.space.redis.tryRun(script, key, [`${size}`, marker, ...args])) return;
  await job.heartbeat();
  throw lost(key);
}

/**
 * @param {Job} job
 * @param {NewFilter} next
 * @param {Draft[]} drafts gets each as soon as it is made
 */
async function upload(job, { plan, source }, drafts) {
  for (const [index, size] of stripeSizes(plan).entries()) {
    const key = job.space.stripeKey(spareBankOf(job.record), index);
    const draft = await makeDraft(job, key, size, plan.id);
    drafts.push(draft);
    // After this heartbeat, a job that takes over will find the draft. Until then it holds no data.
    await job.heartbeat();
    if (!source) continue;
    for (const piece of piecesOf(plan, index, size, UPLOAD_BYTES)) {
      const bytes = Buffer.alloc(piece.size);
      source.read(piece.offset, bytes);
      await writeDraft(job, FILL, draft, `${piece.start}`, bytes);
    }
  }
}

/**
 * @param {Job} job
 * @param {NewFilter} next
 * @param {Draft[]} drafts
 * @returns {Promise<ReadyRecord>}
 */
async function seal(job, { plan, source, ttl }, drafts) {
  const expires = ttl && Math.min((await job.space.now()) + ttl, Number.MAX_SAFE_INTEGER);
  const stamps = drafts.map(({ marker }) => stampOf(marker));
  for (const [index, draft] of drafts.entries()) {
    const count = Buffer.alloc(COUNT_BYTES);
    if (source && index === 0) count.writeBigInt64BE(BigInt(source.added));
    const trailer = Buffer.concat([count, Buffer.from(markerOf({ id: plan.id, stamps }, index))]);
    const filled = source ? draft.size : 0;
    await writeDraft(job, SEAL, draft, trailer, `${filled}`, ...(expires ? [`${expires}`] : []));
  }
  const bank = spareBankOf(job.record);
  return {
    layout: LAYOUT,
    state: "ready",
    ...plan,
    stamps,
    bank,
    expires,
    published: source && true,
    added: source?.added,
  };
}

/**
 * Checks that no new stripe was evicted or lost before the switch. On a single primary, a later
 * failover that loses a stripe also loses the heartbeat written here, which aborts the job.
 * @param {Job} job
 * @param {ReadyRecord} record
 * @param {Draft[]} drafts
 */
async function checkSealed(job, { id, stamps, expires }, drafts) {
  const { space } = job;
  await job.heartbeat();
  await runConcurrently(drafts.entries(), CONCURRENCY, async ([index, { key }]) => {
    if (`${await space.redis.run(GET_MARKER, key)}` === markerOf({ id, stamps }, index)) return;
    if (!(await space.hasPassed(expires, key))) throw lost(key);
  });
}

/**
 * Removes a failed job's drafts, unless the switch happened and only its reply was lost.
 * @param {Job} job
 * @param {string | undefined} id of its filter
 * @param {Draft[]} drafts
 * @returns {Promise<ReadyRecord | undefined>} the new record, if the switch happened
 */
async function rollBack(job, id, drafts) {
  const record = await job.reload();
  if (record?.state === "ready" && record.id === id) return record;
  if (record?.job?.id === job.field.id) await job.finish();
  else {
    for (const { key, marker } of drafts) await job.space.redis.run(DROP, key, marker);
    await job.dropJournal();
  }
  return undefined;
}

/**
 * @param {Job} job which has claimed its lease
 * @param {() => Promise<NewFilter>} prepare
 * @returns {Promise<ReadyRecord>}
 */
export async function install(job, prepare) {
  /** @type {Draft[]} */
  const drafts = [];
  let record;
  try {
    await job.clearSpareBank();
    const next = await prepare();
    job.field.segments = next.plan.segments;
    await upload(job, next, drafts);
    record = await seal(job, next, drafts);
    await checkSealed(job, record, drafts);
    if (!job.hasJournal) await job.markOutgoing();
    if (next.catchUp) {
      // Once beforehand, so that adds are held up only for the last few.
      await next.catchUp(record);
      await job.heartbeat(job.record, { ...job.field, closing: true });
      await next.catchUp(record);
    }
    const { id, beat } = job.field;
    await job.heartbeat(record, { id, beat, segments: job.record.segments });
  } catch (error) {
    record = await rollBack(job, record?.id, drafts).catch(() => undefined);
    if (!record) throw error;
  }
  // The new filter stands, so the call has succeeded. The next job removes what this one cannot.
  await job.finish().catch(() => {});
  return record;
}
