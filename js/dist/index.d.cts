/// <reference lib="esnext.disposable" />
/**
 * A set of keys that tells, in about a byte a key, whether a key is certainly absent or probably
 * present. There is nothing to await, initialise or free. After `dispose`, any use is DISPOSED.
 * @example
 * const seen = new Filter({ capacity: 1_000_000, errorRate: 0.01 });
 * seen.add("alice");
 * seen.has("alice"); // true
 */
export declare class Filter {
    #private;
    /**
     * An empty filter. With no size and no kind, it is a growing one.
     * @param {FilterOptions} [options]
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} TOO_LARGE over `maxBytes`, OUT_OF_MEMORY, NO_WASM, or UNSUPPORTED for the
     *   static kind, which only `Filter.from` and its like can make
     */
    constructor(options?: FilterOptions);
    /**
     * A filter of `keys`. With no `capacity` or `bits`, it is sized for their number, and keeps its
     * error rate if more come: a classic filter becomes a growing one, and any other refuses them.
     * @param {Keys} keys
     * @param {BuildOptions & ExactOptions<Keys>} [options]
     * @returns {Filter}
     * @throws as the constructor and `addAll` do
     * @example
     * const words = Filter.from(["ant", "bee"], { kind: "static", ignoreCase: true });
     * words.has("Bee"); // true
     */
    static from(keys: Keys, options?: BuildOptions & ExactOptions<Keys>): Filter;
    /**
     * A filter of a list or a table, read as it arrives. With no size, it is sized for the list.
     * It reads as `addStream` does, so a table needs `column` or `field`.
     * @param {Source | Source[]} source one list, or several that each have their own header
     * @param {BuildOptions & ListStreamOptions & ExactOptions<Source | Source[]>} [options]
     * @returns {Promise<Filter>}
     * @throws as the constructor and `addStream` do
     * @example
     * const sheet = new Blob(["name,email\nAda,ada@example.com\n"]);
     * const optouts = await Filter.fromStream(sheet, { column: "email" });
     * optouts.has("ada@example.com"); // true
     */
    static fromStream(source: Source | Source[], options?: BuildOptions & ListStreamOptions & ExactOptions<Source | Source[]>): Promise<Filter>;
    /**
     * `Filter.from` for keys that arrive over time, as from a database cursor.
     * @param {AsyncIterable<Key> | Keys} keys
     * @param {BuildOptions & StreamOptions & ExactOptions<AsyncIterable<Key> | Keys>} [options] `onProgress` counts keys
     * @returns {Promise<Filter>}
     * @throws as `Filter.from` does, and whatever `keys` throws. A stream of bytes, or text with a line end, is a
     *   `TypeError`, since that needs `fromStream`. So is a Node stream that was already read.
     * @example
     * async function* rows() { yield* ["ant", "bee"]; }
     * (await Filter.fromAsync(rows())).has("bee"); // true
     */
    static fromAsync(keys: AsyncIterable<Key> | Keys, options?: BuildOptions & StreamOptions & ExactOptions<AsyncIterable<Key> | Keys>): Promise<Filter>;
    /**
     * A filter from a file's bytes, binary or hex. It shares nothing with them.
     * @param {Uint8Array | ArrayBuffer} bytes
     * @param {LoadOptions} [options]
     * @returns {Filter}
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} NOT_A_FILTER, TRUNCATED, CORRUPT, UNSUPPORTED for a newer file, TOO_LARGE
     *   over `maxBytes`, or INCOMPATIBLE for key rules that contradict the file
     * @example
     * const copy = Filter.load(Filter.from(["ant"]).dump());
     * copy.has("ant"); // true
     */
    static load(bytes: Uint8Array | ArrayBuffer, options?: LoadOptions): Filter;
    /**
     * A filter from what `dumpHex` gave.
     * @param {string} text
     * @param {LoadOptions} [options]
     * @returns {Filter}
     * @throws as `Filter.load` does
     */
    static loadHex(text: string, options?: LoadOptions): Filter;
    /**
     * Loads a file of any size as it arrives, with no second copy.
     * @param {Source} source a `fetch` response, a `Blob`, or a web or Node stream
     * @param {LoadOptions & StreamOptions} [options]
     * @returns {Promise<Filter>}
     * @throws as `Filter.load` does, and whatever the source throws. A response that is not ok is
     *   NOT_A_FILTER.
     * @example
     * const blocked = await Filter.loadStream(await fetch("/blocked.ibf"));
     */
    static loadStream(source: Source, options?: LoadOptions & StreamOptions): Promise<Filter>;
    /**
     * A filter from its JSON, or from the plain object that `structuredClone`, `postMessage` or
     * IndexedDB made of it. It also opens the JSON of npm's `bloom-filters` and `bloomfilter`.
     * @param {object | string} saved parsed or as text
     * @param {Pick<LoadOptions, "keyType" | "maxBytes" | "clock">} [options] `keyType` is "text" by
     *   default for another package's JSON
     * @returns {Filter}
     * @throws as `Filter.load` does
     * @example
     * const saved = JSON.stringify(Filter.from(["ant"]));
     * Filter.fromJSON(saved).has("ant"); // true
     */
    static fromJSON(saved: object | string, options?: Pick<LoadOptions, "keyType" | "maxBytes" | "clock">): Filter;
    /**
     * How the keys are laid out, which decides what the filter can do.
     * @returns {Kind}
     */
    get kind(): Kind;
    /**
     * How keys are read. It is null after loading a format that does not store it, and then the
     * filter takes only bytes.
     * @returns {KeyType | null}
     */
    get keyType(): KeyType | null;
    /**
     * How keys are hashed.
     * @returns {Scheme}
     */
    get scheme(): Scheme;
    /** How many bits it has, or counters. */
    get bits(): number;
    /** How many positions a key has. */
    get hashes(): number;
    /** The seed of its hash. */
    get seed(): bigint;
    /** How many keys it is sized for, or null if that is unknown. */
    get capacity(): number | null;
    /** The error rate that it was made for, or null if that is unknown. */
    get errorRate(): number | null;
    /** Whether keys that differ only in letter case are one key. */
    get ignoreCase(): boolean;
    /** For how many ms a growing filter keeps a key, or null if it never forgets. */
    get window(): number | null;
    /** The bytes that its bits or counters take. */
    get byteLength(): number;
    /**
     * Adds a key.
     * @param {Key} key
     * @returns {boolean} whether it was absent before. A false positive makes a new key give false.
     * @throws {TypeError | RangeError} for a key that the key type refuses
     * @throws {FilterError} UNSUPPORTED if the filter is static. TOO_LARGE or OUT_OF_MEMORY if it
     *   would have to grow and cannot, and then it is as it was.
     */
    add(key: Key): boolean;
    /**
     * Asks for a key.
     * @param {Key} key
     * @returns {boolean} false: certainly absent; true: probably present
     * @throws {TypeError | RangeError} for a key that the key type refuses
     */
    has(key: Key): boolean;
    /**
     * Adds many keys, faster than one by one.
     * @param {Keys} keys
     * @returns {number} how many were absent before
     * @throws as `add` does. The error of a bad key has its `index`, and the keys before it are added.
     * @example
     * new Filter({ capacity: 1000 }).addAll(["ant", "bee", "ant"]); // 2
     */
    addAll(keys: Keys): number;
    /**
     * As `addAll`, but tells which keys were new.
     * @param {Keys} keys
     * @returns {Uint8Array} 1 for each key that was absent before, and 0 for the others
     * @throws as `addAll` does
     * @example
     * const seen = new Filter({ kind: "growing" });
     * [...seen.addEach(["ant", "bee", "ant"])]; // [1, 1, 0]
     */
    addEach(keys: Keys): Uint8Array;
    /**
     * Asks for many keys, faster than one by one.
     * @param {Keys} keys
     * @returns {Uint8Array} 1 for each key that is probably present, and 0 for the others
     * @throws {TypeError | RangeError} at a bad key, with its `index`
     * @example
     * [...Filter.from(["ant", "bee"], { errorRate: 1e-6 }).hasEach(["bee", "cow"])]; // [1, 0]
     */
    hasEach(keys: Keys): Uint8Array;
    /**
     * Adds a list with a key a line, or a column of a table. A table needs `column` or `field`.
     * @param {string | Uint8Array} text
     * @param {ListOptions} [options]
     * @returns {number} how many keys were absent before
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} BAD_LINE with its `line`, and the lines before it added; or as `add` does
     * @example
     * new Filter({ capacity: 1000 }).addLines("id,name\n1,ant\n2,bee\n", { column: "name" }); // 2
     */
    addLines(text: string | Uint8Array, options?: ListOptions): number;
    /**
     * Asks for the keys of a list, or of a column of a table.
     * @param {string | Uint8Array} text
     * @param {ListOptions} [options]
     * @returns {Uint8Array} 1 or 0 for each line; 0 for one with no key
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} BAD_LINE with its `line`
     * @example
     * [...Filter.from(["bee"], { errorRate: 1e-6 }).hasLines("cow\nbee\n")]; // [0, 1]
     */
    hasLines(text: string | Uint8Array, options?: ListOptions): Uint8Array;
    /**
     * `addLines` for a list of any size that arrives in chunks. Pipe gzip through a
     * `DecompressionStream` first.
     * @param {Source} source
     * @param {ListStreamOptions} [options]
     * @returns {Promise<number>}
     * @throws as `addLines` does, and whatever the source throws. A response that is not ok is BAD_LINE.
     * @example
     * await new Filter({ capacity: 1000 }).addStream(new Blob(["ant\nbee\n"])); // 2
     */
    addStream(source: Source, options?: ListStreamOptions): Promise<number>;
    /**
     * Removes a key from a counting filter. Remove only keys that were added: removing any other
     * can make an added key absent.
     * @param {Key} key
     * @returns {boolean} whether it was present
     * @throws UNSUPPORTED for any other kind, or as `has` does
     * @example
     * const open = Filter.from(["ant", "bee"], { kind: "counting", errorRate: 1e-6 });
     * [open.remove("ant"), open.has("ant")]; // [true, false]
     */
    remove(key: Key): boolean;
    /**
     * An upper bound on how often a key was added to a counting filter, up to 255.
     * @param {Key} key
     * @returns {number}
     * @throws UNSUPPORTED for any other kind, or as `has` does
     */
    count(key: Key): number;
    /**
     * A new filter with the keys of both.
     * @param {Filter} other
     * @returns {Filter}
     * @throws as `merge` does
     */
    union(other: Filter): Filter;
    /**
     * A new filter with the keys that are in both.
     * @param {Filter} other
     * @returns {Filter}
     * @throws as `merge` does
     */
    intersection(other: Filter): Filter;
    /**
     * Adds the keys of `other` to this filter, and returns this one.
     * @param {Filter} other
     * @throws {FilterError} INCOMPATIBLE if the two differ in shape or key rules, UNSUPPORTED for a
     *   static or growing filter, or TOO_LARGE if this one was given no size and would lose its error
     *   rate. Then nothing has changed.
     * @throws {TypeError} if `other` is no filter
     * @example
     * const week = Filter.from(["ant"], { capacity: 1000 });
     * week.merge(Filter.from(["bee"], { capacity: 1000 })).has("bee"); // true
     */
    merge(other: Filter): this;
    /**
     * A copy that shares nothing.
     * @returns {Filter}
     * @throws {FilterError} OUT_OF_MEMORY
     */
    clone(): Filter;
    /**
     * Empties the filter.
     * @throws {FilterError} UNSUPPORTED if it is static
     */
    clear(): void;
    /**
     * Whether the two agree in shape and key rules, and have the same bits. An unknown key type
     * agrees with any.
     * @param {Filter} other
     * @returns {boolean}
     * @throws {TypeError} if `other` is no filter
     */
    equals(other: Filter): boolean;
    /**
     * How full it is. This reads the whole filter, so do not call it for each key.
     * @returns {Stats}
     */
    stats(): Stats;
    /**
     * One word for how full it is, by its distinct keys. This reads the whole filter too.
     * @returns {Health}
     */
    health(): Health;
    /**
     * The bytes of its file, for `Filter.load`.
     * @param {DumpOptions} [options]
     * @returns {Uint8Array<ArrayBuffer>}
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} INCOMPATIBLE if the format cannot hold the filter, or TOO_LARGE if the
     *   engine cannot hold the dump at once
     */
    dump(options?: DumpOptions): Uint8Array<ArrayBuffer>;
    /**
     * The same bytes as `dump`, in hex.
     * @param {DumpOptions} [options]
     * @returns {string}
     * @throws as `dump` does
     */
    dumpHex(options?: DumpOptions): string;
    /**
     * A dump of any size. The filter may be used meanwhile: the dump has every key that it held at the
     * call. Only a `clear` can end the stream with MODIFIED, or a change with no memory for a copy.
     * @param {DumpOptions} [options]
     * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} INCOMPATIBLE if the format cannot hold the filter
     */
    dumpStream(options?: DumpOptions): ReadableStream<Uint8Array<ArrayBuffer>>;
    /** Optional: lets go of the memory now. Any later use is DISPOSED. */
    dispose(): void;
    /** The same as `dispose`, for `using`. */
    [Symbol.dispose](): void;
    /**
     * The properties, with `seed` in decimal, and the file in base64, for `Filter.fromJSON`.
     * @returns {Omit<Shape, "seed"> & { seed: string, file: string }}
     * @throws {FilterError} TOO_LARGE if the engine cannot hold so long a string
     */
    toJSON(): Omit<Shape, "seed"> & {
        seed: string;
        file: string;
    };
    /** Vue wraps only objects that have no tag in a proxy, which would hide the private fields. */
    get [Symbol.toStringTag](): string;
}
/** Every failure that is not a `TypeError` or a `RangeError`. */
export declare class FilterError extends Error {
    /**
     * What went wrong. Go by this, since a message may change.
     * @readonly
     */
    readonly code: FilterErrorCode;
    /** Finer than the code, where there is more to say. */
    reason: ErrorReason | undefined;
    /** The option at fault. */
    option: string | undefined;
    /** The bad line of a list, from 1. */
    line: number | undefined;
    /** The byte of some hex that is not a digit. */
    offset: number | undefined;
    /**
     * Makes an error as isobloom throws it, for a wrapper or a test.
     * @param {FilterErrorCode} code
     * @param {string} message
     * @param {{ cause?: unknown } & ErrorFacts} [options]
     */
    constructor(code: FilterErrorCode, message: string, options?: {
        cause?: unknown;
    } & ErrorFacts);
}
/**
 * The size that a filter with these options would have. It makes no filter, and ignores `maxBytes`.
 * For a growing filter it is the size of the first layer.
 * @param {FilterOptions} options
 * @returns {Plan}
 * @throws {TypeError | RangeError} for a bad option, which its `option` names
 * @throws {FilterError} TOO_LARGE if no filter can be so large
 * @example
 * plan({ capacity: 1_000_000 }).byteLength; // 1_199_120
 */
