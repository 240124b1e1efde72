// Saving a filter to a file.
import { resolve } from "node:path";
import { HEADER_FIELDS } from "../../dist/layout.js";
import {
  DUMPING,
  dumpStream,
  FilterError,
  readOptions,
  readStruct,
  STREAMING,
  storeOf,
  unlessAborted,
} from "../internal.js";
import { absolutePath, isUnseen, remember } from "./paths.js";
import { readFilter } from "./read.js";
import { replaceFile } from "./replace.js";

/** @import { Filter } from "../filter.js" */
/** @import { DumpOptions, StreamOptions } from "../types.js" */
/** @import { Replacement } from "./replace.js" */

/** Each write costs a turn of the event loop, which is costly in a busy service. */
const WRITE_BYTES = 1 << 20;

/**
 * The end of all the writes that were asked for, by path. It never rejects.
 * @type {Map<string, Promise<unknown>>}
 */
const lastWrites = new Map();

/**
 * Joins small chunks in one buffer, which it reuses.
 * @param {AsyncIterable<Uint8Array>} chunks
 * @param {number} size of them all
 */
async function* joined(chunks, size) {
  const buffer = new Uint8Array(Math.min(size, WRITE_BYTES));
  let filled = 0;
  for await (const chunk of chunks) {
    if (filled > 0 && filled + chunk.length > buffer.length) {
      yield buffer.subarray(0, filled);
      filled = 0;
    }
    buffer.set(chunk, filled);
    filled += chunk.length;
  }
  yield buffer.subarray(0, filled);
}

/** @param {import("../wasm/store.js").Store} store */
function isEmpty(store) {
  // The header first, since the statistics take a pass over all the bits.
  const { arena, address } = store.header;
  return readStruct(arena, address, HEADER_FIELDS).added === 0 && store.stats().added === 0;
}

/**
 * An export that failed must not take the place of a good filter. A file that does not load may be
 * another system's.
 * @param {string} path
 * @param {DumpOptions["format"]} format
 */
async function refuseIfItHasKeys(path, format) {
  const old = await readFilter(path, { format }).catch(() => undefined);
  const health = old?.health();
  old?.dispose();
  if (health === "empty") return;
  const advice = "To write an empty filter, give it a `capacity`, or delete the file first";
  throw new FilterError("INCOMPATIBLE", `the filter has no keys, so ${path} was kept. ${advice}`);
}

/**
 * Replaces a file atomically, with every key added before the call. A write that fails or is
 * aborted leaves the old file whole. Writes to one path finish in the order of the calls, and take
 * turns with those of other processes.
 * @param {string | URL} path
 * @param {Filter} filter
 * @param {DumpOptions & StreamOptions} [options]
 * @returns {Promise<void>}
 * @throws {FilterError} MODIFIED if another writer has replaced the file since this filter was read
 *   from it or written to it; INCOMPATIBLE if a filter with no keys and no size would replace one
 *   that has keys; and as `dumpStream` does. Errors of the file are Node's own.
 * @example
 * await writeFilter("optouts.ibf", Filter.from(addresses));
 */
export async function writeFilter(path, filter, options) {
  const absolute = absolutePath(path);
  const { format, signal, onProgress } = readOptions(options, { ...DUMPING, ...STREAMING });
  const store = storeOf(filter, "filter");
  const { versions } = store;
  const isBlank = !store.sizeChosen && isEmpty(store);
  const { stream, size } = dumpStream(store, { format });
  const key = resolve(absolute);
  /** @type {Replacement} */
  const replacement = {
    signal,
    async check(target) {
      if (isUnseen(store, versions, [target, key]) && isBlank) {
        await refuseIfItHasKeys(target, format);
      }
    },
    async write(file) {
      let doneBytes = 0;
      for await (const bytes of joined(stream, size)) {
        signal?.throwIfAborted();
        for (let at = 0; at < bytes.length; ) at += (await file.write(bytes, at)).bytesWritten;
        doneBytes += bytes.length;
        onProgress?.(doneBytes, size);
      }
    },
    replaced: (target, file) => remember(store, [target, key], file),
  };
  const earlier = lastWrites.get(key) ?? Promise.resolve();
  const done = unlessAborted(earlier, signal).then(() => replaceFile(absolute, replacement));
  // Both, since an aborted write leaves the queue before its turn.
  const last = Promise.allSettled([earlier, done]).then(() => {
    if (lastWrites.get(key) === last) lastWrites.delete(key);
  });
  lastWrites.set(key, last);
  try {
    await done;
  } finally {
    // A dump that was never read would have the filter copied at its next change.
    stream.cancel().catch(() => {});
  }
}
