// The sole right to a name's spare bank. It stands in the record, so the swap that takes it from a
// job also keeps that job from ever putting its filter in place.
import { setTimeout as sleep } from "node:timers/promises";
import { brokenOff } from "./errors.js";
import { examineRecord, newId, spareBankOf } from "./record.js";
import { sweep } from "./remove.js";
import { DROP } from "./scripts.js";

/** @import { Keyspace } from "./keyspace.js" */
/** @import { Bank, FilterRecord, JobField } from "./record.js" */
/** @import { Script } from "./scripts.js" */

/** A job that leaves the record alone for this long is taken for dead. No safety rests on it. */
const PATIENCE_MS = 2000;
const BEAT_MS = PATIENCE_MS / 10;
const POLL_MS = 50;

/**
 * Waits for a sign of life from the job in a record. It counts looks and not time, so that a pause
 * of the server or of this process is not held against the job.
 * @param {Keyspace} space
 * @param {Buffer} stored
 * @returns {Promise<boolean>} whether there was none
 */
export async function isJobDead(space, stored) {
  for (let looks = 0; looks < PATIENCE_MS / POLL_MS; looks++) {
    await sleep(POLL_MS);
    if (!(await space.stillHas(stored))) return false;
  }
  return true;
}

export class Job {
  id = newId();
  #stored;
  #lastBeat = 0;

  /**
   * @param {Keyspace} space
   * @param {Buffer} stored
   * @param {FilterRecord} record the one to stand in, with no job or a dead one
   */
  constructor(space, stored, record) {
    this.space = space;
    this.#stored = stored;
    this.record = record;
  }

  get #field() {
    return /** @type {JobField} */ (this.record.job);
  }

  /**
   * @param {FilterRecord} record
   * @param {number} segments how many stripes its spare bank may have
   * @returns {Promise<boolean>} false if someone else has changed the record
   */
  async #swap(record, segments) {
    const next = {
      ...record,
      job: { id: this.id, beat: (this.record.job?.beat ?? 0) + 1, segments },
    };
    const now = await this.space.tryRecord(this.#stored, next);
    if (!now) return false;
    this.#stored = now;
    this.record = next;
    this.#lastBeat = performance.now();
    return true;
  }

  /** @param {number} segments how many stripes it will make */
  claim(segments) {
    return this.#swap(this.record, Math.max(segments, this.record.job?.segments ?? 0));
  }

  /** Shows that the job lives, and fails if it has lost its right. */
  async beat(record = this.record, segments = this.#field.segments) {
    if (await this.#swap(record, segments)) return true;
    const causes = "another publish took this one for dead, or the record was deleted or lost";
    throw brokenOff(`the Redis key ${this.space.recordKey} changed, because ${causes}`);
  }

  async beatIfDue() {
    if (performance.now() - this.#lastBeat > BEAT_MS) await this.beat();
  }

  /**
   * @param {Bank} bank
   * @param {number} count
   * @param {Script} script
   */
  sweep(bank, count, script) {
    return sweep(this.space, bank, count, script, () => this.beat());
  }

  clearSpareBank() {
    return this.sweep(spareBankOf(this.record), this.#field.segments, DROP);
  }

  /**
   * Learns what became of a swap that got no reply.
   * @returns {Promise<FilterRecord | undefined>} the record that is there
   */
  async catchUp() {
    const stored = await this.space.readRecord();
    const { record } = examineRecord(stored, this.space.recordKey);
    if (record?.job?.id === this.id) {
      this.#stored = stored;
      this.record = record;
    }
    return record;
  }

  /** Leaves nothing of itself, nor of a filter that it has replaced. */
  async finish() {
    await this.clearSpareBank();
    const { job: _, ...record } = this.record;
    await this.space.swapRecord(this.#stored, record.state === "vacant" ? undefined : record);
  }
}
