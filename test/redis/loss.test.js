// What Redis loses is an error, never a "no".

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, keysOf, range, sum } from "../support/helpers.js";
import { serverFor, until } from "../support/redis.js";
import { host, PLAIN_CLIENTS } from "../support/redis-clients.js";
import { dyingAfter } from "./faults.js";
import { ONE_STRIPE, THREE_STRIPES } from "./shapes.js";

const KEYS = keysOf("k", 200);
const found = async (shared) => sum(await shared.hasEach(KEYS));

async function createFilled(client, options, name = "f") {
  const shared = await RedisFilter.create(client, name, options);
  await shared.addAll(KEYS);
  return shared;
}

/** Every call is CORRUPT, and the calls that write leave it so. */
async function assertLost(shared, options, message = /isobloom:f:\d/) {
  const local = filled(Filter, options, KEYS);
  for (const call of [
    () => shared.hasEach(KEYS),
    () => shared.addAll(KEYS),
    () => shared.merge(local),
    () => shared.stats(),
    () => shared.snapshot(),
    () => shared.hasEach(KEYS),
  ]) {
    await assert.rejects(call, fault("CORRUPT", message));
  }
  for (const key of KEYS.slice(0, 10)) {
    const answer = await shared.has(key).catch((error) => error.code);
    assert.ok(answer === true || answer === "CORRUPT", `${answer}`);
  }
}

const LOSSES = {
  deleted: (admin, key) => admin.del(key),
  async expired(admin, key) {
    await admin.pexpire(key, 1);
    await until(async () => (await admin.exists(key)) === 0);
  },
  async "made anew with zeros"(admin, key) {
    await admin.set(key, Buffer.alloc(await admin.strlen(key)));
  },
  async "cut short"(admin, key) {
    await admin.set(key, await admin.getrangeBuffer(key, 8, -1));
  },
  "made a list": (admin, key) => admin.multi().del(key).rpush(key, "a").exec(),
  "replaced by another filter's": (admin, key) => admin.rename(key.replace(":f:", ":g:"), key),
};

test("a lost stripe is CORRUPT until the filter is deleted", async (t) => {
  const server = await serverFor(t);
  const { admin } = server;
  const client = await server.connect("node-redis");
  const cases = Object.keys(LOSSES).map((loss) => [loss, ONE_STRIPE, 0]);
  cases.push(...range(3, (index) => ["deleted", THREE_STRIPES, index]));
  for (const [loss, options, index] of cases) {
    await t.test(`stripe ${index} of ${options === ONE_STRIPE ? 1 : 3}, ${loss}`, async () => {
      const shared = await createFilled(client, options);
      const other = await RedisFilter.create(client, "g", ONE_STRIPE);
      await LOSSES[loss](admin, `isobloom:f:${index}`);
      await other.delete();
      await assert.rejects(RedisFilter.create(client, "f", options), fault("CORRUPT"));
      await assertLost(shared, options);
      const opened = await RedisFilter.open(admin, "f");
      await assert.rejects(found(opened), fault("CORRUPT"));
      await opened.delete();
      assert.deepEqual(await server.keys(), []);
    });
  }
});

test("stripes that change places are CORRUPT", async (t) => {
  const { admin } = await serverFor(t);
  const shared = await createFilled(admin, THREE_STRIPES);
  await admin.copy("isobloom:f:0", "isobloom:f:1", "REPLACE");
  await assert.rejects(found(shared), fault("CORRUPT", /isobloom:f:1/));
});

test("create makes no empty filter while any part of a used one remains", async (t) => {
  const server = await serverFor(t);
  const { admin } = server;
  for (const lost of [["record"], ["record", 0, 1], [0, 1, 2]]) {
    for (const remove of [(shared) => shared.delete(), () => RedisFilter.delete(admin, "f")]) {
      const shared = await createFilled(admin, THREE_STRIPES);
      await admin.del(lost.map((suffix) => `isobloom:f:${suffix}`));
      for (let attempt = 0; attempt < 2; attempt++) {
        const refusal = fault("CORRUPT", /RedisFilter.delete/);
        await assert.rejects(RedisFilter.create(admin, "f", THREE_STRIPES), refusal);
      }
      await remove(shared);
      await (await RedisFilter.create(admin, "f", THREE_STRIPES)).delete();
      assert.deepEqual(await server.keys(), []);
    }
  }
});

test("delete by name finds the stripes of a filter whose record is lost", async (t) => {
  const server = await serverFor(t);
  await createFilled(server.admin, THREE_STRIPES);
  await server.admin.del("isobloom:f:record", "isobloom:f:0");
  await RedisFilter.delete(server.admin, "f");
  assert.deepEqual(await server.keys(), []);
});

test("a lost record is CORRUPT to open and to any create, which change nothing", async (t) => {
  const server = await serverFor(t);
  const { admin } = server;
  const shared = await createFilled(admin, THREE_STRIPES);
  await admin.del("isobloom:f:record");
  const refusal = fault("CORRUPT", /isobloom:f:record is lost, but isobloom:f:0 still holds/);
  for (const options of [THREE_STRIPES, ONE_STRIPE]) {
    const create = () => assert.rejects(RedisFilter.create(admin, "f", options), refusal);
    await Promise.all(range(6, create));
    await assert.rejects(RedisFilter.open(admin, "f"), refusal);
    assert.deepEqual(
      await server.keys(),
      range(3, (index) => `isobloom:f:${index}`),
    );
  }
  assert.equal(await found(shared), KEYS.length);
});

test("delete by name finds the last stripe of the largest default filter alone", async (t) => {
  const server = await serverFor(t);
  await createFilled(server.admin, ONE_STRIPE);
  await server.admin.rename("isobloom:f:0", "isobloom:f:4096");
  await server.admin.del("isobloom:f:record");
  await RedisFilter.delete(server.admin, "f");
  assert.deepEqual(await server.keys(), []);
});

