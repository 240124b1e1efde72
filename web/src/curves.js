// The error rate that a planned filter is expected to have, as keys are added.
import { FilterError, plan } from "isobloom";

/** @typedef {ReturnType<typeof plan>} Size */

/** The library plans no blocked filter below this rate. */
export const LEAST_BLOCKED_RATE = 1e-8;

/**
 * For counting filters too. `plan` cannot tell this: at each rate it would pick other `hashes`.
 * @param {Size} size
 * @param {number} keys
 */
export function classicRate({ bits, hashes }, keys) {
  return (-Math.expm1((-hashes * keys) / bits)) ** hashes;
}

/**
 * A blocked filter always has 8 hashes, so its rate is the lowest at which `plan` fits the keys
 * into its bits.
 * @param {Size} size
 * @param {number} keys
 * @returns {number | null} null below LEAST_BLOCKED_RATE
 */
export function blockedRate({ bits }, keys) {
  /** @param {number} errorRate */
  function fits(errorRate) {
    try {
      return plan({ kind: "blocked", capacity: keys, errorRate }).bits <= bits;
    } catch (error) {
      if (error instanceof FilterError && error.code === "TOO_LARGE") return false;
      throw error;
    }
  }
  let [tooLow, enough] = [LEAST_BLOCKED_RATE, 1];
  if (fits(tooLow)) return null;
  while (enough / tooLow > 1.0002) {
    const middle = Math.sqrt(tooLow * enough);
    if (fits(middle)) enough = middle;
    else tooLow = middle;
  }
  return enough;
}

/**
 * Numbers of keys up to twice the capacity, with the capacity among them.
 * @param {number} capacity
 */
export function keyCounts(capacity) {
  const counts = Array.from({ length: 40 }, (_, i) => Math.ceil((capacity * (i + 1)) / 20));
  return [...new Set(counts)];
}
