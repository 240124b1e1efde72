// Numbers, rates, sizes and times as people read them.

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const rough = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const compact = new Intl.NumberFormat("en", { maximumSignificantDigits: 3, notation: "compact" });

/** @param {number | bigint} count */
export const showCount = (count) => whole.format(count);

/** @param {number} value */
export const showRoughly = (value) => rough.format(value);

/** @param {number} value */
export const showCompactly = (value) => compact.format(value);

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function countOf(count, one, many = `${one}s`) {
  return `${showCount(count)} ${count === 1 ? one : many}`;
}

/** @param {number} share */
export const showRate = (share) => `${showRoughly(100 * share)}%`;

/**
 * The error rate of a filter that is nearly empty would take dozens of zeros.
 * @param {number} rate
 */
export const showEstimate = (rate) =>
  rate > 0 && rate < 0.999e-9 ? `under ${showRate(1e-9)}` : showRate(rate);

const UNITS = ["KiB", "MiB", "GiB", "TiB"];

/** @param {number} bytes */
export function showSize(bytes) {
  if (bytes < 1024) return countOf(bytes, "byte");
  const power = Math.floor(Math.log2(bytes) / 10);
  return `${showRoughly(bytes / 1024 ** power)} ${UNITS[power - 1]}`;
}

const TIMES = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000, millisecond: 1 };

/** @param {number} ms */
export function showDuration(ms) {
  const [unit, length] = Object.entries(TIMES).filter(([, length]) => ms % length === 0)[0];
  return countOf(ms / length, unit);
}
