// Blocking calls from the worker to the main thread, and turning Node's errors into errno values.
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import { ANSWERED } from "./constants.js";

/** @typedef {ReturnType<typeof import("./services.js").servicesFor>} Services */

/** @type {{ cells: Int32Array, port: import("node:worker_threads").MessagePort }} */
export const { cells, port } = workerData;

/**
 * @template {keyof Services} Name
 * @param {Name} name
 * @param {Parameters<Services[Name]>} args
 * @returns {Awaited<ReturnType<Services[Name]>>}
 */
export function callMain(name, ...args) {
  Atomics.store(cells, ANSWERED, 0);
  port.postMessage([name, ...args]);
  // A loop, since the notification for the previous call may arrive late.
  while (Atomics.load(cells, ANSWERED) === 0) Atomics.wait(cells, ANSWERED, 0);
  const { value, code } = /** @type {{ message: any }} */ (receiveMessageOnPort(port)).message;
  if (code) throw systemError(code);
  return value;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  Atomics.wait(cells, ANSWERED, Atomics.load(cells, ANSWERED), milliseconds);
}

/**
 * WASI's numbers, which Emscripten's C library uses too.
 * @type {Record<string, number>}
 */
const NUMBERS = {
  EACCES: 2,
  EAGAIN: 6,
  EBADF: 8,
  EBUSY: 10,
  ECONNRESET: 15,
  EDQUOT: 19,
  EEXIST: 20,
  EFBIG: 22,
  EINTR: 27,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENFILE: 41,
  ENODEV: 43,
  ENOENT: 44,
  ENOMEM: 48,
  ENOSPC: 51,
  ENOSYS: 52,
  ENOTDIR: 54,
  ENXIO: 60,
  EPERM: 63,
  EPIPE: 64,
  EROFS: 69,
  ESPIPE: 70,
  ETXTBSY: 74,
  EXDEV: 75,
};

/**
 * An error such as Node's own file calls throw.
 * @param {string} code
 */
export const systemError = (code) => Object.assign(new Error(code), { code, syscall: "isobloom" });

/** @typedef {Record<string, (...args: any[]) => number | boolean | void>} Calls */

/**
 * Makes each call give the result of `failed`, where it would throw for a failed system call. One
 * that returns nothing gives 0.
 * @param {Calls} calls
 * @param {(errno: number) => number} failed
 */
export function withErrno(calls, failed) {
  const entries = Object.entries(calls).map(([name, call]) => [
    name,
    (/** @type {unknown[]} */ ...args) => {
      try {
        return call(...args) ?? 0;
      } catch (/** @type {any} */ error) {
        if (!error.syscall) throw error;
        return failed(NUMBERS[error.code] ?? NUMBERS.EIO);
      }
    },
  ]);
  return Object.fromEntries(entries);
}
