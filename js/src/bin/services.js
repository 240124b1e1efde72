// What the main thread does when the worker asks.
import { isatty } from "node:tty";
import { Lock } from "../node/lock.js";
import { renameOver } from "../node/rename.js";
import { endInflating, inflate } from "./gzip.js";
import { Signals } from "./signals.js";
import { closeInput, nextChunk, writeToTerminal } from "./streams.js";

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
     * @param {boolean} [patient]
     */
    nextChunk: (descriptor, timeout, patient) =>
      nextChunk(descriptor, timeout, patient ? undefined : signals.caught),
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
