import type { FilterOptions, Key, Keys, Stats, Filter } from "./index.cjs";
/** A classic or blocked filter that many processes share, kept in Redis or Valkey. */
export declare class RedisFilter {
    #private;
    /**
     * @private
     * @param {Segments} segments
     */
    private constructor();
    /**
     * Makes the filter, or attaches to one of the same shape.
     * @param {RedisClient} client
     * @param {string} name
     * @param {FilterOptions} options
     * @returns {Promise<RedisFilter>}
     */
    static create(client: RedisClient, name: string, options: FilterOptions): Promise<RedisFilter>;
    /**
     * Attaches to a filter that exists.
     * @param {RedisClient} client
     * @param {string} name
     * @returns {Promise<RedisFilter>}
     */
    static open(client: RedisClient, name: string): Promise<RedisFilter>;
    /**
     * Removes whatever has the name, even if it is damaged, half made or half removed.
     * @param {RedisClient} client
     * @param {string} name
     * @returns {Promise<void>}
     */
    static delete(client: RedisClient, name: string): Promise<void>;
    /**
     * @param {Key} key
     * @returns {Promise<boolean>} whether the key was absent before
     */
    add(key: Key): Promise<boolean>;
    /**
     * @param {Key} key
     * @returns {Promise<boolean>} false: certainly absent; true: probably present
     */
    has(key: Key): Promise<boolean>;
    /**
     * At a bad key it rejects, with the keys before it added.
     * @param {Keys} keys
     * @returns {Promise<number>} how many were absent before
     */
    addAll(keys: Keys): Promise<number>;
    /**
     * @param {Keys} keys
     * @returns {Promise<Uint8Array>} 1 or 0 for each key
     */
    hasEach(keys: Keys): Promise<Uint8Array>;
    /** @returns {Promise<Stats>} */
    stats(): Promise<Stats>;
    /**
     * Adds the keys of a local filter of the same shape. Others may go on adding meanwhile.
     * @param {Filter} filter
     * @returns {Promise<this>}
     */
    merge(filter: Filter): Promise<this>;
    /**
     * A local copy, with every key added before the call.
     * @returns {Promise<Filter>}
     */
    snapshot(): Promise<Filter>;
    /**
     * Removes the filter's Redis keys. A newer filter of the same name is left alone.
     * @returns {Promise<void>}
     */
    delete(): Promise<void>;
}
export type RedisClient = {
    eval(...args: any[]): Promise<unknown>;
};
