// Reads a number that was typed, by the rules that the command has in c/api/input.c.
import { badArgument } from "../internal.js";

/** @typedef {Record<string, [power: number, factor?: number]>} Units by name: factor × 10^power */

/** @type {Units} */
const COUNTS = { "": [0], k: [3], thousand: [3], m: [6], million: [6], bn: [9], billion: [9] };
/** @type {Units} */
const DURATIONS = { ms: [0], s: [3], m: [4, 6], h: [5, 36], d: [5, 864] };
/** @type {Units} */
const RATES = { "": [0], "%": [-2] };

const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:e([+-]?\d+))? ?([a-z%]*)$/;
const THOUSANDS = /^\+?[1-9]\d{0,2}(?:[,_ \u00a0\u202f]\d{3}(?!\d))+/;

/** @param {string} text */
function tidy(text) {
  if (typeof text !== "string") throw badArgument(TypeError, "text", "a string", text);
  return text.trim().toLowerCase();
}

/**
 * The unit goes into the exponent, so that 0.07% rounds as 0.0007 does.
 * @param {string} text
 * @param {Units} units
 */
function readNumber(text, units) {
  const [, digits, exponent = 0, unit] = NUMBER.exec(text) ?? [];
  if (!Object.hasOwn(units, unit)) return undefined;
  const [power, factor = 1] = units[unit];
  return Number(`${digits}e${BigInt(exponent) + BigInt(power)}`) * factor;
}

/**
 * @param {string} text
 * @param {Units} units
 */
function readWhole(text, units) {
  const plain = text.replace(THOUSANDS, (grouped) => grouped.replace(/\D/g, ""));
  // A bare 1.000 is a thousand in much of the world.
  if (/^-|^\+?\d*\.\d*$/.test(plain)) return undefined;
  const value = readNumber(plain, units);
  return Number.isSafeInteger(value) ? value : undefined;
}

/**
 * Reads `50000`, `50,000`, `5e4`, `50k` or `50 thousand`.
 * @param {string} text
 * @returns {number | undefined} undefined if it is no count, or could be read in two ways
 * @throws {TypeError} if `text` is no string
 */
export function parseCount(text) {
  return readWhole(tidy(text), COUNTS);
}

/**
 * Reads `90s`, `15m`, `24h` or `7d`.
 * @param {string} text
 * @returns {number | undefined} ms, or undefined if it is no duration
 * @throws {TypeError} if `text` is no string
 */
export function parseDuration(text) {
  return readWhole(tidy(text), DURATIONS);
}

/**
 * Reads `0.001`, `1e-3`, `0.1%` or `0,1%`.
 * @param {string} text
 * @returns {number | undefined} undefined if it is no number
 * @throws {TypeError} if `text` is no string
 */
export function parseRate(text) {
  return readNumber(tidy(text).replace(",", "."), RATES);
}
