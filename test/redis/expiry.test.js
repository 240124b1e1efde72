import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { fault, filled, keysOf, outOfRange, range, sum, wrongType } from "../support/helpers.js";
import { serverForFile, until } from "../support/redis.js";
import { dyingAfter, interrupt, stepsOf } from "./faults.js";
import { ONE_STRIPE, THREE_STRIPES } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

const HOUR = 3_600_000;
const RECORD = "isobloom:f:record";
const KEYS = keysOf("k", 100);
const found = async (shared) => sum(await shared.hasEach(KEYS));
const timesLeft = async () => Promise.all((await server.keys()).map((key) => admin.pttl(key)));

async function assertAllLeft(count, least, most) {
  const times = await timesLeft();
  assert.equal(times.length, count);
  for (const time of times) assert.ok(time >= least && time <= most, `${times}`);
}

const MAKERS = {
  async create(options, ttl) {
    const shared = await RedisFilter.create(admin, "f", { ...options, ttl });
    await shared.addAll(KEYS);
    return shared;
  },
  publish: (options, ttl) =>
    RedisFilter.publish(admin, "f", filled(Filter, options, KEYS), { ttl }),
};

/** A filter that has given one answer, and expires as soon after that as this machine allows. */
async function makeShortLived(make, ttl = 500) {
  try {
    const shared = await make(THREE_STRIPES, ttl);
    await found(shared);
    return shared;
  } catch (error) {
    if (error.code !== "NOT_A_FILTER") throw error;
    return makeShortLived(make, 2 * ttl);
  }
}

/** Dates the record's expiry back. Its stripes are for the caller to remove. */
async function backdate() {
  await admin.set(RECORD, JSON.stringify({ ...JSON.parse(await admin.get(RECORD)), expires: 1 }));
}

/** A handle on a filter that has expired from the moment at which `expire` is called. */
async function openDoomed() {
  await MAKERS.create(ONE_STRIPE, HOUR);
  await backdate();
  return { shared: await RedisFilter.open(admin, "f"), expire: () => admin.del("isobloom:f:0") };
}

for (const [name, make] of Object.entries(MAKERS)) {
  test(`${name}: every answer is whole until the filter expires, and then none is given`, async () => {
    const shared = await makeShortLived(make);
    let error;
    await until(async () => {
      try {
        assert.equal(await found(shared), KEYS.length);
      } catch (thrown) {
        error = thrown;
      }
      return error;
    });
    const expired = fault("NOT_A_FILTER", /has expired/);
    await assert.rejects(Promise.reject(error), expired);
    for (const call of ["has", "add", "stats", "snapshot"]) {
      await assert.rejects(shared[call]("k0"), expired);
    }
    await assert.rejects(RedisFilter.open(admin, "f"), fault("NOT_A_FILTER"));
    assert.deepEqual(await server.keys(), []);

    const fresh = await RedisFilter.create(admin, "f", { ...THREE_STRIPES, ttl: HOUR });
    assert.equal(await found(fresh), 0);
    await assert.rejects(found(shared), expired);
  });

  test(`${name}: neither use nor another create changes the expiry`, async () => {
    const shared = await make(THREE_STRIPES, HOUR);
    await shared.merge(filled(Filter, THREE_STRIPES, ["merged"]));
    await shared.add("one");
    for (const ttl of [undefined, 5, 9 * HOUR]) {
      const attached = await RedisFilter.create(admin, "f", { ...THREE_STRIPES, ttl });
      assert.equal(await found(attached), KEYS.length);
    }
    await assertAllLeft(4, HOUR - 600_000, HOUR);
  });

  test(`${name}: a stripe or record that is lost early is CORRUPT, not expired`, async () => {
    for (const key of [`isobloom:f:${name === "create" ? "" : "b"}1`, RECORD]) {
      await make(THREE_STRIPES, HOUR);
      await admin.del(key);
      await assert.rejects(RedisFilter.create(admin, "f", THREE_STRIPES), fault("CORRUPT"));
      await assert.rejects(RedisFilter.open(admin, "f").then(found), fault("CORRUPT"));
      await RedisFilter.delete(admin, "f");
      assert.deepEqual(await server.keys(), []);
    }
  });

  test(`${name}: a ttl is a positive integer, however small or large`, async () => {
    for (const ttl of [0, -1, 1.5, Infinity]) {
      await assert.rejects(make(ONE_STRIPE, ttl), outOfRange(/ttl/));
    }
    await assert.rejects(make(ONE_STRIPE, "1h"), wrongType(/ttl/));
    assert.deepEqual(await server.keys(), []);
    await make(THREE_STRIPES, 1).catch((error) => assert.equal(error.code, "NOT_A_FILTER"));
    await until(async () => (await server.keys()).length === 0);
    assert.equal(await found(await make(ONE_STRIPE, Number.MAX_SAFE_INTEGER)), KEYS.length);
  });
}