export declare function plan(options: FilterOptions): Plan;
/**
 * For an empty filter. Give `capacity`, or `bits` and `hashes`. With neither, it is a growing one.
 */
export type FilterOptions = BuildOptions & ({
    capacity: number;
    bits?: undefined;
    hashes?: undefined;
} | {
    bits: number;
    capacity?: undefined;
    errorRate?: undefined;
} | {
    kind?: "growing";
    bits?: undefined;
    hashes?: undefined;
});
/**
 * Any iterable of keys. A typed array of 16 bits or wider is a list of integers.
 */
export type Keys = Iterable<Key> & object;
/**
 * For a filter that is made from its keys. With no `capacity` or `bits`, it is sized for them,
 * and keeps its error rate if more come.
 */
export type BuildOptions = {
    /**
     * How many distinct keys it is sized for. A growing filter starts
     * with room for so many, and a static one takes no capacity.
     */
    capacity?: number;
    /**
     * The share of absent keys found at capacity. Default 0.01.
     */
    errorRate?: number;
    /**
     * Default "classic", and "growing" for an empty filter with no size.
     */
    kind?: Kind;
    /**
     * Which bytes of a key are hashed. Default "text".
     */
    keyType?: KeyType;
    /**
     * Take text keys that differ only in letter case as one.
     */
    ignoreCase?: boolean;
    /**
     * A growing filter forgets a key so many ms after its last add.
     */
    window?: number;
    /**
     * The time in ms, for a filter with a window. Default `Date.now`.
     */
    clock?: () => number;
    /**
     * From 0 to 2^64-1. Default 0, which scheme "bloom-filters" takes
     * for that package's own default.
     */
    seed?: number | bigint;
    /**
     * The largest payload to allocate. Default 16 GiB.
     */
    maxBytes?: number;
    /**
     * The exact number of bits, or of counters, in place of `capacity`.
     */
    bits?: number;
    /**
     * Positions a key, with `bits`. A blocked filter always has 8.
     */
    hashes?: number;
    /**
     * Default "xxh128", and "parquet" for a blocked filter, which also
     * takes "xxh3".
     */
    scheme?: Scheme;
    /**
     * Default "optimal". "compatible" is
     * the size that the scheme's own system would choose.
     */
    sizing?: "optimal" | "textbook" | "compatible";
};
export type ExactOptions<List> = {
    /**
     * For kind "static": keys that are never false positives. Each is
     * present only if it is a member. They are read once, as the members are, and not kept.
     */
    exactFor?: List;
};
/**
 * Bytes that arrive over time. A Node stream is one too.
 */
