import assert from "node:assert/strict";

export const GROWING = { kind: "growing" };
export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A `clock` option that shows its `now`. */
export function manualClock(now = 1_700_000_000_000) {
  const clock = () => clock.now;
  clock.now = now;
  return clock;
}

export function assertHasAll(filter, keys, label = "keys") {
  const lost = filter.hasEach(keys).indexOf(0);
  assert.equal(lost, -1, `${label}: ${keys[lost]} is lost`);
}

/** For a filter whose error rate makes a false positive among these keys unthinkable. */
export function assertHasNone(filter, keys, label = "keys") {
  const found = filter.hasEach(keys).indexOf(1);
  assert.equal(found, -1, `${label}: ${keys[found]} is found`);
}
