// Reads a number that was typed, exactly as the command does.
import { RESULT } from "../../dist/layout.js";
import { badArgument } from "../base/errors.js";
import { anyArena } from "../wasm/memory.js";
import { writeString } from "../wasm/structs.js";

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