export type Source = Response | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;
/**
 * `encoding` is a name that `TextDecoder` knows, for a list that is not UTF-8.
 */
export type ListStreamOptions = ListOptions & StreamOptions & {
    encoding?: string;
};
/**
 * A number must be a safe integer. With the default key type, 12 and "12" are one key.
 */
export type Key = string | number | bigint | Uint8Array | ArrayBuffer;
export type StreamOptions = {
    /**
     * Stops the call, which then rejects with the signal's reason.
     */
    signal?: AbortSignal;
    /**
     * Called as the
     * work goes on. The total is null if it is unknown.
     */
    onProgress?: (doneBytes: number, totalBytes: number | null) => void;
};
export type LoadOptions = {
    /**
     * Needed for the formats with no signature: raw, jennifer, guava,
     * spark, bits-and-blooms and dcso.
     */
    format?: Format;
    /**
     * Settles the key type of a format that does not store it.
     */
    keyType?: KeyType;
    /**
     * The largest payload to allocate. Default 16 GiB.
     */
    maxBytes?: number;
    /**
     * If it is given, it must agree with the file.
     */
    ignoreCase?: boolean;
    /**
     * The time in ms, for a filter with a window. Default `Date.now`.
     */
    clock?: () => number;
    /**
     * For the raw format only.
     */
    scheme?: Scheme;
    /**
     * For the raw format only.
     */
    bits?: number;
    /**
     * For the raw format only.
     */
    hashes?: number;
    /**
     * For the raw format only.
     */
    kind?: Kind;
    /**
     * For the raw format only.
     */
    seed?: number | bigint;
};
/**
 * "classic" takes keys up to its capacity, "counting" removes them too, and "blocked" is the fastest.
 * "static" is the smallest, and cannot change. "growing" needs no capacity.
 */
