// What a nightly job publishes. Edition n has the common keys and its own, and a shape of its own.

import { Filter } from "isobloom";
import { filled, keysOf } from "../../support/helpers.js";
import { STRIPE_BYTES } from "../shapes.js";

export const COMMON_KEYS = keysOf("common", 200);
export const ownKey = (edition) => `only in ${edition}`;
export const stripesOf = (edition) => 1 + (edition % 3);

export function buildEdition(edition) {
  const bits = 8 * (stripesOf(edition) * STRIPE_BYTES - 3_200_000);
  const options = { bits, hashes: 8, seed: edition, kind: edition % 2 ? "blocked" : "classic" };
  return filled(Filter, options, [...COMMON_KEYS, ownKey(edition)]);
}
