// Puts a whole filter under a name, while others read the one that is there:
//
// 1. A job clears the spare bank, fills it with drafts, and seals them.
// 2. It marks each stripe in use as outgoing. Readers look only at stripes, but one that meets such
//    a mark asks the record whether its filter still stands.
// 3. One swap of the record puts the new filter in place, for every reader at once.
// 4. It removes the old stripes, which are now the spare bank.
//
// Wherever it dies, one filter stands whole, and the next job's first step removes the rest.
import { Buffer } from "node:buffer";
import { piecesOf, stripeSizes } from "./cutting.js";
import { brokenOff } from "./errors.js";
import { isJobDead, Job } from "./job.js";
import { DRAFT, flagged, MARKER_BYTES, markerOf, stampOf } from "./marker.js";
import { pipeline, WIDTH } from "./pipeline.js";
import { bankOf, examineRecord, LAYOUT, spareBankOf, vacantRecord } from "./record.js";
import { findStripes, finishRemoval, SWEEP_KEYS } from "./remove.js";
import { COUNT_BYTES, DROP, FILL, GET_MARKER, MARK_OUTGOING, SEAL } from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { LocalPayload } from "./payload.js" */
/** @import { CreatingRecord, FilterRecord, ReadyRecord } from "./record.js" */
/** @import { Script } from "./scripts.js" */

/**
 * The filter to put in place. With no source it is empty, and no open handle moves over to it.
 * @typedef {{ plan: CreatingRecord, source?: LocalPayload, ttl?: number }} Order
 */
/** @typedef {{ key: string, size: number, marker: string }} Draft */

/** Pieces go one at a time, so they are large, but within the lowest limits that Redis can be given. */
const PIECE_BYTES = 2 ** 19;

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
    // It is from a job that was overtaken, unless this one is.
    await job.beat();
    await job.space.redis.run(DROP, key, marker);
  }
}

/** @param {string} key */
const lost = (key) => brokenOff(`the Redis key ${key} was evicted, or lost writes in a failover`);

/**
 * @param {Job} job
 * @param {Script} script
 * @param {Draft} draft
 * @param {(string | Buffer)[]} args
 */
async function writeDraft(job, script, { key, size, marker }, ...args) {
  await job.beatIfDue();
  if (await job.space.redis.offer(script, key, [`${size}`, marker, ...args])) return;
  await job.beat();
  throw lost(key);
}

/**
 * @param {Job} job
 * @param {Order} order
 * @param {Draft[]} drafts gets each as soon as it is made
 */
async function upload(job, { plan, source }, drafts) {
  for (const [index, size] of stripeSizes(plan).entries()) {
    const key = job.space.stripeKey(spareBankOf(job.record), index);
    const draft = await makeDraft(job, key, size, plan.id);
    drafts.push(draft);
    // Now whoever overtakes this job finds the draft. One that it could miss never holds data.
    await job.beat();
    if (!source) continue;
    for (const piece of piecesOf(plan, index, size, PIECE_BYTES)) {
      const bytes = Buffer.alloc(piece.size);
      source.read(piece.offset, bytes);
      await writeDraft(job, FILL, draft, `${piece.start}`, bytes);
    }
  }
}

/**
 * @param {Job} job
 * @param {Order} order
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
    ...plan,
    layout: LAYOUT,
    state: "ready",
    stamps,
    bank,
    expires,
    published: source && true,
  };
}

/**
 * A whole filter must not give way to one that has lost a seal. On one primary, a failover that
 * loses one after this check loses the beat too, and so stops the job.
 * @param {Job} job
 * @param {ReadyRecord} record
 * @param {Draft[]} drafts
 */
async function checkSealed(job, { id, stamps, expires }, drafts) {
  const { space } = job;
  await job.beat();
  await pipeline(drafts.entries(), WIDTH, async ([index, { key }]) => {
    if (`${await space.redis.run(GET_MARKER, key)}` === markerOf({ id, stamps }, index)) return;
    if (!(await space.hasReached(expires, key))) throw lost(key);
  });
}

/**
 * Removes what a job that failed has made, unless its filter took its place after all.
 * @param {Job} job
 * @param {string} id of its filter
 * @param {Draft[]} drafts
 * @returns {Promise<ReadyRecord | undefined>} the record, if it did
 */
async function withdraw(job, id, drafts) {
  const record = await job.catchUp();
  if (record?.state === "ready" && record.id === id) return record;
  if (record?.job?.id === job.id) await job.finish();
  else for (const { key, marker } of drafts) await job.space.redis.run(DROP, key, marker);
  return undefined;
}

/**
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @param {FilterRecord} old
 * @param {Order} order
 * @returns {Promise<ReadyRecord | undefined>} none if the record is no longer `stored`
 */
export async function install(space, stored, old, order) {
  const job = new Job(space, stored, old);
  if (!(await job.claim(order.plan.segments))) return undefined;
  /** @type {Draft[]} */
  const drafts = [];
  let record;
  try {
    await job.clearSpareBank();
    await upload(job, order, drafts);
    record = await seal(job, order, drafts);
    await checkSealed(job, record, drafts);
    await job.sweep(bankOf(old), old.segments, MARK_OUTGOING);
    await job.beat(record, old.segments);
  } catch (error) {
    record = await withdraw(job, order.plan.id, drafts).catch(() => undefined);
    if (!record) throw error;
  }
  // The new filter stands, so the call has succeeded. The next job removes what this one cannot.
  await job.finish().catch(() => {});
  return record;
}

/**
 * @param {Keyspace} space
 * @param {FilterRecord | undefined} record none if it is missing or damaged
 * @returns {Promise<FilterRecord>} the record for a job to stand in
 */
async function recordToReplace(space, record) {
  if (record?.state === "creating") return vacantRecord("", record.segments);
  if (record) return record;
  // Handles may still be reading the stripes of a lost record.
  const found = await findStripes(space, space.stripeKeys("b", SWEEP_KEYS));
  return vacantRecord(found.length > 0 ? "b" : "", 0);
}

/**
 * Jobs that race take turns.
 * @param {Keyspace} space
 * @param {Order} order
 * @returns {Promise<ReadyRecord>}
 */
export async function publish(space, order) {
  for (;;) {
    const stored = await space.readRecord();
    const { record } = examineRecord(stored, space.recordKey);
    if (record?.state === "deleting") {
      await finishRemoval(space, stored, record);
    } else if (!record?.job || (await isJobDead(space, stored))) {
      const published = await install(space, stored, await recordToReplace(space, record), order);
      if (published) return published;
    }
  }
}
