import assert from "node:assert/strict";
import { test } from "node:test";
import { SharedFilter } from "isobloom/shared";
import { keysOf, sum } from "../support/helpers.js";

test("positions past 2^32 reach their own bits", () => {
  const options = { bits: 2 ** 32 + 2 ** 31, hashes: 3 };
  const shared = new SharedFilter(options);
  shared.addAll(keysOf("k", 50));
  assert.equal(sum(shared.snapshot().hasEach(keysOf("k", 100))), 50);
});
