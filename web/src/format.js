// Numbers, rates, sizes and times as people read them.

/** @param {Intl.NumberFormatOptions} options */
const formatter = (options) => new Intl.NumberFormat("en", options).format;

export const showCount = formatter({ maximumFractionDigits: 0 });
export const showRoughly = formatter({ maximumSignificantDigits: 3 });
export const showCompactly = formatter({ maximumSignificantDigits: 3, notation: "compact" });

/**
 * @param {number} count
 * @param {string} one
 */
export const countOf = (count, one) => `${showCount(count)} ${one}${count === 1 ? "" : "s"}`;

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
