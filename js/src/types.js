// The types of the public interface.

/**
 * "classic" takes keys up to its capacity, "counting" removes them too, and "blocked" is the fastest.
 * "static" is the smallest, and cannot change. "growing" needs no capacity.
 * @typedef {"classic" | "counting" | "blocked" | "static" | "growing"} Kind
 */
/**
 * Which bytes of a key are hashed: its UTF-8, an integer's 8 or 4, its own, or a UUID's 16.
 * @typedef {"text" | "integer" | "bytes" | "int32" | "uuid"} KeyType
 */
/**
 * How keys are hashed. All but "xxh128" are those of other systems.
 * @typedef {"xxh128" | "parquet" | "xxh3" | "murmur3" | "jennifer" | "libbloom" | "guava" | "guava-32"
 *   | "meziantou-xxh128" | "meziantou-xxh64" | "meziantou-xxh32" | "meziantou-xxh3"
 *   | "spark-v1" | "spark-v2" | "bits-and-blooms" | "dcso" | "bloom-filters" | "bloomfilter"} Scheme
 */
/**
 * How a filter is stored. All but "isobloom" and "raw" are those of other systems.
 * @typedef {"isobloom" | "raw" | "jennifer" | "meziantou" | "libbloom" | "guava" | "parquet"
 *   | "spark" | "bits-and-blooms" | "dcso"} Format
 */

/**
 * A number must be a safe integer. With the default key type, 12 and "12" are one key.
 * @typedef {string | number | bigint | Uint8Array | ArrayBuffer} Key
 */
/**
 * Any iterable of keys. A typed array of 16 bits or wider is a list of integers.
 * @typedef {Iterable<Key> & object} Keys
 */
/**
 * Bytes that arrive over time. A Node stream is one too.
 * @typedef {Response | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>} Source
 */

/**
 * For a filter that is made from its keys. With no `capacity` or `bits`, it is sized for them,
 * and keeps its error rate if more come.
 * @typedef {object} BuildOptions
 * @property {number} [capacity] How many distinct keys it is sized for. A growing filter starts
 *   with room for so many, and a static one takes no capacity.
 * @property {number} [errorRate] The share of absent keys found at capacity. Default 0.01.
 * @property {Kind} [kind] Default "classic", and "growing" for an empty filter with no size.
 * @property {KeyType} [keyType] Which bytes of a key are hashed. Default "text".
 * @property {boolean} [ignoreCase] Take text keys that differ only in letter case as one.
 * @property {number} [window] A growing filter forgets a key so many ms after its last add.
 * @property {() => number} [clock] The time in ms, for a filter with a window. Default `Date.now`.
 * @property {number | bigint} [seed] From 0 to 2^64-1. Default 0, which scheme "bloom-filters" takes
 *   for that package's own default.
 * @property {number} [maxBytes] The largest payload to allocate. Default 16 GiB.
 * @property {number} [bits] The exact number of bits, or of counters, in place of `capacity`.
 * @property {number} [hashes] Positions a key, with `bits`. A blocked filter always has 8.
 * @property {Scheme} [scheme] Default "xxh128", and "parquet" for a blocked filter, which also
 *   takes "xxh3".
 * @property {"optimal" | "textbook" | "compatible"} [sizing] Default "optimal". "compatible" is
 *   the size that the scheme's own system would choose.
 */

/**
 * @template List
 * @typedef {object} ExactOptions
 * @property {List} [exactFor] For kind "static": keys that are never false positives. Each is
 *   present only if it is a member. They are read once, as the members are, and not kept.
 */

/**
 * For an empty filter. Give `capacity`, or `bits` and `hashes`. With neither, it is a growing one.
 * @typedef {BuildOptions & (
 *   | { capacity: number, bits?: undefined, hashes?: undefined }
 *   | { bits: number, capacity?: undefined, errorRate?: undefined }
 *   | { kind?: "growing", bits?: undefined, hashes?: undefined }
 * )} FilterOptions
 */

