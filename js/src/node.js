// The `isobloom/node` entry: filters in files.
import { randomUUID } from "node:crypto";
import { open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DUMPING, dumpStream, Filter, readOptions, STREAMING, storeOf } from "./internal.js";

/** @import { FileHandle } from "node:fs/promises" */
/** @import { DumpOptions, LoadOptions, StreamOptions } from "./types.js" */
/** @typedef {(file: FileHandle) => Promise<void>} Writer */

const DESCRIPTOR = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/**
 * The last write that was asked for, by path.
 * @type {Map<string, Promise<unknown>>}
 */
const lastWrites = new Map();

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
 * Loads a file of any size.
 * @param {string | URL} path
 * @param {LoadOptions & StreamOptions} [options]
 * @returns {Promise<Filter>}
 */
export async function readFilter(path, options) {
  const file = await open(path);
  try {
    const status = await file.stat();
    // Passed like a Blob, a file of the wrong length is refused before any allocation.
    const sized = { size: status.size, stream: () => chunksOf(file) };
    return await Filter.loadStream(
      status.isFile() ? /** @type {any} */ (sized) : chunksOf(file),
      options,
    );
  } finally {
    // Not awaited: after an abort, this waits for a read that a pipe may never answer.
    file.close().catch(() => {});
  }
}

/** @param {NodeJS.ErrnoException} error */
function undefinedIfMissing(error) {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}

/**
 * Where a path leads, through links, to a file that may not exist yet.
 * @param {string} path
 * @returns {Promise<string>}
 */
async function followLinks(path) {
  const real = await realpath(path).catch(undefinedIfMissing);
  const dangling = real ? undefined : await readlink(path).catch(undefinedIfMissing);
  return dangling ? followLinks(resolve(await realpath(dirname(path)), dangling)) : (real ?? path);
}

/**
 * @param {string} path
 * @param {string} flags
 * @param {Writer} use
 */
async function withFile(path, flags, use) {
  const file = await open(path, flags);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}

/**
 * @param {string} path
 * @param {Writer} write
 * @param {AbortSignal} [signal]
 */
async function replaceFile(path, write, signal) {
  const old = await stat(path).catch(undefinedIfMissing);
  // A pipe, a device or an open descriptor is written to, not replaced.
  if (old && (!old.isFile() || DESCRIPTOR.test(path)))
    return withFile(path, old.isFile() ? "a" : "w", write);
  const target = await followLinks(path);
  const temporary = join(dirname(target), `.isobloom-${randomUUID()}.tmp`);
  try {
    await withFile(temporary, "wx", async (file) => {
      // Only root can give a file away, and not on every file system.
      if (old) await file.chown(old.uid, old.gid).catch(() => {});
      if (old) await file.chmod(old.mode & 0o7777);
      await write(file);
      await file.sync();
    });
    signal?.throwIfAborted();
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  // The rename survives a power cut once its folder is synced, which not every system can do.
  await withFile(dirname(target), "r", (folder) => folder.sync()).catch((error) => {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  });
}

/**
 * Replaces a file atomically, with every key added before the call. A write that fails or is
 * aborted leaves the old file whole. Writes to one path finish in the order of the calls.
 * @param {string | URL} path
 * @param {Filter} filter
 * @param {DumpOptions & StreamOptions} [options]
 * @returns {Promise<void>}
 */
export async function writeFilter(path, filter, options) {
  const absolute = resolve(typeof path === "string" ? path : fileURLToPath(path));
  const { format, signal, onProgress } = readOptions(options, { ...DUMPING, ...STREAMING });
  const { stream, size } = dumpStream(storeOf(filter, "filter"), { format });
  /** @type {Writer} */
  async function write(file) {
    let doneBytes = 0;
    for await (const chunk of stream) {
      signal?.throwIfAborted();
      await file.writeFile(chunk);
      doneBytes += chunk.length;
      onProgress?.(doneBytes, size);
    }
  }
  const start = () => replaceFile(absolute, write, signal);
  const done = (lastWrites.get(absolute) ?? Promise.resolve()).then(start, start);
  lastWrites.set(absolute, done);
  try {
    await done;
  } finally {
    if (lastWrites.get(absolute) === done) lastWrites.delete(absolute);
  }
}
