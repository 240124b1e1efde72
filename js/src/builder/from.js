// Filters from keys that come as a list, a stream or an async iterable. All take checked options.
import { BUILDER } from "../../dist/layout.js";
import { asPlainBytes } from "../base/bytes.js";
import { FilterError } from "../base/errors.js";
import { MAKING } from "../base/options.js";
import { checkUnread, closeSource, pacer, sizeOfSource, unlessAborted } from "../io/source.js";
import { asIndexed, digestKeys, digestListed } from "../keys/batches.js";
import { addStream } from "../lists/lines.js";
import { planHeader } from "../wasm/options.js";
import { Store } from "../wasm/store.js";
import { readStruct } from "../wasm/structs.js";
import { Builder } from "./builder.js";

/** @import { BuildOptions, Key, Keys, ListStreamOptions, Source, StreamOptions } from "../types.js" */

/** So many keys of an async iterable are added between two looks at the clock. */
const KEYS_A_STEP = 256;
const [LF, CR] = [10, 13];

/**
 * Makes the target for the keys: the filter itself if its size is known, and otherwise a builder.
 * @param {BuildOptions} options
 * @param {number} [count] of the keys, if that is known
 */
function start(options, count) {
  const making = Object.entries(options).filter(([name]) => name in MAKING);
  const started = planHeader(Object.fromEntries(making), "startBuilder");
  const { arena, address } = started;
  if (count !== undefined) arena.check(arena.core.expectKeys(address, count));
  const { addsDirectly } = readStruct(arena, address, BUILDER);
  return addsDirectly ? new Store(started, options) : new Builder(started, options);
}

/**
 * @param {Store | Builder} target
 * @returns {Generator<void, Store>}
 */
function* finish(target) {
  if (target instanceof Store) return target;
  const store = yield* target.finish();
  target.dispose();
  return store;
}

/**
 * @param {Keys} keys
 * @param {BuildOptions} options
 */
export function storeFrom(keys, options) {
  const indexed = asIndexed(keys);
  const target = start(options, indexed?.length);
  try {
    const headerOf = () => target.prepare(true);
    digestKeys(headerOf, indexed ?? keys, (arena, count) => target.probe(arena, count, true));
    for (const steps = finish(target); ; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  } catch (error) {
    target.dispose();
    throw error;
  }
}

/**
 * @param {BuildOptions & StreamOptions} options
 * @param {(target: Store | Builder) => Promise<unknown>} fill
 */
async function buildAsync(options, fill) {
  const target = start(options);
  try {
    await fill(target);
    const pace = pacer();
    for (const steps = finish(target); ; await pace()) {
      options.signal?.throwIfAborted();
      const step = steps.next();
      if (step.done) return step.value;
    }
  } catch (error) {
    target.dispose();
    throw error;
  }
}

/**
 * Each list has its own header and byte order mark, and is opened when its turn comes.
 * @param {Store} target
 * @param {Source[]} lists each is taken out as it is opened
 * @param {ListStreamOptions} options
 */
async function addLists(target, lists, options) {
  const sizes = lists.map(sizeOfSource);
  const total = sizes.reduce((sum, size) => (sum === null || size === null ? null : sum + size), 0);
  let done = 0;
  while (lists.length > 0) {
    const before = done;
    /** @param {number} bytes */
    const onProgress = (bytes) => {
      done = before + bytes;
      options.onProgress?.(done, total);
    };
    await addStream(
      target,
      /** @type {Source} */ (lists.shift()),
      { ...options, onProgress },
      false,
    );
  }
}

/**
 * @param {Source | Source[]} source
 * @param {BuildOptions & ListStreamOptions} options
 */
export async function storeFromStream(source, options) {
  const lists = Array.isArray(source) ? [...source] : [source];
  if (lists.length === 0) throw new TypeError("source is an empty array: give at least one list");
  const count = lists.length;
  // A Node stream that fails while it waits would end the process. Its turn brings the error.
  for (const list of /** @type {any[]} */ (lists)) list?.on?.("error", () => {});
  try {
    return await buildAsync(options, (target) =>
      addLists(/** @type {Store} */ (target), lists, options),
    );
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
 * @param {Store | Builder} target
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
      throw new TypeError(
        "keys gives a file's bytes, or text with a line end: read a list with Filter.fromStream",
      );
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
 * @param {BuildOptions & StreamOptions} options
 */
export function storeFromAsync(keys, options) {
  // Whatever is not async must be a list that `Filter.from` would take.
  if (!(Symbol.asyncIterator in Object(keys))) asIndexed(keys);
  checkUnread(keys, "keys");
  return buildAsync(options, (target) =>
    unlessAborted(addAsync(target, keys, options), options.signal),
  );
}
