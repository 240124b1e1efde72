// Puts one of the core's messages together, for c/lite/exports.c.
import { EXCERPT_BYTES } from "../../dist/layout.js";

/**
 * @param {Uint8Array} bytes the core's memory
 * @param {number} start
 * @param {number} [end] by default, that of a C string
 */
export const readString = (bytes, start, end = bytes.indexOf(0, start)) =>
  new TextDecoder().decode(bytes.subarray(start, end));

/**
 * @param {Uint8Array} bytes the core's memory
 * @param {number} format the address of a format, as c/base/base.h defines them
 * @param {number} next that of its arguments
 */
export function formatMessage(bytes, format, next) {
  const view = new DataView(bytes.buffer);
  const take = () => {
    next += 4;
    return view.getUint32(next - 4, true);
  };
  return readString(bytes, format).replace(/%(llu|u|s|\.\*s)/g, (_, type) => {
    if (type === "llu") {
      next += 8 + (next % 8);
      return `${view.getBigUint64(next - 8, true)}`;
    }
    const value = take();
    if (type === "u") return `${value}`;
    if (type === "s") return readString(bytes, value);
    const start = take();
    const excerpt = readString(bytes, start, start + Math.min(value, EXCERPT_BYTES));
    return excerpt.replace(/\p{Cc}/gu, "?") + (value > EXCERPT_BYTES ? "..." : "");
  });
}
