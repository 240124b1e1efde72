// A filter's health, shape and picture.
import { fillFromTemplate, find, showFacts, showVerdict } from "./dom.js";
import { judgeHealth } from "./health.js";
import { showCount, showRate, showSize } from "./numbers.js";
import { Picture } from "./picture.js";

/** @import { Filter } from "isobloom" */
/** @typedef {ReturnType<Filter["toJSON"]>} Shape */
/** @typedef {ReturnType<Filter["stats"]>} Stats */

/**
 * @param {number | null} value
 * @param {(value: number) => string} show
 */
const ifKnown = (value, show) => (value === null ? "unknown" : show(value));

export class Report {
  /** @param {HTMLElement} root */
  constructor(root) {
    fillFromTemplate(root, "#report");
    this.health = find(".health", HTMLElement, root);
    this.facts = find(".facts", HTMLElement, root);
    this.picture = new Picture(find("figure", HTMLElement, root));
  }

  /**
   * @param {Shape} shape
   * @param {Stats} stats
   */
  show(shape, stats) {
    showVerdict(this.health, judgeHealth(shape, stats));
    showFacts(this.facts, {
      Kind: shape.kind,
      "Key type": shape.keyType ?? "unknown",
      Scheme: shape.scheme,
      Seed: shape.seed,
      Size: showSize(shape.byteLength),
      [shape.kind === "counting" ? "Counters" : "Bits"]: showCount(shape.bits),
      Hashes: showCount(shape.hashes),
      Fill: showRate(stats.fill),
      Capacity: ifKnown(shape.capacity, showCount),
      "Keys added": ifKnown(stats.added, showCount),
      "Target error": ifKnown(shape.errorRate, showRate),
      "Error now": showRate(stats.estimatedErrorRate),
    });
  }
}