test("each publish sets its own expiry, or none", async () => {
  await RedisFilter.create(admin, "f", THREE_STRIPES);
  await MAKERS.publish(ONE_STRIPE, HOUR);
  await assertAllLeft(2, HOUR - 600_000, HOUR);
  await MAKERS.publish(ONE_STRIPE);
  await assertAllLeft(2, -1, -1);
});

test("a filter that expires during the publish that replaces it is replaced", async () => {
  const { shared, expire } = await openDoomed();
  const { result } = await interrupt(
    admin,
    3,
    (client) => RedisFilter.publish(client, "f", () => filled(Filter, ONE_STRIPE, ["new"])),
    async () => {
      await expire();
      await assert.rejects(RedisFilter.open(admin, "f"), fault("NOT_A_FILTER", /has expired/));
    },
  );
  assert.deepEqual([await result.has("new"), await shared.has("new")], [true, true]);
});

test("a dead job does not keep a filter from expiring", async () => {
  const { shared, expire } = await openDoomed();
  const publishing = RedisFilter.publish(
    dyingAfter(admin, 70),
    "f",
    () => new Filter(THREE_STRIPES),
  );
  await assert.rejects(publishing, /died/);
  await expire();
  await assert.rejects(found(shared), fault("NOT_A_FILTER", /has expired/));
  assert.equal(await found(await RedisFilter.create(admin, "f", ONE_STRIPE)), 0);
  assert.deepEqual(await server.keys(), ["isobloom:f:0", RECORD]);
});

// The nodes of a cluster have clocks of their own.
test("create makes a new filter while only the record of the old one has expired", async () => {
  for (const ttl of [undefined, HOUR]) {
    await admin.flushall();
    const old = await MAKERS.create(THREE_STRIPES, HOUR);
    for (const key of await server.keys()) await admin.pexpire(key, 4000);
    await admin.del(RECORD);
    await assert.rejects(RedisFilter.open(admin, "f"), fault("NOT_A_FILTER"));
    assert.equal(await found(await RedisFilter.create(admin, "f", { ...ONE_STRIPE, ttl })), 0);
    await assert.rejects(found(old), { name: "FilterError" });
    assert.equal(await admin.dbsize(), 2);
  }
});

test("and while only a stripe has", async () => {
  await MAKERS.create(THREE_STRIPES, HOUR);
  await admin.del("isobloom:f:2");
  await backdate();
  assert.equal(await found(await RedisFilter.create(admin, "f", THREE_STRIPES)), 0);
  await assertAllLeft(4, -1, -1);
});

test("creates with a ttl that race end with one filter", async () => {
  const handles = await Promise.all(
    range(6, async (i) => {
      const shared = await RedisFilter.create(admin, "f", { ...THREE_STRIPES, ttl: HOUR });
      await shared.add(i);
      return shared;
    }),
  );
  for (const shared of handles) assert.equal(sum(await shared.hasEach(range(6))), 6);
  await assertAllLeft(4, HOUR - 600_000, HOUR);
});

test("a create with a ttl that died at any command can be run again", async () => {
  const create = (client, name) => RedisFilter.create(client, name, { ...ONE_STRIPE, ttl: HOUR });
  const steps = await stepsOf(admin, (client) => create(client, "steps"));
  await Promise.all(
    steps.map(async (commands) => {
      const name = `f${commands}`;
      await create(dyingAfter(admin, commands), name).catch(() => {});
      assert.equal(await (await create(admin, name)).addAll(KEYS), KEYS.length);
    }),
  );
  assert.equal(await admin.dbsize(), 2 * (steps.length + 1));
  for (const commands of steps) assert.ok((await admin.pttl(`isobloom:f${commands}:0`)) > 0);
});
