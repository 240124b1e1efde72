// Creating and deleting, by processes that race, die, stall or send a command twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { fault, keysOf, range, sum } from "../support/helpers.js";
import { Random } from "../support/random.js";
import { serverForFile } from "../support/redis.js";
import { dyingAfter, intercepted, interrupt, sendUnsteadily, stepsOf } from "./faults.js";
import { ONE_STRIPE, TWO_STRIPES } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

const ALL_KEYS = ["isobloom:f:0", "isobloom:f:1", "isobloom:f:record"];
const KEYS = keysOf("k", 50);

const create = (client = admin, options = TWO_STRIPES) => RedisFilter.create(client, "f", options);
const found = async (shared) => sum(await shared.hasEach(KEYS));

const createAs = (name, client = admin) => RedisFilter.create(client, name, TWO_STRIPES);
const keysUnder = async (name) => (await admin.keys(`isobloom:${name}:*`)).sort();
const allKeysOf = (name) => ALL_KEYS.map((key) => key.replace(":f:", `:${name}:`));

async function createFilled(name = "f") {
  const shared = await createAs(name);
  await shared.addAll(KEYS);
  return shared;
}

/** Tries each step of a create under a name of its own. All run at once, as each may wait 2 s. */
async function atEachStep(body) {
  const steps = await stepsOf(admin, (client) => createAs("steps", client));
  await Promise.all(steps.map((nth) => body(nth, `f${nth}`)));
}

test("open finds only a filter that exists, and create attaches to it", async () => {
  await assert.rejects(RedisFilter.open(admin, "f"), fault("NOT_A_FILTER", /isobloom:f:record/));
  await createFilled();
  assert.equal(await found(await create()), KEYS.length);
  assert.equal(await found(await RedisFilter.open(admin, "f")), KEYS.length);
});

test("creates that race end with one filter", async () => {
  const clients = await Promise.all(
    range(6, (i) => server.connect(i % 2 ? "ioredis" : "node-redis")),
  );
  const handles = await Promise.all(
    clients.map(async (client, i) => {
      const shared = await create(client);
      await shared.add(i);
      return shared;
    }),
  );
  for (const shared of handles) assert.equal(sum(await shared.hasEach(range(6))), 6);
  assert.deepEqual(await server.keys(), ALL_KEYS);
});

test("of racing creates of two shapes, one is INCOMPATIBLE", async () => {
  const outcomes = await Promise.allSettled([create(), create(admin, ONE_STRIPE)]);
  assert.deepEqual(outcomes.map(({ reason }) => reason?.code).sort(), ["INCOMPATIBLE", undefined]);
});

test("a create that died at any command can be run again, or deleted", () =>
  atEachStep(async (commands, name) => {
    await assert.rejects(createAs(name, dyingAfter(admin, commands)), /died/);
    const opened = await RedisFilter.open(admin, name).catch((error) => error);
    if (opened instanceof RedisFilter) assert.equal(await found(opened), 0);
    else assert.equal(opened.code, "NOT_A_FILTER");
    assert.equal(await found(await createFilled(name)), KEYS.length);
    assert.deepEqual(await keysUnder(name), allKeysOf(name));

    const other = `other-${name}`;
    await assert.rejects(createAs(other, dyingAfter(admin, commands)), /died/);
    // With nothing there, a delete would only spend long on looking for lost stripes.
    if ((await keysUnder(other)).length > 0) await RedisFilter.delete(admin, other);
    assert.deepEqual(await keysUnder(other), []);
  }));

test("a delete that died at any command can be run again, or followed by a create", async () => {
  await createFilled();
  for (const commands of await stepsOf(admin, (client) => RedisFilter.delete(client, "f"))) {
    for (const sequel of ["delete", "create"]) {
      const shared = await createFilled();
      await assert.rejects(RedisFilter.delete(dyingAfter(admin, commands), "f"), /died/);
      if (sequel === "create") {
        // The second command is the one that commits to the removal.
        assert.equal(await found(await create()), commands < 2 ? KEYS.length : 0);
        await RedisFilter.delete(admin, "f");
      } else {
        await shared.delete();
      }
      assert.deepEqual(await server.keys(), []);
    }
  }
});

test("a handle from before a delete and a create never touches the new filter", async () => {
  const stale = await createFilled();
  const local = await stale.snapshot();
  await stale.delete();
  const fresh = await create();
  for (const call of [(f) => f.has("k0"), (f) => f.add("k0"), (f) => f.merge(local)]) {
    await assert.rejects(call(stale), fault("CORRUPT"));
  }
  await stale.delete();
  const { added, setBits } = await fresh.stats();
  assert.deepEqual([added, setBits], [0, 0]);
});

test("a create that stalled at any command does not heal a stripe lost since", () =>
  atEachStep(async (nth, name) => {
    async function fillAndLose() {
      await createFilled(name);
      await admin.del(`isobloom:${name}:1`);
    }
    const stalled = await interrupt(admin, nth, (client) => createAs(name, client), fillAndLose);
    assert.equal(stalled.result.code, "CORRUPT", `command ${nth}`);
    await assert.rejects(found(await RedisFilter.open(admin, name)), fault("CORRUPT"));
  }));

