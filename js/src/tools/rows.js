// Shows a list as a filter would read it.
import { BLANKS, READER_FIELDS, RESULT, ROW_FIELDS } from "../../dist/layout.js";
import { feedList, LIST_STREAMING, ofType, Reader, readOptions, readStruct } from "../internal.js";

/** @import { Arena, Place } from "../wasm/arena.js" */
/** @import { KeyType, ListStreamOptions, Source } from "../types.js" */

/**
 * A line of a list, or a row of a table. With a `field` such as "2-", a row comes once for each key.
 * @typedef {object} Row
 * @property {number} line Where it starts, from 1.
 * @property {string | Uint8Array | null} key Bytes with `raw`, and null if its cell is empty.
 * @property {string} text All of it as it was written, less its line end.
 */

/**
 * @typedef {object} ReadingOptions
 * @property {KeyType} [keyType] Refuse lines that are no such keys.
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

const STOPPED = Symbol();
const CHUNK_BYTES = 8000;
/** Where `columnsOf` stops, once it has seen a row. */
const SURVEYED_BYTES = 64_000;

/** @param {Place} place */
const nextRows = ({ arena, address }) => arena.core.nextRows(address);

/**
 * The row that the core has just shown.
 * @param {Arena} arena
 */
function shown(arena) {
  const row = readStruct(arena, RESULT, ROW_FIELDS);
  row.text = row.text ? arena.decoder.decode(arena.at(row.text, row.textSize)) : null;
  return row;
}

/**
 * @param {Place} place
 * @param {number} index in the batch
 * @param {boolean} [raw]
 * @returns {Row}
 */
function rowAt({ arena, address }, index, raw) {
  arena.core.showRow(address, index, RESULT);
  const { line, text, key, keySize, integer, isKeyless, isInteger, isNegative } = shown(arena);
  if (isKeyless) return { line, key: null, text };
  if (isInteger) return { line, key: `${isNegative ? BigInt.asIntN(64, integer) : integer}`, text };
  const bytes = arena.at(key, keySize);
  return { line, key: raw ? bytes.slice() : arena.decoder.decode(bytes), text };
}

/** @param {Place} place */
function headerOf({ arena, address }) {
  arena.core.showHeader(address, RESULT);
  return shown(arena).text;
}

/** @param {number} point */
const delimiterName = (point) =>
  point === BLANKS ? "space" : point > 0 ? String.fromCodePoint(point) : null;

/** @param {Place} place */
const delimiterOf = ({ arena, address }) => delimiterName(arena.core.delimiterOf(address));

/** @param {Reader} reader */
function namesOf({ place: { arena, address }, room }) {
  const names = [];
  while (arena.core.showName(address, names.length === 0 ? 1 : 0, room, RESULT)) {
    names.push(shown(arena).text);
  }
  return names;
}

/**
 * Feeds a source until it ends or `feed` throws STOPPED, and releases the reader.
 * @param {Source} source
 * @param {ListStreamOptions} options
 * @param {Reader} reader
 * @param {import("../lists/reader.js").ListFeed} feed
 * @returns {Promise<ListSummary>}
 */
async function readUntilStopped(source, options, reader, feed) {
  try {
    await feedList(source, options, true, () => [reader, feed, CHUNK_BYTES]).catch((error) => {
      if (error !== STOPPED) throw error;
    });
    const { place } = reader;
    return {
      warning: reader.warning,
      delimiter: delimiterOf(place),
      header: headerOf(place),
      columns: namesOf(reader),
      trimmed: readStruct(place.arena, place.address, READER_FIELDS).trimmed,
      lines: reader.finished,
    };
  } finally {
    reader.release();
  }
}

/**
 * Reads a list or a table as `addStream` would, and hands its keys and rows to `onRows`.
 * @param {Source} source
 * @param {ListStreamOptions & ReadingOptions} [options]
 * @returns {Promise<ListSummary>}
 * @throws {FilterError} BAD_LINE, once the rows before it are handed over. If `column` was not
 *   found, the error has the `columns` and `delimiter` of the row most like a header. If a plain
 *   list looks like a table, it has the `delimiter` that its message advises.
 * @throws a TypeError or a RangeError for a bad option, and whatever the source throws
 * @example
 * const keys = [];
 * await readLines(file, { column: "email", onRows: (rows) => keys.push(...rows.map((row) => row.key)) });
 */
export async function readLines(source, options) {
  const own = { keyType: ofType("string"), onRows: ofType("function") };
  const given = readOptions(options, { ...LIST_STREAMING, ...own });
  const reader = new Reader({ ...given, keepsKeyless: true });
  return readUntilStopped(source, given, reader, (chunk, isLast) => {
    /** @type {Row[]} */
    const rows = [];
    /** @type {any[]} */
    const errors = [];
    try {
      reader.read(chunk, isLast, nextRows, (count) => {
        for (let i = 0; i < count; i++) rows.push(rowAt(reader.place, i, given.raw));
      });
    } catch (error) {
      errors.push(error);
    }
    const { place } = reader;
    if (rows.length > 0 && given.onRows?.(rows, headerOf(place), delimiterOf(place)) === false) {
      throw STOPPED;
    }
    if (errors[0]?.reason === "NO_COLUMN") {
      Object.assign(errors[0], { columns: namesOf(reader), delimiter: delimiterOf(place) });
    }
    const advised = delimiterName(place.arena.core.advisedDelimiter(place.address));
    if (errors[0] && advised && !reader.warning) errors[0].delimiter = advised;
    if (errors.length > 0) throw errors[0];
  });
}

/**
 * The names to offer for `column`: those of the row near a table's start that is most like a
 * header. A plain list gives its first line and no delimiter, and an empty one no names.
 * @param {Source} source only its first 64 KiB or so are read
 * @param {Pick<ListStreamOptions, "delimiter" | "comment" | "skip" | "quotes" | "encoding" | "signal">} [options]
 * @returns {Promise<{ names: string[], delimiter: string | null }>}
 * @throws {FilterError} BAD_LINE if it is not UTF-8 text, or a quote never closes.
 * @throws a TypeError or a RangeError for a bad option, and whatever the source throws
 * @example
 * const { names } = await columnsOf(new Blob(["id;Email\n1;jo@example.com"])); // ["id", "Email"]
 */
export async function columnsOf(source, options) {
  const { delimiter, comment, skip, quotes, encoding, signal } = LIST_STREAMING;
  const given = readOptions(options, { delimiter, comment, skip, quotes, encoding, signal });
  const reader = new Reader({ ...given, field: 1, asWritten: true });
  reader.place.arena.core.seekAnyHeader(reader.place.address);
  let doneBytes = 0;
  const summary = await readUntilStopped(source, given, reader, (chunk, isLast) => {
    try {
      reader.read(chunk, isLast, nextRows, () => {});
    } catch (error) {
      throw /** @type {any} */ (error).reason === "NO_COLUMN" ? STOPPED : error;
    }
    doneBytes += chunk?.length ?? 0;
    if (doneBytes >= SURVEYED_BYTES && namesOf(reader).length > 0) throw STOPPED;
  });
  const names = summary.columns;
  return { names, delimiter: names.length > 1 ? summary.delimiter : null };
}
