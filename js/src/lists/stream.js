// Feeds a list that arrives over time to its reader.

import { errorOf } from "../base/errors.js";
import { feedSource } from "../io/source.js";

/** @import { ListStreamOptions, Source } from "../types.js" */
/** @import { Reader } from "./reader.js" */

/** @typedef {(chunk: Uint8Array | null, isLast: boolean) => void} ListFeed as `Reader.read` takes */

/** For so long from its start, a list may pause and still be judged by its first 1,000 lines. */
const PATIENCE_MS = 250;

/**
 * A function from the list's chunks to UTF-8, which is at most three times as long.
 * @param {ListStreamOptions} options
 * @param {Reader} reader
 * @returns {(chunk: Uint8Array, isLast: boolean) => Uint8Array}
 */
function decoderOf({ encoding, raw }, reader) {
  const option = { option: "encoding" };
  if (encoding === undefined) return (chunk) => chunk;
  if (raw) throw errorOf("TypeError", [option, " does not go with ", { option: "raw" }]);
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (chunk, isLast) => {
    try {
      return new TextEncoder().encode(decoder.decode(chunk, { stream: !isLast }));
    } catch {
      const line = reader.finished + 1;
      const fault = `line ${line} or soon after: invalid ${decoder.encoding}`;
      const parts = [`${fault}. The list is damaged, or needs another `, option];
      throw errorOf("BAD_LINE", parts, { line, reason: "NOT_UTF8" });
    }
  };
}

/**
 * @param {Source} source
 * @param {ListStreamOptions} options
 * @param {number} chunkBytes at most a third of the reader's
 * @param {boolean} isLive whether someone sees the keys as they come, so that they must not wait
 * @param {() => [Reader, ListFeed]} start
 */
export function feedList(source, options, chunkBytes, isLive, start) {
  return feedSource(source, options, () => {
    const [reader, feed] = start();
    const decode = decoderOf(options, reader);
    /** @type {number | undefined} */
    let deadline;
    return {
      refusal: "BAD_LINE",
      chunkBytes,
      feed: (chunk, isLast) => feed(decode(chunk, isLast), isLast),
      async whileWaiting(reading) {
        if (!isLive || !reader.isWaiting) return;
        deadline ??= performance.now() + PATIENCE_MS;
        const delay = Math.max(0, deadline - performance.now());
        const isSlow = await new Promise((resolve) => {
          const timer = setTimeout(resolve, delay, true);
          const settle = () => resolve(clearTimeout(timer));
          reading.then(settle, settle);
        });
        if (isSlow) feed(null, false);
      },
    };
  });
}
