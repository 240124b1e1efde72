// The forms in which users pass bytes and keys.

import { BYTES_FORM, INT64_TAG, MAX_KEY_BYTES, UINT64_TAG } from "../../dist/layout.js";
import { classOf } from "./errors.js";

/**
 * @param {unknown} value
 * @returns {value is Uint8Array}
 */
export function isUint8Array(value) {
  return (
    value instanceof Uint8Array || (ArrayBuffer.isView(value) && classOf(value) === "Uint8Array")
  );
}

/**
 * A `Uint8Array` or an `ArrayBuffer`, from any realm, as the former.
 * @param {unknown} value
 */
export function asBytes(value) {
  if (isUint8Array(value)) return value;
  return classOf(value) === "ArrayBuffer"
    ? new Uint8Array(/** @type {ArrayBuffer} */ (value))
    : undefined;
}

/**
 * A view whose buffer was detached or shrank away looks empty. This throws a TypeError for it.
 * @param {ArrayBufferView} view
 */
export function checkAttached(view) {
  Uint8Array.prototype.at.call(view, 0);
}

/**
 * `asBytes`, for a list or a file that is cut into chunks. A subclass's methods are the user's code,
 * which must not run while scratch space is in use.
 * @param {unknown} value
 */
export function asPlainBytes(value) {
  const bytes = asBytes(value);
  if (!bytes) return undefined;
  checkAttached(bytes);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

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
