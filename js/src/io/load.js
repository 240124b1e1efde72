// Drives the core's decoder, and stores what it hands out.

import {
  DECODER,
  DECODER_BYTES,
  DECODER_PIECE,
  FINISHED,
  HAS_ATTACHMENT,
  HAS_HEADER,
  HAS_PIECE,
  INPUT,
  INPUT_BYTES,
  JOB,
} from "../../dist/layout.js";
import { allocate, anyArena } from "../wasm/allocator.js";
import { writeOptions } from "../wasm/options.js";
import { Store } from "../wasm/store.js";
import { readPiece, readStruct } from "../wasm/structs.js";
import { ENOUGH, feedSource, feedWhole, sizeOfSource } from "./source.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { LoadOptions, Source, StreamOptions } from "../types.js" */

/** @param {Uint8Array[]} pieces */
function join(pieces) {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

class Loader {
  /** @type {Store | undefined} whole only when the last chunk has been fed */
  store;
  /** @type {Uint8Array[]} */
  #attached = [];

  /**
   * @param {Place} decoder
   * @param {LoadOptions & { hex?: boolean }} options
   * @param {number | null} length
   */
  constructor(decoder, options, length) {
    this.decoder = decoder;
    this.options = options;
    const { arena, address } = decoder;
    arena.check(arena.core.startDecoder(address, writeOptions(arena, options), length ?? -1));
  }

  /** @type {import("./source.js").Feed} */
  feed = (chunk, isLast) => {
    const { arena, address } = this.decoder;
    arena.input.set(chunk);
    arena.core.feedDecoder(address, INPUT, chunk.length, isLast ? 1 : 0);
    for (;;) {
      const event = arena.check(arena.core.stepDecoder(address));
      if (event === HAS_HEADER) {
        this.store = new Store(this.decoder, this.options);
      } else if (event === HAS_PIECE) {
        const { offset, bytes } = readPiece(arena, address + DECODER_PIECE);
        this.store?.write(offset, bytes);
      } else if (event === HAS_ATTACHMENT) {
        this.#attached.push(readPiece(arena, address + DECODER_PIECE).bytes.slice());
      } else if (event === FINISHED) {
        if (this.store && this.#attached.length > 0) this.store.attachment = join(this.#attached);
        return ENOUGH;
      } else {
        return;
      }
    }
  };
}

/**
 * @param {Uint8Array} bytes
 * @param {LoadOptions & { hex?: boolean }} options checked ones
 */
export function load(bytes, options) {
  const loader = new Loader({ arena: anyArena(), address: JOB }, options, bytes.length);
  try {
    feedWhole(bytes, INPUT_BYTES, loader.feed);
    return /** @type {Store} */ (loader.store);
  } catch (error) {
    loader.store?.dispose();
    throw error;
  }
}

/**
 * @param {Source} source
 * @param {LoadOptions & StreamOptions} options checked ones
 */
export async function loadStream(source, options) {
  const decoder = allocate(DECODER_BYTES);
  /** @type {Loader | undefined} */
  let loader;
  try {
    await feedSource(source, options, () => {
      loader = new Loader(decoder, options, sizeOfSource(source));
      return {
        refusal: "NOT_A_FILTER",
        chunkBytes: INPUT_BYTES,
        feed: loader.feed,
        totalBytes: () => readStruct(decoder.arena, decoder.address, DECODER).fileBytes || null,
      };
    });
    return /** @type {Store} */ (loader?.store);
  } catch (error) {
    loader?.store?.dispose();
    throw error;
  } finally {
    decoder.release();
  }
}
