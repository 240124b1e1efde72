// Calls of `add` and `has` that are made together share a batch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, filled, keysOf, range, sum } from "../support/helpers.js";
import { Random } from "../support/random.js";
import { serverFor, serverForFile } from "../support/redis.js";
import { intercepted } from "./faults.js";
import { ONE_STRIPE, STRIPE_BYTES, THREE_STRIPES } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

const outcomesOf = async (calls) =>
  (await Promise.allSettled(calls)).map(({ value, reason }) => value ?? reason.code ?? reason.name);

test("a lone call is one command, and so are a hundred, even with a flushed script cache", async () => {
  let commands = 0;
  const counting = intercepted(admin, (send, key) => {
    commands += !key.endsWith("record");
    return send();
  });
  const shared = await RedisFilter.create(counting, "f", { capacity: 3_000_000 });
  await admin.script("FLUSH");
  commands = 0;
  assert.deepEqual([await shared.add("a"), commands], [true, 1]);
  assert.deepEqual([await shared.has("a"), commands], [true, 2]);
  const call = (i) => (i % 2 ? shared.add(i) : shared.has(i));
  assert.deepEqual([sum(await Promise.all(range(100, call))), commands], [50, 3]);
  // Of a service's requests, the first goes at once and the rest of that turn follow together.
  const request = (i) => new Promise((resolve) => setImmediate(() => resolve(call(100 + i))));
  assert.deepEqual([sum(await Promise.all(range(100, request))), commands], [50, 5]);
});

for (const kind of ["node-redis", "node-redis pool", "ioredis"]) {
  test(`${kind}: each call is answered as if it had waited for those before it`, async () => {
    const client = await server.connect(kind);
    const random = new Random(21);
    for (const options of [{ bits: 9000, hashes: 3 }, THREE_STRIPES]) {
      const shared = await RedisFilter.create(client, `f${options.bits}`, options);
      const local = new Filter(options);
      const calls = range(5000, () => [random.pick(["add", "has"]), random.below(2000)]);
      assert.deepEqual(
        await Promise.all(calls.map(([call, key]) => shared[call](key))),
        calls.map(([call, key]) => local[call](key)),
      );
      assertSameBytes((await shared.snapshot()).dump(), local.dump());
    }
  });
}

test("other calls come after the single ones that were made before them", async () => {
  const shared = await RedisFilter.create(admin, "f", ONE_STRIPE);
  const [, listed, , copy, , stats] = await Promise.all([
    shared.add("a"),
    shared.hasEach(["a", "b"]),
    shared.add("b"),
    shared.snapshot(),
    shared.add("c"),
    shared.stats(),
  ]);
  assert.deepEqual([listed, copy.has("b"), stats.added], [Uint8Array.of(1, 0), true, 3]);
  assert.deepEqual(await Promise.all([shared.add("d"), shared.delete()]), [true, undefined]);
});

test("a large burst is sent a part at a time, still in order, and on past a failure", async () => {
  let [underWay, most, failing] = [0, 0, false];
  const counting = intercepted(admin, async (send) => {
    most = Math.max(most, ++underWay);
    const reply = await send();
    underWay--;
    if (failing) throw new Error("dropped");
    return reply;
  });
  const options = { capacity: 100_000, errorRate: 1e-6 };
  const shared = await RedisFilter.create(counting, "f", options);
  // Some 300 commands of a thousand positions each.
  const keys = keysOf("k", 15_000);
  const addEach = () => keys.map((key) => shared.add(key));

  most = 0;
  const [, found, copy] = await Promise.all([
    Promise.all(addEach()),
    shared.hasEach(keys.slice(-1)),
    shared.snapshot(),
  ]);
  assert.ok(most < 100, `${most} commands at once`);
  assert.deepEqual(found, Uint8Array.of(1));
  assertSameBytes(copy.dump(), filled(Filter, options, keys).dump());

  failing = true;
  assert.deepEqual(new Set(await outcomesOf(addEach())), new Set(["Error"]));
  failing = false;
  assert.equal(await shared.has("k0"), true);
});

test("a key of bytes is taken as it was at the call", async () => {
  const shared = await RedisFilter.create(admin, "f", ONE_STRIPE);
  const buffer = Buffer.alloc(1);
  await Promise.all(range(200, (byte) => shared.add(buffer.fill(byte))));
  const local = filled(
    Filter,
    ONE_STRIPE,
    range(200, (byte) => Buffer.of(byte)),
  );
  assertSameBytes((await shared.snapshot()).dump(), local.dump());
});

test("a bad key fails only its own call", async () => {
  const shared = await RedisFilter.create(admin, "f", { ...ONE_STRIPE, keyType: "integer" });
  const calls = [shared.add(1), shared.add(null), shared.has("x"), shared.has(1), shared.has(2)];
  assert.deepEqual(await outcomesOf(calls), [true, "TypeError", "RangeError", true, false]);
});

test("a lost stripe fails only the calls that need it", async () => {
  const shared = await RedisFilter.create(admin, "f", { kind: "blocked", bits: 16 * STRIPE_BYTES });
  const keys = keysOf("k", 100);
  await shared.addAll(keys);
  await admin.del("isobloom:f:1");
  const alone = [];
  for (const key of keys) alone.push(...(await outcomesOf([shared.has(key)])));
  assert.deepEqual(new Set(alone), new Set([true, "CORRUPT"]));
  assert.deepEqual(await outcomesOf(keys.map((key) => shared.has(key))), alone);
});

test("an add that a full server refuses does not fail the lookups beside it", async (t) => {
  const { admin } = await serverFor(t);
  const shared = await RedisFilter.create(admin, "f", ONE_STRIPE);
  await shared.add("a");
  await admin.config("SET", "maxmemory", 1);
  const calls = [shared.has("a"), shared.add("b"), shared.has("b")];
  assert.deepEqual(await outcomesOf(calls), [true, "OUT_OF_MEMORY", false]);
});
