// A filter's report: its health in words, its facts and its size.

import { plan } from "isobloom";
import { kindCan } from "isobloom/tools";
import { find, make, showFacts, showVerdict } from "../dom.js";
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

/** @import { Shape } from "../build/build-worker.js" */
/** @import { Verdict } from "../dom.js" */
/** @import { Filter } from "isobloom" */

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
function describeHealth({ kind, capacity, window }, { added, estimatedCount, estimatedErrorRate }) {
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
 * @param {Shape} shape
 * @param {Stats} stats
 * @param {Health} health
 * @returns {Verdict}
 */
function judgeHealth(shape, stats, health) {
  if (health === "empty") {
    return { tone: "plain", title: "Empty", detail: "It holds no key, so every key is absent." };
  }
  if (health === "full") {
    const detail = `Every position is set, so every key passes. ${REMEDY} If it is within its capacity, lower the error rate.`;
    return { tone: "bad", title: "Full", detail };
  }
  const { title, detail } = describeHealth(shape, stats);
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

/** @typedef {ReturnType<Filter["stats"]>} Stats */
/** @typedef {ReturnType<Filter["health"]>} Health */

/**
 * @param {number | null} value
 * @param {(value: number) => string} show
 */
const ifKnown = (value, show) => (value === null ? "unknown" : show(value));

/**
 * The two numbers of a Bloom filter, for the kinds that have one size and one count of hashes.
 * @param {Shape["kind"]} kind
 * @param {{ bits: number, hashes: number }} size
 * @returns {Record<string, string>}
 */
export function positionsOf(kind, { bits, hashes }) {
  if (!hasFixedSize(kind)) return {};
  const unit = hasCounters(kind) ? "Counters" : "Bits";
  return { [unit]: showCount(bits), Hashes: showCount(hashes) };
}

/**
 * The facts that only some kinds have.
 * @param {Shape} shape
 * @param {Stats} stats
 * @returns {Record<string, string>}
 */
function kindFacts({ kind, bits, hashes, capacity, window }, { fill, added, estimatedCount }) {
  if (!kindCan(kind, "add")) return { "Distinct keys": showCount(estimatedCount) };
  const estimate =
    estimatedCount < Infinity ? `about ${showRoughly(Math.round(estimatedCount))}` : "unknown";
  /** @type {Record<string, string>} */
  const keys = added === null ? { "Distinct keys": estimate } : { "Keys added": showCount(added) };
  if (kindCan(kind, "grow")) {
    const forgets = window ? `after ${showDuration(window)}` : "never";
    return { Bits: showCount(bits), Forgets: forgets, ...keys };
  }
  return {
    ...positionsOf(kind, { bits, hashes }),
    Fill: showRate(fill),
    Capacity: ifKnown(capacity, showCount),
    ...keys,
  };
}

export class Report {
  /** @param {HTMLElement} root */
  constructor(root) {
    root.append(find("#report", HTMLTemplateElement).content.cloneNode(true));
    this.health = find(".health", HTMLElement, root);
    this.facts = find(".facts", HTMLElement, root);
    this.sizes = find(".sizes", HTMLElement, root);
    this.picture = new Picture(find(".picture", HTMLElement, root));
  }

  /**
   * @param {Shape} shape
   * @param {Stats} stats
   * @param {Health} health
   */
  show(shape, stats, health) {
    showVerdict(this.health, judgeHealth(shape, stats, health));
    showFacts(this.facts, {
      Kind: shape.kind,
      "Key type": shape.keyType ?? "unknown",
      ...(shape.keyType === "text" && { "Letter case": shape.ignoreCase ? "ignored" : "counts" }),
      Size: showSize(shape.byteLength),
      ...kindFacts(shape, stats),
      "Target error": ifKnown(shape.errorRate, showRate),
      "Error now": showEstimate(stats.estimatedErrorRate),
      Scheme: shape.scheme,
      ...(shape.seed !== 0n && { Seed: `${shape.seed}` }),
    });
    this.#compareSize(shape, stats.estimatedCount);
  }

  /**
   * A static filter's bits look like noise, so its size is drawn in their place.
   * @param {Shape} shape
   * @param {number} capacity
   */
  #compareSize({ kind, byteLength, errorRate }, capacity) {
    this.sizes.hidden = kindCan(kind, "add") || capacity === 0;
    if (this.sizes.hidden || !errorRate) return;
    const sizes = {
      "The floor": floorOf(capacity, errorRate),
      "This filter": byteLength,
      [`A ${DEFAULT_KIND} filter`]: plan({ capacity, errorRate }).byteLength,
    };
    const largest = Math.max(...Object.values(sizes));
    const rows = Object.entries(sizes).map(([title, bytes]) => {
      const size = `${showSize(bytes)}, ${bitsAKey(bytes, capacity)}`;
      const hint = make("span", { className: "hint" }, size);
      return make(
        "div",
        {},
        make("p", { className: "spread" }, title, hint),
        barOf(bytes / largest),
      );
    });
    find("div", HTMLElement, this.sizes).replaceChildren(...rows);
  }
}
