// Replacing a file, in turn with its other writers, so that it always holds either all of its old
// bytes or all of its new ones.
import { closeSync, fsync, openSync, realpathSync, statSync, unlinkSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap, promisify } from "node:util";
import { FilterError, unlessAborted } from "../internal.js";
import { attempt, copyAccess, Lock, renameOver } from "./lock.js";
import { followLinks } from "./paths.js";

/** @import { FileHandle } from "node:fs/promises" */
/** @typedef {(file: FileHandle) => Promise<void>} Writer */

const DESCRIPTOR = /^\/(dev\/(std(in|out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;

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
 * Node's error about a file of the lock, made anew for the path that the user knows.
 * @param {any} cause
 * @param {string} path
 */
function errorAbout(cause, path) {
  const { code, errno, syscall } = cause;
  const [, words] = getSystemErrorMap().get(errno) ?? [];
  const error = new Error(`${code}: ${words}, ${syscall} '${path}'`, { cause });
  return Object.assign(error, { code, errno, syscall, path });
}

/**
 * A rename survives a power cut once its folder is synced, which not every system can do.
 * @param {string} path
 */
async function syncFolder(path) {
  let folder;
  try {
    folder = openSync(path, "r");
    await promisify(fsync)(folder);
  } catch (/** @type {any} */ error) {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  } finally {
    if (folder !== undefined) closeSync(folder);
  }
}

/**
 * @typedef {object} Replacement
 * @property {Writer} write
 * @property {(target: string) => Promise<void>} check comes once the file is locked, and may refuse
 * @property {(target: string, file: import("node:fs").BigIntStats) => void} replaced
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} target
 * @param {string} token the lock's
 * @param {Replacement} replacement
 */
async function replaceLocked(target, token, { write, replaced, signal }) {
  const temporary = `${token}.tmp`;
  const old = statSync(target, { throwIfNoEntry: false });
  /** @type {Writer} */
  async function fill(file) {
    // If the token is still there, no other writer can have the lock without removing this file.
    statSync(token);
    if (old) copyAccess(file.fd, old);
    await write(file);
    await file.sync();
  }
  try {
    // Private at first: whoever opened it before the chmod could go on reading it.
    await withFile(temporary, "wx", fill, old ? 0o600 : 0o666);
    signal?.throwIfAborted();
    const written = statSync(temporary, { bigint: true });
    await renameOver(temporary, target);
    replaced(target, written);
  } catch (/** @type {any} */ error) {
    attempt(() => unlinkSync(temporary));
    if (error?.code !== "ENOENT" || !error.path?.startsWith(token)) throw error;
    const message = `this write stalled for 5 seconds, and another writer took its turn at ${target}`;
    throw new FilterError("MODIFIED", message, { cause: error });
  }
}

/**
 * @param {string} path
 * @param {Replacement} replacement
 */
export async function replaceFile(path, replacement) {
  const { write, check, signal } = replacement;
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe, a device or an open descriptor is written to, not replaced.
  if (old && (!old.isFile() || DESCRIPTOR.test(resolve(path)))) {
    return unlessAborted(withFile(path, old.isFile() ? "a" : "w", write), signal);
  }
  // A link in /proc to a file that has lost its name would pass for a dangling one.
  const target = old ? realpathSync.native(path) : followLinks(path);
  const lock = new Lock(target);
  try {
    while ((await lock.try()) !== "taken") signal?.throwIfAborted();
    await check(target);
    await replaceLocked(target, lock.token, replacement);
  } catch (/** @type {any} */ error) {
    throw error?.errno && error.path?.includes(".isobloom-") ? errorAbout(error, path) : error;
  } finally {
    lock.release();
  }
  await syncFolder(dirname(target));
}
