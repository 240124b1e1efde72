import type { LoadOptions, StreamOptions, Filter, DumpOptions } from "./index.cjs";
/**
 * Loads a file of any size.
 * @param {string | URL} path
 * @param {LoadOptions & StreamOptions} [options]
 * @returns {Promise<Filter>}
 */
export declare function readFilter(path: string | URL, options?: LoadOptions & StreamOptions): Promise<Filter>;
/**
 * Replaces a file atomically, with every key added before the call. A write that fails or is
 * aborted leaves the old file whole. Writes to one path finish in the order of the calls.
 * @param {string | URL} path
 * @param {Filter} filter
 * @param {DumpOptions & StreamOptions} [options]
 * @returns {Promise<void>}
 */
export declare function writeFilter(path: string | URL, filter: Filter, options?: DumpOptions & StreamOptions): Promise<void>;
