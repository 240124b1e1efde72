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
// If a job dies at any step, one filter is whole. The next job waits two seconds for it, and removes
// the rest. A job that fails or dies leaves its flags, so each call also reads the record until the
// next `publish`.
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { runConcurrently } from "./client.js";
import { hasCode, JOURNAL_LOSSES, publishAborted, unexpectedReply } from "./errors.js";
import {
  bankOf,
  formatRecord,
  LAYOUT,
  newId,
  piecesOf,
  spareBankOf,
  stripeSizes,
} from "./record.js";
import {
  COUNT_BYTES,
  DRAFT,
  DROP,
  DROP_JOURNAL,
  FILL,
  flagged,
  GET_MARKER,
  ID_DIGITS,
  MAKE,
  MARK_OUTGOING,
  MARKER_BYTES,
  markerOf,
  SEAL,
} from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { FilterRecord, JobField, StripePlan, ReadyRecord } from "./record.js" */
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
 * The filter to install. With no source, as from `create`, it is empty and no old handle follows it.
 * `catchUp` deals with the keys that were added to the old filter so far, or throws.
 * @typedef {{ plan: StripePlan, source?: LocalPayload, ttl?: number,
 *   catchUp?: (record: ReadyRecord) => Promise<void> }} NewFilter
 */

/** Pieces go one at a time, so they are large, but within the lowest limits that Redis can be given. */
const UPLOAD_BYTES = 2 ** 19;

/** @param {string} key */
const lostDraft = (key) =>
  publishAborted(`the Redis key ${key} was evicted, or lost writes in a failover`);

/**
 * A lease on a name's spare bank. It is stored in the record, so once another process takes it over,
 * this job's compare-and-swaps fail and it can never switch to its filter.
 */
export class Job {
  /** @type {JobField} what the next heartbeat writes */
  field;
  hasJournal = false;
  #lastBeat = 0;
  /** @type {{ key: string, size: number, marker: string }[]} the stripes made so far */
  #drafts = [];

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
    const now = await this.space.swapRecord(this.stored, { ...record, job });
    if (`${now}` !== formatRecord({ ...record, job })) return false;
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

  markOutgoing() {
    const { space, record } = this;
    return space.sweep(bankOf(record), record.segments, MARK_OUTGOING, () => this.heartbeat());
  }

