// A filter's health, shape and picture.
import { plan } from "isobloom";
import { kindCan } from "isobloom/tools";
import { fillFromTemplate, find, showFacts, showVerdict } from "../base/dom.js";
import { floorOf, hasCounters, hasFixedSize, USUAL_KIND } from "../base/kinds.js";
import { showCount, showDuration, showRate, showSize } from "../base/numbers.js";
import { judgeHealth } from "./health.js";
import { Picture } from "./picture.js";
import { showSizes } from "./sizes.js";

/** @import { Filter } from "isobloom" */
/** @import { Shape } from "../build/build-worker.js" */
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
function ownFacts({ kind, bits, hashes, capacity, window }, { fill, added }) {
  const keys = ifKnown(added, showCount);
  if (!kindCan(kind, "add")) return { "Distinct keys": keys };
  if (kindCan(kind, "grow")) {
    const forgets = window ? `after ${showDuration(window)}` : "never";
    return { Bits: showCount(bits), Forgets: forgets, "Keys added": keys };
  }
  return {
    ...positionsOf(kind, { bits, hashes }),
    Fill: showRate(fill),
    Capacity: ifKnown(capacity, showCount),
    "Keys added": keys,
  };
}

export class Report {
  /** @param {HTMLElement} root */
  constructor(root) {
    fillFromTemplate(root, "#report");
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
      ...ownFacts(shape, stats),
      "Target error": ifKnown(shape.errorRate, showRate),
      "Error now": showRate(stats.estimatedErrorRate),
      Scheme: shape.scheme,
      ...(shape.seed !== 0n && { Seed: `${shape.seed}` }),
    });
    this.#compareSize(shape, stats.estimatedCount);
  }

  /**
   * The bits of a filter that is solved for its keys look like noise. Its size says more.
   * @param {Shape} shape
   * @param {number} capacity
   */
  #compareSize({ kind, byteLength, errorRate }, capacity) {
    this.sizes.hidden = kindCan(kind, "add") || capacity === 0;
    if (this.sizes.hidden || !errorRate) return;
    const sizes = {
      "The floor": floorOf(capacity, errorRate),
      "This filter": byteLength,
      [`A ${USUAL_KIND} filter`]: plan({ capacity, errorRate }).byteLength,
    };
    showSizes(find("div", HTMLElement, this.sizes), sizes, capacity);
  }
}
