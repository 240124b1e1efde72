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
import { lastError } from "../wasm/failure.js";
import { allocate } from "../wasm/memory.js";
import { writeStruct } from "../wasm/structs.js";

/** @import { LineOptions } from "../types.js" */

/** It starts with space for a line of INPUT_BYTES, and moves when it meets a longer one. */
export class Reader {
  place = allocate(LINES_BYTES + INPUT_BYTES);
  /** Where any of its keys can be converted. */
  room = ROOM;
  #space = INPUT_BYTES;
  /**
   * Of an option that does not suit the filter, whatever the list holds.
   * @type {Error | undefined}
   */
  optionWarning;

  /**
   * @param {LineOptions & { keyType?: string }} options
   * @param {import("../wasm/arena.js").Place} [header] of the filter whose key type counts
   */
  constructor(options, header) {
    const { arena, address } = this.place;
    /** With a line that the chunk before it cut, it fits the first space. A table takes double. */
    this.chunkBytes = options.column || options.field ? 24 << 10 : 48 << 10;
    this.onWarning = options.onWarning;
    arena.core.defaultListOptions(RESULT);
    writeStruct(arena, RESULT, LIST_FIELDS, options);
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
   * The chunk lies in scratch space, so take all of its batches before any of the user's code runs.
   * @param {Uint8Array} chunk at most `chunkBytes`
   * @param {boolean} isLast
   */
  feed(chunk, isLast) {
    const needed = this.place.arena.core.linesSpace(this.place.address, chunk.length);
    if (needed > this.#space) this.#move(2 * needed);
    const { arena, address } = this.place;
    arena.input.set(chunk);
    arena.core.feedLines(address, INPUT, chunk.length, isLast ? 1 : 0);
    return this.place;
  }

  /** Of the batches that the core has looked at. */
  get warning() {
    const { arena, address } = this.place;
    return arena.core.linesWarning(address) ? lastError(arena, "BAD_LINE") : null;
  }

  /** Comes after the last batch, and may run the user's code. */
  warn() {
    const { onWarning } = this;
    const warning = onWarning && (this.optionWarning ?? this.warning);
    if (warning) onWarning(warning);
  }

  release() {
    this.place.release();
  }
}