  #clearSpareBank() {
    const { space, record, field } = this;
    return space.sweep(spareBankOf(record), field.segments, DROP, () => this.heartbeat());
  }

  /** Clears the spare bank, which holds drafts or the replaced filter, and gives up the lease. */
  async finish() {
    await this.#clearSpareBank();
    await this.release();
  }

  async #dropJournal() {
    if (this.hasJournal)
      await this.space.redis.run(DROP_JOURNAL, this.space.journalKey(this.field));
  }

  async release() {
    await this.#dropJournal();
    const { job: _, ...record } = this.record;
    await this.space.swapRecord(this.stored, record.state === "vacant" ? undefined : record);
  }

  /** @param {StripePlan} plan */
  async #makeDrafts(plan) {
    const { space } = this;
    const start = flagged(DRAFT, plan.id);
    this.field.segments = plan.segments;
    for (const [index, size] of stripeSizes(plan).entries()) {
      const key = space.stripeKey(spareBankOf(this.record), index);
      while (this.#drafts.length === index) {
        const marker = await space.redis.run(MAKE, key, `${size}`, start);
        if (marker.length === 0) throw unexpectedReply(key);
        const isOurs = marker.length === MARKER_BYTES && `${marker}`.startsWith(start);
        if (isOurs) this.#drafts.push({ key, size, marker: `${marker}` });
        // After this heartbeat, a job that takes over will find the draft. Until then it holds no data.
        await this.heartbeat();
        // Another job's stripe is in the way. The heartbeat proved that the lease is still ours.
        if (!isOurs) await space.redis.run(DROP, key, marker);
      }
    }
  }

  /**
   * @param {Script} script
   * @param {number} index
   * @param {(string | Buffer)[]} args
   */
  async #writeDraft(script, index, ...args) {
    const { key, size, marker } = this.#drafts[index];
    await this.heartbeatIfDue();
    if (await this.space.redis.tryRun(script, key, `${size}`, marker, ...args)) return;
    await this.heartbeat();
    throw lostDraft(key);
  }

  /**
   * Makes, fills and seals the new stripes.
   * @param {NewFilter} next
   * @returns {Promise<ReadyRecord>}
   */
  async #upload({ plan, source, ttl }) {
    await this.#makeDrafts(plan);
    if (source) {
      for (const { index, start, size, offset } of piecesOf(plan, UPLOAD_BYTES)) {
        const bytes = Buffer.alloc(size);
        source.read(offset, bytes);
        await this.#writeDraft(FILL, index, `${start}`, bytes);
      }
    }
    const expires = ttl && Math.min((await this.space.now()) + ttl, Number.MAX_SAFE_INTEGER);
    const stamps = this.#drafts.map(({ marker }) => marker.slice(ID_DIGITS));
    for (const [index, { size }] of this.#drafts.entries()) {
      const count = Buffer.alloc(COUNT_BYTES);
      if (source && index === 0) count.writeBigInt64BE(BigInt(source.added));
      const trailer = Buffer.concat([count, Buffer.from(markerOf({ id: plan.id, stamps }, index))]);
      const filled = source ? size : 0;
      await this.#writeDraft(SEAL, index, trailer, `${filled}`, ...(expires ? [`${expires}`] : []));
    }
    const bank = spareBankOf(this.record);
    const origin = source && { published: /** @type {const} */ (true), added: source.added };
    return { layout: LAYOUT, state: "ready", ...plan, stamps, bank, expires, ...origin };
  }

  /**
   * Checks that no new stripe was evicted or lost before the switch. On a single primary, a later
   * failover that loses a stripe also loses the heartbeat written here, which aborts the job.
   * @param {ReadyRecord} record
   */
  async #checkSealed(record) {
    await this.heartbeat();
    await runConcurrently(this.#drafts.entries(), async ([index, { key }]) => {
      if (`${await this.space.redis.run(GET_MARKER, key)}` === markerOf(record, index)) return;
      if (!(await this.space.hasPassed(record.expires, key))) throw lostDraft(key);
    });
  }

  /**
   * Removes a failed job's drafts, unless the switch happened and only its reply was lost.
   * @param {string | undefined} id of its filter
   * @returns {Promise<ReadyRecord | undefined>} the new record, if the switch happened
   */
  async #rollBack(id) {
    const { stored, record } = await this.space.readRecord();
    const hasLease = record?.job?.id === this.field.id;
    if (hasLease) Object.assign(this, { stored, record, field: record.job });
    if (record?.state === "ready" && record.id === id) return record;
    if (hasLease) await this.finish();
    else {
      for (const { key, marker } of this.#drafts) await this.space.redis.run(DROP, key, marker);
      await this.#dropJournal();
    }
    return undefined;
  }

  /**
   * Takes the steps that follow `claim`.
   * @param {() => Promise<NewFilter>} prepare
   * @returns {Promise<ReadyRecord>}
   */
  async install(prepare) {
    let record;
    try {
      await this.#clearSpareBank();
      const next = await prepare();
      record = await this.#upload(next);
      await this.#checkSealed(record);
      if (!this.hasJournal) await this.markOutgoing();
      if (next.catchUp) {
        // Once beforehand, so that adds are held up only for the last few.
        await next.catchUp(record);
        await this.heartbeat(this.record, { ...this.field, closing: true });
        await next.catchUp(record);
      }
      const { id, beat } = this.field;
      await this.heartbeat(record, { id, beat, segments: this.record.segments });
    } catch (error) {
      record = await this.#rollBack(record?.id).catch(() => undefined);
      if (!record) throw error;
    }
    // The new filter stands, so the call has succeeded. The next job removes what this one cannot.
    await this.finish().catch(() => {});
    return record;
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
