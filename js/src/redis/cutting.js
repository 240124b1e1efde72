// How a payload is cut into stripes, and those into pieces.
import { readShape } from "../internal.js";
import { decodeHeader } from "./header.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { ShapedRecord } from "./record.js" */

/**
 * @param {Place} header
 * @param {number} stripeBytes
 */
export const countStripes = (header, stripeBytes) =>
  Math.ceil(readShape(header).byteLength / stripeBytes);

/**
 * The size of each stripe's payload.
 * @param {ShapedRecord} record
 */
export function stripeSizes({ header, segments, segmentBytes }) {
  const { byteLength } = readShape(decodeHeader(header));
  return Array.from({ length: segments }, (_, index) =>
    Math.min(segmentBytes, byteLength - index * segmentBytes),
  );
}

/**
 * A stretch of a stripe: `start` is where it lies in that, and `offset` where in the payload.
 * @typedef {{ index: number, start: number, size: number, offset: number }} Piece
 */

/**
 * @param {ShapedRecord} record
 * @param {number} index of a stripe
 * @param {number} end that stripe's size
 * @param {number} pieceBytes
 * @returns {Generator<Piece>}
 */
export function* piecesOf({ segmentBytes }, index, end, pieceBytes) {
  for (let start = 0; start < end; start += pieceBytes) {
    yield {
      index,
      start,
      size: Math.min(pieceBytes, end - start),
      offset: index * segmentBytes + start,
    };
  }
}
