// Cuts bytes, whole or arriving from a source, into chunks that fit in scratch space.
import { asPlainBytes } from "../base/bytes.js";
import { badArgument, FilterError } from "../base/errors.js";

/**
 * @typedef {object} Consumer
 * @property {import("../base/errors.js").FilterErrorCode} refusal the code for a response that is not ok
 * @property {number} chunkBytes
 * @property {(chunk: Uint8Array, isLast: boolean) => true | void} feed gives true if it wants no more
 * @property {() => number | null} [totalBytes] as the bytes themselves tell
 * @property {(reading: Promise<unknown>) => Promise<void>} [whileWaiting] for the next chunk
 */

/**
 * @param {Uint8Array} bytes
 * @param {Pick<Consumer, "chunkBytes" | "feed">} consumer
 */
export function feedWhole(bytes, { chunkBytes, feed }) {
  let start = 0;
  do {
    const end = start + chunkBytes;
    if (feed(bytes.subarray(start, end), end >= bytes.length)) return;
    start = end;
  } while (start < bytes.length);
}

/**
 * A `Blob`'s size. No other source has one that can be trusted.
 * @param {any} source
 * @returns {number | null}
 */
export function sizeOfSource(source) {
  return typeof source?.stream === "function" ? source.size : null;
}

/**
 * Only the constructor of a Response tells whether a web stream was read. It leaves the stream as it is.
 * @param {ReadableStream} stream
 */
function isDisturbed(stream) {
  try {
    return !new Response(stream);
  } catch (error) {
    return /** @type {Error} */ (error).name === "TypeError";
  }
}

/**
 * What another reader leaves of a Response or a stream would pass for a whole list.
 * @param {any} stream
 * @param {string} name
 * @param {any} [source] that gave the stream
 */
export function checkUnread(stream, name, source = stream) {
  if (
    source?.bodyUsed ||
    (source?.getReader && isDisturbed(source)) ||
    stream?.readableDidRead ||
    stream?.readableEnded ||
    stream?.listenerCount?.("readable")
  ) {
    throw new TypeError(`${name} was already read, wholly or in part`);
  }
}

/**
 * Sources are told apart by what they can do, since they may come from other realms and libraries.
 * @param {any} source
 * @returns {{ read(): Promise<IteratorResult<unknown>>, cancel(reason: unknown): Promise<unknown> }}
 */
function readerOf(source) {
  const body = typeof source?.ok === "boolean" ? (source.body ?? new Blob()) : source;
  const stream = sizeOfSource(body) === null ? body : body.stream();
  checkUnread(stream, "source", source);
  if (typeof stream?.getReader === "function") return stream.getReader();
  const iterator = stream?.[Symbol.asyncIterator]?.();
  if (!iterator) {
    const expected = "a Response, Blob, ReadableStream or async iterable of bytes";
    throw badArgument(TypeError, "source", expected, source);
  }
  return {
    read: async () => iterator.next(),
    async cancel() {
      // A Node stream's iterator would wait for a stalled read, or ignore this before the first.
      stream.destroy?.();
      await iterator.return?.();
    },
  };
}

/**
 * Closes a source that will not be read.
 * @param {unknown} source
 * @param {unknown} reason
 */
export async function closeSource(source, reason) {
  try {
    await readerOf(source).cancel(reason);
  } catch {
    // It is no source, or has failed or been read already.
  }
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function unlessAborted(promise, signal) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}

/**
 * Feeds a source to a consumer. It cancels the source if anything fails, or the rest is not wanted.
 * @param {any} source
 * @param {import("../types.js").StreamOptions} options
 * @param {() => Consumer} start
 */
export async function feedSource(source, { signal, onProgress }, start) {
  const reader = readerOf(source);
  const pace = pacer();
  // Not awaited: a stalled source must not hold up the outcome.
  const cancel = (/** @type {unknown} */ reason) => void reader.cancel(reason).catch(() => {});
  let doneBytes = 0;
  try {
    const consumer = start();
    if (source.ok === false) {
      throw new FilterError(consumer.refusal, `the response has HTTP status ${source.status}`);
    }
    for (;;) {
      signal?.throwIfAborted();
      const reading = unlessAborted(reader.read(), signal);
      await consumer.whileWaiting?.(reading);
      const { done, value } = await reading;
      if (done) break;
      const bytes = asPlainBytes(value);
      if (!bytes) throw badArgument(TypeError, "a chunk of the source", "a Uint8Array", value);
      for (let at = 0, { length } = bytes; at < length; at += consumer.chunkBytes) {
        if (bytes.length < length) throw new TypeError("a chunk of the source was detached in use");
        const chunk = bytes.subarray(at, at + consumer.chunkBytes);
        if (consumer.feed(chunk, false)) return cancel(undefined);
        doneBytes += chunk.length;
        onProgress?.(doneBytes, consumer.totalBytes?.() ?? sizeOfSource(source));
        await pace();
        signal?.throwIfAborted();
      }
    }
    consumer.feed(new Uint8Array(), true);
  } catch (error) {
    cancel(error);
    throw error;
  }
}

/** Well under the 50 ms that a stream may hold the event loop, so that a few can run at once. */
const TURN_MS = 10;

/** Makes a function to await between steps. Promises alone never let a timer or a socket in. */
export function pacer() {
  let turnStart = Date.now();
  return async () => {
    if (Math.abs(Date.now() - turnStart) < TURN_MS) return;
    await new Promise((resume) => setTimeout(resume));
    turnStart = Date.now();
  };
}
