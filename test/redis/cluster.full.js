import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, keysOf, sum } from "../support/helpers.js";
import { addReplica, startCluster } from "../support/redis.js";
import { host } from "../support/redis-clients.js";
import { ONE_STRIPE, STRIPE_BYTES } from "./shapes.js";

const nodes = await startCluster();
after(async () => {
  for (const node of nodes) await node.stop();
});
beforeEach(() => Promise.all(nodes.map(({ admin }) => admin.flushall())));

const FOUR_STRIPES = { bits: 8 * (3 * STRIPE_BYTES + 100_000), hashes: 4 };
const KEYS = keysOf("k", 3000);
const keysByNode = () => Promise.all(nodes.map((node) => node.keys()));

for (const [kind, options, otherKind] of [
  ["node-redis cluster", { RESP: 2 }, "ioredis cluster"],
  ["node-redis cluster", { RESP: 3, keyPrefix: "app:", useReplicas: true }, "ioredis cluster"],
  ["ioredis cluster", { redisOptions: { protocol: 2 } }, "node-redis cluster"],
  ["ioredis cluster", { keyPrefix: "app:", enableAutoPipelining: true }, "node-redis cluster"],
  ["older node-redis cluster", { useReplicas: true }, "older ioredis cluster"],
  ["older ioredis cluster", { keyPrefix: "app:", enableAutoPipelining: true }, "ioredis cluster"],
  ["oldest node-redis cluster", { useReplicas: true }, "oldest ioredis cluster"],
  ["oldest ioredis cluster", { keyPrefix: "app:", enableAutoPipelining: true }, "ioredis cluster"],
]) {
  test(`a filter spreads over three nodes: ${kind} with ${JSON.stringify(options)}`, async () => {
    const client = await nodes[0].connect(kind, options);
    const shared = await RedisFilter.create(client, "{pinned}", FOUR_STRIPES);
    const stripes = (await keysByNode()).map((keys) => keys.filter((key) => /:\d+$/.test(key)));
    assert.ok(
      stripes.every((keys) => keys.length > 0),
      JSON.stringify(stripes),
    );

    const local = filled(Filter, FOUR_STRIPES, keysOf("merged", 3000));
    await shared.merge(local);
    assert.equal(await shared.add("one"), local.add("one"));
    assert.equal(await shared.addAll(KEYS), local.addAll(KEYS));
    assert.deepEqual(await shared.stats(), local.stats());
    assertSameBytes((await shared.snapshot()).dump(), local.dump());

    const otherClient = await nodes[0].connect(otherKind, { keyPrefix: options.keyPrefix });
    const opened = await RedisFilter.open(otherClient, "{pinned}");
    const probes = keysOf("k", 6000);
    assert.deepEqual(await opened.hasEach(probes), local.hasEach(probes));

    const meanwhile = keysOf("meanwhile", 100);
    const build = () => opened.addAll(meanwhile).then(() => local);
    await RedisFilter.publish(client, "{pinned}", build, { ttl: 3_600_000 });
    local.addAll(meanwhile);
    assertSameBytes((await opened.snapshot()).dump(), local.dump());

    await nodes[1].admin.del((await keysByNode())[1].find((key) => /:b\d+$/.test(key)));
    await assert.rejects(shared.addAll(KEYS), fault("CORRUPT"));
    await assert.rejects(shared.hasEach(KEYS), fault("CORRUPT"));
    await shared.delete();
    assert.deepEqual(await keysByNode(), [[], [], []]);
  });
}

for (const [kind, options] of [
  ["node-redis cluster"],
  ["ioredis cluster"],
  ["older node-redis cluster"],
  ["oldest ioredis cluster", { enableAutoPipelining: true }],
]) {
  test(`${kind} follows a stripe that moves to another node`, async () => {
    const shared = await RedisFilter.create(await nodes[0].connect(kind, options), "f", ONE_STRIPE);
    await shared.addAll(KEYS);
    const key = "isobloom:f:0";
    const holder = (await keysByNode()).findIndex((keys) => keys.includes(key));
    const [from, to] = [nodes[holder], nodes[(holder + 1) % 3]];
    const [fromId, toId] = await Promise.all([from, to].map(({ admin }) => admin.cluster("MYID")));
    const slot = await from.admin.cluster("KEYSLOT", key);
    await to.admin.cluster("SETSLOT", slot, "IMPORTING", fromId);
    await from.admin.cluster("SETSLOT", slot, "MIGRATING", toId);
    await from.admin.migrate(host, to.port, key, 0, 30_000);
    assert.equal(sum(await shared.hasEach(KEYS)), KEYS.length);
    await shared.add("moving");
    for (const { admin } of new Set([to, ...nodes]))
      await admin.cluster("SETSLOT", slot, "NODE", toId);
    assert.equal(await shared.has("moving"), true);
  });
}

test("no lookup goes to a replica, whatever the client prefers", async (t) => {
  const shared = await RedisFilter.create(
    await nodes[0].connect("ioredis cluster"),
    "f",
    ONE_STRIPE,
  );
  await shared.addAll(KEYS);
  const holder = (await keysByNode()).findIndex((keys) => keys.includes("isobloom:f:0"));
  const replica = await addReplica(nodes, nodes[holder]);
  t.after(() => replica.stop());
  const commandsOfReplica = () => replica.admin.info("commandstats");
  for (const [kind, options] of [
    ["node-redis cluster", { useReplicas: true }],
    ["older node-redis cluster", { useReplicas: true }],
    ["oldest node-redis cluster", { useReplicas: true }],
    ["ioredis cluster", { scaleReads: "slave" }],
    ["oldest ioredis cluster", { scaleReads: "slave" }],
  ]) {
    await replica.admin.config("RESETSTAT");
    const client = await replica.connect(kind, options, nodes[holder].port);
    const opened = await RedisFilter.open(client, "f");
    for (const key of KEYS.slice(0, 10)) {
      assert.equal(await opened.has(key), true);
      await client.strlen?.("isobloom:f:0");
      await client.strLen?.("isobloom:f:0");
    }
    assert.match(await commandsOfReplica(), /cmdstat_strlen/, kind);
    assert.doesNotMatch(await commandsOfReplica(), /cmdstat_eval/, kind);
  }
});
