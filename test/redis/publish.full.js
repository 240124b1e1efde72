// Replacing a filter that is in use, by jobs that race, die, stall or send a command twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import {
  assertSameBytes,
  fault,
  filled,
  keysOf,
  range,
  sum,
  wrongType,
} from "../support/helpers.js";
import { Random } from "../support/random.js";
import { serverFor, serverForFile } from "../support/redis.js";
import { dyingAfter, intercepted, interrupt, sendUnsteadily, stepsOf } from "./faults.js";
import { ONE_STRIPE, STRIPE_BYTES, THREE_STRIPES, TWO_STRIPES } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

/** Each edition has keys of its own, and hashes them in its own way. */
const keysOfEdition = (edition) => keysOf(`${edition}-`, 30);
const edition = (name, options) => filled(Filter, options, keysOfEdition(name));
const EDITIONS = {
  old: edition("old", TWO_STRIPES),
  next: edition("next", { ...TWO_STRIPES, seed: 1 }),
  last: edition("last", { ...ONE_STRIPE, kind: "blocked" }),
};

/** Which edition a handle answers from. It must find all of that one's keys, and no other's. */
async function editionOf(shared) {
  const names = Object.keys(EDITIONS);
  const answers = await shared.hasEach(names.flatMap(keysOfEdition));
  const counts = names.map((_, i) => sum(answers.subarray(30 * i, 30 * i + 30)));
  assert.deepEqual(counts.toSorted(), [0, 0, 30]);
  return names[counts.indexOf(30)];
}

/** The first filter of a test is published as it is, and the others by a rebuild. */
const publish = (client, name, which) =>
  RedisFilter.publish(client, name, which === "old" ? EDITIONS.old : () => EDITIONS[which]);

/** The ways in which a name comes by its first filter. */
const BEGINNINGS = {
  async created(name) {
    const shared = await RedisFilter.create(admin, name, TWO_STRIPES);
    await shared.addAll(keysOfEdition("old"));
    return shared;
  },
  published: (name) => publish(admin, name, "old"),
};

async function assertOnly(name, stripes) {
  assert.equal((await admin.keys(`isobloom:${name}:*`)).length, stripes + 1, name);
  assert.equal(JSON.parse(await admin.get(`isobloom:${name}:record`)).job, undefined);
}

test("a published filter is the local one, whatever was there and whatever its size", async () => {
  const random = new Random(5);
  const first = await RedisFilter.publish(admin, "f", new Filter(ONE_STRIPE));
  const shapes = [THREE_STRIPES, { bits: 3, hashes: 1 }, TWO_STRIPES];
  shapes.push(...range(20, () => random.options(3000)).filter(({ kind }) => kind !== "counting"));
  for (const options of shapes) {
    const [keys, more] = [200, 50].map((count) => random.keysFor(options, count));
    const local = filled(Filter, options, keys);
    const shared = await RedisFilter.publish(admin, "f", () => local);
    assert.equal(await first.addAll(more), local.addAll(more));
    assertSameBytes((await shared.snapshot()).dump(), local.dump());
    assert.deepEqual(await (await RedisFilter.open(admin, "f")).stats(), local.stats());
    await assertOnly("f", Math.ceil(local.byteLength / STRIPE_BYTES));
  }
  await first.delete();
  assert.deepEqual(await server.keys(), []);
});

test("every call of an open handle moves over, even one that the old filter would refuse", async () => {
  const options = { capacity: 500, keyType: "text", seed: 9 };
  const local = filled(Filter, options, ["a"]);
  for (const [call, expected] of [
    [(shared) => shared.has("a"), true],
    [(shared) => shared.add("a"), false],
    [(shared) => shared.hasEach(["a", "b"].values()), Uint8Array.of(1, 0)],
    [(shared) => shared.addEach(["a", "b"]), Uint8Array.of(0, 1)],
    [(shared) => shared.addAll(["a", "b"]), 1],
    [(shared) => shared.stats(), local.stats()],
    [async (shared) => (await shared.snapshot()).dumpHex(), local.dumpHex()],
    [async (shared) => (await (await shared.merge(local)).stats()).added, 2],
    [(shared) => shared.delete().then(() => server.keys()), []],
  ]) {
    for (const keyType of ["text", "integer"]) {
      await admin.flushall();
      const shared = await RedisFilter.create(admin, "f", { ...ONE_STRIPE, keyType });
      await RedisFilter.publish(admin, "f", local);
      assert.deepEqual(await call(shared), expected, `${call}`);
    }
  }
});

test("a handle never moves to an empty filter that was created after a delete", async () => {
  const shared = await publish(admin, "f", "last");
  await RedisFilter.delete(admin, "f");
  await RedisFilter.create(admin, "f", ONE_STRIPE);
  await assert.rejects(shared.has("last-0"), fault("CORRUPT"));
  await publish(admin, "f", "last");
  assert.equal(await editionOf(shared), "last");
});

