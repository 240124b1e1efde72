// The calls into the C core for a filter whose bits lie outside it, in Redis or in shared memory.
// Its header is enough to turn keys into positions, and is stored as the first 64 bytes of its file.
import {
  HEADER,
  HEADER_BYTES,
  HEADER_FIELDS,
  INPUT,
  JOB,
  LEAST_UNKNOWN_COUNT,
  RESULT,
  TALLY,
  TALLY_BYTES,
  TALLY_FIELDS,
} from "../../dist/layout.js";
import {
  allocate,
  anyArena,
  FilterError,
  planHeader,
  readShape,
  readStats,
  readStruct,
  writeOptions,
  writeStruct,
} from "../internal.js";

/** @import { Health } from "../types.js" */
/** @import { Place } from "../wasm/arena.js" */

/** The file format fixes this, for a classic or a blocked filter. */
export const FORMAT_HEAD_BYTES = 64;

/** @param {Place} header */
function checkKind(header) {
  if (header.arena.core.isBitArray(header.address)) return;
  const refusal = `a filter in Redis or shared memory cannot be of the kind "${readShape(header).kind}"`;
  const advice = "use classic or blocked, with a capacity";
  throw new FilterError("UNSUPPORTED", `${refusal}: ${advice}`, { option: "kind" });
}

/**
 * Copies a header out of scratch space, so that it survives an await.
 * @param {Place} header
 * @returns {Place}
 */
export function copyHeader(header) {
  checkKind(header);
  const copy = allocate(HEADER_BYTES);
  copy.arena.copyIn(copy.address, header, HEADER_BYTES);
  return copy;
}

/** @param {import("../types.js").FilterOptions} options */
export function headerFromOptions(options) {
  checkKind(planHeader({ kind: options.kind, capacity: 1 }));
  // With no kind and no size, the core would plan a growing filter instead of asking for a capacity.
  return copyHeader(planHeader({ ...options, kind: options.kind ?? "classic" }, "planEmpty"));
}

/** @param {Place} header */
export function encodeHeader(header) {
  checkKind(header);
  const { arena, address } = header;
  return arena.at(INPUT, arena.core.writeHead(address, INPUT)).slice();
}

/**
 * @param {Uint8Array} bytes FORMAT_HEAD_BYTES of them
 * @param {import("../types.js").KeyType} [keyType] as for `Filter.load`
 */
export function decodeHeader(bytes, keyType) {
  const arena = anyArena();
  const options = writeOptions(arena, {
    format: "isobloom",
    maxBytes: Number.MAX_SAFE_INTEGER,
    keyType,
  });
  arena.check(arena.core.startDecoder(JOB, options, -1));
  arena.input.set(bytes);
  arena.core.feedDecoder(JOB, INPUT, FORMAT_HEAD_BYTES, 0);
  arena.check(arena.core.stepDecoder(JOB));
  return copyHeader({ arena, address: JOB });
}

/**
 * @param {Place} header
 * @param {Place} other
 */
export function checkCombinable({ arena, address }, other) {
  arena.check(arena.core.checkCombinable(address, arena.copyHeader(other)));
}

/** @param {Place} header */
export function addedOf({ arena, address }) {
  return Math.min(readStruct(arena, address, HEADER_FIELDS).added, LEAST_UNKNOWN_COUNT);
}

/**
 * A copy in scratch space, with another count.
 * @param {Place} header
 * @param {number} added
 * @returns {Place}
 */
export function withAdded(header, added) {
  const { arena } = header;
  arena.copyHeader(header);
  writeStruct(arena, HEADER, HEADER_FIELDS, { added: Math.min(added, LEAST_UNKNOWN_COUNT) });
  return { arena, address: HEADER };
}

/** Counts what a filter's statistics need, a piece of its payload at a time. */
export class Tally {
  /** Other calls may use the scratch space between two pieces. */
  #state = new Uint8Array(TALLY_BYTES);

  /** @param {Place} header */
  constructor(header) {
    this.header = header;
  }

  /** @param {Uint8Array} piece of at most INPUT_BYTES */
  add(piece) {
    const { arena, address } = this.header;
    arena.input.set(piece);
    arena.bytes.set(this.#state, TALLY);
    arena.core.tally(address, INPUT, piece.length, TALLY);
    this.#state.set(arena.at(TALLY, TALLY_BYTES));
  }

  /**
   * @param {number} added
   * @param {number} [setBits] in place of the pieces, for a classic filter
   */
  report(added, setBits) {
    const { arena, address } = withAdded(this.header, added);
    arena.bytes.set(this.#state, TALLY);
    writeStruct(arena, TALLY, TALLY_FIELDS, { setBits });
    arena.core.tallyStats(address, TALLY, RESULT);
    const health = /** @type {Health} */ (arena.readString(arena.core.health(address, RESULT)));
    return { stats: readStats(arena), health };
  }
}
