// A filter's health in words. The library judges it by its capacity; the page adds the error rate.
import { kindCan } from "isobloom/tools";
import { countOf, showCount, showDuration, showRate } from "../base/numbers.js";

/** @import { Verdict } from "../base/dom.js" */
/** @import { Shape } from "../build/build-worker.js" */
/** @import { Health, Stats } from "./report.js" */

const REMEDY = "Build it again with a larger capacity, or as a growing filter, which needs none.";

/**
 * What it is worth that a key was found, at this error rate.
 * @param {number} errorRate
 * @returns {{ tone: Verdict["tone"], title: string, words: string }}
 */
export function presenceAt(errorRate) {
  if (errorRate >= 0.5) return { tone: "bad", title: "No way to tell", words: "not ruled out" };
  if (errorRate >= 0.1) {
    return { tone: "warning", title: "Possibly present", words: "possibly present" };
  }
  return { tone: "good", title: "Probably present", words: "probably present" };
}

/**
 * @param {Shape} shape
 * @param {Stats} stats
 * @returns {{ title: string, detail: string }} of a filter with no fault in its capacity
 */
function describe({ kind, capacity, window }, { estimatedCount, estimatedErrorRate }) {
  const rate = `Its error rate is ${showRate(estimatedErrorRate)}`;
  if (!kindCan(kind, "add")) {
    const detail = `It holds ${countOf(estimatedCount, "distinct key")}, and takes no more. ${rate}.`;
    return { title: "Healthy, and complete", detail };
  }
  const keys = `It holds about ${countOf(Math.round(+estimatedCount.toPrecision(3)), "distinct key")}`;
  if (kindCan(kind, "grow")) {
    const forgets = window ? ` It forgets a key ${showDuration(window)} after its last add.` : "";
    const detail = `${keys}, and grows as more come. ${rate}.${forgets}`;
    return { title: "Healthy, with no limit", detail };
  }
  if (capacity === null) {
    const detail = `${keys}. ${rate}. The file does not say what it was sized for.`;
    return { title: "Capacity unknown", detail };
  }
  return {
    title: `Healthy, ${estimatedCount < 0.9 * capacity ? "with room to spare" : "at capacity"}`,
    detail: `${keys}, and was sized for ${showCount(capacity)}. ${rate}.`,
  };
}

/**
 * @param {Shape} shape
 * @param {Stats} stats
 * @param {Health} health
 * @returns {Verdict}
 */
export function judgeHealth(shape, stats, health) {
  if (health === "empty") {
    return { tone: "plain", title: "Empty", detail: "It holds no key, so every key is absent." };
  }
  if (health === "full") {
    const detail = `Every position is set, so every key passes. ${REMEDY} If it is within its capacity, lower the error rate.`;
    return { tone: "bad", title: "Full", detail };
  }
  const { title, detail } = describe(shape, stats);
  if (health === "far-over-capacity") {
    return { tone: "bad", title: "Far over capacity", detail: `${detail} ${REMEDY}` };
  }
  if (health === "over-capacity") {
    return { tone: "warning", title: "Over capacity", detail: `${detail} ${REMEDY}` };
  }
  const { tone } = presenceAt(stats.estimatedErrorRate);
  if (tone === "good") return { tone: health === "healthy" ? tone : "plain", title, detail };
  return { tone, title: tone === "bad" ? "Most keys pass" : "High error rate", detail };
}
