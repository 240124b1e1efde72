import type { LoadOptions, StreamOptions, Filter, DumpOptions, Key, Keys } from "./index.cjs";
/**
 * Opens a static filter of any size, and reads only its header. Processes that open one file share
 * the system's cache of it. If another file is renamed over it, this goes on asking the old one.
 * Windows refuses such a rename until `close`.
 * @param {string | URL} path
 * @returns {Promise<FilterFile>}
 * @throws {FilterError} as `readFilter` does, and UNSUPPORTED for another kind, hex or a pipe
 * @example
 * const breached = await openFilter("breached.ibf");
 * breached.has(key);
 * breached.close();
 */
export declare function openFilter(path: string | URL): Promise<FilterFile>;
/**
 * Loads a file of any size. The filter remembers which version of it that was, for `writeFilter`.
 * @param {string | URL} path
 * @param {LoadOptions & StreamOptions} [options]
 * @returns {Promise<Filter>}
 * @throws as `Filter.load` does, and Node's own errors for a file that cannot be read
 * @example
 * const optouts = await readFilter("optouts.ibf");
 */
export declare function readFilter(path: string | URL, options?: LoadOptions & StreamOptions): Promise<Filter>;
/**
 * Replaces a file atomically, with every key added before the call. A write that fails or is
 * aborted leaves the old file whole. Writes to one path finish in the order of the calls, and take
 * turns with those of other processes.
 * @param {string | URL} path
 * @param {Filter} filter
 * @param {DumpOptions & StreamOptions} [options]
 * @returns {Promise<void>}
 * @throws {FilterError} MODIFIED if another writer has replaced the file since this filter was read
 *   from it or written to it; INCOMPATIBLE if a filter with no keys and no size would replace one
 *   that has keys; and as `dumpStream` does. Errors of the file are Node's own.
 * @example
 * await writeFilter("optouts.ibf", Filter.from(addresses));
 */
export declare function writeFilter(path: string | URL, filter: Filter, options?: DumpOptions & StreamOptions): Promise<void>;
/**
 * A static filter that stays on disk. A lookup reads and checks one part of the file.
 */
export type FilterFile = {
    /**
     * Asks for a key. False is certain, and true is wrong for
     * about the error rate's share of absent keys. It throws a TypeError or a RangeError for a key that
     * the key type refuses, and CORRUPT or TRUNCATED if the file is damaged or was overwritten.
     */
    has: (key: Key) => boolean;
    /**
     * Asks for many keys, and gives 1 or 0 for each. It
     * throws as `has` does.
     */
    hasEach: (keys: Keys) => Uint8Array;
    /**
     * Lets go of the file. Any later lookup is DISPOSED.
     */
    close: () => void;
};
