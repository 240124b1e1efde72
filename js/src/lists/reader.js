// Holds the core's reader of lists and tables, and carries chunks to it.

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
import { allocate } from "../wasm/memory.js";
import { writeStruct } from "../wasm/structs.js";

/** @import { LineOptions } from "../types.js" */
/** @import { Place } from "../wasm/arena.js" */

/** It starts with space for a line of INPUT_BYTES, and moves when it meets a longer one. */
export class Reader {
  place = allocate(LINES_BYTES + INPUT_BYTES);
  /** Where any of its keys can be converted. */
  room = ROOM;
  #space = INPUT_BYTES;
  /**
   * What `onWarning` was given, or is about to be.
   * @type {Error | null}
   */
  warning = null;
  #onWarning;

  /**
   * @param {LineOptions & { keyType?: string, keepsKeyless?: boolean }} options
   * @param {Place} [header] of the filter whose key type counts
   */
  constructor(options, header) {
    const { arena, address } = this.place;
    /** With a line that the chunk before it cut, it fits the first space. A table takes double. */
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
