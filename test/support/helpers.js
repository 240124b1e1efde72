// What many tests need.
import assert from "node:assert/strict";

export const KINDS = ["classic", "counting", "blocked"];
export const MIB = 2 ** 20;

export const range = (length, make = (index) => index) =>
  Array.from({ length }, (_, index) => make(index));

export const keysOf = (prefix, count) => range(count, (index) => `${prefix}${index}`);

/** The integers from `first` on. */
export function integers(first, count) {
  const keys = new Uint32Array(count);
  for (let index = 0; index < count; index++) keys[index] = first + index;
  return keys;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const utf8 = (text) => new TextEncoder().encode(text);

export const payloadOf = (filter) => filter.dump().subarray(64, -8);

export function filled(Filter, options, keys) {
  const filter = new Filter(options);
  filter.addAll(keys);
  return filter;
}

/** Names the first difference: a diff of two large arrays takes minutes. */
export function assertSameBytes(actual, expected, label = "bytes") {
  assert.equal(actual.length, expected.length, `${label}: ${actual.length} of ${expected.length}`);
  if (Buffer.compare(actual, expected) === 0) return;
  const at = actual.findIndex((byte, index) => byte !== expected[index]);
  assert.fail(`${label}: byte ${at} is ${actual[at]}, not ${expected[at]}`);
}

/** For assert.throws: a FilterError with this code, whose message matches. */
export const fault = (code, message = /./) => ({ name: "FilterError", code, message });

/** The same, for a TypeError and for a RangeError. */
export const wrongType = (message = /./) => ({ name: "TypeError", message });
export const outOfRange = (message = /./) => ({ name: "RangeError", message });
