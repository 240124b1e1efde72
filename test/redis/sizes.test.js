// Filters whose size nobody chose.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, keysOf, sum, wrongType } from "../support/helpers.js";
import { serverForFile } from "../support/redis.js";

const server = await serverForFile();
const { admin } = server;

const KEYS = keysOf("k", 100);
const SIZED = { capacity: 1000 };
const publish = (filter) => RedisFilter.publish(admin, "f", filter);
const namingCapacity = (code) => fault(code, /capacity/);

test("create needs a capacity, and so does a filter that has outgrown its first size", async () => {
  for (const options of [undefined, { errorRate: 0.001 }, { kind: "blocked" }]) {
    await assert.rejects(RedisFilter.create(admin, "f", options), wrongType(/capacity/));
  }
  const grown = Filter.from(["a"]);
  grown.addAll(keysOf("k", 5000));
  await assert.rejects(publish(grown), namingCapacity("UNSUPPORTED"));
  assert.deepEqual(await server.keys(), []);
});

test("a filter that was published with no capacity answers, and takes no more keys", async () => {
  for (const kind of ["classic", "blocked"]) {
    const local = Filter.from(KEYS, { kind });
    await publish(local);
    const shared = await RedisFilter.open(admin, "f");
    for (const [call, argument] of [
      ["add", "new"],
      ["addAll", ["new"]],
      ["addEach", ["new"]],
      ["merge", local],
    ]) {
      await assert.rejects(shared[call](argument), namingCapacity("UNSUPPORTED"), call);
    }
    const [added, found] = await Promise.allSettled([shared.add("new"), shared.has("k0")]);
    assert.deepEqual([added.reason.option, found.value], ["capacity", true]);
    assertSameBytes((await shared.snapshot()).dump(), local.dump());
  }
});

test("health follows a filter from empty to full", async () => {
  for (const kind of ["classic", "blocked"]) {
    const shared = await RedisFilter.create(admin, kind, { ...SIZED, kind });
    const seen = [];
    for (const count of [0, 900, 1150, 2000, 40_000]) {
      await shared.addAll(keysOf("k", count));
      seen.push(await shared.health());
    }
    assert.deepEqual(seen, ["empty", "healthy", "over-capacity", "far-over-capacity", "full"]);
  }
});

test("its handle takes keys once a filter with a capacity is published", async () => {
  for (const add of [(shared) => shared.add("new"), (shared) => shared.addAll(["new"])]) {
    const shared = await publish(() => Filter.from(KEYS));
    const sized = await publish(Filter.from(KEYS, SIZED));
    await add(shared);
    assert.equal(await sized.has("new"), true);
  }
});

test("a filter of no keys and no size never replaces one that has keys, or had them", async () => {
  for (const begin of [
    () => publish(Filter.from(KEYS)),
    async () => (await RedisFilter.create(admin, "f", SIZED)).addAll(KEYS),
  ]) {
    for (const lost of [[], ["record"], ["0", "b0"]]) {
      await admin.flushall();
      await begin();
      const shared = await RedisFilter.open(admin, "f");
      for (const suffix of lost) await admin.del(`isobloom:f:${suffix}`);
      const before = await server.keys();
      for (const blank of [Filter.from([]), Filter.load(Filter.from([]).dump())]) {
        await assert.rejects(publish(blank), namingCapacity("INCOMPATIBLE"));
      }
      assert.deepEqual(await server.keys(), before);
      if (lost.length < 2) assert.equal(sum(await shared.hasEach(KEYS)), KEYS.length);
    }
  }
});

test("it may be the first, or replace an empty one; one with a capacity replaces any", async () => {
  const shared = await publish(Filter.from([]));
  await publish(Filter.from([]));
  await publish(Filter.from(KEYS));
  assert.equal(await shared.has("k0"), true);
  await publish(Filter.from([], SIZED));
  assert.equal(await shared.has("k0"), false);
  await publish(Filter.from([]));
});
