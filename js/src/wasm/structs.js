// Reads and writes C structs, by the fields that js/dist/layout.js lists.
import { PIECE, RESULT, SHAPE, STATS, STRING_BYTES, STRINGS } from "../../dist/layout.js";

/** @import { Arena, Place } from "./arena.js" */

/** @typedef {Record<string, [offset: number, type: string]>} Fields */

/** @type {Record<string, (arena: Arena, address: number) => unknown>} */
const READERS = {
  Q: (arena, address) => arena.readUint64(address),
  B: ({ view }, address) => view.getBigUint64(address, true),
  I: ({ view }, address) => view.getUint32(address, true),
  D: ({ view }, address) => view.getFloat64(address, true),
  Y: ({ bytes }, address) => bytes[address] !== 0,
  S: (arena, address) => arena.readString(arena.view.getUint32(address, true)),
};

/**
 * @param {Arena} arena
 * @param {number} address
 * @param {Fields} fields
 * @returns {any}
 */
export function readStruct(arena, address, fields) {
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const name in fields)
    values[name] = READERS[fields[name][1]](arena, address + fields[name][0]);
  return values;
}

/**
 * Writes a C string to scratch space, cut if it is very long, and returns its address.
 * @param {Arena} arena
 * @param {string} text
 * @param {number} slot
 */
function writeString(arena, text, slot) {
  const address = STRINGS + slot * STRING_BYTES;
  // Escaped, so that a NUL cannot cut a wrong name down to a right one.
  const escaped = text.slice(0, STRING_BYTES).replaceAll("\0", "\\u0000");
  const { written } = arena.encoder.encodeInto(escaped, arena.at(address, STRING_BYTES - 1));
  arena.bytes[address + written] = 0;
  return address;
}

/**
 * Sets the fields that have a value. Their strings last until the next call.
 * @param {Arena} arena
 * @param {number} address
 * @param {Fields} fields
 * @param {Record<string, any>} values
 */
export function writeStruct(arena, address, fields, values) {
  const { view } = arena;
  let slot = 0;
  for (const [name, [offset, type]] of Object.entries(fields)) {
    const [at, value] = [address + offset, values[name]];
    if (value === undefined) continue;
    if (type === "D") view.setFloat64(at, value, true);
    else if (type === "Y") view.setUint8(at, value);
    else if (type === "I") view.setUint32(at, value, true);
    else if (type === "S") view.setUint32(at, writeString(arena, value, slot++), true);
    else view.setBigUint64(at, BigInt(value), true);
  }
  return address;
}

/**
 * @param {Place} header
 * @returns {import("../types.js").Shape}
 */
export function readShape({ arena, address }) {
  arena.core.shape(address, RESULT);
  const shape = readStruct(arena, RESULT, SHAPE);
  for (const name of ["capacity", "errorRate", "window"]) shape[name] ||= null;
  return shape;
}

/**
 * @param {Arena} arena with statistics in its RESULT
 * @returns {import("../types.js").Stats}
 */
export function readStats(arena) {
  const stats = readStruct(arena, RESULT, STATS);
  if (!Number.isSafeInteger(stats.added)) stats.added = null;
  if (Number.isNaN(stats.load)) stats.load = null;
  return stats;
}

/**
 * @param {Arena} arena
 * @param {number} at
 * @returns {{ offset: number, bytes: Uint8Array }} a view, and where it belongs in a payload
 */
export function readPiece(arena, at) {
  const { offset, address, size } = readStruct(arena, at, PIECE);
  return { offset, bytes: arena.at(address, size) };
}
