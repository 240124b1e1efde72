// Drives the core's decoder, and stores what it hands out.

import {
  DECODER,
  DECODER_BYTES,
  DECODER_PIECE,
  FINISHED,
  HAS_ATTACHMENT,
  HAS_PIECE,
  INPUT,
  INPUT_BYTES,
  JOB,
  NEEDS_INPUT,
} from "../../dist/layout.js";
import { allocate, anyArena } from "../wasm/allocator.js";
import { writeOptions } from "../wasm/options.js";
import { Store } from "../wasm/store.js";
import { readPiece, readStruct } from "../wasm/structs.js";
import { feedSource, feedWhole, sizeOfSource } from "./source.js";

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

/**
 * Starts a decoder, and gives what feeds it.
 * @param {Place} decoder
 * @param {LoadOptions & { hex?: boolean }} options
 * @param {number | null} length
 * @param {{ store?: Store }} loaded gets the filter, which is whole only after the last chunk
 * @returns {import("./source.js").Consumer}
 */
function startLoading(decoder, options, length, loaded) {
  const { arena, address } = decoder;
  arena.check(arena.core.startDecoder(address, writeOptions(arena, options), length ?? -1));
  /** @type {Uint8Array[]} */
  const attached = [];
  return {
    refusal: "NOT_A_FILTER",
    chunkBytes: INPUT_BYTES,
    totalBytes: () => readStruct(arena, address, DECODER).fileBytes || null,
    feed(chunk, isLast) {
      arena.input.set(chunk);
      arena.core.feedDecoder(address, INPUT, chunk.length, isLast ? 1 : 0);
      for (;;) {
        const event = arena.check(arena.core.stepDecoder(address));
        if (event === NEEDS_INPUT) return;
        // Any other event comes after the header.
        loaded.store ??= new Store(decoder, options);
        if (event === FINISHED) {
          if (attached.length > 0) loaded.store.attachment = join(attached);
          return true;
        }
        const { offset, bytes } = readPiece(arena, address + DECODER_PIECE);
        if (event === HAS_PIECE) loaded.store.write(offset, bytes);
        if (event === HAS_ATTACHMENT) attached.push(bytes.slice());
      }
    },
  };
}

/**
 * @param {Uint8Array} bytes
 * @param {LoadOptions & { hex?: boolean }} options checked ones
 */
export function load(bytes, options) {
  const loaded = /** @type {{ store: Store }} */ ({});
  const decoder = { arena: anyArena(), address: JOB };
  try {
    feedWhole(bytes, startLoading(decoder, options, bytes.length, loaded));
    return loaded.store;
  } catch (error) {
    loaded.store?.dispose();
    throw error;
  }
}

/**
 * @param {Source} source
 * @param {LoadOptions & StreamOptions} options checked ones
 */
export async function loadStream(source, options) {
  const loaded = /** @type {{ store: Store }} */ ({});
  const decoder = allocate(DECODER_BYTES);
  try {
    const length = sizeOfSource(source);
    await feedSource(source, options, () => startLoading(decoder, options, length, loaded));
    return loaded.store;
  } catch (error) {
    loaded.store?.dispose();
    throw error;
  } finally {
    decoder.release();
  }
}
