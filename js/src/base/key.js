// Any key as the core takes it: its bytes, and a tag for their size and form.
import { BYTES_FORM, INT64_TAG, MAX_KEY_BYTES, UINT64_TAG } from "../../dist/layout.js";
import { asBytes } from "./bytes.js";

/** @type {InstanceType<typeof TextEncoder> | undefined} */
let encoder;

/**
 * @param {unknown} key
 * @param {(Class: TypeErrorConstructor | RangeErrorConstructor, expected: string, key: unknown) => Error} badKey
 * @returns {[bytes: Uint8Array, tag: number]}
 */
export function encodeKey(key, badKey) {
  if (typeof key === "number" || typeof key === "bigint") {
    const isNumber = typeof key === "number";
    if (isNumber ? !Number.isSafeInteger(key) : key < -(2 ** 63) || key >= 2 ** 64) {
      throw badKey(RangeError, isNumber ? "a safe integer" : "from -2^63 to 2^64-1", key);
    }
    const bytes = new Uint8Array(BigInt64Array.of(BigInt(key)).buffer);
    return [bytes, key < 0 ? INT64_TAG : UINT64_TAG];
  }
  encoder ??= new TextEncoder();
  const isText = typeof key === "string";
  const bytes = isText ? encoder.encode(key.slice(0, MAX_KEY_BYTES + 1)) : asBytes(key);
  if (!bytes) throw badKey(TypeError, "a string, an integer or bytes", key);
  if (bytes.length > MAX_KEY_BYTES) throw badKey(RangeError, "at most 16 MiB", key);
  return [bytes, bytes.length * 4 + (isText ? 0 : BYTES_FORM)];
}
