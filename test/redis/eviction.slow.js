import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { RedisFilter } from "isobloom/redis";
import { fault } from "../support/helpers.js";
import { serverFor } from "../support/redis.js";
import { ONE_STRIPE } from "./shapes.js";

test("under allkeys-lru a busy filter keeps its record, and an idle one is lost", async (t) => {
  const { admin } = await serverFor(t, {
    maxmemory: "12mb",
    "maxmemory-policy": "allkeys-lru",
    "maxmemory-samples": 64,
  });
  const busy = await RedisFilter.create(admin, "busy", ONE_STRIPE);
  const idle = await RedisFilter.create(admin, "idle", ONE_STRIPE);
  await Promise.all([busy.add("a"), idle.add("a")]);
  // A cache that turns over some three times, in a few seconds each.
  for (let i = 0; i < 300; i++) {
    await admin.setrange(`cache${i}`, 100_000, "x");
    await sleep(50);
    assert.equal(await busy.has("a"), true);
  }
  assert.equal(await (await RedisFilter.open(admin, "busy")).has("a"), true);
  await assert.rejects(idle.has("a"), fault("CORRUPT"));
  await assert.rejects(RedisFilter.open(admin, "idle"), fault("NOT_A_FILTER"));
});
