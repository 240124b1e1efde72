// Looks inside a file or a filter.
import { IDENTIFY_BYTES, IDENTITY, INPUT, RESULT } from "../../dist/layout.js";
import { anyArena, asPlainBytes, badArgument, pacer, readStruct, storeOf } from "../internal.js";

/**
 * What does not apply is null.
 * @typedef {object} Identity
 * @property {"filter" | "gzip" | "zstd" | "xz" | "bzip2" | "zip" | "xls" | "parquet" | "html"
 *   | "json" | null} content "parquet" is a whole Parquet file.
 * @property {import("../types.js").Format | null} format With no `content`, only a guess.
 * @property {string | null} encoding By its byte order mark, such as "UTF-16LE".
 * @property {string | null} refusal Why it is no list, and what to do. It completes "this is ".
 * @property {boolean} hex Whether it starts as hex does.
 */

/**
 * Tells what an input is from its first 512 bytes.
 * @param {Uint8Array | ArrayBuffer} start
 * @param {number} [length] of the whole input, which gives away formats with no signature
 * @returns {Identity}
 * @throws {TypeError} if `start` is not bytes
 */
export function identify(start, length) {
  const bytes = asPlainBytes(start)?.subarray(0, IDENTIFY_BYTES);
  if (!bytes) throw badArgument(TypeError, "start", "a Uint8Array or an ArrayBuffer", start);
  const known = Number(length ?? -1);
  const arena = anyArena();
  arena.input.set(bytes);
  arena.core.identify(INPUT, bytes.length, known, RESULT);
  return readStruct(arena, RESULT, IDENTITY);
}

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
