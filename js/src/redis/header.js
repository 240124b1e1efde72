// Headers with no payload behind them, and their stored form: the first 64 bytes of a file.
import { Buffer } from "node:buffer";
import {
  HEADER,
  HEADER_BYTES,
  HEADER_FIELDS,
  INPUT,
  JOB,
  LEAST_UNKNOWN_COUNT,
} from "../../dist/layout.js";
import {
  allocate,
  anyArena,
  FilterError,
  planHeader,
  readShape,
  readStruct,
  writeOptions,
  writeStruct,
} from "../internal.js";

/** @import { Place } from "../wasm/arena.js" */

/** The file format fixes this, for a classic or a blocked filter. */
export const FORMAT_HEAD_BYTES = 64;

/** @param {Place} header */
function checkKind(header) {
  if (header.arena.core.isBitArray(header.address)) return;
  const refusal = `a filter in Redis cannot be of the kind "${readShape(header).kind}"`;
  throw new FilterError("UNSUPPORTED", `${refusal}: use classic or blocked`, { option: "kind" });
}

/**
 * A copy that outlasts an await.
 * @param {Place} header
 * @returns {Place}
 */
function keep(header) {
  checkKind(header);
  const copy = allocate(HEADER_BYTES);
  copy.arena.copyIn(copy.address, header, HEADER_BYTES);
  return copy;
}

/** @param {import("../types.js").FilterOptions} options */
export function headerFromOptions(options) {
  checkKind(planHeader({ kind: options.kind, capacity: 1 }));
  return keep(planHeader(options, "planEmpty"));
}

/** @param {Place} header */
export function encodeHeader(header) {
  checkKind(header);
  const { arena, address } = header;
  return Buffer.from(arena.at(INPUT, arena.core.writeHead(address, INPUT))).toString("hex");
}

/** @param {string} hex of FORMAT_HEAD_BYTES bytes */
export function decodeHeader(hex) {
  const arena = anyArena();
  const options = writeOptions(arena, { format: "isobloom", maxBytes: Number.MAX_SAFE_INTEGER });
  arena.check(arena.core.startDecoder(JOB, options, -1));
  arena.input.set(Buffer.from(hex, "hex"));
  arena.core.feedDecoder(JOB, INPUT, FORMAT_HEAD_BYTES, 0);
  arena.check(arena.core.stepDecoder(JOB));
  return keep({ arena, address: JOB });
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
