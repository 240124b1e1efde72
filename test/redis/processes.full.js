import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, filled, keysOf, range, sum } from "../support/helpers.js";
import { serverFor } from "../support/redis.js";
import { PLAIN_CLIENTS } from "../support/redis-clients.js";
import { nextMessage, publishUnderReaders, startProgram } from "./fleet.js";
import { STRIPE_BYTES, THREE_STRIPES } from "./shapes.js";

const count = 5000;
const common = 200;

for (const [name, options, mostToldNew] of [
  ["a classic filter in one stripe", { capacity: 1_000_000 }, 1],
  ["a classic filter in three", THREE_STRIPES, 4],
  ["a blocked filter in two", { kind: "blocked", bits: 12 * STRIPE_BYTES + 512 }, 1],
]) {
  test(`four processes create and add at once, during a merge: ${name}`, async (t) => {
    const { admin, port } = await serverFor(t);
    const children = range(4, (i) => {
      const kind = i % 2 ? "ioredis" : "node-redis";
      const job = { kind, port, options, prefix: `p${i}-`, count, common };
      return startProgram(t, "adder", job);
    });
    const local = filled(Filter, options, keysOf("merged", 20_000));
    await Promise.all(children.map(nextMessage));
    const shared = await RedisFilter.open(admin, "f");
    for (const child of children) child.send("go");
    const [reports] = await Promise.all([
      Promise.all(children.map(nextMessage)),
      shared.merge(local),
    ]);

    for (let key = 0; key < common; key++) {
      const toldNew = sum(reports.map((wereNew) => wereNew[key]));
      assert.ok(toldNew >= 1 && toldNew <= mostToldNew, `${toldNew} found key ${key} new`);
    }
    for (const i of range(4))
      local.addAll([...keysOf("common", common), ...keysOf(`p${i}-`, count)]);
    assertSameBytes((await shared.snapshot()).dump(), local.dump());
  });
}

test("readers in other processes get no wrong answer through ten publishes, one killed", async (t) => {
  const server = await serverFor(t);
  await publishUnderReaders(t, server, PLAIN_CLIENTS, () => server.keys());
});
