import type { Source, ListStreamOptions, Filter, Format, FilterOptions, Kind, BuildOptions, KeyType } from "./index.cjs";
/**
 * The names that an option takes, with its default first.
 * @param {"kind" | "keyType" | "scheme" | "sizing" | "format"} option
 * @returns {string[]}
 * @throws {RangeError} for any other option
 */
export declare function choicesOf(option: "kind" | "keyType" | "scheme" | "sizing" | "format"): string[];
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
export declare function columnsOf(source: Source, options?: Pick<ListStreamOptions, "delimiter" | "comment" | "skip" | "quotes" | "encoding" | "signal">): Promise<{
    names: string[];
    delimiter: string | null;
}>;
/**
 * Why some of a format's own readers would refuse this filter's dump, though it can be written.
 * @param {Filter} filter
 * @param {Format} format
 * @returns {Error | null}
 * @throws {TypeError} if `filter` is no `Filter`
 * @throws {RangeError} for an unknown format
 */
export declare function dumpWarning(filter: Filter, format: Format): Error | null;
/**
 * The error rate to expect of a filter with these options, once it holds so many distinct keys.
 * @param {FilterOptions} options
 * @param {number} keys
 * @returns {number}
 * @throws as `plan` does, and a RangeError if `keys` is no count
 */
export declare function expectedErrorRate(options: FilterOptions, keys: number): number;
/**
 * Tells what an input is from its first 512 bytes.
 * @param {Uint8Array | ArrayBuffer} start
 * @param {number} [length] of the whole input, which gives away formats with no signature
 * @returns {Identity}
 * @throws {TypeError} if `start` is not bytes
 */
export declare function identify(start: Uint8Array | ArrayBuffer, length?: number): Identity;
/**
 * Whether filters of a kind have a call. One that cannot add is built from all of its keys.
 * @param {Kind} kind
 * @param {"add" | "remove" | "combine" | "grow"} ability
 * @returns {boolean}
 * @throws {RangeError} for an unknown kind or ability
 */
export declare function kindCan(kind: Kind, ability: "add" | "remove" | "combine" | "grow"): boolean;
/**
 * An error's message in parts, so that a program can call the options by its own names.
 * @param {Error} error
 * @returns {MessagePart[]} for an error that is not isobloom's, its whole message
 * @throws {TypeError} if `error` is null or undefined
 */
export declare function messageParts(error: Error): MessagePart[];
/**
 * Reads `50000`, `50,000`, `5e4`, `50k` or `50 thousand`.
 * @param {string} text
 * @returns {number | undefined} undefined if it is no count, or could be read in two ways
 * @throws {TypeError} if `text` is no string
 */
export declare function parseCount(text: string): number | undefined;
/**
 * Reads `90s`, `15m`, `24h` or `7d`.
 * @param {string} text
 * @returns {number | undefined} ms, or undefined if it is no duration
 * @throws {TypeError} if `text` is no string
 */
export declare function parseDuration(text: string): number | undefined;
/**
 * Reads `0.001`, `1e-3`, `0.1%` or `0,1%`.
 * @param {string} text
 * @returns {number | undefined} undefined if it is no number
 * @throws {TypeError} if `text` is no string
 */
export declare function parseRate(text: string): number | undefined;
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
export declare function readLines(source: Source, options?: ListStreamOptions & ReadingOptions): Promise<ListSummary>;
/**
 * A filter's bits or counters, in pieces. A growing filter's layers come oldest first. It takes no
 * snapshot: to save a filter, use `dumpStream`.
 * @param {Filter} filter
 * @returns {AsyncGenerator<Uint8Array>}
 * @throws {FilterError} DISPOSED
 * @throws {TypeError} if `filter` is no `Filter`
 */
export declare function readPayload(filter: Filter): AsyncGenerator<Uint8Array>;
/**
 * A copy of the options, with the format's kind, scheme and sizing wherever they give none.
 * @param {BuildOptions} options
 * @param {Format} format
 * @returns {BuildOptions}
 * @throws {TypeError | RangeError} for an unknown option, format, kind or scheme
 * @example
 * Filter.from(keys, suitFormat({ errorRate: 0.001 }, "guava")).dump({ format: "guava" });
 */
export declare function suitFormat(options: BuildOptions, format: Format): BuildOptions;
/**
 * What does not apply is null.
 */
export type Identity = {
    /**
     * "parquet" is a whole Parquet file.
     */
    content: "filter" | "gzip" | "zstd" | "xz" | "bzip2" | "zip" | "xls" | "parquet" | "html" | "json" | null;
    /**
     * With no `content`, only a guess.
     */
    format: Format | null;
    /**
     * By its byte order mark, such as "UTF-16LE".
     */
    encoding: string | null;
    /**
     * Why it is no list, and what to do. It completes "this is ".
     */
    refusal: string | null;
    /**
     * Whether it starts as hex does.
     */
    hex: boolean;
};
/**
 * A part of a message: plain text, or the name of an option.
 */
export type MessagePart = string | {
    option: string;
};
export type ReadingOptions = {
    /**
     * Refuse lines that are no such keys.
     */
    keyType?: KeyType;
    /**
     * Takes the next few rows. It may return `false` to stop the reading.
     */
    onRows?: (rows: Row[], header: string | null, delimiter: string | null) => unknown;
};
export type ListSummary = {
    /**
     * The row that `column` was found in.
     */
    header: string | null;
    /**
     * The names in that row.
     */
    columns: string[];
    /**
     * A table's: the character itself, or "space".
     */
    delimiter: string | null;
    /**
     * What `onWarning` was given.
     */
    warning: Error | null;
    /**
     * How many keys of a plain list lost white space at an end.
     */
    trimmed: number;
    /**
     * How many lines were read, skipped ones included.
     */
    lines: number;
};
/**
 * A line of a list, or a row of a table. With a `field` such as "2-", a row comes once for each key.
 */
export type Row = {
    /**
     * Where it starts, from 1.
     */
    line: number;
    /**
     * Bytes with `raw`, and null if its cell is empty.
     */
    key: string | Uint8Array | null;
    /**
     * All of it as it was written, less its line end.
     */
    text: string;
};
