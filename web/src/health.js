// Judges a filter by its distinct keys, since duplicates raise `load` and do no harm.
import { countOf, showCount, showRate } from "./numbers.js";

/**
 * @param {import("./report.js").Shape} shape
 * @param {import("./report.js").Stats} stats
 * @returns {import("./dom.js").Verdict}
 */
export function judgeHealth({ capacity }, { estimatedCount, estimatedErrorRate }) {
  if (estimatedCount === 0) {
    return { tone: "plain", title: "Empty", detail: "It holds no key, so every key is absent." };
  }
  const remedy = "Build it again with a larger capacity.";
  if (estimatedCount === Infinity) {
    const detail = `Every position is set, so every key passes. ${remedy}`;
    return { tone: "bad", title: "Full", detail };
  }
  const rounded = Math.round(Number(estimatedCount.toPrecision(3)));
  const keys = `It holds about ${countOf(rounded, "distinct key")}`;
  const rate = `Its error rate is ${showRate(estimatedErrorRate)}`;
  if (capacity === null) {
    const detail = `${keys}. ${rate}. The file does not say what it was sized for.`;
    return { tone: "plain", title: "Capacity unknown", detail };
  }
  const detail = `${keys}, and was sized for ${showCount(capacity)}. ${rate}.`;
  // The estimate strays by up to about the square root of the count.
  const least = estimatedCount - Math.sqrt(capacity);
  if (least > 1.2 * capacity) {
    return { tone: "bad", title: "Far over capacity", detail: `${detail} ${remedy}` };
  }
  if (least > 1.02 * capacity) return { tone: "warning", title: "Over capacity", detail };
  const room = estimatedCount < 0.9 * capacity ? "with room to spare" : "at capacity";
  return { tone: "good", title: `Healthy, ${room}`, detail };
}
