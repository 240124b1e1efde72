// The record: the one key that says what a filter is, and how far its making, replacement or
// removal has come. A cluster has no transaction over several keys, so each step is a
// compare-and-swap of the record, and any process may die, or stall and wake much later.
import { randomBytes } from "node:crypto";
import { FilterError } from "../internal.js";
import { countStripes } from "./cutting.js";
import { damage, hasCode } from "./errors.js";
import { decodeHeader, encodeHeader, FORMAT_HEAD_BYTES } from "./header.js";
import { ID_DIGITS, STAMP_DIGITS } from "./marker.js";

/** @import { Place } from "../wasm/arena.js" */

/**
 * One of a name's two sets of stripe keys: what stands before the index. Layout 1 has only "".
 * @typedef {"" | "b"} Bank
 */
/**
 * Whoever is filling or clearing the spare bank. `beat` rises while it lives, and `segments` is how
 * many stripes that bank may have.
 * @typedef {{ id: string, beat: number, segments: number }} JobField
 */
/**
 * The stored fields call a stripe a segment.
 * @typedef {{ layout: number, id: string, segments: number, bank?: Bank, expires?: number,
 *   published?: true, job?: JobField }} RecordBase
 * @typedef {RecordBase & { header: string, segmentBytes: number }} ShapedRecord
 * @typedef {ShapedRecord & { state: "creating" }} CreatingRecord
 * @typedef {ShapedRecord & { state: "ready", stamps: string[] }} ReadyRecord
 * @typedef {RecordBase & { state: "deleting" }} DeletingRecord
 * @typedef {RecordBase & { state: "vacant" }} VacantRecord
 * @typedef {CreatingRecord | ReadyRecord | DeletingRecord | VacantRecord} FilterRecord
 */

/** The newest. A plain `create` still writes layout 1, which every release can share. */
export const LAYOUT = 2;
/** The file format fixes the size of a block, and none may straddle two stripes. */
const FORMAT_BLOCK_BYTES = 32;

/**
 * Redis zeroes this much in a few milliseconds. With the trailer and the string's own header it
 * stays within 4 MiB, past which the allocator would take 5.
 */
const STRIPE_BYTES = 2 ** 22 - 128;

/** How far to look for stripes when no record says: 16 GiB, as docs/redis.md lays down. */
const UNKNOWN_STRIPES = Math.ceil(2 ** 34 / STRIPE_BYTES);

/** @type {Bank[]} */
export const BANKS = ["", "b"];

/** @type {(record: RecordBase) => Bank} */
export const bankOf = (record) => record.bank ?? "";

/** @type {(record: RecordBase) => Bank} */
export const spareBankOf = (record) => (record.bank ? "" : "b");

export const newId = () => randomBytes(ID_DIGITS / 2).toString("hex");

/**
 * @param {Place} header
 * @returns {CreatingRecord}
 */
export function creatingRecord(header) {
  return {
    layout: 1,
    state: "creating",
    id: newId(),
    segments: countStripes(header, STRIPE_BYTES),
    segmentBytes: STRIPE_BYTES,
    header: encodeHeader(header),
  };
}

/**
 * @param {FilterRecord | undefined} record
 * @returns {DeletingRecord}
 */
export function deletingRecord(record) {
  const { id = newId(), segments = UNKNOWN_STRIPES, layout = 1, job } = record ?? {};
  // A release that knows one bank must not finish this removal.
  const reach = job && { layout: LAYOUT, segments: Math.max(segments, job.segments) };
  return { layout, state: "deleting", id, segments, ...reach };
}

/**
 * The record of a name that has no filter yet, for a job to stand in.
 * @param {Bank} bank the one that may have stripes to be replaced
 * @param {number} segments how many
 * @returns {VacantRecord}
 */
export function vacantRecord(bank, segments) {
  return { layout: LAYOUT, state: "vacant", id: newId(), segments, bank };
}

/**
 * @param {unknown} value
 * @param {number} length
 */
const isHex = (value, length) =>
  typeof value === "string" && value.length === length && /^[\da-f]*$/.test(value);

/** @param {any} fields */
function hasSoundBase({ layout, id, segments, bank = "", expires = 0, job }) {
  return (
    (layout === 1 || layout === LAYOUT) &&
    isHex(id, ID_DIGITS) &&
    BANKS.includes(bank) &&
    [segments, expires, ...(job ? [job.beat, job.segments] : [])].every(Number.isSafeInteger)
  );
}

/** @param {any} fields */
function isSound(fields) {
  const { state, segments, segmentBytes, header, stamps } = fields;
  if (!hasSoundBase(fields)) return false;
  if (state === "deleting" || state === "vacant") return true;
  const isShaped =
    isHex(header, 2 * FORMAT_HEAD_BYTES) &&
    Number.isSafeInteger(segmentBytes) &&
    segmentBytes % FORMAT_BLOCK_BYTES === 0 &&
    segmentBytes > 0 &&
    segments === countStripes(decodeHeader(header), segmentBytes);
  if (!isShaped || state === "creating") return isShaped;
  return (
    state === "ready" &&
    Array.isArray(stamps) &&
    stamps.length === segments &&
    stamps.every((stamp) => isHex(stamp, STAMP_DIGITS))
  );
}

/**
 * Refuses a later layout, of which nothing is known, not even how to remove it.
 * @param {Buffer} stored
 * @param {string} key
 * @returns {{ record?: FilterRecord, cause?: unknown }} the record if it is sound, or any cause
 */
export function examineRecord(stored, key) {
  let fields;
  try {
    fields = JSON.parse(stored.toString());
    if (isSound(fields)) return { record: fields };
  } catch (cause) {
    return { cause };
  }
  if (fields.layout > LAYOUT) {
    const message = `the Redis key ${key} has layout ${fields.layout}: a newer isobloom is needed`;
    throw new FilterError("UNSUPPORTED", message);
  }
  return {};
}

/**
 * @param {Buffer} stored
 * @param {string} key
 * @returns {FilterRecord | undefined} none if there is no key
 */
export function parseRecord(stored, key) {
  if (stored.length === 0) return undefined;
  const { record, cause } = examineRecord(stored, key);
  if (record) return record;
  if (cause instanceof FilterError && !hasCode(cause, "CORRUPT", "NOT_A_FILTER")) throw cause;
  throw damage(`the Redis key ${key} holds no sound record of a filter`, cause);
}
