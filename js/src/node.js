// The `isobloom/node` entry: filters in files.
import { randomUUID } from "node:crypto";
import { open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, isAbsolute, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import {
  DUMPING,
  dumpStream,
  Filter,
  LOADING,
  readOptions,
  STREAMING,
  storeOf,
  unlessAborted,
} from "./internal.js";

/** @import { FileHandle } from "node:fs/promises" */
/** @import { DumpOptions, LoadOptions, StreamOptions } from "./types.js" */
/** @typedef {(file: FileHandle) => Promise<void>} Writer */

const DESCRIPTOR = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/**
 * The end of all the writes that were asked for, by path. It never rejects.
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
  const given = readOptions(options, { ...LOADING, ...STREAMING });
  // A pipe opens only when it has a writer.
  const opening = open(path);
  try {
    const file = await unlessAborted(opening, given.signal);
    const status = await file.stat();
    // Passed like a Blob, a file of the wrong length is refused before any allocation.
    const sized = { size: status.size, stream: () => chunksOf(file) };
    return await Filter.loadStream(
      status.isFile() ? /** @type {any} */ (sized) : chunksOf(file),
      given,
    );
  } finally {
    // Not awaited: after an abort, this waits for a pipe that may never answer.
    opening.then((file) => file.close()).catch(() => {});
  }
}

/** @param {NodeJS.ErrnoException} error */
function undefinedIfMissing(error) {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}

/**
 * As `resolve`, but `..` stays: after a link, it means the parent of the link's target.
 * @param {string} folder free of links, or "."
 * @param {string} path
 */
function locate(folder, path) {
  // Windows itself drops `..` before it follows links.
  if (sep !== "/") return resolve(folder, path);
  return isAbsolute(path) ? path : `${resolve(folder)}/${path}`;
}

/**
 * Where a path leads, through links, to a file that may not exist yet.
 * @param {string} path
 * @returns {Promise<string>}
 */
async function followLinks(path) {
  const real = await realpath(path).catch(undefinedIfMissing);
  const dangling = real ? undefined : await readlink(path).catch(undefinedIfMissing);
  return dangling ? followLinks(locate(await realpath(dirname(path)), dangling)) : (real ?? path);
}

/**
 * @param {string} path
 * @param {string} flags
 * @param {Writer} use
 * @param {number} [mode]
 */
async function withFile(path, flags, use, mode) {
  const file = await open(path, flags, mode);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}

/**
 * @param {FileHandle} file
 * @param {import("node:fs").Stats} old
 */
async function copyAccess(file, { uid, gid, mode }) {
  // Only root can give a file away, but any member of a group can give it that group.
  await file
    .chown(uid, gid)
    .catch(() => file.chown(-1, gid))
    .catch(() => {});
  await file.chmod(mode & 0o7777);
}

/**
 * Makes an error about the temporary file name the path that the user knows.
 * @param {any} error
 * @param {string} temporary
 * @param {string} path
 */
function renamed(error, temporary, path) {
  if (error?.path !== temporary) return error;
  for (const field of ["stack", "message", "path"]) {
    error[field] = error[field].replace(temporary, () => path);
  }
  return error;
}

/**
 * @param {string} path
 * @param {Writer} write
 * @param {AbortSignal} [signal]
 */
async function replaceFile(path, write, signal) {
  const old = await stat(path).catch(undefinedIfMissing);
  // A pipe, a device or an open descriptor is written to, not replaced.
  if (old && (!old.isFile() || DESCRIPTOR.test(resolve(path)))) {
    return unlessAborted(withFile(path, old.isFile() ? "a" : "w", write), signal);
  }
  // A link in /proc to a file that has lost its name would pass for a dangling one.
  const target = await (old ? realpath(path) : followLinks(path));
  const temporary = `${dirname(target)}${sep}.isobloom-${randomUUID()}.tmp`;
  /** @type {Writer} */
  async function fill(file) {
    if (old) await copyAccess(file, old);
    await write(file);
    await file.sync();
  }
  try {
    // Private at first: whoever opened it before the chmod could go on reading it.
    await withFile(temporary, "wx", fill, old ? 0o600 : 0o666);
    signal?.throwIfAborted();
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary).catch(() => {});
    throw renamed(error, temporary, path);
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
  const absolute = locate(".", typeof path === "string" ? path : fileURLToPath(path));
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
  const key = resolve(absolute);
  const earlier = lastWrites.get(key) ?? Promise.resolve();
  const done = unlessAborted(earlier, signal).then(() => replaceFile(absolute, write, signal));
  // Both, since an aborted write leaves the queue before its turn.
  const last = Promise.allSettled([earlier, done]).then(() => {
    if (lastWrites.get(key) === last) lastWrites.delete(key);
  });
  lastWrites.set(key, last);
  await done;
}
