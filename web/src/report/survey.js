// Reads the little that a report needs of a filter, as plain data that a worker can post.

import { kindCan, readPayload } from "isobloom/tools";
import { hasCounters } from "../kinds.js";

/** @import { Filter } from "isobloom" */
/** @import { TaskContext } from "../task.js" */

/** @typedef {ReturnType<typeof summarize>} Summary */

/** @param {Filter} filter */
export function summarize(filter) {
  const { kind, scheme, seed, keyType, ignoreCase, window } = filter;
  const { bits, hashes, capacity, errorRate, byteLength } = filter;
  const size = { bits, hashes, capacity, errorRate, byteLength };
  const state = { ...filter.stats(), health: filter.health() };
  return { kind, scheme, seed, keyType, ignoreCase, window, ...size, ...state };
}

/** How many positions the picture shows at a time. */
export const WINDOW = 2048;
const MAX_PARTS = 2048;

/**
 * A stretch of a filter's positions, which are bits or counters. All but the last are equally long.
 * @typedef {object} Part
 * @property {number} first
 * @property {number} length
 * @property {number} set how many are not zero
 * @property {Uint8Array} window the payload of the first WINDOW of them
 */

/** @typedef {{ kind: Filter["kind"], bits: number, parts: Part[] }} Survey */

const NON_ZERO = Uint8Array.from({ length: 256 }, (_, byte) => Math.sign(byte));
const ONES = NON_ZERO.map((_, byte) => byte.toString(2).replaceAll("0", "").length);

/**
 * @param {Uint8Array} bytes
 * @param {Uint8Array} weights
 */
function weigh(bytes, weights) {
  let sum = 0;
  for (let i = 0; i < bytes.length; i++) sum += weights[bytes[i]];
  return sum;
}

/**
 * @param {Filter} filter
 * @param {TaskContext} context
 * @returns {Promise<Survey | undefined>} none for a filter whose bits show nothing
 */
export async function surveyBits(filter, { signal, report }) {
  const { kind, bits, byteLength } = filter;
  if (!kindCan(kind, "add") || bits === 0) return undefined;
  const [perByte, weights] = hasCounters(kind) ? [1, NON_ZERO] : [8, ONES];
  const partLength = WINDOW * Math.ceil(bits / WINDOW / MAX_PARTS);
  const [partBytes, windowBytes] = [partLength / perByte, WINDOW / perByte];
  const parts = [];
  for (let first = 0; first < bits; first += partLength) {
    const length = Math.min(partLength, bits - first);
    parts.push({ first, length, set: 0, window: new Uint8Array(windowBytes) });
  }
  let offset = 0;
  for await (const chunk of readPayload(filter)) {
    signal.throwIfAborted();
    for (let start = 0; start < chunk.length; ) {
      const part = parts[Math.floor(offset / partBytes)];
      const within = offset % partBytes;
      const piece = chunk.subarray(start, start + partBytes - within);
      part.set += weigh(piece, weights);
      if (within < windowBytes) part.window.set(piece.subarray(0, windowBytes - within), within);
      start += piece.length;
      offset += piece.length;
    }
    report(offset / byteLength, "Drawing the bits");
  }
  return { kind, bits, parts };
}
