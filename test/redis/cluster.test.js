import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, sum } from "../support/helpers.js";
import { host, keysOf, ONE_SEGMENT, SEGMENT_BYTES, startCluster } from "../support/redis.js";

const nodes = await startCluster();
after(async () => {
  for (const node of nodes) await node.stop();
});
beforeEach(() => Promise.all(nodes.map(({ admin }) => admin.flushall())));

const FOUR_SEGMENTS = { bits: 8 * (3 * SEGMENT_BYTES + 100_000), hashes: 4 };
const KEYS = keysOf("k", 3000);
const keysByNode = () => Promise.all(nodes.map((node) => node.keys()));

for (const [kind, options, otherKind] of [
  ["node-redis cluster", { RESP: 2 }, "ioredis cluster"],
  ["node-redis cluster", { RESP: 3, keyPrefix: "app:", useReplicas: true }, "ioredis cluster"],
  ["ioredis cluster", { redisOptions: { protocol: 2 } }, "node-redis cluster"],
  ["ioredis cluster", { keyPrefix: "app:", enableAutoPipelining: true }, "node-redis cluster"],
]) {
  test(`a filter spreads over three nodes: ${kind} with ${JSON.stringify(options)}`, async () => {
    const client = await nodes[0].connect(kind, options);
    const shared = await RedisFilter.create(client, "{pinned}", FOUR_SEGMENTS);
    const segments = (await keysByNode()).map((keys) => keys.filter((key) => /:\d+$/.test(key)));
    assert.ok(
      segments.every((keys) => keys.length > 0),
      JSON.stringify(segments),
    );

    const local = filled(Filter, FOUR_SEGMENTS, keysOf("merged", 3000));
    await shared.merge(local);
    assert.equal(await shared.add("one"), local.add("one"));
    assert.equal(await shared.addAll(KEYS), local.addAll(KEYS));
    assert.deepEqual(await shared.stats(), local.stats());
    assertSameBytes((await shared.snapshot()).dump(), local.dump());

    const otherClient = await nodes[0].connect(otherKind, { keyPrefix: options.keyPrefix });
    const opened = await RedisFilter.open(otherClient, "{pinned}");
    const probes = keysOf("k", 6000);
    assert.deepEqual(await opened.hasEach(probes), local.hasEach(probes));

    await nodes[1].admin.del(segments[1][0]);
    await assert.rejects(shared.addAll(KEYS), fault("CORRUPT"));
    await assert.rejects(shared.hasEach(KEYS), fault("CORRUPT"));
    await shared.delete();
    assert.deepEqual(await keysByNode(), [[], [], []]);
  });
}

for (const kind of ["node-redis cluster", "ioredis cluster"]) {
  test(`${kind} follows a segment that moves to another node`, async () => {
    const shared = await RedisFilter.create(await nodes[0].connect(kind), "f", ONE_SEGMENT);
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
