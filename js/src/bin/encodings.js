// Turning a list's bytes into UTF-8.

// Always streaming, since some releases of Node otherwise read windows-1252 as Latin-1.
const STREAM = { stream: true };

/** Node takes these names, but reads thousands of their characters as others. */
const MISREAD = ["big5-hkscs", "windows-949", "ks_c_5601-1987"];

export class Converter {
  #decoder;
  /** A second decoder, one chunk behind, which finds the byte at which the first one failed. */
  #follower;

  /** @param {string} encoding a RangeError if TextDecoder lacks it */
  constructor(encoding) {
    if (MISREAD.includes(encoding.trim().toLowerCase())) throw new RangeError(encoding);
    const options = { fatal: true, ignoreBOM: true };
    this.#decoder = new TextDecoder(encoding, options);
    this.#follower = new TextDecoder(encoding, options);
  }

  /**
   * After a fault it gives the text before that, so that the bad line can be named.
   * @param {Uint8Array} bytes
   * @param {boolean} isLast
   * @returns {{ text: string, result: "decoded" | "cutShort" | "damaged" }}
   */
  convert(bytes, isLast) {
    let text = "";
    try {
      text = this.#decoder.decode(bytes, STREAM);
      this.#follower.decode(bytes, STREAM);
    } catch {
      return { text: this.#textBeforeFault(bytes), result: "damaged" };
    }
    try {
      return { text: isLast ? text + this.#decoder.decode() : text, result: "decoded" };
    } catch {
      return { text, result: "cutShort" };
    }
  }

  /** @param {Uint8Array} bytes */
  #textBeforeFault(bytes) {
    let text = "";
    try {
      for (const byte of bytes) text += this.#follower.decode(Uint8Array.of(byte), STREAM);
    } catch {
      // That is the fault.
    }
    return text;
  }
}
