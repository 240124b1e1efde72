// A publish keeps the keys that are added meanwhile, or fails.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, keysOf, sum, wrongType } from "../support/helpers.js";
import { serverForFile } from "../support/redis.js";
import { ONE_STRIPE, TWO_STRIPES } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

const MEANWHILE = keysOf("meanwhile", 1500);
const create = (options = ONE_STRIPE) => RedisFilter.create(admin, "f", options);
const journals = () => admin.keys("isobloom:f:journal-*");

/** Rebuilds as `next`, and runs `meanwhile` inside the build. */
const rebuild = (meanwhile, next = new Filter(ONE_STRIPE)) =>
  RedisFilter.publish(admin, "f", async () => {
    await meanwhile();
    return next;
  });

async function assertNoJob() {
  const { layout, job } = JSON.parse(await admin.get("isobloom:f:record"));
  assert.deepEqual([layout, job, await journals()], [2, undefined, []]);
}

test("a rebuild of any size has the built keys and those added meanwhile, and no others", async () => {
  for (const rules of [
    {},
    { kind: "blocked", ignoreCase: true },
    { kind: "blocked", scheme: "xxh3" },
    { scheme: "guava" },
  ]) {
    await admin.flushall();
    const shared = await create({ capacity: 5000, ...rules });
    for (const capacity of [4_000_000, 3000]) {
      await shared.add("stale");
      const next = filled(Filter, { capacity, ...rules }, ["built"]);
      await rebuild(async () => {
        assert.equal(await shared.has("stale"), true);
        await Promise.all(["One", 2].map((key) => shared.add(`${key}`)));
        await assert.rejects(shared.addAll([...MEANWHILE, null, "never"]), { index: 1500 });
      }, next);
      assert.equal(next.stats().added, 1);
      next.addAll(["One", "2", ...MEANWHILE]);
      assertSameBytes((await shared.snapshot()).dump(), next.dump());
      await assertNoJob();
    }
  }
});

test("a filter that hashes in another way is refused if keys came meanwhile", async () => {
  for (const rules of [
    { seed: 1 },
    { kind: "blocked" },
    { ignoreCase: true },
    { keyType: "bytes" },
  ]) {
    await admin.flushall();
    const shared = await create();
    const next = new Filter({ ...ONE_STRIPE, ...rules });
    await assert.rejects(
      rebuild(() => shared.add("A"), next),
      fault("INCOMPATIBLE", /seed/),
    );
    assert.equal(await shared.has("A"), true);
    await assertNoJob();
    await rebuild(() => {}, next);
    assert.ok((await shared.snapshot()).equals(next));
  }
});

test("a filter with no capacity takes those keys only while it keeps its rate", async () => {
  const shared = await create();
  const next = Filter.from(keysOf("k", 200));
  await assert.rejects(
    rebuild(() => shared.addAll(MEANWHILE), next),
    fault("TOO_LARGE", /capacity/),
  );
  await rebuild(() => shared.add("new"), next);
  assert.equal(await shared.has("new"), true);
});

test("a build that fails, or gives no filter, leaves the old one", async () => {
  const shared = await create(TWO_STRIPES);
  const failing = () => shared.add("a").then(() => Promise.reject(new Error("no database")));
  await assert.rejects(rebuild(failing), /no database/);
  await assert.rejects(
    rebuild(() => {}, ["a"]),
    wrongType(/build.*a Filter/),
  );
  assert.deepEqual([await shared.has("a"), await shared.add("b")], [true, true]);
  await assertNoJob();
});

test("a merge, or a lost or full journal, fails the rebuild and never the add", async () => {
  const shared = await create();
  for (const [index, meanwhile] of [
    (key) => shared.merge(filled(Filter, ONE_STRIPE, [key])),
    async (key) => shared.add(key).then(async () => admin.del(await journals())),
    async (key) => admin.del(await journals()).then(() => shared.add(key)),
    async (key) => {
      await admin.setrange((await journals())[0], 40 * 2 ** 20, "x");
      await shared.add(key);
      await assertNoJob();
    },
  ].entries()) {
    await assert.rejects(
      rebuild(() => meanwhile(`k${index}`)),
      fault("MODIFIED", /merge.*journal/),
    );
    assert.equal(await shared.has(`k${index}`), true);
    await assertNoJob();
  }
});