/**
 * @typedef {object} LoadOptions
 * @property {Format} [format] Needed for the formats with no signature: raw, jennifer, guava,
 *   spark, bits-and-blooms and dcso.
 * @property {KeyType} [keyType] Settles the key type of a format that does not store it.
 * @property {number} [maxBytes] The largest payload to allocate. Default 16 GiB.
 * @property {boolean} [ignoreCase] If it is given, it must agree with the file.
 * @property {() => number} [clock] The time in ms, for a filter with a window. Default `Date.now`.
 * @property {Scheme} [scheme] For the raw format only.
 * @property {number} [bits] For the raw format only.
 * @property {number} [hashes] For the raw format only.
 * @property {Kind} [kind] For the raw format only.
 * @property {number | bigint} [seed] For the raw format only.
 */

/**
 * @typedef {object} DumpOptions
 * @property {Format} [format] Default "isobloom".
 */

/**
 * With none of these, each line is a key, less the white space at its ends. A list that looks like
 * something else, such as a table, is BAD_LINE.
 * @typedef {object} ListOptions
 * @property {string} [column] Read CSV or TSV: the name, in any case, of the column with the keys.
 * @property {number | `${number}-`} [field] Read a table with no header: the keys' column, from 1.
 *   With "2-", every cell from the second on is a key.
 * @property {string} [delimiter] One character, "tab", or "space" for any run of blanks. With
 *   `column` the header shows it; with `field` the default is a comma.
 * @property {string} [comment] Skip the lines that start with this.
 * @property {number} [skip] Drop so many lines first.
 * @property {boolean} [quotes] With false, a quote is an ordinary character.
 * @property {boolean} [asWritten] Take each trimmed line or cell as a key, whatever it looks like.
 * @property {boolean} [raw] Take exactly the bytes of each line, up to its LF or CRLF.
 * @property {(warning: Error) => void} [onWarning] Gets the error that `asWritten` would avoid, and
 *   the list is then read as written. It may throw to stop the reading.
 */

/**
 * `encoding` is a name that `TextDecoder` knows, for a list that is not UTF-8.
 * @typedef {ListOptions & StreamOptions & { encoding?: string }} ListStreamOptions
 */

/**
 * @typedef {object} StreamOptions
 * @property {AbortSignal} [signal] Stops the call, which then rejects with the signal's reason.
 * @property {(doneBytes: number, totalBytes: number | null) => void} [onProgress] Called as the
 *   work goes on. The total is null if it is unknown.
 */

/**
 * @typedef {object} Plan
 * @property {number} bits How many bits it has, or counters.
 * @property {number} hashes How many positions a key has.
 * @property {number} byteLength The size of the payload.
 */

/**
 * What is unknown is null.
 * @typedef {object} Shape
 * @property {Kind} kind
 * @property {KeyType | null} keyType
 * @property {Scheme} scheme
 * @property {number} bits
 * @property {number} hashes
 * @property {bigint} seed
 * @property {number | null} capacity
 * @property {number | null} errorRate
 * @property {number} byteLength
 * @property {boolean} ignoreCase
 * @property {number | null} window
 */

/**
 * What is unknown is null.
 * @typedef {object} Stats
 * @property {number | null} added Keys added, duplicates included, less those removed. A static
 *   filter counts distinct keys.
 * @property {number | null} load `added` over the capacity.
 * @property {number} setBits
 * @property {number} fill `setBits` over `bits`.
 * @property {number} estimatedCount Distinct keys, judged from the fill; Infinity when full.
 * @property {number} estimatedErrorRate The share of absent keys that it finds now.
 */

/**
 * A filter that is over the capacity you gave keeps every key, but its error rate climbs. Build a larger one,
 * or one of the kind "growing". "far-over-capacity" is by a fifth, and a "full" one finds any key.
 * @typedef {"healthy" | "empty" | "capacity-unknown" | "over-capacity" | "far-over-capacity"
 *   | "full"} Health
 */

export {};
