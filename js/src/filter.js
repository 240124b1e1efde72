import { INTERSECTION, UNION } from "../dist/layout.js";
import { asPlainBytes } from "./base/bytes.js";
import { badArgument } from "./base/errors.js";
import {
  BUILDING,
  DUMPING,
  LIST_STREAMING,
  LISTING,
  LOADING,
  MAKING,
  readOptions,
  STREAMING,
} from "./base/options.js";
import { storeFrom, storeFromAsync, storeFromStream } from "./builder/from.js";
import { dump, dumpStream } from "./io/dump.js";
import { dumpBase64, loadJSON } from "./io/json.js";
import { load, loadStream } from "./io/load.js";
import { addAll, answerEach } from "./keys/batches.js";
import { digestKey, probeKey } from "./keys/keys.js";
import { addLines, addStream, hasLines } from "./lists/lines.js";
import { planHeader } from "./wasm/options.js";
import { Store } from "./wasm/store.js";
import { readShape } from "./wasm/structs.js";

/**
 * @import { BuildOptions, DumpOptions, ExactOptions, FilterOptions, Health, Key, Keys, KeyType, Kind, ListOptions, ListStreamOptions,
 *   LoadOptions, Plan, Scheme, Shape, Source, Stats, StreamOptions } from "./types.js"
 */

/**
 * The memory behind an argument that must be a `Filter`.
 * @type {(filter: unknown, argument: string) => Store}
 */
export let storeOf;

