// Filters from keys that come as a list, a stream or an async iterable. All take checked options.
import { asPlainBytes } from "../base/bytes.js";
import { atIndex, errorOf, FilterError } from "../base/errors.js";
import { MAKING } from "../base/options.js";
import { checkUnread, closeSource, pacer, sizeOfSource, unlessAborted } from "../io/source.js";
import { addAll, asIndexed, digestListed } from "../keys/batches.js";
import { addStream } from "../lists/lines.js";
import { planHeader } from "../wasm/options.js";
import { Store } from "../wasm/store.js";
import { Builder } from "./builder.js";

/** @import { BuildOptions, Key, Keys, ListStreamOptions, Source, StreamOptions } from "../types.js" */
/** @typedef {(target: Store, isExactFor: boolean) => unknown} Fill adds the members, or `exactFor` */

/** So many keys of an async iterable are added between two looks at the clock. */
const KEYS_A_STEP = 256;
const [LF, CR] = [10, 13];

/**
 * Makes a filter in short steps, and yields what must be awaited after each. The keys go into the
 * filter itself if its size is known, and otherwise into a builder.
 * @param {BuildOptions & { exactFor?: unknown }} options
 * @param {Fill} fill
 * @param {number} [count] of the keys, if that is known
 * @returns {Generator<unknown, Store>}
 */
function* build(options, fill, count = -1) {
  const making = Object.entries(options).filter(([name]) => name in MAKING);
  const started = planHeader(Object.fromEntries(making), "startBuilder");
  const { arena, address } = started;
  const addsDirectly = arena.check(arena.core.expectKeys(address, count, options.exactFor ? 1 : 0));
  /** @type {any} */
  const target = addsDirectly ? new Store(started, options) : new Builder(started, options);
  try {
    yield fill(target, false);
    return addsDirectly ? target : yield* target.finish(() => fill(target, true));
  } catch (error) {
    target.dispose();
    throw error;
  }
}

/**
 * @param {Keys} keys
 * @param {BuildOptions & { exactFor?: Keys }} options
 */
export function storeFrom(keys, options) {
  const indexed = asIndexed(keys);
  const { exactFor = [] } = options;
  const members = /** @type {Keys} */ (indexed ?? keys);
  /** @type {Fill} */
  const fill = (target, isExactFor) => addAll(target, isExactFor ? exactFor : members);
  for (const steps = build(options, fill, indexed?.length); ; ) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/**
 * @param {BuildOptions & StreamOptions} options
 * @param {Fill} fill
 */
async function buildAsync(options, fill) {
  const pace = pacer();
  for (const steps = build(options, fill); ; ) {
    const { done, value } = steps.next();
    if (done) return value;
    try {
      await value;
      await pace();
      options.signal?.throwIfAborted();
    } catch (error) {
      steps.throw(error);
    }
  }
}

/**
 * @param {Source | Source[]} source
 * @param {string} name
 */
function listsOf(source, name) {
  const lists = Array.isArray(source) ? source : [source];
  if (lists.length === 0) throw new TypeError(`${name} is an empty array: give at least one list`);
  return lists;
}

/**
 * Each list has its own header and byte order mark, and is opened when its turn comes.
 * @param {Source | Source[]} source
 * @param {BuildOptions & ListStreamOptions & { exactFor?: Source | Source[] }} options
 */
export async function storeFromStream(source, options) {
  const { exactFor } = options;
  const others = exactFor === undefined ? [] : listsOf(exactFor, "exactFor");
  for (const list of others) checkUnread(list, "exactFor");
  /** Those that are not opened yet. */
  const lists = [...listsOf(source, "source"), ...others];
  const count = lists.length;
  const sizes = lists.map(sizeOfSource);
  const total = sizes.reduce((sum, size) => (sum === null || size === null ? null : sum + size), 0);
  let done = 0;
  /** @type {Fill} */
  const fill = async (target, isExactFor) => {
    while (lists.length > (isExactFor ? 0 : others.length)) {
      const before = done;
      /** @param {number} bytes */
      const onProgress = (bytes) => {
        done = before + bytes;
        options.onProgress?.(done, total);
      };
      const list = /** @type {Source} */ (lists.shift());
      await addStream(target, list, { ...options, onProgress }, false);
    }
  };
  // A Node stream that fails while it waits would end the process. Its turn brings the error.
  for (const list of /** @type {any[]} */ (lists)) list?.on?.("error", () => {});
  try {
    return await buildAsync(options, fill);
  } catch (error) {
    const refusedOption = lists.length === count && !(error instanceof FilterError);
    if (!refusedOption) for (const list of lists) closeSource(list, error);
    throw error;
  }
}

/**
 * Whether an item is a chunk of a file, which would pass for one key.
 * @param {any} keys
 * @param {any} item
 * @param {boolean} isText whether the keys are
 */
function isChunkOf({ readableObjectMode, getReader }, item, isText) {
  if (readableObjectMode === false) return true;
  if (typeof item === "string") return isText && (item.includes("\n") || item.includes("\r"));
  const bytes = typeof item === "object" && asPlainBytes(item);
  return bytes && (getReader || (isText && (bytes.includes(LF) || bytes.includes(CR))));
}

/**
 * @param {Store} target
 * @param {AsyncIterable<Key> | Keys} keys
 * @param {BuildOptions & StreamOptions} options
 */
async function addAsync(target, keys, { signal, onProgress, keyType = "text" }) {
  const pace = pacer();
  let done = 0;
  signal?.throwIfAborted();
  for await (const key of keys) {
    signal?.throwIfAborted();
    if (isChunkOf(keys, key, keyType === "text")) {
      const message =
        "keys gives a file's bytes, or text with a line end: read a list with Filter.fromStream";
      throw atIndex(errorOf("TypeError", [message]), done);
    }
    target.probe(digestListed(target.prepare(true), key, done), 1, true);
    if (++done % KEYS_A_STEP > 0) continue;
    onProgress?.(done, null);
    await pace();
  }
  signal?.throwIfAborted();
  onProgress?.(done, done);
}

/**
 * @param {AsyncIterable<Key> | Keys} keys
 * @param {BuildOptions & StreamOptions & { exactFor?: AsyncIterable<Key> | Keys }} options
 */
export function storeFromAsync(keys, options) {
  const { exactFor = [] } = options;
  for (const [name, list] of Object.entries({ keys, exactFor })) {
    // Whatever is not async must be a list that `Filter.from` would take.
    if (!(Symbol.asyncIterator in Object(list))) asIndexed(list, name);
    checkUnread(list, name);
  }
  // A Node stream that fails while it waits would end the process. Its turn brings the error.
  /** @type {any} */ (exactFor).on?.("error", () => {});
  return buildAsync(options, (target, isExactFor) =>
    unlessAborted(addAsync(target, isExactFor ? exactFor : keys, options), options.signal),
  );
}
