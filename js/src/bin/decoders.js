// The decoding calls of c/cli/os.h: inflating gzip, and turning a list's bytes into UTF-8.
import { DECODINGS } from "./constants.js";
import { bytesAt, textAt } from "./memory.js";
import { callMain } from "./rpc.js";

/** @typedef {{ output: Uint8Array, result: "decoded" | "cutShort" | "damaged" }} Decoded */
/** @typedef {(input: Uint8Array, isLast: boolean) => Decoded} Decoder */

/** All that a slice holds is decoded at once, and in gzip that may be a thousand times its size. */
const SLICE_BYTES = 1 << 15;

/**
 * Makes a call that takes the address of an os_buffers. It holds the output that does not fit yet.
 * @param {Decoder} decode
 */
function buffered(decode) {
  /** @type {Decoded} */
  let held = { output: new Uint8Array(), result: "decoded" };
  return (/** @type {number} */ address) => {
    const struct = bytesAt(address, 20);
    const fields = new Uint32Array(struct.buffer, struct.byteOffset, 4);
    const [input, inputSize, output, room] = fields;
    let taken = 0;
    if (held.output.length === 0) {
      taken = Math.min(inputSize, SLICE_BYTES);
      const isLast = struct[fields.byteLength] === 1 && taken === inputSize;
      // A copy, since a view would take all of the memory along to another thread.
      held = decode(new Uint8Array(bytesAt(input, taken)), isLast);
    }
    const given = Math.min(held.output.length, room);
    bytesAt(output, given).set(held.output.subarray(0, given));
    held.output = held.output.subarray(given);
    fields.set([input + taken, inputSize - taken, output + given, room - given]);
    const hasMore = held.output.length > 0 || (held.result === "decoded" && taken < inputSize);
    return hasMore ? DECODINGS.more : DECODINGS[held.result];
  };
}

// Always streaming, since some releases of Node otherwise read windows-1252 as Latin-1.
const STREAM = { stream: true };

/** Node takes these names, but reads thousands of their characters as others. */
const MISREAD = ["big5-hkscs", "windows-949", "ks_c_5601-1987"];

/**
 * After a fault the decoder gives the text before that, so that the bad line can be named.
 * @param {string} encoding a RangeError if TextDecoder lacks it
 * @returns {Decoder}
 */
function converterFrom(encoding) {
  if (MISREAD.includes(encoding.trim().toLowerCase())) throw new RangeError(encoding);
  const options = { fatal: true, ignoreBOM: true };
  const decoder = new TextDecoder(encoding, options);
  // One chunk behind, to find the byte at which the decoder failed.
  const follower = new TextDecoder(encoding, options);
  return (input, isLast) => {
    let text = "";
    try {
      text = decoder.decode(input, STREAM);
      follower.decode(input, STREAM);
    } catch {
      try {
        for (const byte of input) text += follower.decode(Uint8Array.of(byte), STREAM);
      } catch {
        // That is the fault.
      }
      return { output: Buffer.from(text), result: "damaged" };
    }
    try {
      return { output: Buffer.from(isLast ? text + decoder.decode() : text), result: "decoded" };
    } catch {
      return { output: Buffer.from(text), result: "cutShort" };
    }
  };
}

/** @type {Record<string, ReturnType<typeof buffered>>} */
const started = {};

/** @type {import("./rpc.js").Calls} */
export const decoderCalls = {
  os_start_inflating() {
    callMain("startInflating");
    started.gzip = buffered((input, isLast) => callMain("inflate", input, isLast));
    return true;
  },
  os_inflate: (buffers) => started.gzip(buffers),
  os_start_converting(encoding) {
    try {
      started.converter = buffered(converterFrom(textAt(encoding)));
      return true;
    } catch {
      return false;
    }
  },
  os_convert: (buffers) => started.converter(buffers),
};
