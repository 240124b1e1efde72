import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { filled, keysOf, sum } from "../support/helpers.js";
import { serverFor } from "../support/redis.js";
import { digestOf } from "../support/streams.js";

test("a filter past 2^32 bits, and past what one Redis string holds", async (t) => {
  const server = await serverFor(t);
  const options = { bits: 9 * 2 ** 30 + 5, hashes: 7 };
  const keys = keysOf("k", 50_000);
  const memoryBefore = process.memoryUsage().external;
  const shared = await RedisFilter.create(await server.connect("node-redis"), "f", options);
  assert.equal(await shared.addAll(keys), keys.length);
  assert.equal(sum(await shared.hasEach(keysOf("k", 100_000))), keys.length);
  assert.ok(process.memoryUsage().external - memoryBefore < 2 ** 27, "the filter was allocated");

  const local = filled(Filter, options, keysOf("merged", 1_000_000));
  await shared.merge(local);
  local.addAll(keys);
  assert.deepEqual(await shared.stats(), local.stats());
  const snapshot = await shared.snapshot();
  assert.deepEqual(await digestOf(snapshot.dumpStream()), await digestOf(local.dumpStream()));
  await shared.delete();
  assert.deepEqual(await server.keys(), []);
});