/** @param {Store} store */
export function filterOf(store) {
  return new Filter(/** @type {any} */ (store));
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
export function plan(options) {
  const { bits, hashes, byteLength } = readShape(planHeader(options));
  return { bits, hashes, byteLength };
}

/**
 * A filter's one own property. Structured cloning and deep comparison go by own properties, and
 * would otherwise see an empty object. As a getter, it costs nothing until they read it.
 * @type {PropertyDescriptor & ThisType<Filter>}
 */
const FILE_PROPERTY = {
  enumerable: true,
  get() {
    return this.dump();
  },
};

/**
 * A set of keys that tells, in about a byte a key, whether a key is certainly absent or probably
 * present. There is nothing to await, initialise or free. After `dispose`, any use is DISPOSED.
 * @example
 * const seen = new Filter({ capacity: 1_000_000, errorRate: 0.01 });
 * seen.add("alice");
 * seen.has("alice"); // true
 */
export class Filter {
  /** @type {Store} */
  #store;

  static {
    storeOf = (filter, argument) => {
      if (filter instanceof Filter) return filter.#store;
      throw badArgument(TypeError, argument, "a Filter", filter);
    };
  }

  /**
   * An empty filter. With no size and no kind, it is a growing one.
   * @param {FilterOptions} [options]
   * @throws {TypeError | RangeError} for a bad option, which its `option` names
   * @throws {FilterError} TOO_LARGE over `maxBytes`, OUT_OF_MEMORY, NO_WASM, or UNSUPPORTED for the
   *   static kind, which only `Filter.from` and its like can make
   */
  constructor(options) {
    if (options instanceof Store) {
      this.#store = options;
    } else {
      const given = readOptions(options, MAKING);
      this.#store = new Store(planHeader(given, "planEmpty"), given);
    }
    Object.defineProperty(this, "file", FILE_PROPERTY);
  }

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
  static from(keys, options) {
    return filterOf(storeFrom(keys, readOptions(options, BUILDING)));
  }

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
  static async fromStream(source, options) {
    const given = readOptions(options, { ...BUILDING, ...LIST_STREAMING });
    return filterOf(await storeFromStream(source, given));
  }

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
  static async fromAsync(keys, options) {
    const given = readOptions(options, { ...BUILDING, ...STREAMING });
    return filterOf(await storeFromAsync(keys, given));
  }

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
  static load(bytes, options) {
    const view = asPlainBytes(bytes);
    if (!view) throw badArgument(TypeError, "bytes", "a Uint8Array or an ArrayBuffer", bytes);
    return filterOf(load(view, readOptions(options, LOADING)));
  }

  /**
   * A filter from what `dumpHex` gave.
   * @param {string} text
   * @param {LoadOptions} [options]
   * @returns {Filter}
   * @throws as `Filter.load` does
   */
  static loadHex(text, options) {
    if (typeof text !== "string") throw badArgument(TypeError, "text", "a string", text);
    const given = readOptions(options, LOADING);
    return filterOf(load(new TextEncoder().encode(text), { ...given, hex: true }));
  }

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
  static async loadStream(source, options) {
    return filterOf(await loadStream(source, readOptions(options, { ...LOADING, ...STREAMING })));
  }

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
  static fromJSON(saved, options) {
    return filterOf(loadJSON(saved, options));
  }

  /**
   * How the keys are laid out, which decides what the filter can do.
   * @returns {Kind}
   */
  get kind() {
    return this.#store.shape.kind;
  }

  /**
   * How keys are read. It is null after loading a format that does not store it, and then the
   * filter takes only bytes.
   * @returns {KeyType | null}
   */
  get keyType() {
    return this.#store.shape.keyType;
  }

  /**
   * How keys are hashed.
   * @returns {Scheme}
   */
  get scheme() {
    return this.#store.shape.scheme;
  }

  /** How many bits it has, or counters. */
  get bits() {
    return this.#store.shape.bits;
  }

  /** How many positions a key has. */
  get hashes() {
    return this.#store.shape.hashes;
  }

  /** The seed of its hash. */
  get seed() {
    return this.#store.shape.seed;
  }

  /** How many keys it is sized for, or null if that is unknown. */
  get capacity() {
    return this.#store.shape.capacity;
  }

  /** The error rate that it was made for, or null if that is unknown. */
  get errorRate() {
    return this.#store.shape.errorRate;
  }

  /** Whether keys that differ only in letter case are one key. */
  get ignoreCase() {
    return this.#store.shape.ignoreCase;
  }

  /** For how many ms a growing filter keeps a key, or null if it never forgets. */
  get window() {
    return this.#store.shape.window;
  }

  /** The bytes that its bits or counters take. */
  get byteLength() {
    return this.#store.shape.byteLength;
  }

  /**
   * Adds a key.
   * @param {Key} key
   * @returns {boolean} whether it was absent before. A false positive makes a new key give false.
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} UNSUPPORTED if the filter is static. TOO_LARGE or OUT_OF_MEMORY if it
   *   would have to grow and cannot, and then it is as it was.
   */
  add(key) {
    return probeKey(this.#store, key, 1) === 1;
  }

  /**
   * Asks for a key.
   * @param {Key} key
   * @returns {boolean} false: certainly absent; true: probably present
   * @throws {TypeError | RangeError} for a key that the key type refuses
   */
  has(key) {
    return probeKey(this.#store, key, 0) === 1;
  }

  /**
   * Adds many keys, faster than one by one.
   * @param {Keys} keys
   * @returns {number} how many were absent before
   * @throws as `add` does. The error of a bad key has its `index`, and the keys before it are added.
   * @example
   * new Filter({ capacity: 1000 }).addAll(["ant", "bee", "ant"]); // 2
   */
  addAll(keys) {
    return addAll(this.#store, keys);
  }

  /**
   * As `addAll`, but tells which keys were new.
   * @param {Keys} keys
   * @returns {Uint8Array} 1 for each key that was absent before, and 0 for the others
   * @throws as `addAll` does
   * @example
   * const seen = new Filter({ kind: "growing" });
   * [...seen.addEach(["ant", "bee", "ant"])]; // [1, 1, 0]
   */
  addEach(keys) {
    return answerEach(this.#store, keys, true);
  }

  /**
   * Asks for many keys, faster than one by one.
   * @param {Keys} keys
   * @returns {Uint8Array} 1 for each key that is probably present, and 0 for the others
   * @throws {TypeError | RangeError} at a bad key, with its `index`
   * @example
   * [...Filter.from(["ant", "bee"], { errorRate: 1e-6 }).hasEach(["bee", "cow"])]; // [1, 0]
   */
  hasEach(keys) {
    return answerEach(this.#store, keys, false);
  }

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
  addLines(text, options) {
    return addLines(this.#store, text, readOptions(options, LISTING));
  }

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
  hasLines(text, options) {
    return hasLines(this.#store, text, readOptions(options, LISTING));
  }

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
  async addStream(source, options) {
    return addStream(this.#store, source, readOptions(options, LIST_STREAMING));
  }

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
  remove(key) {
    const store = this.#store;
    return store.memory.run(digestKey(store.prepare(true), key).core.removeDigest) === 1;
  }

  /**
   * An upper bound on how often a key was added to a counting filter, up to 255.
   * @param {Key} key
   * @returns {number}
   * @throws UNSUPPORTED for any other kind, or as `has` does
   */
  count(key) {
    const store = this.#store;
    return store.memory.run(digestKey(store.header, key).core.countDigest);
  }

  /**
   * A new filter with the keys of both.
   * @param {Filter} other
   * @returns {Filter}
   * @throws as `merge` does
   */
  union(other) {
    return filterOf(this.#store.combine(storeOf(other, "other"), UNION, false));
  }

  /**
   * A new filter with the keys that are in both.
   * @param {Filter} other
   * @returns {Filter}
   * @throws as `merge` does
   */
  intersection(other) {
    return filterOf(this.#store.combine(storeOf(other, "other"), INTERSECTION, false));
  }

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
  merge(other) {
    this.#store.combine(storeOf(other, "other"), UNION, true);
    return this;
  }

  /**
   * A copy that shares nothing.
   * @returns {Filter}
   * @throws {FilterError} OUT_OF_MEMORY
   */
  clone() {
    return filterOf(this.#store.clone());
  }

  /**
   * Empties the filter.
   * @throws {FilterError} UNSUPPORTED if it is static
   */
  clear() {
    this.#store.clear();
  }

  /**
   * Whether the two agree in shape and key rules, and have the same bits. An unknown key type
   * agrees with any.
   * @param {Filter} other
   * @returns {boolean}
   * @throws {TypeError} if `other` is no filter
   */
  equals(other) {
    return this.#store.equals(storeOf(other, "other"));
  }

  /**
   * How full it is. This reads the whole filter, so do not call it for each key.
   * @returns {Stats}
   */
  stats() {
    return this.#store.stats();
  }

  /**
   * One word for how full it is, by its distinct keys. This reads the whole filter too.
   * @returns {Health}
   */
  health() {
    return this.#store.health();
  }

  /**
   * The bytes of its file, for `Filter.load`.
   * @param {DumpOptions} [options]
   * @returns {Uint8Array<ArrayBuffer>}
   * @throws {TypeError | RangeError} for a bad option, which its `option` names
   * @throws {FilterError} INCOMPATIBLE if the format cannot hold the filter, or TOO_LARGE if the
   *   engine cannot hold the dump at once
   */
  dump(options) {
    return dump(this.#store, readOptions(options, DUMPING));
  }

  /**
   * The same bytes as `dump`, in hex.
   * @param {DumpOptions} [options]
   * @returns {string}
   * @throws as `dump` does
   */
  dumpHex(options) {
    const given = readOptions(options, DUMPING);
    return new TextDecoder().decode(dump(this.#store, { ...given, hex: true }));
  }

  /**
   * A dump of any size. The filter may be used meanwhile: the dump has every key that it held at the
   * call. Only a `clear` can end the stream with MODIFIED, or a change with no memory for a copy.
   * @param {DumpOptions} [options]
   * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
   * @throws {TypeError | RangeError} for a bad option, which its `option` names
   * @throws {FilterError} INCOMPATIBLE if the format cannot hold the filter
   */
  dumpStream(options) {
    return dumpStream(this.#store, readOptions(options, DUMPING)).stream;
  }

  /** Optional: lets go of the memory now. Any later use is DISPOSED. */
  dispose() {
    this.#store.dispose();
  }

  /** The same as `dispose`, for `using`. */
  [Symbol.dispose]() {
    this.dispose();
  }

  /**
   * The properties, with `seed` in decimal, and the file in base64, for `Filter.fromJSON`.
   * @returns {Omit<Shape, "seed"> & { seed: string, file: string }}
   * @throws {FilterError} TOO_LARGE if the engine cannot hold so long a string
   */
  toJSON() {
    const file = dumpBase64(this.#store);
    return { ...this.#store.shape, seed: `${this.seed}`, file };
  }

  /** Vue wraps only objects that have no tag in a proxy, which would hide the private fields. */
  get [Symbol.toStringTag]() {
    return "Filter";
  }

  /**
   * How Node's `console.log` shows it.
   * @param {number} _depth
   * @param {object} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  [Symbol.for("nodejs.util.inspect.custom")](_depth, options, inspect) {
    return `Filter ${inspect(this.#store.disposed ? { disposed: true } : this.#store.shape, options)}`;
  }
}