test("a call that a publish interrupts at any command answers from one filter", async () => {
  const dumps = [EDITIONS.old, EDITIONS.last].map((filter) => filter.dump());
  const snapshot = async (shared) => {
    const dump = (await shared.snapshot()).dump();
    return ["old", "last"][dumps.findIndex((one) => Buffer.compare(one, dump) === 0)];
  };
  for (const call of [editionOf, snapshot]) {
    const openAndCall = async (client) => call(await RedisFilter.open(client, "f"));
    await publish(admin, "f", "old");
    for (const nth of await stepsOf(admin, openAndCall)) {
      await publish(admin, "f", "old");
      const stalled = await interrupt(admin, nth, openAndCall, () => publish(admin, "f", "last"));
      if (stalled) assert.match(stalled.result, /^(old|last)$/);
    }
  }
});

for (const [beginning, begin] of Object.entries(BEGINNINGS)) {
  const stepsOfPublish = async () => {
    await begin("steps");
    return stepsOf(admin, (client) => publish(client, "steps", "next"));
  };

  test(`a job that dies at any command leaves one whole filter for all: ${beginning}`, async () => {
    const outcomes = [];
    const sequels = [];
    for (const commands of await stepsOfPublish()) {
      const name = `f${commands}`;
      const shared = await begin(name);
      const told = await publish(dyingAfter(admin, commands), name, "next").then(
        () => "next",
        (error) => error.message === "died" && "old",
      );
      assert.equal(await editionOf(shared), told, name);
      const opened = await RedisFilter.open(admin, name);
      assert.equal(await editionOf(opened), told, name);
      outcomes.push(told);
      sequels.push({ name, shared, opened });
    }
    assert.deepEqual([...new Set(outcomes)], ["old", "next"]);
    // All at once, since each waits to see that its forerunner is dead.
    await Promise.all(
      sequels.map(async ({ name, shared, opened }) => {
        assert.deepEqual([await shared.add("late"), await opened.add("late")], [true, false]);
        assert.equal((await opened.stats()).added, 32);
        await publish(admin, name, "last");
        assert.equal(await editionOf(shared), "last");
        await assertOnly(name, 1);
      }),
    );
  });

  test(`a job that stalls at any command never harms the one that overtook it: ${beginning}`, async () => {
    const outcomes = new Set();
    async function stallAt(nth) {
      const name = `f${nth}`;
      const shared = await begin(name);
      const stalled = await interrupt(
        admin,
        nth,
        (client) => publish(client, name, "next"),
        () => publish(admin, name, "last"),
      );
      if (!stalled) return;
      outcomes.add(stalled.result.code);
      // One that had not yet begun takes its turn afterwards.
      const expected =
        stalled.result.code || (await editionOf(shared)) === "last" ? "last" : "next";
      assert.equal(await editionOf(shared), expected, name);
      assert.equal(await editionOf(await RedisFilter.open(admin, name)), expected, name);
      await assertOnly(name, expected === "last" ? 1 : 2);
    }
    await Promise.all((await stepsOfPublish()).map(stallAt));
    assert.deepEqual(outcomes, new Set([undefined, "MODIFIED"]));
  });
}

test("a delete at any command of a job, dead or alive, leaves nothing or a whole filter", async () => {
  const call = (client) => publish(client, "f", "next");
  await BEGINNINGS.created("f");
  for (const nth of await stepsOf(admin, call)) {
    await admin.flushall();
    await BEGINNINGS.created("f");
    await call(dyingAfter(admin, nth)).catch(() => {});
    await RedisFilter.delete(admin, "f");
    assert.deepEqual(await server.keys(), []);

    await BEGINNINGS.created("f");
    const { result } = await interrupt(admin, nth, call, () => RedisFilter.delete(admin, "f"));
    if (!result) continue;
    assert.ok(result instanceof RedisFilter || result.code === "MODIFIED", result.stack);
    if ((await admin.dbsize()) > 0) assert.equal(await editionOf(result), "next");
  }
});

test("jobs that race take turns, while readers go on, in any interleaving", async () => {
  const random = new Random(13);
  const jittery = intercepted(admin, (send) => sendUnsteadily(send, random));
  await BEGINNINGS.created("f");
  const seen = new Set();
  let isPublishing = true;
  async function read() {
    const shared = await RedisFilter.open(jittery, "f");
    do seen.add(await editionOf(shared));
    while (isPublishing);
    return shared;
  }
  async function publishThrice(which) {
    for (let round = 0; round < 3; round++) await publish(jittery, "f", which);
  }
  const [, ...readers] = await Promise.all([
    Promise.all(["next", "last"].map(publishThrice)).finally(() => {
      isPublishing = false;
    }),
    ...range(2, read),
  ]);
  assert.equal(seen.size, 3);
  const final = await editionOf(await RedisFilter.open(admin, "f"));
  for (const shared of readers) assert.equal(await editionOf(shared), final);
  await assertOnly("f", final === "last" ? 1 : 2);
});

test("a create during the first publish gets a whole filter, and then the published one", async () => {
  const call = (client) => publish(client, "f", "last");
  for (const nth of await stepsOf(admin, call)) {
    await admin.flushall();
    let creating;
    await interrupt(admin, nth, call, async () => {
      creating = RedisFilter.create(admin, "f", { ...ONE_STRIPE, kind: "blocked" });
      await admin.ping();
    });
    if (!creating) continue;
    assert.equal(await editionOf(await creating), "last");
    await assertOnly("f", 1);
  }
});

