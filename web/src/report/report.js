// A filter's report: its health in words, its facts and its size.

import { plan } from "isobloom";
import { kindCan } from "isobloom/tools";
import { find, hint, make, showFacts, showVerdict } from "../dom.js";
import {
  countOf,
  showCount,
  showDuration,
  showEstimate,
  showRate,
  showRoughly,
  showSize,
} from "../format.js";
import { DEFAULT_KIND, floorOf, hasCounters, hasFixedSize } from "../kinds.js";
import { Picture } from "./picture.js";

/** @import { Verdict } from "../dom.js" */
/** @import { Summary } from "./survey.js" */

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
 * @param {Summary} summary
 * @returns {{ title: string, detail: string }} of a filter with no fault in its capacity
 */
function describeHealth({ kind, capacity, window, added, estimatedCount, estimatedErrorRate }) {
  const rate = `Its error rate is ${showEstimate(estimatedErrorRate)}.`;
  if (!kindCan(kind, "add")) {
    return { title: "Healthy, and complete", detail: `It takes no more keys. ${rate}` };
  }
  if (kindCan(kind, "grow")) {
    const forgets = window ? ` It forgets a key ${showDuration(window)} after its last add.` : "";
    return { title: "Healthy, with no limit", detail: `It grows as keys come. ${rate}${forgets}` };
  }
  if (capacity === null) {
    const detail = `The file does not say what it was sized for. ${rate}`;
    return { title: "Capacity unknown", detail };
  }
  // Only repeats explain how a filter can be healthy with more keys added than its capacity.
  const hasRepeats = added !== null && added > capacity && estimatedCount < 0.9 * added;
  const distinct = hasRepeats ? `About ${showRoughly(estimatedCount)} keys are distinct. ` : "";
  return {
    title: `Healthy, ${estimatedCount < 0.9 * capacity ? "with room to spare" : "at capacity"}`,
    detail: `${distinct}It was sized for ${countOf(capacity, "key")}. ${rate}`,
  };
}

/**
 * @param {Summary} summary
 * @returns {Verdict}
 */
function judgeHealth(summary) {
  const { health, estimatedErrorRate } = summary;
  if (health === "empty") {
    return { tone: "plain", title: "Empty", detail: "It holds no key, so every key is absent." };
  }
  if (health === "full") {
    const detail = `Every position is set, so every key passes. ${REMEDY} If it is within its capacity, lower the error rate.`;
    return { tone: "bad", title: "Full", detail };
  }
  const { title, detail } = describeHealth(summary);
  if (health === "far-over-capacity") {
    return { tone: "bad", title: "Far over capacity", detail: `${detail} ${REMEDY}` };
  }
  if (health === "over-capacity") {
    return { tone: "warning", title: "Over capacity", detail: `${detail} ${REMEDY}` };
  }
  const { tone } = presenceAt(estimatedErrorRate);
  if (tone === "good") return { tone: health === "healthy" ? tone : "plain", title, detail };
  return { tone, title: tone === "bad" ? "Most keys pass" : "High error rate", detail };
}

/** @param {number} share of the longest */
export function barOf(share) {
  const bar = make("span", { className: "bar" });
  bar.style.setProperty("--share", `${100 * share}%`);
  return bar;
}

/**
 * @param {number} bytes
 * @param {number} keys
 */
export const bitsAKey = (bytes, keys) => `${showRoughly((8 * bytes) / keys)} bits a key`;

/**
 * The two numbers of a Bloom filter, for the kinds that have one size and one count of hashes.
 * @param {Summary["kind"]} kind
 * @param {{ bits: number, hashes: number }} size
 * @returns {Record<string, string>}
 */
export function positionsOf(kind, { bits, hashes }) {
  if (!hasFixedSize(kind)) return {};
  const unit = hasCounters(kind) ? "Counters" : "Bits";
  return { [unit]: showCount(bits), Hashes: showCount(hashes) };
}

/** @param {Summary} summary */
function factsOf(summary) {
  const { kind, keyType, window, capacity, errorRate, seed, added, estimatedCount } = summary;
  /** @type {Record<string, string>} */
  const facts = { Kind: kind, "Key type": keyType ?? "unknown" };
  if (keyType === "text") facts["Letter case"] = summary.ignoreCase ? "ignored" : "counts";
  facts.Size = showSize(summary.byteLength);
  if (hasFixedSize(kind)) {
    Object.assign(facts, positionsOf(kind, summary));
    facts.Fill = showRate(summary.fill);
    facts.Capacity = capacity === null ? "unknown" : showCount(capacity);
  } else if (kindCan(kind, "grow")) {
    facts.Bits = showCount(summary.bits);
    facts.Forgets = window ? `after ${showDuration(window)}` : "never";
  }
  if (!kindCan(kind, "add")) facts["Distinct keys"] = showCount(estimatedCount);
  else if (added !== null) facts["Keys added"] = showCount(added);
  else if (estimatedCount === Infinity) facts["Distinct keys"] = "unknown";
  else facts["Distinct keys"] = `about ${showRoughly(Math.round(estimatedCount))}`;
  facts["Target error"] = errorRate === null ? "unknown" : showRate(errorRate);
  facts["Error now"] = showEstimate(summary.estimatedErrorRate);
  facts.Scheme = summary.scheme;
  if (seed !== 0n) facts.Seed = `${seed}`;
  return facts;
}

/**
 * A static filter's bits look like noise, so its size is drawn in their place.
 * @param {Summary} summary
 */
function sizeBarsOf({ kind, byteLength, errorRate, estimatedCount: capacity }) {
  if (kindCan(kind, "add") || capacity === 0 || !errorRate) return [];
  const sizes = {
    "The floor": floorOf(capacity, errorRate),
    "This filter": byteLength,
    [`A ${DEFAULT_KIND} filter`]: plan({ capacity, errorRate }).byteLength,
  };
  const largest = Math.max(...Object.values(sizes));
  return Object.entries(sizes).map(([title, bytes]) => {
    const size = hint(`${showSize(bytes)}, ${bitsAKey(bytes, capacity)}`);
    return make("div", {}, make("p", { className: "spread" }, title, size), barOf(bytes / largest));
  });
}

export class Report {
  /** @param {HTMLElement} root */
  constructor(root) {
    root.append(find("#report", HTMLTemplateElement).content.cloneNode(true));
    this.part = (/** @type {string} */ selector) => find(selector, HTMLElement, root);
    this.picture = new Picture(this.part(".picture"));
  }

  /** @param {Summary} summary */
  show(summary) {
    showVerdict(this.part(".health"), judgeHealth(summary));
    showFacts(this.part(".facts"), factsOf(summary));
    const bars = sizeBarsOf(summary);
    this.part(".sizes").hidden = bars.length === 0;
    this.part(".sizes div").replaceChildren(...bars);
  }
}
