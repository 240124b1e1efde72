// Feeds a list that arrives over time to its reader.

import { errorOf } from "../base/errors.js";
import { feedSource } from "../io/source.js";

/** @import { ListStreamOptions, Source } from "../types.js" */
/** @import { Reader } from "./reader.js" */

/** @typedef {(chunk: Uint8Array | null, isLast: boolean) => void} ListFeed as `Reader.read` takes */

/** For so long from its start, a list may pause and still be judged by its first 1,000 lines. */
const PATIENCE_MS = 250;

/** @type {Record<string, string>} by a list's first two bytes */
const BOMS = { "239,187": "utf-8", "255,254": "utf-16le", "254,255": "utf-16be" };

/**
 * A function from the list's chunks to UTF-8, which is at most three times as long. As in the
 * command, a BOM overrides `encoding`.
 * @param {ListStreamOptions} options
 * @param {Reader} reader
 * @returns {(chunk: Uint8Array, isLast: boolean) => Uint8Array}
 */
function decoderOf({ encoding, raw }, reader) {
  const option = { option: "encoding" };
  if (encoding === undefined) return (chunk) => chunk;
  if (raw) throw errorOf("TypeError", [option, " does not go with ", { option: "raw" }]);
  let decoder = new TextDecoder(encoding, { fatal: true });
  /** @type {Uint8Array | undefined} */
  let start = new Uint8Array();
  return (chunk, isLast) => {
    if (start) {
      start = Uint8Array.of(...start, ...chunk);
      if (start.length < 2 && !isLast) return new Uint8Array();
      decoder = new TextDecoder(BOMS[start.subarray(0, 2).join()] ?? encoding, { fatal: true });
      [chunk, start] = [start, undefined];
    }
    try {
      // Some releases of Node misread Windows-1252 unless it is streamed.
      const text = decoder.decode(chunk, { stream: true });
      return new TextEncoder().encode(isLast ? text + decoder.decode() : text);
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
 * @param {boolean} isLive whether someone sees the keys as they come, so that they must not wait
 * @param {() => [Reader, ListFeed, chunkBytes: number]} start a chunk is at most a third of the reader's
 */
export function feedList(source, options, isLive, start) {
  return feedSource(source, options, () => {
    const [reader, feed, chunkBytes] = start();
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
