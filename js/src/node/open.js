// Asking a static filter's file without loading it.
import { close, closeSync, fstatSync, openSync, readSync } from "node:fs";
import { stat } from "node:fs/promises";
import {
  DIGEST_BYTES,
  DIGESTS,
  INPUT,
  JOB,
  LOOKUP,
  LOOKUP_BYTES,
  OPENING_BYTES,
} from "../../dist/layout.js";
import {
  Answers,
  allocate,
  digestKey,
  digestKeys,
  FilterError,
  readStruct,
  writeOptions,
} from "../internal.js";

/** @import { Key, Keys } from "../types.js" */

/**
 * A static filter that stays on disk. A lookup reads and checks one part of the file.
 * @typedef {object} FilterFile
 * @property {(key: Key) => boolean} has Asks for a key. False is certain, and true is wrong for
 *   about the error rate's share of absent keys. It throws a TypeError or a RangeError for a key that
 *   the key type refuses, and CORRUPT or TRUNCATED if the file is damaged or was overwritten.
 * @property {(keys: Keys) => Uint8Array} hasEach Asks for many keys, and gives 1 or 0 for each. It
 *   throws as `has` does.
 * @property {() => void} close Lets go of the file. Any later lookup is DISPOSED.
 */

/** @type {FinalizationRegistry<number>} closes the file of a FilterFile that was dropped */
const unclosed = new FinalizationRegistry((descriptor) => close(descriptor, () => {}));

/**
 * @param {number} descriptor
 * @returns {FilterFile}
 */
function askerOf(descriptor) {
  // An `ibf_lookup`, which starts with the filter's header.
  const lookup = allocate(LOOKUP_BYTES);
  const { arena, address } = lookup;

  /**
   * Reads into INPUT, and gives the count. It falls short only at the end of the file.
   * @param {number} offset
   * @param {number} size
   */
  function readAt(offset, size) {
    let filled = 0;
    for (let got = 1; filled < size && got > 0; filled += got) {
      got = readSync(descriptor, arena.input, filled, size - filled, offset + filled);
    }
    return filled;
  }

  arena.check(arena.core.startDecoder(JOB, writeOptions(arena, {}), fstatSync(descriptor).size));
  const headBytes = readAt(0, OPENING_BYTES);
  arena.core.feedDecoder(JOB, INPUT, headBytes, headBytes < OPENING_BYTES ? 1 : 0);
  arena.check(arena.core.openLookup(JOB, address));
  const { shardBytes } = readStruct(arena, address, LOOKUP);
  let isOpen = true;
  // Not on the result, whose calls may outlive it.
  unclosed.register(lookup, descriptor, lookup);
  function headerOf() {
    if (!isOpen) throw new FilterError("DISPOSED", "the filter's file was closed");
    return lookup;
  }

  /** @param {number} digest its address */
  function ask(digest) {
    const size = readAt(arena.core.shardOffset(address, digest), shardBytes);
    return arena.check(arena.core.askShard(address, digest, INPUT, size));
  }

  return {
    has(key) {
      digestKey(headerOf(), key);
      return ask(DIGESTS) === 1;
    },
    hasEach(keys) {
      const all = new Answers(new Uint8Array(0));
      digestKeys(headerOf, keys, (_, count) => {
        for (let i = 0; i < count; i++) arena.answers[i] = ask(DIGESTS + i * DIGEST_BYTES);
        all.set(all.end, arena.answers, count);
      });
      return all.copy(all.end);
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      unclosed.unregister(lookup);
      lookup.release();
      closeSync(descriptor);
    },
  };
}

/**
 * Opens a static filter of any size, and reads only its header. Processes that open one file share
 * the system's cache of it. If another file is renamed over it, this goes on asking the old one.
 * Windows refuses such a rename until `close`.
 * @param {string | URL} path
 * @returns {Promise<FilterFile>}
 * @throws {FilterError} as `readFilter` does, and UNSUPPORTED for another kind, hex or a pipe
 * @example
 * const breached = await openFilter("breached.ibf");
 * breached.has(key);
 * breached.close();
 */
export async function openFilter(path) {
  // A pipe is refused unopened, so that its bytes are still there to be loaded.
  const found = await stat(path);
  if (!found.isFile() && !found.isDirectory()) {
    const message = "only a regular file can be opened: use readFilter for a pipe or a device";
    throw new FilterError("UNSUPPORTED", message);
  }
  const descriptor = openSync(path, "r");
  try {
    return askerOf(descriptor);
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}
