/**
 * @typedef {"NOT_A_FILTER" | "TRUNCATED" | "CORRUPT" | "UNSUPPORTED" | "INCOMPATIBLE" | "BAD_LINE"
 *   | "TOO_LARGE" | "OUT_OF_MEMORY" | "MODIFIED" | "DISPOSED" | "NO_WASM"} FilterErrorCode
 */

/**
 * Finer than a code, for a program that gives its own advice.
 * @typedef {"BAD_RATE" | "BAD_KEY" | "NOT_UTF8" | "NUL_BYTE" | "LONG_LINE" | "NO_COLUMN" | "BAD_ROW"
 *   | "OTHER_FORMAT" | "OTHER_CONTENT" | "IS_HEX" | "NOT_HEX" | "LIKE_TABLE" | "LIKE_HOSTS"
 *   | "LIKE_HASHES" | "IN_DOUBT"} ErrorReason
 */

/**
 * What any error of isobloom has besides its message, where it applies.
 * @typedef {object} ErrorFacts
 * @property {ErrorReason} [reason]
 * @property {string} [option] The option at fault.
 * @property {number} [line] The bad line of a list, from 1.
 * @property {number} [index] The bad key among several, from 0.
 * @property {number} [offset] The byte of some hex that is not a digit.
 */

/**
 * A part of a message: plain text, or the name of an option.
 * @typedef {string | { option: string }} MessagePart
 */

/** Every failure that is not a `TypeError` or a `RangeError`. */
export class FilterError extends Error {
  /**
   * Makes an error as isobloom throws it, for a wrapper or a test.
   * @param {FilterErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown } & ErrorFacts} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = "FilterError";
    /**
     * What went wrong. Go by this, since a message may change.
     * @readonly
     */
    this.code = code;
    if (options?.reason) {
      /** Finer than the code, where there is more to say. */
      this.reason = options.reason;
    }
    if (options?.option) {
      /** The option at fault. */
      this.option = options.option;
    }
    if (options?.line) {
      /** The bad line of a list, from 1. */
      this.line = options.line;
    }
    if (options?.offset !== undefined) {
      /** The byte of some hex that is not a digit. */
      this.offset = options.offset;
    }
  }
}

/** @typedef {FilterErrorCode | "TypeError" | "RangeError"} ErrorType */

/** What each error was made of.
 * @type {WeakMap<object, { type: ErrorType, parts: MessagePart[], facts: ErrorFacts }>}
 */
const errorInputs = new WeakMap();

/**
 * @param {ErrorType} type
 * @param {MessagePart[]} parts
 * @param {ErrorFacts} [facts]
 * @returns {Error & ErrorFacts}
 */
export function errorOf(type, parts, facts = {}) {
  const message = parts.map((part) => (typeof part === "string" ? part : `\`${part.option}\``));
  const all = { ...parts.find((part) => typeof part !== "string"), ...facts };
  const error =
    type === "TypeError" || type === "RangeError"
      ? Object.assign(new globalThis[type](message.join("")), all)
      : new FilterError(type, message.join(""), all);
  errorInputs.set(error, { type, parts, facts });
  return error;
}

/**
 * An error's message in parts, so that a program can call the options by its own names.
 * @param {Error} error
 * @returns {MessagePart[]} for an error that is not isobloom's, its whole message
 * @throws {TypeError} if `error` is null or undefined
 */
export function messageParts(error) {
  return (errorInputs.get(error)?.parts ?? [error.message]).filter((part) => part !== "");
}

/**
 * The error of a bad key, made anew with its place in a list. Any other is left as it is.
 * @param {any} error
 * @param {number} index
 */
export function atIndex(error, index) {
  const inputs = errorInputs.get(error);
  if (!inputs || error instanceof FilterError) return error;
  return errorOf(inputs.type, [`index ${index}: `, ...inputs.parts], { ...inputs.facts, index });
}

/**
 * The error of a list that an option gave, made anew with that option's name.
 * @param {any} error
 * @param {string} option
 */
export function inOption(error, option) {
  const inputs = errorInputs.get(error);
  if (!inputs) return error;
  const facts = { ...inputs.facts, option: error.option ?? option };
  return errorOf(inputs.type, [{ option }, ": ", ...inputs.parts], facts);
}

/**
 * The class of an object, from any realm.
 * @param {unknown} value
 */
export function classOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") {
    return `the string ${JSON.stringify(value.slice(0, 40))}${value.length > 40 ? "..." : ""}`;
  }
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value ? `an object (${classOf(value)})` : String(value);
}

/**
 * An error that names an argument or an option, what it must be and what arrived.
 * @param {TypeErrorConstructor | RangeErrorConstructor} Class
 * @param {MessagePart} subject
 * @param {string} expected
 * @param {unknown} value
 * @param {ErrorFacts} [facts]
 */
export function badArgument(Class, subject, expected, value, facts) {
  const type = Class === TypeError ? "TypeError" : "RangeError";
  return errorOf(type, [subject, ` must be ${expected}, not ${describe(value)}`], facts);
}
