// What the main thread does for the worker: signals, locks, terminals, and reads that can be ended.
import { Socket } from "node:net";
import { constants } from "node:os";
import { isatty, ReadStream } from "node:tty";
import { Lock, renameOver } from "../node/lock.js";
import { SIGNAL } from "./constants.js";
import { endInflating, inflate } from "./gzip.js";

const ENDING = /** @type {const} */ (["SIGHUP", "SIGINT", "SIGTERM"]);

class Signals {
  #cells;
  #controller = new AbortController();
  /** Aborted by the first signal that is caught. */
  caught = this.#controller.signal;
  /** @type {any} a stream whose pipe other programs may expect to block again */
  unblocked;

  /** @param {Int32Array} cells */
  constructor(cells) {
    this.#cells = cells;
  }

  /** @param {NodeJS.Signals} name */
  #note = (name) => {
    Atomics.compareExchange(this.#cells, SIGNAL, 0, constants.signals[name]);
    this.#controller.abort();
  };

  /** @param {boolean} on */
  catch(on) {
    for (const name of ENDING) {
      if (!on) process.off(name, this.#note);
      else if (!process.listeners(name).includes(this.#note)) process.on(name, this.#note);
    }
  }

  /** @param {number} number */
  endBy(number) {
    if (process.platform !== "win32") {
      // Removing a signal's last listener restores its default action, even for SIGPIPE.
      this.catch(false);
      this.unblocked?._handle?.setBlocking?.(true);
      process.on("SIGPIPE", this.#note).off("SIGPIPE", this.#note);
      process.kill(process.pid, number);
    }
    process.exit(128 + number);
  }
}

const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * @typedef {object} Input
 * @property {import("node:stream").Readable} stream
 * @property {() => void} wake
 */

/** @type {Map<number, Input>} */
const inputs = new Map();

/** @param {number} descriptor */
function openInput(descriptor) {
  const other = () =>
    isatty(descriptor)
      ? new ReadStream(descriptor)
      : new Socket({ fd: descriptor, readable: true, writable: false });
  const input = { stream: descriptor === 0 ? process.stdin : other(), wake() {} };
  for (const event of ["readable", "end", "error"]) input.stream.on(event, () => input.wake());
  inputs.set(descriptor, input);
  return input;
}

/**
 * The next bytes of a pipe or a terminal: none at its end, and `undefined` after a timeout or signal.
 * @param {number} descriptor
 * @param {number} timeout in ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array | undefined>}
 */
function nextChunk(descriptor, timeout, signal) {
  const input = inputs.get(descriptor) ?? openInput(descriptor);
  const { stream } = input;
  return new Promise((resolve, reject) => {
    /** @param {() => void} settle */
    function finish(settle) {
      input.wake = () => {};
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      settle();
    }
    const giveUp = () => finish(() => resolve(undefined));
    const timer = setTimeout(giveUp, Math.min(timeout, LONGEST_TIMER));
    signal?.addEventListener("abort", giveUp);
    input.wake = () => {
      const chunk = stream.read() ?? (stream.readableEnded ? new Uint8Array() : undefined);
      if (chunk) finish(() => resolve(chunk));
      else if (stream.errored) finish(() => reject(stream.errored));
    };
    if (signal?.aborted) giveUp();
    else input.wake();
  });
}

/** @param {number} descriptor */
function closeInput(descriptor) {
  inputs.get(descriptor)?.stream.destroy();
  inputs.delete(descriptor);
}

/**
 * @param {number} descriptor of standard output or error
 * @param {Uint8Array} bytes
 * @returns {Promise<number>}
 */
function writeToTerminal(descriptor, bytes) {
  const stream = descriptor === 1 ? process.stdout : process.stderr;
  return new Promise((resolve, reject) => {
    stream.once("error", reject).write(bytes, (error) => {
      if (error) return;
      stream.off("error", reject);
      resolve(bytes.length);
    });
  });
}

/** @param {Int32Array} cells */
export function servicesFor(cells) {
  const signals = new Signals(cells);
  /** @type {Lock | undefined} */
  let lock;
  return {
    /** @param {number} status */
    exit: (status) => process.exit(status),
    /** @param {boolean} on */
    catchSignals: (on) => signals.catch(on),
    /** @param {number} number */
    endBySignal: (number) => signals.endBy(number),
    /**
     * @param {number} descriptor
     * @param {number} timeout
     * @param {boolean} [ignoresSignals]
     */
    nextChunk: (descriptor, timeout, ignoresSignals) =>
      nextChunk(descriptor, timeout, ignoresSignals ? undefined : signals.caught),
    /** Node makes a pipe non-blocking when it opens a stream on it, and undoes that on exit. */
    unblockOutput() {
      signals.unblocked = process.stdout;
    },
    /** @param {string} target */
    async tryLock(target) {
      lock ??= new Lock(target);
      return { turn: await lock.try(), token: lock.token };
    },
    unlock: () => lock?.release(),
    isTerminal: isatty,
    closeInput,
    writeToTerminal,
    renameOver,
    inflate,
    endInflating,
  };
}