export type Kind = "classic" | "counting" | "blocked" | "static" | "growing";
/**
 * Which bytes of a key are hashed: its UTF-8, an integer's 8 or 4, its own, or a UUID's 16.
 */
export type KeyType = "text" | "integer" | "bytes" | "int32" | "uuid";
/**
 * How keys are hashed. All but "xxh128" are those of other systems.
 */
export type Scheme = "xxh128" | "parquet" | "xxh3" | "murmur3" | "jennifer" | "libbloom" | "guava" | "guava-32" | "meziantou-xxh128" | "meziantou-xxh64" | "meziantou-xxh32" | "meziantou-xxh3" | "spark-v1" | "spark-v2" | "bits-and-blooms" | "dcso" | "bloom-filters" | "bloomfilter";
/**
 * With none of these, each line is a key, less the white space at its ends. A list that looks like
 * something else, such as a table, is BAD_LINE.
 */
export type ListOptions = {
    /**
     * Read CSV or TSV: the name, in any case, of the column with the keys.
     */
    column?: string;
    /**
     * Read a table with no header: the keys' column, from 1.
     * With "2-", every cell from the second on is a key.
     */
    field?: number | `${number}-`;
    /**
     * One character, "tab", or "space" for any run of blanks. With
     * `column` the header shows it; with `field` the default is a comma.
     */
    delimiter?: string;
    /**
     * Skip the lines that start with this.
     */
    comment?: string;
    /**
     * Drop so many lines first.
     */
    skip?: number;
    /**
     * With false, a quote is an ordinary character.
     */
    quotes?: boolean;
    /**
     * Take each trimmed line or cell as a key, whatever it looks like.
     */
    asWritten?: boolean;
    /**
     * Take exactly the bytes of each line, up to its LF or CRLF.
     */
    raw?: boolean;
    /**
     * Gets the error that `asWritten` would avoid, and
     * the list is then read as written. It may throw to stop the reading.
     */
    onWarning?: (warning: Error) => void;
};
/**
 * What is unknown is null.
 */
