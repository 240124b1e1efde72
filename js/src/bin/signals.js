// Signals, which only the main thread hears.
import { constants } from "node:os";
import { SIGNAL } from "./cells.js";

const ENDING = /** @type {const} */ (["SIGHUP", "SIGINT", "SIGTERM"]);

export class Signals {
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
      // A signal has its default effect again once its last listener has gone. So has SIGPIPE then.
      this.catch(false);
      this.unblocked?._handle?.setBlocking?.(true);
      process.on("SIGPIPE", this.#note).off("SIGPIPE", this.#note);
      process.kill(process.pid, number);
    }
    process.exit(128 + number);
  }
}
