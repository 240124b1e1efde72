// What the main thread does when the worker asks.
import { isatty } from "node:tty";
import { renameOver } from "../node/rename.js";
import { endInflating, inflate } from "./gzip.js";
import { lockFile } from "./locks.js";
import { Signals } from "./signals.js";
import { closeInput, nextChunk, writeToTerminal, writeUnlessStalled } from "./streams.js";

/** @param {Int32Array} cells */
export function servicesFor(cells) {
  const signals = new Signals(cells);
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
    /** @param {Uint8Array} bytes */
    writeUnlessStalled: (bytes) => writeUnlessStalled(bytes, signals.caught),
    isTerminal: isatty,
    closeInput,
    writeToTerminal,
    renameOver,
    lockFile,
    inflate,
    endInflating,
  };
}