export type Stats = {
    /**
     * Keys added, duplicates included, less those removed. A static
     * filter counts distinct keys.
     */
    added: number | null;
    /**
     * `added` over the capacity.
     */
    load: number | null;
    setBits: number;
    /**
     * `setBits` over `bits`.
     */
    fill: number;
    /**
     * Distinct keys, judged from the fill; Infinity when full.
     */
    estimatedCount: number;
    /**
     * The share of absent keys that it finds now.
     */
    estimatedErrorRate: number;
};
/**
 * A filter that is over the capacity you gave keeps every key, but its error rate climbs. Build a larger one,
 * or one of the kind "growing". "far-over-capacity" is by a fifth, and a "full" one finds any key.
 */
export type Health = "healthy" | "empty" | "capacity-unknown" | "over-capacity" | "far-over-capacity" | "full";
export type DumpOptions = {
    /**
     * Default "isobloom".
     */
    format?: Format;
};
/**
 * What is unknown is null.
 */
export type Shape = {
    kind: Kind;
    keyType: KeyType | null;
    scheme: Scheme;
    bits: number;
    hashes: number;
    seed: bigint;
    capacity: number | null;
    errorRate: number | null;
    byteLength: number;
    ignoreCase: boolean;
    window: number | null;
};
export type FilterErrorCode = "NOT_A_FILTER" | "TRUNCATED" | "CORRUPT" | "UNSUPPORTED" | "INCOMPATIBLE" | "BAD_LINE" | "TOO_LARGE" | "OUT_OF_MEMORY" | "MODIFIED" | "DISPOSED" | "NO_WASM";
/**
 * Finer than a code, for a program that gives its own advice.
 */