test("a journal expires by itself, and its record stops earlier releases", async () => {
  await rebuild(async () => {
    const left = await admin.pttl((await journals())[0]);
    assert.ok(left > 0 && left <= 600_000);
    assert.equal(JSON.parse(await admin.get("isobloom:f:record")).layout, 3);
  });
});

test("a rebuild keeps the keys of handles whose record was lost", async () => {
  const shared = await create();
  await admin.del("isobloom:f:record");
  await rebuild(() => shared.addAll(MEANWHILE));
  assert.equal(sum(await shared.hasEach(MEANWHILE)), MEANWHILE.length);
});

test("a ready-made filter does not replace one that handles have added to", async () => {
  const next = filled(Filter, ONE_STRIPE, ["built"]);
  const publish = () => RedisFilter.publish(admin, "f", next);
  // Another system's file has no count of its keys.
  const uncounted = Filter.load(next.dump({ format: "raw" }), {
    format: "raw",
    scheme: "xxh128",
    bits: next.bits,
    hashes: next.hashes,
    keyType: "text",
  });
  for (const begin of [create, publish, () => RedisFilter.publish(admin, "f", uncounted)]) {
    for (const add of [(shared) => shared.add("built"), (shared) => shared.merge(next)]) {
      await admin.flushall();
      const shared = await begin();
      await add(shared);
      const before = await server.keys();
      await assert.rejects(publish(), fault("MODIFIED", /pass a function/));
      assert.deepEqual(await server.keys(), before);
    }
  }
});

test("a rebuild keeps what its client adds before the function runs, also while it waits", async () => {
  const shared = await create();
  const first = rebuild(() => {});
  await shared.add("at once");
  await first;
  assert.equal(await shared.has("at once"), true);

  let second;
  await rebuild(async () => {
    second = rebuild(() => {});
    await assert.rejects(shared.addAll([...MEANWHILE, null]), { index: 1500 });
    await (await RedisFilter.create(admin, "g", ONE_STRIPE)).add("another name's");
  });
  await second;
  assertSameBytes((await shared.snapshot()).dump(), filled(Filter, ONE_STRIPE, MEANWHILE).dump());

  const refused = assert.rejects(
    rebuild(() => {}),
    fault("MODIFIED", /merge/),
  );
  await shared.merge(filled(Filter, ONE_STRIPE, ["merged"]));
  await refused;
  assert.equal(await shared.has("merged"), true);
});

test("nor does a ready-made filter drop keys where no record has the published count", async () => {
  const next = filled(Filter, TWO_STRIPES, keysOf("built", 100));
  const publish = () => RedisFilter.publish(admin, "f", next);
  async function publishUncounted() {
    await publish();
    const { added: _, ...record } = JSON.parse(await admin.get("isobloom:f:record"));
    await admin.set("isobloom:f:record", JSON.stringify(record));
    return RedisFilter.open(admin, "f");
  }
  const refusal = fault("MODIFIED", /async \(\) => Filter.from\(await readKeys/);
  await publishUncounted();
  await (await publishUncounted()).merge(next);
  await assert.rejects(publish(), refusal);

  await admin.flushall();
  await (await publishUncounted()).add("one");
  assert.equal(JSON.parse(await admin.get("isobloom:f:record")).added, 0);
  await assert.rejects(publish(), refusal);

  await admin.flushall();
  const shared = await publish();
  await shared.addAll(MEANWHILE);
  await admin.del("isobloom:f:record");
  await assert.rejects(publish(), refusal);
  assert.equal(sum(await shared.hasEach(MEANWHILE)), MEANWHILE.length);
});
