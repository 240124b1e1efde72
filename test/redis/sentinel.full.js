// A primary, a replica and a Sentinel, with each client that can follow them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { filled, keysOf, sum } from "../support/helpers.js";
import { startSentinel, until } from "../support/redis.js";
import { AGES } from "../support/redis-clients.js";
import { checkEveryCall } from "./every-call.js";
import { intercepted } from "./faults.js";
import { THREE_STRIPES } from "./shapes.js";

const { primary, replica, sentinel, killPrimary, stop } = await startSentinel();
after(stop);

const KEYS = keysOf("k", 500);
const clients = new Map();
for (const age of AGES)
  clients.set(`${age}ioredis`, await sentinel.connect(`${age}ioredis sentinel`));
// node-redis has a Sentinel client from version 5 on.
for (const age of ["", "older "]) {
  const options = { masterPoolSize: 2, replicaPoolSize: 1 };
  const client = await sentinel.connect(`${age}node-redis sentinel`, options);
  clients.set(`${age}node-redis`, client);
  clients.set(`a lease of ${age}node-redis`, await client.acquire());
}

for (const [name, client] of clients) {
  test(`every call works through ${name}, on the primary, and the client is untouched`, async () => {
    await checkEveryCall(client, primary);
    assert.doesNotMatch(await replica.admin.info("commandstats"), /cmdstat_eval/);
    assert.equal(await client.eval("return 'text'", name.includes("ioredis") ? 0 : {}), "text");
  });
}

test("a key prefix holds", async () => {
  const options = { keyPrefix: "app:" };
  const client = await sentinel.connect("node-redis sentinel", { ...options, masterPoolSize: 2 });
  for (const prefixed of [
    client,
    client.withCommandOptions({ asap: false }),
    await client.acquire(),
    await sentinel.connect("ioredis sentinel", options),
  ]) {
    await checkEveryCall(prefixed, primary, options);
  }
});

test("through a failover during a publish, every handle finds every key", async () => {
  await RedisFilter.publish(primary.admin, "f", filled(Filter, THREE_STRIPES, KEYS));
  const handles = await Promise.all([...clients.values()].map((one) => RedisFilter.open(one, "f")));
  await until(async () => (await primary.admin.wait(1, 100)) === 1);

  let killing;
  const struck = intercepted(clients.get("ioredis"), async (send, key) => {
    const reply = await send();
    if (key === "isobloom:f:1" && reply?.length > 0) killing ??= killPrimary();
    await killing;
    return reply;
  });
  let outcome;
  const next = filled(Filter, { ...THREE_STRIPES, seed: 1 }, [...KEYS, "next"]);
  const publishing = RedisFilter.publish(struck, "f", next).then(
    () => (outcome = "published"),
    (error) => (outcome = error.code),
  );
  await Promise.all(
    handles.map((shared) =>
      until(async () => {
        const isOver = outcome !== undefined;
        // A call may fail with its client's own error while there is no primary.
        const unlessOffline = (error) => assert.notEqual(error.name, "FilterError", error.stack);
        const answers = await shared.hasEach(KEYS).catch(unlessOffline);
        if (answers) assert.equal(sum(answers), KEYS.length);
        return answers && isOver;
      }),
    ),
  );
  assert.match(await replica.admin.info("replication"), /role:master/);
  // The job goes on only if all that it wrote had reached the replica.
  assert.match(await publishing, /^(published|MODIFIED)$/);
  for (const [i, shared] of handles.entries()) {
    assert.equal(await shared.has("next"), outcome === "published");
    await shared.add(`after ${i}`);
  }
  const added = keysOf("after ", handles.length);
  for (const shared of handles) assert.equal(sum(await shared.hasEach(added)), added.length);

  await RedisFilter.publish(clients.get("node-redis"), "f", () => Filter.from(["last"]));
  for (const shared of handles) assert.equal(await shared.has("last"), true);
  assert.equal(await replica.admin.dbsize(), 2);
});
