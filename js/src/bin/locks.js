// Taking turns to replace a file. Node has no flock, so each system is asked in its own way, and
// where there is a native command that gives the very lock that it takes. Each is a descriptor, so
// it ends with the process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, fstatSync, openSync, realpathSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { systemError } from "./errno.js";

const { O_CREAT, O_NONBLOCK, O_RDONLY, O_RDWR } = constants;
// Node passes these on, but has no names for them.
const BSD_EXCLUSIVE = 0x20;
const WINDOWS_EXCLUSIVE = 0x1000_0000;
const WINDOWS_TEMPORARY = 0x40;

const RETRY_MILLISECONDS = 20;

/**
 * NFS locks only what is open for writing, while a read-only file can still be replaced.
 * @param {string} path
 * @param {number} flags
 */
function openToLock(path, flags) {
  try {
    return openSync(path, O_RDWR | flags);
  } catch {
    return openSync(path, O_RDONLY | flags);
  }
}

/**
 * The program locks the descriptor that it shares with us, and the lock outlives the program.
 * @param {string} path
 * @param {boolean} wait
 */
async function lockByProgram(path, wait) {
  const descriptor = openToLock(path, 0);
  try {
    const flock = spawn("flock", wait ? ["3"] : ["-n", "3"], {
      stdio: ["ignore", "ignore", "pipe", descriptor],
      env: { PATH: ["/usr/bin:/bin", process.env.PATH].filter(Boolean).join(":") },
    });
    const complaint = text(/** @type {NodeJS.ReadableStream} */ (flock.stderr));
    const [status] = await once(flock, "exit").catch((error) => {
      throw systemError(error.code === "ENOENT" ? "ENOSYS" : "ENOLCK");
    });
    if (status === 0) return descriptor;
    throw systemError(status === 1 && !(await complaint) ? "EAGAIN" : "ENOLCK");
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

/** @param {string} path */
const lockByOpening = (path) => openToLock(path, BSD_EXCLUSIVE | O_NONBLOCK);

/**
 * Windows cannot replace a file that is open, so the lock is a file beside it, which no other
 * process can open and which goes when it is closed.
 * @param {string} path
 */
function lockBeside(path) {
  const real = realpathSync.native(path);
  const lock = join(dirname(real), `.${basename(real)}.lock`);
  for (let attempt = 1; ; attempt++) {
    try {
      return openSync(lock, O_RDWR | O_CREAT | WINDOWS_EXCLUSIVE | WINDOWS_TEMPORARY);
    } catch (/** @type {any} */ error) {
      if (error.code === "EBUSY") throw systemError("EAGAIN");
      // For a moment, that is also the answer for a file that is being deleted.
      if (error.code !== "EPERM" || attempt === 100) throw error;
    }
  }
}

/** @type {Record<string, (path: string, wait: boolean) => number | Promise<number>>} */
const LOCKERS = {
  darwin: lockByOpening,
  freebsd: lockByOpening,
  netbsd: lockByOpening,
  openbsd: lockByOpening,
  win32: lockBeside,
};
const openLocked = LOCKERS[process.platform] ?? lockByProgram;

/** @type {Map<number, number>} the descriptor of each lock that is held */
const held = new Map();

/**
 * Whoever held the lock before may have replaced the file, and then that lock guards nothing.
 * @param {number | undefined} descriptor
 * @param {import("node:fs").BigIntStats} file
 */
function guards(descriptor, file) {
  if (descriptor === undefined) return false;
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  return openLocked === lockBeside || (dev === file.dev && ino === file.ino);
}

/**
 * As os_lock_file, in c/cli/os/os.h.
 * @param {number} lock
 * @param {string} path
 * @param {boolean} wait
 */
export async function lockFile(lock, path, wait) {
  for (;;) {
    const file = await stat(path, { bigint: true }).catch(() => undefined);
    if (!file?.isFile()) return unlock(lock);
    if (guards(held.get(lock), file)) return;
    try {
      const descriptor = await openLocked(path, wait);
      unlock(lock);
      held.set(lock, descriptor);
    } catch (/** @type {any} */ error) {
      if (error.code !== "ENOENT" && !(wait && error.code === "EAGAIN")) throw error;
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/** @param {number} lock */
function unlock(lock) {
  const descriptor = held.get(lock);
  if (descriptor !== undefined) closeSync(descriptor);
  held.delete(lock);
}
