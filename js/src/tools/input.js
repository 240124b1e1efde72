// Tells what a file is, and what number was typed, exactly as the command does.
import { IDENTIFY_BYTES, IDENTITY, INPUT, RESULT } from "../../dist/layout.js";
import { asPlainBytes } from "../base/bytes.js";
import { badArgument } from "../base/errors.js";
import { anyArena } from "../wasm/memory.js";
import { readStruct, writeString } from "../wasm/structs.js";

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

/**
 * The arena that has the result, unless the text is no such number.
 * @param {"parseCount" | "parseDuration" | "spellRate"} call
 * @param {string} text
 */
function parse(call, text) {
  if (typeof text !== "string") throw badArgument(TypeError, "text", "a string", text);
  const arena = anyArena();
  return arena.core[call](writeString(arena, text.trim()), RESULT) ? arena : undefined;
}

/** @param {number | undefined} value */
const ifExact = (value) => (Number.isSafeInteger(value) ? value : undefined);

/**
 * Reads `50000`, `50,000`, `5e4`, `50k` or `50 thousand`.
 * @param {string} text
 * @returns {number | undefined} undefined if it is no count, or could be read in two ways
 * @throws {TypeError} if `text` is no string
 */
export function parseCount(text) {
  return ifExact(parse("parseCount", text)?.readUint64(RESULT));
}

/**
 * Reads `90s`, `15m`, `24h` or `7d`.
 * @param {string} text
 * @returns {number | undefined} ms, or undefined if it is no duration
 * @throws {TypeError} if `text` is no string
 */
export function parseDuration(text) {
  return ifExact(parse("parseDuration", text)?.readUint64(RESULT));
}

/**
 * Reads `0.001`, `1e-3`, `0.1%` or `0,1%`.
 * @param {string} text
 * @returns {number | undefined} undefined if it is no number
 * @throws {TypeError} if `text` is no string
 */
export function parseRate(text) {
  const arena = parse("spellRate", text);
  return arena && Number(arena.readString(RESULT));
}