test("nor does the command that made the stripe, if it is sent again", async () => {
  const sends = [];
  const recording = intercepted(admin, (send) => {
    sends.push(send);
    return send();
  });
  const shared = await create(recording);
  await shared.addAll(KEYS);
  await admin.del("isobloom:f:1");
  for (const send of sends) await send();
  assert.deepEqual(await server.keys(), ALL_KEYS);
  await assert.rejects(found(shared), fault("CORRUPT"));
});

test("a delete that stalled at any command spares the filter that was made since", async () => {
  const openAndDelete = async (client) => (await RedisFilter.open(client, "f")).delete();
  await createFilled();
  for (const nth of (await stepsOf(admin, openAndDelete)).slice(2)) {
    await createFilled();
    let fresh;
    const stalled = await interrupt(admin, nth, openAndDelete, async () => {
      await RedisFilter.delete(admin, "f");
      fresh = await createFilled();
    });
    assert.deepEqual(stalled, { result: undefined });
    assert.equal(await found(fresh), KEYS.length);
  }
});

test("a create that stalled at any command joins the filter that was made since", async () => {
  for (const nth of await stepsOf(admin, create)) {
    for (const keys of [[], KEYS]) {
      await admin.flushall();
      let fresh;
      const { result } = await interrupt(admin, nth, create, async () => {
        await RedisFilter.delete(admin, "f");
        fresh = await create();
        await fresh.addAll(keys);
      });
      assert.equal(await result.addAll(KEYS), KEYS.length - keys.length);
      assert.equal(await found(fresh), KEYS.length);
    }
  }
});

test("a create that stalled at any command never empties a filter whose record was lost since", async () => {
  for (const nth of await stepsOf(admin, create)) {
    await admin.flushall();
    let fresh;
    const { result } = await interrupt(admin, nth, create, async () => {
      await RedisFilter.delete(admin, "f");
      fresh = await createFilled();
      await admin.del("isobloom:f:record");
    });
    assert.equal(result.code, "CORRUPT", `${nth}`);
    assert.equal(await found(fresh), KEYS.length);
  }
});

test("a create never replaces the filter that a dead publish was mending", async () => {
  const local = Filter.from(KEYS, TWO_STRIPES);
  const shared = await RedisFilter.publish(admin, "f", local);
  await admin.del("isobloom:f:record");
  const dying = intercepted(admin, async (send) =>
    (await admin.exists("isobloom:f:b0")) ? Promise.reject(new Error("died")) : send(),
  );
  await assert.rejects(RedisFilter.publish(dying, "f", local), /died/);
  await assert.rejects(create(), fault("CORRUPT", /still holds data/));
  assert.equal(await found(shared), KEYS.length);
});

test("a create that a delete overtook still gives a whole filter", async () => {
  for (const nth of await stepsOf(admin, create)) {
    await admin.flushall();
    const { result } = await interrupt(admin, nth, create, () => RedisFilter.delete(admin, "f"));
    assert.equal(await result.addAll(KEYS), KEYS.length);
    assert.deepEqual(await server.keys(), ALL_KEYS);
  }
});

test("a create never drops a stripe that took a key after it was found unused", async () => {
  const outcomes = new Set();
  const createSmall = (client) => create(client, ONE_STRIPE);
  async function loseRecord() {
    await admin.flushall();
    const old = await createSmall(admin);
    await admin.del("isobloom:f:record");
    return old;
  }
  await loseRecord();
  for (const nth of await stepsOf(admin, createSmall)) {
    const old = await loseRecord();
    let added;
    const stalled = await interrupt(admin, nth, createSmall, async () => {
      added = await old.add("late").catch((error) => error.code);
    });
    outcomes.add(added);
    if (added !== true) continue;
    assert.equal(stalled.result.code, "CORRUPT", `command ${nth}`);
    assert.equal(await old.has("late"), true);
    assert.deepEqual(await server.keys(), ["isobloom:f:0"]);
  }
  assert.deepEqual([...outcomes], [true, "CORRUPT"]);
});

test("in any interleaving, a filter that took a key never denies it", async () => {
  const random = new Random(11);
  const jittery = intercepted(admin, async (send, key) => {
    // A delete that finds no record looks for thousands of stripes, which no filter here has.
    if (/\d{3}$/.test(key)) return Buffer.alloc(0);
    return sendUnsteadily(send, random);
  });
  let answered = 0;
  async function work(worker, evicting) {
    for (let round = 0; round < 6; round++) {
      const shared = await create(jittery).catch((error) => assert.equal(error.code, "CORRUPT"));
      try {
        const keys = keysOf(`${worker}-${round}-`, 10);
        await shared?.addAll(keys);
        if (evicting && random.below(3) === 0) await admin.del(random.pick(ALL_KEYS));
        await create(jittery);
        if (shared) assert.equal(sum(await shared.hasEach(keys)), keys.length);
        answered++;
      } catch (error) {
        assert.equal(error.code, "CORRUPT", error.stack);
        if (evicting) await RedisFilter.delete(jittery, "f");
      }
      if (random.below(4) === 0) await shared?.delete();
    }
  }
  for (const evicting of [false, true]) {
    await Promise.all(range(4, (worker) => work(worker, evicting)));
    await RedisFilter.delete(admin, "f");
    assert.deepEqual(await server.keys(), []);
  }
  assert.ok(answered > 0);
});
