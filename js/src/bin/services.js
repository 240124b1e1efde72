// What the main thread does for the worker: signals, locks, terminals, and reads that can be ended.
import { Socket } from "node:net";
import { constants } from "node:os";
import { isatty, ReadStream } from "node:tty";
import { Lock, renameOver } from "../node/lock.js";
import { SIGNAL } from "./constants.js";
import { Inflater } from "./gzip.js";

const ENDING = /** @type {const} */ (["SIGHUP", "SIGINT", "SIGTERM"]);

/** @type {Map<number, import("node:stream").Readable>} */
const inputs = new Map();
/** Ends the pause of `nextChunk`. The worker waits for one input at a time. */
let wake = () => {};

/** @param {number} descriptor */
function openInput(descriptor) {
  const other = () =>
    isatty(descriptor)
      ? new ReadStream(descriptor)
      : new Socket({ fd: descriptor, readable: true, writable: false });
  const stream = descriptor === 0 ? process.stdin : other();
  for (const event of ["readable", "end", "error"]) stream.on(event, () => wake());
  inputs.set(descriptor, stream);
  return stream;
}

/**
 * The next bytes of a pipe or a terminal: none at its end, and `undefined` after the timeout.
 * @param {number} descriptor
 * @param {number} timeout in ms
 * @returns {Promise<Uint8Array | undefined>}
 */
async function nextChunk(descriptor, timeout) {
  const stream = inputs.get(descriptor) ?? openInput(descriptor);
  const deadline = performance.now() + timeout;
  for (let hasTime = true; ; hasTime = performance.now() < deadline) {
    const chunk = stream.read() ?? (stream.readableEnded ? new Uint8Array() : undefined);
    if (!chunk && stream.errored) throw stream.errored;
    if (chunk || !hasTime) return chunk;
    const timer = setTimeout(() => wake(), Math.max(deadline - performance.now(), 0));
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
    });
    clearTimeout(timer);
  }
}

/** @param {number} descriptor */
function closeInput(descriptor) {
  inputs.get(descriptor)?.destroy();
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
  /** @type {Lock | undefined} */
  let lock;
  /** @type {Inflater} */
  let inflater;
  /** @type {any} a stream whose pipe other programs may expect to block again */
  let unblocked;

  /** @param {NodeJS.Signals} name */
  const note = (name) => Atomics.compareExchange(cells, SIGNAL, 0, constants.signals[name]);

  /** @param {boolean} on */
  function catchSignals(on) {
    for (const name of ENDING) {
      if (!on) process.off(name, note);
      else if (!process.listeners(name).includes(note)) process.on(name, note);
    }
  }

  return {
    /** @param {number} status */
    exit: (status) => process.exit(status),
    /** @param {number} number */
    endBySignal(number) {
      if (process.platform !== "win32") {
        // Removing a signal's last listener restores its default action, even for SIGPIPE.
        catchSignals(false);
        unblocked?._handle?.setBlocking?.(true);
        process.on("SIGPIPE", note).off("SIGPIPE", note);
        process.kill(process.pid, number);
      }
      process.exit(128 + number);
    },
    /** Node makes a pipe non-blocking when it opens a stream on it, and undoes that on exit. */
    unblockOutput() {
      unblocked = process.stdout;
    },
    /** @param {string} target */
    async tryLock(target) {
      lock ??= new Lock(target);
      return { turn: await lock.try(), token: lock.token };
    },
    unlock: () => lock?.release(),
    startInflating() {
      inflater = new Inflater();
    },
    /**
     * @param {Uint8Array} input
     * @param {boolean} isLast
     */
    async inflate(input, isLast) {
      const result = await inflater.decode(input, isLast);
      return { result, output: inflater.takeOutput() };
    },
    isTerminal: isatty,
    catchSignals,
    nextChunk,
    closeInput,
    writeToTerminal,
    renameOver,
  };
}
