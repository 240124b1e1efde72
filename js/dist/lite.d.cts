import type { Key } from "./index.cjs";
/**
 * Checks and copies a whole file: a classic or a static filter, with the default scheme.
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {LoadedFilter}
 * @throws an error with the `code` NOT_A_FILTER, TRUNCATED, CORRUPT, UNSUPPORTED or TOO_LARGE
 * @throws {TypeError} if `bytes` is not bytes
 * @example
 * const words = load(await (await fetch("/words.ibf")).arrayBuffer());
 * words.has("bloom");
 */
export declare function load(bytes: Uint8Array | ArrayBuffer): LoadedFilter;
/**
 * Opens a static filter of any size, on a host that serves ranges. It fetches only the header.
 * @param {string | URL} url
 * @param {OpenOptions} [options]
 * @returns {Promise<HostedFilter>}
 * @throws what `fetch` throws, or an error with a `code` as `load` does: NOT_A_FILTER also for an
 *   HTTP error, and UNSUPPORTED also for a host that ignores ranges
 * @example
 * const breached = await open("/breached.ibf");
 * await breached.has(key);
 */
export declare function open(url: string | URL, options?: OpenOptions): Promise<HostedFilter>;
export type LoadedFilter = {
    /**
     * False is certain, and true is wrong for about the error
     * rate's share of absent keys. A key that the key type refuses is a TypeError or a RangeError.
     */
    has: (key: Key) => boolean;
};
export type OpenOptions = {
    /**
     * Makes the
     * requests, in place of the global `fetch`. It must pass `init` on.
     */
    fetch?: (url: string | URL, init: RequestInit) => Promise<Response>;
    /**
     * Aborts the opening and every later request.
     */
    signal?: AbortSignal;
};
export type HostedFilter = {
    /**
     * False is certain, and true is wrong for about the
     * error rate's share of absent keys. It makes one request, unless the key's part of the file was
     * fetched before. It rejects with a TypeError or a RangeError for a key that the key type refuses.
     * It also rejects as `open` does, and with the `code` CORRUPT or TRUNCATED if the file is damaged
     * or was replaced: then open it again.
     */
    has: (key: Key) => Promise<boolean>;
};
