// The record is the JSON value that describes a filter: its shape, its stripes, and the state of any
// publish or delete. A cluster has no multi-key transactions, so every state change is a
// compare-and-swap of the record, and must be safe if the process then dies or stalls.

import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { decodeHeader, encodeHeader, FORMAT_HEAD_BYTES } from "../external/header.js";
import { FilterError, readShape } from "../internal.js";
import { corrupt, hasCode } from "./errors.js";
import { FORMAT_BLOCK_BYTES, ID_DIGITS, STAMP_DIGITS } from "./scripts.js";

/** @import { Place } from "../wasm/arena.js" */

/**
 * One of a name's two sets of stripe keys, named by the prefix of the index. Layout 1 has only "".
 * @typedef {"" | "b"} Bank
 */
/**
 * The job that holds the spare bank. `beat` is its heartbeat counter, and `segments` is how
 * many stripes that bank may have. With `journal`, adds must also go to its journal. With `closing`,
 * it is taking its last look at them.
 * @typedef {{ id: string, beat: number, segments: number, journal?: true, closing?: true }} JobField
 */
/**
 * The stored fields call a stripe a segment.
 * @typedef {{ layout: number, id: string, segments: number, bank?: Bank, expires?: number,
 *   published?: true, added?: number, job?: JobField }} RecordBase
 * @typedef {{ id: string, segments: number, segmentBytes: number, header: string }} StripePlan
 * @typedef {RecordBase & StripePlan & { state: "ready", stamps: string[] }} ReadyRecord
 * @typedef {ReadyRecord | RecordBase & { state: "vacant" | "deleting" | "creating" }} FilterRecord
 *   "creating" only in layout 1
 */

/** The layout that is written. Layout 1 is only read. */
export const LAYOUT = 2;
/** A record has this while its job has a journal, so that releases that would not write to it stop. */
const JOURNAL_LAYOUT = 3;

/**
 * Redis zeroes this much in a few milliseconds. With the trailer and the string's own header it
 * stays within 4 MiB, past which the allocator would take 5.
 */
const STRIPE_BYTES = 2 ** 22 - 128;

/** How far to look for stripes when no record says: 16 GiB, as docs/redis-layout.md says. */
export const UNKNOWN_STRIPES = Math.ceil(2 ** 34 / STRIPE_BYTES);

/** @type {Bank[]} */
export const BANKS = ["", "b"];

/** @type {(record: RecordBase) => Bank} */
export const bankOf = (record) => record.bank ?? "";

/** @type {(record: RecordBase) => Bank} */
export const spareBankOf = (record) => (record.bank ? "" : "b");

/** @type {(record: StripePlan, keyType?: import("../types.js").KeyType) => Place} */
export const headerOf = ({ header }, keyType) => decodeHeader(Buffer.from(header, "hex"), keyType);

export const newId = () => randomBytes(ID_DIGITS / 2).toString("hex");

/**
 * @param {Place} header
 * @returns {StripePlan}
 */
export function planFilter(header) {
  return {
    id: newId(),
    segments: countStripes(header, STRIPE_BYTES),
    segmentBytes: STRIPE_BYTES,
    header: Buffer.from(encodeHeader(header)).toString("hex"),
  };
}

/**
 * A placeholder that holds the job while a name has no filter.
 * @param {Bank} bank the one that may have stripes to be replaced
 * @param {number} segments how many
 * @returns {FilterRecord}
 */
export function vacantRecord(bank, segments) {
  return { layout: LAYOUT, state: "vacant", id: newId(), segments, bank };
}

/** @param {FilterRecord} record */
export function formatRecord(record) {
  const layout = record.job?.journal ? JOURNAL_LAYOUT : Math.min(record.layout, LAYOUT);
  return JSON.stringify({ ...record, layout });
}

/**
 * @param {unknown} value
 * @param {number} length
 */
const isHex = (value, length) =>
  typeof value === "string" && value.length === length && /^[\da-f]*$/.test(value);

/** @param {any} fields */
function isValid(fields) {
  const { layout, state, id, segments, segmentBytes, header, stamps, job } = fields;
  const { bank = "", expires = 0, added = 0 } = fields;
  const hasValidBase =
    (layout === 1 || layout === (job?.journal ? JOURNAL_LAYOUT : LAYOUT)) &&
    Number.isInteger(added) &&
    isHex(id, ID_DIGITS) &&
    BANKS.includes(bank) &&
    [segments, expires, ...(job ? [job.beat, job.segments] : [])].every(Number.isSafeInteger);
  if (!hasValidBase) return false;
  if (state === "deleting" || state === "vacant") return true;
  const isShaped =
    isHex(header, 2 * FORMAT_HEAD_BYTES) &&
    Number.isSafeInteger(segmentBytes) &&
    segmentBytes % FORMAT_BLOCK_BYTES === 0 &&
    segmentBytes > 0 &&
    segments === countStripes(headerOf(fields), segmentBytes);
  if (!isShaped || state === "creating") return isShaped;
  return (
    state === "ready" &&
    Array.isArray(stamps) &&
    stamps.length === segments &&
    stamps.every((stamp) => isHex(stamp, STAMP_DIGITS))
  );
}

/**
 * Parses a record that may be damaged. Throws only for a newer layout, which we cannot even delete.
 * @param {Buffer} stored
 * @param {string} key
 * @returns {{ record?: FilterRecord, error?: unknown }} neither if there is no key
 */
export function parseRecord(stored, key) {
  if (stored.length === 0) return {};
  const finding = `the Redis key ${key} holds no sound record of a filter`;
  let fields;
  try {
    fields = JSON.parse(stored.toString());
    if (isValid(fields)) return { record: fields };
  } catch (cause) {
    const isDamaged = !(cause instanceof FilterError) || hasCode(cause, "CORRUPT", "NOT_A_FILTER");
    return { error: isDamaged ? corrupt(finding, cause) : cause };
  }
  if (fields.layout > LAYOUT) {
    const message = `the Redis key ${key} has layout ${fields.layout}: a newer isobloom is needed`;
    throw new FilterError("UNSUPPORTED", message);
  }
  return { error: corrupt(finding) };
}

/**
 * @param {Place} header
 * @param {number} stripeBytes
 */
const countStripes = (header, stripeBytes) => Math.ceil(readShape(header).byteLength / stripeBytes);

/**
 * The size of each stripe's payload.
 * @param {StripePlan} record
 */
export function stripeSizes(record) {
  const { segments, segmentBytes } = record;
  const { byteLength } = readShape(headerOf(record));
  return Array.from({ length: segments }, (_, index) =>
    Math.min(segmentBytes, byteLength - index * segmentBytes),
  );
}

/**
 * Cuts the payload into byte ranges. `start` is a range's offset in stripe `index`, and `offset` in
 * the payload.
 * @param {StripePlan} record
 * @param {number} pieceBytes
 */
export function* piecesOf(record, pieceBytes) {
  for (const [index, end] of stripeSizes(record).entries()) {
    for (let start = 0; start < end; start += pieceBytes) {
      const size = Math.min(pieceBytes, end - start);
      yield { index, start, size, offset: index * record.segmentBytes + start };
    }
  }
}