test("create gives up on a server that keeps evicting its record", async (t) => {
  const server = await serverFor(t, { maxmemory: "20mb", "maxmemory-policy": "allkeys-random" });
  // The limit ends a create that would not end by itself.
  const creating = RedisFilter.create(dyingAfter(server.admin, 10_000), "f", { capacity: 1e9 });
  await assert.rejects(creating, fault("OUT_OF_MEMORY", /evict/));
  assert.deepEqual(await server.keys(), []);
});

test("after a flush and a new create, the old handle says to open again", async (t) => {
  const server = await serverFor(t);
  const shared = await createFilled(server.admin, ONE_STRIPE);
  await server.admin.flushall();
  await assertLost(shared, ONE_STRIPE);
  assert.deepEqual(await server.keys(), []);
  await RedisFilter.create(server.admin, "f", ONE_STRIPE);
  await assertLost(shared, ONE_STRIPE, /^(?!.*delete).*RedisFilter.open again/);
});

test("a stripe that the server evicts is CORRUPT", async (t) => {
  const { admin } = await serverFor(t, { maxmemory: "20mb", "maxmemory-policy": "allkeys-random" });
  const shared = await createFilled(admin, THREE_STRIPES);
  const stripes = range(3, (index) => `isobloom:f:${index}`);
  for (let i = 0; (await admin.exists(stripes)) === 3; i++) {
    await found(shared).then(
      (count) => assert.equal(count, KEYS.length),
      (error) => assert.equal(error.code, "CORRUPT"),
    );
    await admin.setrange(`cache${i}`, 1e6, "x");
  }
  await assertLost(shared, THREE_STRIPES);
});

test("a merge that broke off can be run again, and counts once", async (t) => {
  const { admin } = await serverFor(t);
  const shared = await RedisFilter.create(admin, "f", THREE_STRIPES);
  const local = filled(Filter, THREE_STRIPES, keysOf("k", 5000));
  await assert.rejects((await RedisFilter.open(dyingAfter(admin, 70), "f")).merge(local), /died/);
  await shared.merge(local);
  assertSameBytes((await shared.snapshot()).dump(), local.dump());
});

/** A relay to the server that can cut a connection in place of passing on its next reply. */
async function startRelay(t, port) {
  const relay = createServer((near) => {
    const far = connect(port, host);
    near.pipe(far);
    far.on("data", (reply) => {
      if (relay.cutting) near.destroy();
      else near.write(reply);
      relay.cutting = false;
    });
    near.on("error", () => {}).on("close", () => far.destroy());
    far.on("error", () => {}).on("close", () => near.destroy());
  });
  t.after(() => relay.close());
  await once(relay.listen(0, host), "listening");
  return relay;
}

test("a connection that drops before the reply loses no key", async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(t, server.port);
  const { port } = relay.address();

  const rejecting = await server.connect("node-redis", {}, port);
  const shared = await RedisFilter.create(rejecting, "f", THREE_STRIPES);
  relay.cutting = true;
  await assert.rejects(shared.addAll(KEYS), /closed|ECONNRESET/i);
  await shared.addAll(KEYS);
  assert.equal(await found(shared), KEYS.length);

  const resending = await server.connect("ioredis", {}, port);
  relay.cutting = true;
  const other = await RedisFilter.create(resending, "g", ONE_STRIPE);
  relay.cutting = true;
  assert.equal(await other.add("a"), false, "the second sending finds the first one's bits");
  assert.deepEqual([await other.has("a"), (await other.stats()).added], [true, 2]);
});

for (const kind of PLAIN_CLIENTS) {
  test(`${kind}: a server that is killed comes back with its data, or CORRUPT`, async (t) => {
    const server = await serverFor(t, { appendonly: "yes", appendfsync: "always" });
    const client = await server.connect(kind);
    const shared = await createFilled(client, THREE_STRIPES);
    await shared.merge(filled(Filter, THREE_STRIPES, ["merged"]));
    const before = (await shared.snapshot()).dump();
    async function restart(settings) {
      await server.kill();
      await until(() => !client.isReady && client.status !== "ready");
      server.settings = settings;
      await server.start();
      await until(() => client.isReady || client.status === "ready");
    }
    await restart(server.settings);
    assertSameBytes((await shared.snapshot()).dump(), before);
    assert.equal(await found(await RedisFilter.open(client, "f")), KEYS.length);
    await restart({ appendonly: "no" });
    await assertLost(shared, THREE_STRIPES);
    await assert.rejects(RedisFilter.open(client, "f"), fault("NOT_A_FILTER"));
  });

  test(`${kind}: a full server refuses writes, and still answers and deletes`, async (t) => {
    const server = await serverFor(t, { maxmemory: "12mb", "maxmemory-policy": "noeviction" });
    const client = await server.connect(kind);
    const full = fault("OUT_OF_MEMORY", /maxmemory/);
    await assert.rejects(RedisFilter.create(client, "large", { capacity: 1e8 }), full);
    assert.deepEqual(await server.keys(), []);

    const shared = await createFilled(client, ONE_STRIPE);
    await server.admin.config("SET", "maxmemory", 1);
    await assert.rejects(shared.add("new"), full);
    await assert.rejects(shared.merge(filled(Filter, ONE_STRIPE, ["new"])), full);
    assert.equal(await found(await RedisFilter.create(client, "f", ONE_STRIPE)), KEYS.length);
    assertSameBytes((await shared.snapshot()).dump(), filled(Filter, ONE_STRIPE, KEYS).dump());
    await shared.delete();
    assert.deepEqual(await server.keys(), []);
  });
}
