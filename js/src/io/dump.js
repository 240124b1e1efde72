// Drives the core's encoder, and gives it the payload that it asks for.

import { ENCODER, ENCODER_BYTES, ENCODER_PIECE, JOB } from "../../dist/layout.js";
import { FilterError } from "../base/errors.js";
import { allocate } from "../wasm/allocator.js";
import { writeOptions } from "../wasm/options.js";
import { readPiece, readStruct } from "../wasm/structs.js";
import { pacer } from "./source.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { Store } from "../wasm/store.js" */
/** @import { DumpOptions } from "../types.js" */

/**
 * @param {Store} store
 * @param {Place} encoder
 * @param {DumpOptions & { hex?: boolean }} options
 * @returns {number} the size of the dump
 */
function start(store, encoder, options) {
  const { arena, address } = encoder;
  const headers = arena.copyHeaders(store.headers);
  const attached = store.attachment?.length ?? 0;
  arena.check(arena.core.startEncoder(address, headers, writeOptions(arena, options), attached));
  return readStruct(arena, address, ENCODER).totalBytes;
}

/**
 * A view of the dump's next bytes, unless it has ended.
 * @param {Store} store
 * @param {Place} encoder
 */
function next(store, { arena, address }) {
  const { finished, inAttachment } = readStruct(arena, address, ENCODER);
  if (finished) return undefined;
  const { offset, bytes } = readPiece(arena, address + ENCODER_PIECE);
  const attachment = inAttachment && store.attachment;
  if (attachment) bytes.set(attachment.subarray(offset, offset + bytes.length));
  else store.read(offset, bytes);
  arena.core.stepEncoder(address);
  const { output, outputSize } = readStruct(arena, address, ENCODER);
  return arena.at(output, outputSize);
}

/**
 * @param {Store} store
 * @param {DumpOptions & { hex?: boolean }} options checked ones
 */
export function dump(store, options) {
  const encoder = { arena: store.prepare(false).arena, address: JOB };
  const size = start(store, encoder, options);
  let whole;
  try {
    // Asks the engine for its longest string, which takes no memory: the result is a rope.
    if (options.hex) "0".repeat(size);
    whole = new Uint8Array(size);
  } catch (cause) {
    const message = `a dump of ${size} bytes is too large to hold at once: use dumpStream`;
    throw new FilterError("TOO_LARGE", message, { cause });
  }
  for (let offset = 0; offset < size; ) {
    const bytes = /** @type {Uint8Array} */ (next(store, encoder));
    whole.set(bytes, offset);
    offset += bytes.length;
  }
  return whole;
}

/**
 * @param {Store} store
 * @param {DumpOptions} options checked ones
 */
export function dumpStream(store, options) {
  store.prepare(false);
  const encoder = allocate(ENCODER_BYTES);
  const size = start(store, encoder, options);
  const snapshot = store.snapshot();
  const pace = pacer();
  let ended = false;
  function end() {
    ended = true;
    encoder.release();
    store.endSnapshot(snapshot);
  }
  /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */
  const stream = new ReadableStream(
    {
      async pull(controller) {
        await pace();
        if (ended) return;
        if (snapshot.store.revision !== snapshot.revision) {
          const causes = "was cleared during the dump, or changed with no memory left for a copy";
          throw new FilterError("MODIFIED", `the filter ${causes}`);
        }
        const bytes = next(snapshot.store, encoder);
        if (bytes) return controller.enqueue(bytes.slice());
        end();
        controller.close();
      },
      cancel: end,
    },
    { highWaterMark: 0 },
  );
  return { stream, size };
}