test("a first publish that died leaves no filter, and a create clears what it made", async () => {
  const dying = intercepted(admin, async (send) =>
    (await admin.exists("isobloom:f:b0")) ? Promise.reject(new Error("died")) : send(),
  );
  await assert.rejects(RedisFilter.publish(dying, "f", EDITIONS.next), /died/);
  assert.deepEqual(await server.keys(), ["isobloom:f:b0", "isobloom:f:record"]);
  await assert.rejects(RedisFilter.open(admin, "f"), fault("NOT_A_FILTER"));
  await RedisFilter.create(admin, "f", ONE_STRIPE);
  assert.deepEqual(await server.keys(), ["isobloom:f:0", "isobloom:f:record"]);
});

test("publish mends a filter whose record or stripe is lost, and its handles follow", async () => {
  for (const [beginning, begin] of Object.entries(BEGINNINGS)) {
    for (const spoil of [
      () => admin.del("isobloom:f:record"),
      () => admin.set("isobloom:f:record", "junk"),
      () => admin.del("isobloom:f:0", "isobloom:f:b0"),
      () => admin.multi().del("isobloom:f:0", "isobloom:f:b0").rpush("isobloom:f:b0", "a").exec(),
    ]) {
      await admin.flushall();
      const shared = await begin("f");
      await spoil();
      const refusal = fault("CORRUPT");
      await assert.rejects(RedisFilter.create(admin, "f", TWO_STRIPES), refusal, beginning);
      await publish(admin, "f", "last");
      assert.equal(await editionOf(shared), "last");
      await assertOnly("f", 1);
    }
  }
});

test("a write that is answered but lost, as in a failover, never leaves a hole", async () => {
  const local = filled(Filter, TWO_STRIPES, keysOf("k", 2000));
  const shared = await publish(admin, "f", "last");
  let lost = 0;
  for (; ; lost++) {
    let pieces = 0;
    const forgetful = {
      evalBuffer: async (...args) =>
        args.at(-1).length > 100_000 && pieces++ === lost
          ? Buffer.alloc(0)
          : admin.evalBuffer(...args),
    };
    const error = await RedisFilter.publish(forgetful, "f", local).catch((error) => error);
    if (pieces <= lost) break;
    assert.match(`${error.code} ${error.message}`, /^MODIFIED .*failover/);
    assert.equal(await editionOf(shared), "last");
    await assertOnly("f", 1);
  }
  assert.ok(lost > 5);
  assertSameBytes((await shared.snapshot()).dump(), local.dump());
});

test("nor does a stripe that is lost once it is whole cost the old filter", async () => {
  const shared = await publish(admin, "f", "last");
  const evicting = intercepted(admin, async (send, key) => {
    const reply = await send();
    const isSealed = key === "isobloom:f:1" && /^[\da-f]/.test(await admin.getrange(key, -32, -32));
    if (isSealed) await admin.del("isobloom:f:0");
    return reply;
  });
  await assert.rejects(publish(evicting, "f", "next"), fault("MODIFIED", /f:0 was evicted/));
  assert.equal(await editionOf(shared), "last");
  await assertOnly("f", 1);
});

test("a publish whose last swap got no reply still succeeds", async () => {
  const shared = await publish(admin, "f", "old");
  const { id } = JSON.parse(await admin.get("isobloom:f:record"));
  let wasCut = false;
  const cutting = intercepted(admin, async (send, key) => {
    const reply = await send();
    if (wasCut || !key.endsWith("record") || reply.includes(id)) return reply;
    wasCut = true;
    throw new Error("cut");
  });
  await publish(cutting, "f", "last");
  assert.deepEqual([wasCut, await editionOf(shared)], [true, "last"]);
  await assertOnly("f", 1);
});

test("a filter that is cleared, disposed of or of the wrong sort is not published", async () => {
  const shared = await publish(admin, "f", "last");
  for (const [change, code] of Object.entries({ clear: "MODIFIED", dispose: "DISPOSED" })) {
    const local = filled(Filter, THREE_STRIPES, ["a"]);
    const publishing = RedisFilter.publish(admin, "f", local);
    local[change]();
    await assert.rejects(publishing, fault(code));
  }
  await assert.rejects(RedisFilter.publish(admin, "f", shared), wrongType(/a Filter/));
  await assert.rejects(RedisFilter.publish(admin, "f", EDITIONS.old, { tll: 5 }), wrongType(/tll/));
  assert.equal(await editionOf(shared), "last");
  await assertOnly("f", 1);
});

test("a server with no room for both filters keeps the old one, and no more", async (t) => {
  const { admin } = await serverFor(t, { maxmemory: "12mb", "maxmemory-policy": "noeviction" });
  const shared = await publish(admin, "f", "last");
  const large = new Filter({ capacity: 2e7 });
  await assert.rejects(RedisFilter.publish(admin, "f", large), fault("OUT_OF_MEMORY"));
  assert.deepEqual([await editionOf(shared), await admin.dbsize()], ["last", 2]);
});
