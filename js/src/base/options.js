// Checks the types of options. The core judges what they mean.

import { badArgument, classOf } from "./errors.js";

/** @typedef {(name: { option: string }, value: any) => void} Check */

/**
 * @param {string} type
 * @returns {Check}
 */
export const ofType = (type) => (name, value) => {
  if (typeof value !== type) throw badArgument(TypeError, name, `a ${type}`, value);
};

const text = ofType("string");
const number = ofType("number");

/**
 * @param {number} least
 * @returns {Check}
 */
export const integerFrom = (least) => (name, value) => {
  number(name, value);
  if (!Number.isSafeInteger(value) || value < least) {
    throw badArgument(RangeError, name, `an integer from ${least} to 2^53-1`, value);
  }
};

/** @type {Check} */
function seed(name, value) {
  if (typeof value !== "bigint") integerFrom(0)(name, value);
  else if (BigInt.asUintN(64, value) !== value) {
    throw badArgument(RangeError, name, "from 0 to 2^64-1", value);
  }
}

/** @type {Check} */
function signal(name, value) {
  if (classOf(value) !== "AbortSignal") throw badArgument(TypeError, name, "an AbortSignal", value);
}

/** @type {Check} */
function field(name, value) {
  if (typeof value !== "string") integerFrom(1)(name, value);
  else if (!/^[1-9]\d{0,9}-$/.test(value)) {
    throw badArgument(TypeError, name, 'a number, or text such as "2-"', value);
  }
}

/** @type {Check} */
function list(name, value) {
  if (Object(value) !== value) throw badArgument(TypeError, name, "a list of keys", value);
}

const SHAPE = {
  kind: text,
  keyType: text,
  scheme: text,
  bits: integerFrom(1),
  hashes: integerFrom(1),
  seed,
  maxBytes: integerFrom(0),
  ignoreCase: ofType("boolean"),
  clock: ofType("function"),
};

// The options of each sort of call.
export const MAKING = {
  capacity: integerFrom(1),
  errorRate: number,
  sizing: text,
  window: integerFrom(1),
  ...SHAPE,
};
export const BUILDING = { ...MAKING, exactFor: list };
export const DUMPING = { format: text };
export const LOADING = { ...DUMPING, ...SHAPE };
export const LISTING = {
  column: text,
  field,
  delimiter: text,
  comment: text,
  skip: integerFrom(0),
  quotes: ofType("boolean"),
  asWritten: ofType("boolean"),
  raw: ofType("boolean"),
  onWarning: ofType("function"),
};
export const STREAMING = { signal, onProgress: ofType("function") };
export const LIST_STREAMING = { ...LISTING, ...STREAMING, encoding: text };

/**
 * A checked copy, with only the options that were given. Reading it runs no code of the user's.
 * @template {object} T
 * @param {T | undefined} options
 * @param {Record<string, Check>} checks
 * @returns {Partial<T>}
 */
export function readOptions(options = /** @type {T} */ ({}), checks) {
  if (classOf(options) !== "Object") throw badArgument(TypeError, "options", "an object", options);
  /** @type {Record<string, unknown>} */
  const given = {};
  const known = Object.keys(checks);
  // The known names too, since a class's getters are not enumerable.
  for (const name of new Set([...Object.keys(options), ...known])) {
    const value = options[/** @type {keyof T} */ (name)];
    if (value === undefined) continue;
    if (!known.includes(name)) {
      throw new TypeError(
        `unknown option ${JSON.stringify(name)}: this call takes ${known.join(", ")}`,
      );
    }
    checks[name]({ option: name }, value);
    given[name] = value;
  }
  return /** @type {Partial<T>} */ (given);
}
