// Reads a filter of any size once, and keeps the little that its picture needs.

import { kindCan, readPayload } from "isobloom/tools";
import { hasCounters } from "../kinds.js";

/** @import { Filter } from "isobloom" */
/** @import { TaskContext } from "../task.js" */

/** How many positions the picture shows at a time. */
export const WINDOW = 2048;
const MAX_PARTS = 2048;

/**
 * A filter, cut into parts of equal length but for the last.
 * @typedef {object} Survey
 * @property {number} positions bits or counters
 * @property {boolean} counting
 * @property {boolean} layered
 * @property {number} partLength a multiple of WINDOW
 * @property {Float64Array} setCounts the non-zero positions of each part
 * @property {Uint8Array} windows the payload of the first WINDOW positions of each part
 */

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
  const { kind, bits: positions, byteLength } = filter;
  if (!kindCan(kind, "add") || positions === 0) return undefined;
  const [counting, layered] = [hasCounters(kind), kindCan(kind, "grow")];
  const partLength = WINDOW * Math.ceil(positions / WINDOW / MAX_PARTS);
  const partBytes = counting ? partLength : partLength / 8;
  const windowBytes = counting ? WINDOW : WINDOW / 8;
  const setCounts = new Float64Array(Math.ceil(positions / partLength));
  const windows = new Uint8Array(setCounts.length * windowBytes);

  let offset = 0;
  for await (const chunk of readPayload(filter)) {
    signal.throwIfAborted();
    for (let start = 0; start < chunk.length; ) {
      const part = Math.floor(offset / partBytes);
      const within = offset % partBytes;
      const piece = chunk.subarray(start, start + partBytes - within);
      setCounts[part] += weigh(piece, counting ? NON_ZERO : ONES);
      if (within < windowBytes) {
        windows.set(piece.subarray(0, windowBytes - within), part * windowBytes + within);
      }
      start += piece.length;
      offset += piece.length;
    }
    report({ step: "Drawing the bits", share: offset / byteLength });
  }
  return { positions, counting, layered, partLength, setCounts, windows };
}

/**
 * @param {Survey} survey
 * @param {number} part
 */
export function lengthOfPart({ positions, partLength }, part) {
  return Math.min(partLength, positions - part * partLength);
}

/**
 * The bits or counters at the start of a part.
 * @param {Survey} survey
 * @param {number} part
 */
export function windowOf(survey, part) {
  const { counting, windows } = survey;
  return Uint8Array.from({ length: Math.min(WINDOW, lengthOfPart(survey, part)) }, (_, i) => {
    const at = part * WINDOW + i;
    return counting ? windows[at] : (windows[at >> 3] >> (at & 7)) & 1;
  });
}
