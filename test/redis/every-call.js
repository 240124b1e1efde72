import assert from "node:assert/strict";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, keysOf } from "../support/helpers.js";
import { ONE_STRIPE } from "./shapes.js";

/** Every call, through this client, gives what a local filter gives. `server` is its primary. */
export async function checkEveryCall(client, server, { keyPrefix = "", canExpire = true } = {}) {
  const shared = await RedisFilter.create(client, "f", ONE_STRIPE);
  const local = new Filter(ONE_STRIPE);
  assert.deepEqual([await shared.add("a"), await shared.add("a")], [true, false]);
  assert.deepEqual([await shared.has("a"), await shared.has("b")], [true, false]);
  local.addAll(["a", "a"]);
  assert.equal(await shared.addAll(keysOf("k", 500)), local.addAll(keysOf("k", 500)));
  const repeating = [...keysOf("k", 1000), ...keysOf("k", 1000)];
  const wereNew = Uint8Array.from(repeating, (key) => local.add(key));
  assert.deepEqual(await shared.addEach(repeating), wereNew);
  const other = filled(Filter, ONE_STRIPE, keysOf("m", 9000));
  assert.equal(await shared.merge(other), shared);
  local.merge(other);

  const opened = await RedisFilter.open(client, "f");
  assert.deepEqual(await opened.hasEach(keysOf("k", 3000)), local.hasEach(keysOf("k", 3000)));
  assert.deepEqual(await opened.stats(), local.stats());
  assert.deepEqual([await opened.health(), local.health()], ["healthy", "healthy"]);
  assertSameBytes((await opened.snapshot()).dump(), local.dump());
  const stem = `${keyPrefix}isobloom:f:`;
  assert.deepEqual(await server.keys(), [`${stem}0`, `${stem}record`]);

  if (canExpire) {
    const build = () => shared.add("meanwhile").then(() => other);
    await RedisFilter.publish(client, "f", build, { ttl: 3_600_000 });
    other.add("meanwhile");
  } else {
    await shared.delete();
    await RedisFilter.publish(client, "f", other);
  }
  assertSameBytes((await opened.snapshot()).dump(), other.dump());
  await shared.delete();
  assert.deepEqual(await server.keys(), []);
  await assert.rejects(opened.has("a"), fault("CORRUPT"));
}
