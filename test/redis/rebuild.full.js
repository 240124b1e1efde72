// Keys that are added at every step of a publish, and while jobs race or die.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { filled, keysOf, range, sum } from "../support/helpers.js";
import { Random } from "../support/random.js";
import { serverForFile } from "../support/redis.js";
import { dyingAfter, intercepted, interrupt, sendUnsteadily, stepsOf } from "./faults.js";
import { ONE_STRIPE, TWO_STRIPES } from "./shapes.js";

const { admin } = await serverForFile();

/** A filter's name, with the table that it stands for. */
async function startService(name, client = admin) {
  const table = [];
  const shared = await RedisFilter.create(client, name, TWO_STRIPES);
  return {
    table,
    signUp(key) {
      table.push(key);
      return shared.add(key);
    },
    rebuild: (through, options = ONE_STRIPE) =>
      RedisFilter.publish(through, name, () => filled(Filter, options, table)),
    async assertAllFound() {
      const opened = await RedisFilter.open(admin, name);
      assert.equal(sum(await opened.hasEach(table)), table.length, name);
    },
  };
}

/** Runs `check` at each step of `call`, on a service of its own. */
async function atEachStep(call, check) {
  const first = await startService("steps");
  const steps = await stepsOf(admin, (client) => call(first, client, "steps"));
  await Promise.all(steps.map(async (nth) => check(await startService(`f${nth}`), nth, `f${nth}`)));
}

test("a key that is added at any command of a rebuild is new, and is kept", async () => {
  await atEachStep(
    (service, client) => service.rebuild(client),
    async (service, nth) => {
      let adding;
      const stalled = await interrupt(admin, nth, service.rebuild, () => {
        adding = service.signUp("new");
        // While the job is closing, the add waits for it.
        return Promise.race([adding, sleep(500)]);
      });
      if (!stalled) return;
      assert.ok(stalled.result instanceof RedisFilter, stalled.result.stack);
      assert.equal(await adding, true);
      await service.assertAllFound();
    },
  );
});

test("a key that is added at any command of a plain publish is kept, or the publish fails", async () => {
  const publish = (_, client, name) => RedisFilter.publish(client, name, new Filter(ONE_STRIPE));
  const outcomes = new Set();
  await atEachStep(publish, async (service, nth, name) => {
    let adding;
    const stalled = await interrupt(
      admin,
      nth,
      (client) => publish(service, client, name),
      () => {
        adding = service.signUp("new");
        return Promise.race([adding, sleep(500)]);
      },
    );
    await adding;
    outcomes.add(stalled.result?.code);
    await service.assertAllFound();
  });
  assert.deepEqual(outcomes, new Set([undefined, "MODIFIED"]));
});

test("an add that stalls at any command while a rebuild ends is kept", async () => {
  for (let nth = 0, stalled = true; stalled; nth++) {
    const name = `f${nth}`;
    await RedisFilter.create(admin, name, TWO_STRIPES);
    let opened;
    let endBuild;
    let publishing;
    await new Promise((started) => {
      publishing = RedisFilter.publish(admin, name, () => {
        started();
        return new Promise((resolve) => (endBuild = () => resolve(new Filter(ONE_STRIPE))));
      });
    });
    const finish = () => {
      endBuild();
      return publishing;
    };
    const add = async (client) => {
      opened = await RedisFilter.open(client, name);
      return opened.addAll(keysOf("k", 20));
    };
    stalled = await interrupt(admin, nth, add, finish);
    if (stalled) assert.equal(stalled.result, 20);
    assert.equal(sum(await (await finish()).hasEach(keysOf("k", 20))), 20, name);
  }
});

test("after a rebuild that died at any command, adds go on, and the next one clears up", async () => {
  await atEachStep(
    (service, client) => service.rebuild(client),
    async (service, nth, name) => {
      await service.signUp("before");
      await service.rebuild(dyingAfter(admin, nth)).catch(() => {});
      assert.equal(await service.signUp("after"), true);
      await service.assertAllFound();
      await service.rebuild(admin);
      await service.assertAllFound();
      assert.equal((await admin.keys(`isobloom:${name}:*`)).length, 2, name);
    },
  );
});

test("jobs that race lose no key, in any interleaving", async () => {
  const random = new Random(31);
  const jittery = intercepted(admin, (send) => sendUnsteadily(send, random));
  const service = await startService("f", jittery);
  const reader = await RedisFilter.open(admin, "f");
  let isRebuilding = true;
  async function signUp(worker) {
    for (let i = 0; isRebuilding; i++) {
      await service.signUp(`${worker}-${i}`);
      assert.equal(await reader.has(`${worker}-${i}`), true);
      assert.equal(await reader.has(`${worker}-${Math.max(i - 1 - random.below(20), 0)}`), true);
    }
  }
  async function rebuild(options) {
    for (let round = 0; round < 3; round++) await service.rebuild(jittery, options);
  }
  const jobs = Promise.all([TWO_STRIPES, { capacity: 1e6 }].map(rebuild));
  await Promise.all([jobs.finally(() => (isRebuilding = false)), ...range(3, signUp)]);
  assert.ok(service.table.length > 20);
  await service.assertAllFound();
});
