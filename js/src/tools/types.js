// The public types of `readLines`.

/**
 * A line of a list, or a row of a table. With a `field` such as "2-", a row comes once for each key.
 * @typedef {object} Row
 * @property {number} line Where it starts, from 1.
 * @property {string | Uint8Array | null} key Bytes with `raw`, and null if its cell is empty.
 * @property {string} text All of it as it was written, less its line end.
 */

/**
 * @typedef {object} ReadingOptions
 * @property {import("../types.js").KeyType} [keyType] Refuse lines that are no such keys.
 * @property {(rows: Row[], header: string | null, delimiter: string | null) => unknown} [onRows]
 *   Takes the next few rows. It may return `false` to stop the reading.
 */

/**
 * @typedef {object} ListSummary
 * @property {string | null} header The row that `column` was found in.
 * @property {string[]} columns The names in that row.
 * @property {string | null} delimiter A table's: the character itself, or "space".
 * @property {Error | null} warning What `onWarning` was given.
 * @property {number} trimmed How many keys of a plain list lost white space at an end.
 * @property {number} lines How many lines were read, skipped ones included.
 */

export {};
