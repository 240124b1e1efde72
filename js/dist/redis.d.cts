import type { FilterOptions, KeyType, Filter, Key, Keys, Stats, Health } from "./index.cjs";
/**
 * A classic or blocked filter that many processes share, kept in Redis or Valkey.
 *
 * A call that fails rejects. Once the server has evicted or lost a part of the filter, any call that
 * needs that part is `CORRUPT`, and never answers "absent": publish the filter again. An error of the
 * client, such as a dropped connection, comes as it is.
 */
export declare class RedisFilter {
    #private;
    /**
     * @private
     * @param {Stripes} stripes
     */
    private constructor();
    /**
     * Makes an empty filter, or attaches to one of the same shape, whose expiry stays as it is.
     * @example
     * const seen = await RedisFilter.create(client, "seen", { capacity: 1e6, ttl: 86_400_000 });
     * @param {RedisClient} client
     * @param {string} name
     * @param {FilterOptions & ExpiryOptions} options
     * @returns {Promise<RedisFilter>}
     * @throws {TypeError | RangeError} for a bad option, which its `option` names
     * @throws {FilterError} `INCOMPATIBLE` if the name has a filter of another shape, `CORRUPT` if it
     *   has a damaged one, `UNSUPPORTED` unless the kind is classic or blocked, `TOO_LARGE` over
     *   `maxBytes`, and `OUT_OF_MEMORY` if the server is at its `maxmemory`
     */
    static create(client: RedisClient, name: string, options: FilterOptions & ExpiryOptions): Promise<RedisFilter>;
    /**
     * Attaches to a filter that exists.
     * @example
     * const blocked = await RedisFilter.open(client, "blocked");
     * if (await blocked.has(address)) console.log("probably blocked");
     * @param {RedisClient} client
     * @param {string} name
     * @param {{ keyType?: KeyType }} [options] `keyType` is for a filter that was published with none
     * @returns {Promise<RedisFilter>}
     * @throws {FilterError} `NOT_A_FILTER` if there is none, or it has expired, `CORRUPT` if it is
     *   damaged, `INCOMPATIBLE` if it has another key type, and `UNSUPPORTED` if a newer isobloom wrote it or the server is a replica
     */
    static open(client: RedisClient, name: string, options?: {
        keyType?: KeyType;
    }): Promise<RedisFilter>;
    /**
     * Puts a copy of a local filter under the name, in place of any that is there. Readers get the
     * old filter's answers until the new one is whole, and then move over by themselves. If the call
     * breaks off, the old one stands.
     *
     * If handles add keys, pass a function that reads your data and builds the filter. Every key that
     * is added once that function has been called is in the new filter too, whatever its size. So is
     * one that is added through this client at any time during the call.
     * @example
     * await RedisFilter.publish(client, "taken", () => Filter.fromAsync(names(), { capacity: 1e6 }));
     * @param {RedisClient} client
     * @param {string} name
     * @param {Filter | (() => Filter | Promise<Filter>)} filter
     * @param {ExpiryOptions} [options]
     * @returns {Promise<RedisFilter>}
     * @throws {TypeError | RangeError} for a bad `filter` or `ttl`
     * @throws {FilterError} `UNSUPPORTED` unless the filter is classic or blocked, or if a newer
     *   isobloom wrote the one that is there; `OUT_OF_MEMORY` if the server has no room for both;
     *   `INCOMPATIBLE` if a filter of no keys and no capacity would replace one that has keys, or if
     *   keys were added meanwhile and the new filter hashes in another way; and `MODIFIED` if `filter`
     *   is no function and handles have added keys, if the local filter is cleared meanwhile, or if
     *   another job, a `merge`, a `delete`, an eviction or a failover overtakes the call
     */
    static publish(client: RedisClient, name: string, filter: Filter | (() => Filter | Promise<Filter>), options?: ExpiryOptions): Promise<RedisFilter>;
    /**
     * Removes whatever has the name, even if it is damaged, half made or half removed.
     * @param {RedisClient} client
     * @param {string} name
     * @returns {Promise<void>}
     * @throws {FilterError} `UNSUPPORTED` if a newer isobloom wrote the filter that has the name
     */
    static delete(client: RedisClient, name: string): Promise<void>;
    /**
     * Adds a key. Calls of `add` and `has` that are made in one tick share a batch, in order.
     * @example
     * if (await seen.add(event.id)) console.log("new");
     * @param {Key} key
     * @returns {Promise<boolean>} whether the key was absent before
     * @throws {TypeError | RangeError} for a key that the key type refuses
     * @throws {FilterError} `UNSUPPORTED` if the filter was published with no capacity,
     *   `OUT_OF_MEMORY` if the server is at its `maxmemory`, and as `has` does
     */
    add(key: Key): Promise<boolean>;
    /**
     * Asks for a key.
     * @param {Key} key
     * @returns {Promise<boolean>} false: certainly absent; true: probably present
     * @throws {TypeError | RangeError} for a key that the key type refuses
     * @throws {FilterError} `CORRUPT` if a part that it needs was evicted or deleted, and
     *   `NOT_A_FILTER` if the filter has expired
     */
    has(key: Key): Promise<boolean>;
    /**
     * Adds many keys. At a bad key it rejects, with the keys before it added.
     * @param {Keys} keys
     * @returns {Promise<number>} how many were absent before
     * @throws {TypeError | RangeError} for a key that the key type refuses
     * @throws {FilterError} as `add` does
     */
    addAll(keys: Keys): Promise<number>;
    /**
     * As `addAll`, but tells which keys were new.
     * @param {Keys} keys
     * @returns {Promise<Uint8Array>} 1 for each key that was absent before, else 0
     * @throws {TypeError | RangeError} for a key that the key type refuses
     * @throws {FilterError} as `add` does
     */
    addEach(keys: Keys): Promise<Uint8Array>;
    /**
     * Asks for many keys.
     * @param {Keys} keys
     * @returns {Promise<Uint8Array>} 1 or 0 for each key
     * @throws {TypeError | RangeError} for a key that the key type refuses
     * @throws {FilterError} as `has` does
     */
    hasEach(keys: Keys): Promise<Uint8Array>;
    /**
     * How full the filter is. The server counts the bits of a classic one; a blocked one is downloaded.
     * @returns {Promise<Stats>}
     * @throws {FilterError} as `has` does
     */
    stats(): Promise<Stats>;
    /**
     * One word for how full the filter is. It costs as much as `stats`.
     * @returns {Promise<Health>}
     * @throws {FilterError} as `has` does
     */
    health(): Promise<Health>;
    /**
     * Adds the keys of a local filter of the same shape. Others may go on adding meanwhile.
     * @param {Filter} filter
     * @returns {Promise<this>}
     * @throws {FilterError} `INCOMPATIBLE` if the shapes or the key rules differ, `MODIFIED` if the
     *   local filter is cleared meanwhile, and as `add` does
     */
    merge(filter: Filter): Promise<this>;
    /**
     * A local copy, with every key added before the call.
     * @returns {Promise<Filter>}
     * @throws {FilterError} as `has` does, and `OUT_OF_MEMORY` if the copy does not fit here
     */
    snapshot(): Promise<Filter>;
    /**
     * Removes this filter, or the one that was published in its place. One that was created under the
     * same name since is left alone.
     * @returns {Promise<void>}
     * @throws {FilterError} `UNSUPPORTED` if a newer isobloom wrote the filter that has the name
     */
    delete(): Promise<void>;
    /** With a tag of its own, Vue does not wrap it in a proxy, which could not reach its private fields. */
    get [Symbol.toStringTag](): string;
}
/**
 * A connected client of node-redis or ioredis: for one server, a cluster or Sentinel.
 */
export type RedisClient = {
    eval(...args: any[]): Promise<unknown>;
};
export type ExpiryOptions = {
    /**
     * In milliseconds from when the filter is whole. All of it then expires.
     */
    ttl?: number;
};
