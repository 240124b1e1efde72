// Loading a filter from a file.
import { open, realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { Filter, LOADING, readOptions, STREAMING, storeOf, unlessAborted } from "../internal.js";
import { absolutePath, remember } from "./paths.js";

/** @import { FileHandle } from "node:fs/promises" */
/** @import { LoadOptions, StreamOptions } from "../types.js" */

/**
 * Reuses one buffer, so that reading leaves no garbage.
 * @param {FileHandle} file
 */
async function* chunksOf(file) {
  const buffer = new Uint8Array(1 << 20);
  for (;;) {
    const { bytesRead } = await file.read(buffer, 0, buffer.length);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}

/**
 * Loads a file of any size. The filter remembers which version of it that was, for `writeFilter`.
 * @param {string | URL} path
 * @param {LoadOptions & StreamOptions} [options]
 * @returns {Promise<Filter>}
 * @throws as `Filter.load` does, and Node's own errors for a file that cannot be read
 * @example
 * const optouts = await readFilter("optouts.ibf");
 */
export async function readFilter(path, options) {
  const given = readOptions(options, { ...LOADING, ...STREAMING });
  const absolute = absolutePath(path);
  // A pipe opens only when it has a writer.
  const opening = open(path);
  let isFile = false;
  try {
    const file = await unlessAborted(opening, given.signal);
    const status = await file.stat({ bigint: true });
    isFile = status.isFile();
    if (!isFile) return await Filter.loadStream(chunksOf(file), given);
    const paths = [await realpath(absolute).catch(() => absolute), resolve(absolute)];
    // Passed like a Blob, a file of the wrong length is refused before any allocation.
    const sized = { size: Number(status.size), stream: () => chunksOf(file) };
    const filter = await Filter.loadStream(/** @type {any} */ (sized), given);
    remember(storeOf(filter, "filter"), paths, status);
    return filter;
  } finally {
    const closing = opening.then((file) => file.close()).catch(() => {});
    // Windows cannot replace a file until it is closed. A pipe may never let the close finish.
    if (isFile) await closing;
  }
}
