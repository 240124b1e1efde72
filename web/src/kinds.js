// What the page says of each kind. What a kind can do, it asks the library.

import { plan } from "isobloom";
import { choicesOf, kindCan } from "isobloom/tools";
import { explain } from "./errors.js";

/** @typedef {import("isobloom").Filter["kind"]} Kind */

export const KINDS = /** @type {Kind[]} */ (choicesOf("kind"));
export const [DEFAULT_KIND] = KINDS;

/** @type {Record<Kind, string>} */
export const KIND_HINTS = {
  classic: "The usual Bloom filter. It takes more keys later.",
  counting: "Keys can be removed from it too.",
  blocked: "The fastest to ask, and the kind that Parquet uses.",
  static: "The smallest, for a long list that will not change.",
  growing: "It needs no capacity, and holds its error rate however many keys come.",
};

/** @param {Kind} kind */
export const hasCounters = (kind) => kindCan(kind, "remove");

/**
 * Whether it is made for a capacity, and then takes keys.
 * @param {Kind} kind
 */
export const hasFixedSize = (kind) => kindCan(kind, "add") && !kindCan(kind, "grow");

/**
 * No filter of any design can do with fewer bytes.
 * @param {number} keys
 * @param {number} errorRate
 */
export const floorOf = (keys, errorRate) => Math.ceil((keys * -Math.log2(errorRate)) / 8);

/**
 * A kind's size, or why it cannot have this capacity and rate.
 * @param {Kind} kind
 * @param {number} capacity
 * @param {number} errorRate
 * @returns {{ kind: Kind, size?: ReturnType<typeof plan>, drawback?: string }}
 */
export function estimateOf(kind, capacity, errorRate) {
  try {
    return { kind, size: plan({ kind, capacity, errorRate }) };
  } catch (error) {
    return { kind, drawback: explain(error).message };
  }
}
