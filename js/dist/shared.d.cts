import type { FilterOptions, Filter, Key, Keys, Stats, Health } from "./index.cjs";
/**
 * A classic or blocked filter that the threads of a process share. Once `add` has returned, every
 * thread finds the key.
 * @example
 * const taken = new SharedFilter({ capacity: 1_000_000 });
 * worker.postMessage(taken.buffer);
 */
export declare class SharedFilter {
    #private;
    /**
     * An empty filter. It cannot grow, so it needs `capacity` or `bits`.
     * @param {FilterOptions} options
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} `UNSUPPORTED` unless the kind is classic or blocked, or in a page that is
     *   not cross-origin isolated; `TOO_LARGE` over `maxBytes`; `OUT_OF_MEMORY`
     */
    constructor(options: FilterOptions);
    /**
     * A shared copy of a filter.
     * @param {Filter} filter
     * @returns {SharedFilter}
     * @throws {FilterError} `UNSUPPORTED` if it was given no `capacity`, and as the constructor does
     */
    static from(filter: Filter): SharedFilter;
    /**
     * The filter whose `buffer` another thread has sent. It copies nothing.
     * @param {SharedArrayBuffer} buffer
     * @returns {SharedFilter}
     * @throws {TypeError} if it is no `SharedArrayBuffer`
     * @throws {FilterError} `NOT_A_FILTER` or `CORRUPT` if it is not that of a `SharedFilter`
     */
    static open(buffer: SharedArrayBuffer): SharedFilter;
    /**
     * The memory that holds the filter, to send to other threads.
     * @returns {SharedArrayBuffer}
     */
    get buffer(): SharedArrayBuffer;
    /**
     * Adds a key. Of threads that add one new key at once, at least one gets true.
     * @param {Key} key
     * @returns {boolean} whether it was absent before
     * @throws {TypeError | RangeError} for a key that the key type refuses
     */
    add(key: Key): boolean;
    /**
     * Asks for a key.
     * @param {Key} key
     * @returns {boolean} false: certainly absent; true: probably present
     * @throws as `add` does
     */
    has(key: Key): boolean;
    /**
     * Adds many keys.
     * @param {Keys} keys
     * @returns {number} how many were absent before
     * @throws as `add` does. The error of a bad key has its `index`, and the keys before it are added.
     */
    addAll(keys: Keys): number;
    /**
     * As `addAll`, but tells which keys were new.
     * @param {Keys} keys
     * @returns {Uint8Array} 1 for each key that was absent before, else 0
     * @throws as `addAll` does
     */
    addEach(keys: Keys): Uint8Array;
    /**
     * Asks for many keys.
     * @param {Keys} keys
     * @returns {Uint8Array} 1 or 0 for each key
     * @throws {TypeError | RangeError} at a bad key, with its `index`
     */
    hasEach(keys: Keys): Uint8Array;
    /**
     * Adds the keys of a local filter of the same shape. Other threads may go on adding meanwhile.
     * @param {Filter} filter
     * @returns {this}
     * @throws {FilterError} `INCOMPATIBLE` if the shapes or the key rules differ
     */
    merge(filter: Filter): this;
    /**
     * How full it is. This reads the whole filter.
     * @returns {Stats}
     */
    stats(): Stats;
    /**
     * One word for how full it is. This reads the whole filter too.
     * @returns {Health}
     */
    health(): Health;
    /**
     * A local copy, with every key added before the call.
     * @returns {Filter}
     * @throws {FilterError} `OUT_OF_MEMORY`
     */
    snapshot(): Filter;
    /**
     * @returns {never}
     * @throws {TypeError} always: save a `snapshot()`, or send the `buffer`
     */
    toJSON(): never;
    /** With a tag of its own, Vue does not wrap it in a proxy, which could not reach its private fields. */
    get [Symbol.toStringTag](): string;
}