export type ErrorReason = "BAD_RATE" | "BAD_KEY" | "NOT_UTF8" | "NUL_BYTE" | "LONG_LINE" | "NO_COLUMN" | "BAD_ROW" | "OTHER_FORMAT" | "OTHER_CONTENT" | "IS_HEX" | "NOT_HEX" | "LIKE_TABLE" | "LIKE_HOSTS" | "LIKE_HASHES" | "IN_DOUBT";
/**
 * What any error of isobloom has besides its message, where it applies.
 */
export type ErrorFacts = {
    reason?: ErrorReason;
    /**
     * The option at fault.
     */
    option?: string;
    /**
     * The bad line of a list, from 1.
     */
    line?: number;
    /**
     * The bad key among several, from 0.
     */
    index?: number;
    /**
     * The byte of some hex that is not a digit.
     */
    offset?: number;
};
export type Plan = {
    /**
     * How many bits it has, or counters.
     */
    bits: number;
    /**
     * How many positions a key has.
     */
    hashes: number;
    /**
     * The size of the payload.
     */
    byteLength: number;
};
/**
 * How a filter is stored. All but "isobloom" and "raw" are those of other systems.
 */
export type Format = "isobloom" | "raw" | "jennifer" | "meziantou" | "libbloom" | "guava" | "parquet" | "spark" | "bits-and-blooms" | "dcso";
