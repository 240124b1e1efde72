// Shows a filter's payload, for a program that draws it.
import { pacer, storeOf } from "../internal.js";

const PIECE_BYTES = 1 << 16;

/**
 * A filter's bits or counters, in pieces. A growing filter's layers come oldest first. It takes no
 * snapshot: to save a filter, use `dumpStream`.
 * @param {import("../filter.js").Filter} filter
 * @returns {AsyncGenerator<Uint8Array>}
 * @throws {FilterError} DISPOSED
 * @throws {TypeError} if `filter` is no `Filter`
 */
export async function* readPayload(filter) {
  const store = storeOf(filter, "filter");
  const pace = pacer();
  for (let offset = 0; offset < store.byteLength; await pace()) {
    const piece = new Uint8Array(Math.min(PIECE_BYTES, store.byteLength - offset));
    store.read(offset, piece);
    offset += piece.length;
    yield piece;
  }
}
