// Holds the core's reader of lists and tables, and feeds it a source's chunks.
import {
  INPUT,
  INPUT_BYTES,
  LINES_BYTES,
  LIST_FIELDS,
  MAX_KEY_BYTES,
  RESULT,
  ROOM,
  ROOM_FACTOR,
} from "../../dist/layout.js";
import { errorOf } from "../base/errors.js";
import { feedSource } from "../io/source.js";
import { allocate } from "../wasm/allocator.js";
import { writeStruct } from "../wasm/structs.js";

/** @import { ListOptions, ListStreamOptions, Source } from "../types.js" */
/** @import { Place } from "../wasm/arena.js" */

/** The core's reader. It starts with space for a line of INPUT_BYTES, and moves for a longer one. */
export class Reader {
  place = allocate(LINES_BYTES + INPUT_BYTES);
  /** Scratch space that is large enough to convert any of its keys. */
  room = ROOM;
  #space = INPUT_BYTES;
  /**
   * What `onWarning` was given, or is about to be.
   * @type {Error | null}
   */
  warning = null;
  #onWarning;

  /**
   * @param {ListOptions & { keyType?: string, keepsKeyless?: boolean }} options
   * @param {Place} [header] of the filter whose key type counts
   */
  constructor(options, header) {
    const { arena, address } = this.place;
    /** A chunk, and a line cut off before it, fit in the first space. A table needs twice the room. */
    this.chunkBytes = options.column || options.field ? 24 << 10 : 48 << 10;
    this.#onWarning = options.onWarning;
    const onward = typeof options.field === "string";
    const field = options.field && Number.parseInt(`${options.field}`, 10);
    arena.core.defaultListOptions(RESULT);
    writeStruct(arena, RESULT, LIST_FIELDS, { ...options, field, onward });
    const copy = header ? arena.copyHeader(header) : 0;
    if (arena.core.startLines(address, copy, RESULT) < 0) {
      const error = arena.failure();
      this.release();
      throw error;
    }
  }

  /** @param {number} space */
  #move(space) {
    const larger = allocate(LINES_BYTES + space + ROOM_FACTOR * Math.min(space, MAX_KEY_BYTES));
    larger.arena.copyIn(larger.address, this.place, LINES_BYTES + this.#space);
    this.place.release();
    this.place = larger;
    this.#space = space;
    this.room = larger.address + LINES_BYTES + space;
  }

  /**
   * Reads a chunk to its end. It lies in scratch space, so `take` must run none of the user's code.
   * @param {Uint8Array | null} chunk at most `chunkBytes`; null has the list judged by what has come
   * @param {boolean} isLast
   * @param {(place: Place) => number} next gives the size of the next batch, or fails
   * @param {(count: number) => void} take
   */
  read(chunk, isLast, next, take) {
    const needed = this.place.arena.core.linesSpace(this.place.address, chunk?.length ?? 0);
    if (needed > this.#space) this.#move(2 * needed);
    const { arena, address } = this.place;
    if (chunk) {
      arena.input.set(chunk);
      arena.core.feedLines(address, INPUT, chunk.length, isLast ? 1 : 0);
    } else {
      arena.core.flushLines(address);
    }
    const warned = this.warning;
    try {
      for (let count = next(this.place); count !== 0; count = next(this.place)) {
        if (count > 0) take(count);
        else if (this.#onWarning && arena.core.readAsWritten(address))
          this.warning = arena.failure();
        else throw arena.failure();
      }
    } finally {
      if (this.warning && !warned) this.#onWarning?.(this.warning);
    }
  }

  /** How many lines have ended. */
  get finished() {
    return this.place.arena.core.finishedLines(this.place.address);
  }

  /** Whether it holds back lines that it has yet to judge. */
  get isWaiting() {
    return this.place.arena.core.linesAreWaiting(this.place.address) !== 0;
  }

  release() {
    this.place.release();
  }
}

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
