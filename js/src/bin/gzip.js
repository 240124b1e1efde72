// Inflating gzip a slice at a time, which Node's zlib does only asynchronously.
import { finished } from "node:stream/promises";
import { createGunzip } from "node:zlib";

/** @typedef {import("./decoders.js").Decoded["result"]} Result */

export class Inflater {
  #gunzip = createGunzip({ chunkSize: 1 << 18 });
  /** @type {Buffer[]} */
  #chunks = [];
  #givenBytes = 0;
  #inPadding = false;
  /** @type {(result: Result) => void} */
  #fail = () => {};

  constructor() {
    this.#gunzip.on("data", (chunk) => this.#chunks.push(chunk));
    this.#gunzip.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
      this.#fail(error.code === "Z_BUF_ERROR" ? "cutShort" : "damaged");
    });
  }

  /**
   * @param {(done: () => void) => void} act
   * @returns {Promise<Result>}
   */
  #attempt(act) {
    return new Promise((resolve) => {
      this.#fail = resolve;
      act(() => this.#gunzip.errored || resolve("decoded"));
    });
  }

  /**
   * @param {Uint8Array} input
   * @param {boolean} isLast
   * @returns {Promise<Result>}
   */
  async decode(input, isLast) {
    let unused = input;
    if (!this.#inPadding) {
      const result = await this.#attempt((done) => this.#gunzip.write(input, done));
      if (result !== "decoded") return result;
      this.#givenBytes += input.length;
      unused = input.subarray(input.length - (this.#givenBytes - this.#gunzip.bytesWritten));
      this.#inPadding = unused.length > 0;
    }
    // Node stops at a zero after a member, and would drop whatever follows without a word.
    if (unused.some((byte) => byte !== 0)) return "damaged";
    if (!isLast || this.#inPadding) return "decoded";
    return this.#attempt((done) => finished(this.#gunzip.end()).then(done, () => {}));
  }

  takeOutput() {
    return Buffer.concat(this.#chunks.splice(0));
  }
}
