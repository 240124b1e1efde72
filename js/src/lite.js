// The `isobloom/lite` entry: asking a filter, with no WebAssembly.
import { MAX_SHARD_BYTES } from "../dist/layout.js";
import { asBytes } from "./base/bytes.js";
import { FilterError } from "./base/errors.js";
import { askerOfShards, fetchRange } from "./lite/hosted.js";
import { FILE, Instance } from "./lite/instance.js";
import { askerOfFile } from "./lite/loaded.js";

/** @import { Key } from "./types.js" */

/**
 * @typedef {object} LoadedFilter
 * @property {(key: Key) => boolean} has False is certain, and true is wrong for about the error
 *   rate's share of absent keys. A key that the key type refuses is a TypeError or a RangeError.
 */

/**
 * @typedef {object} HostedFilter
 * @property {(key: Key) => Promise<boolean>} has False is certain, and true is wrong for about the
 *   error rate's share of absent keys. It makes one request, unless the key's part of the file was
 *   fetched before. It rejects with a TypeError or a RangeError for a key that the key type refuses.
 *   It also rejects as `open` does, and with the `code` CORRUPT or TRUNCATED if the file is damaged
 *   or was replaced: then open it again.
 */

/**
 * @typedef {object} OpenOptions
 * @property {(url: string | URL, init: RequestInit) => Promise<Response>} [fetch] Makes the
 *   requests, in place of the global `fetch`. It must pass `init` on.
 * @property {AbortSignal} [signal] Aborts the opening and every later request.
 */

/** So that a bit's position fits in the core's 32-bit addresses. */
const MAX_FILE_BYTES = 2 ** 29;
/** The file format fixes this: see docs/static-format.md. */
const FORMAT_STATIC_HEAD_BYTES = 88;

/**
 * @template T
 * @param {T} has
 */
const filterOf = (has) => ({
  has,
  // Otherwise a cache would store `{}`, and lose the filter unnoticed.
  toJSON() {
    throw new TypeError("a filter of isobloom/lite has no JSON: keep its file's bytes or its URL");
  },
});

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
export function load(bytes) {
  const file = asBytes(bytes);
  if (!file) throw new TypeError("load takes a Uint8Array or an ArrayBuffer");
  if (file.length > MAX_FILE_BYTES) {
    throw new FilterError("TOO_LARGE", 'a file over 512 MiB needs Filter.load from "isobloom"');
  }
  return filterOf(askerOfFile(file));
}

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
export async function open(url, options = {}) {
  const instance = new Instance(MAX_SHARD_BYTES);
  await fetchRange(url, options, 0, FORMAT_STATIC_HEAD_BYTES, (head) => {
    instance.bytes.set(head, FILE);
    instance.check(instance.core.open(FILE, head.length));
  });
  return filterOf(askerOfShards(instance, url, options));
}
