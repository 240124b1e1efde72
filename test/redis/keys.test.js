// The key rules and the kinds, in Redis.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, payloadOf, range } from "../support/helpers.js";
import { serverForFile } from "../support/redis.js";
import { ONE_STRIPE } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

const UUID = "123e4567-e89b-12d3-a456-426614174000";
const UUID_BYTES = Buffer.from(UUID.replaceAll("-", ""), "hex");

for (const [rule, hashed, spellings, other] of [
  [{ ignoreCase: true }, Buffer.from("éσσ@x"), ["ÉΣς@X", "éσσ@x", Buffer.from("ÉΣΣ@x")], "e"],
  [{ keyType: "int32" }, Buffer.of(254, 255, 255, 255), [-2, 2 ** 32 - 2, -2n, "-2"], 2],
  [{ keyType: "uuid" }, UUID_BYTES, [UUID, `{${UUID.toUpperCase()}}`, UUID_BYTES], "0".repeat(32)],
]) {
  test(`${JSON.stringify(rule)} holds for every handle, created or published`, async () => {
    const options = { ...ONE_STRIPE, ...rule };
    const plain = filled(Filter, { ...ONE_STRIPE, keyType: "bytes" }, [hashed]);
    const created = await RedisFilter.create(admin, "created", options);
    assert.deepEqual(
      [...(await created.addEach(spellings))],
      range(spellings.length, (i) => +!i),
    );
    const moved = await RedisFilter.create(admin, "published", ONE_STRIPE);
    await RedisFilter.publish(admin, "published", filled(Filter, options, spellings));
    for (const shared of [await RedisFilter.open(admin, "created"), moved]) {
      for (const key of spellings) assert.equal(await shared.has(key), true);
      assert.deepEqual(await shared.hasEach([other, spellings[0]]), Uint8Array.of(0, 1));
      const copy = await shared.snapshot();
      assertSameBytes(payloadOf(copy), payloadOf(plain));
      assert.equal(copy.has(spellings[0]), true);
    }
    const refusal = fault("INCOMPATIBLE", /keyType|ignoreCase/);
    await assert.rejects(RedisFilter.create(admin, "created", ONE_STRIPE), refusal);
    await assert.rejects(created.merge(new Filter(ONE_STRIPE)), refusal);
  });
}

test("a merge that would change how keys are read asks for keyType", async () => {
  const shape = { scheme: "xxh128", bits: 1024, hashes: 2 };
  const load = (keyType, keys, stated) => {
    const bytes = filled(Filter, { ...shape, keyType }, keys).dump({ format: "raw" });
    return Filter.load(bytes, { ...shape, format: "raw", keyType: stated });
  };
  const refusal = fault("INCOMPATIBLE", /keyType/);
  const integers = await RedisFilter.create(admin, "integers", { ...shape, keyType: "integer" });
  await assert.rejects(integers.merge(load("text", ["12"])), refusal);
  await assert.rejects(integers.merge(load("text", ["12"], "text")), refusal);
  await integers.merge(load("integer", [7], "integer"));
  assert.deepEqual([await integers.has("7"), (await integers.stats()).setBits], [true, 2]);

  const unknown = await RedisFilter.publish(admin, "unknown", load("text", ["12"]));
  await assert.rejects(unknown.merge(load("integer", [7], "integer")), refusal);
  await assert.rejects(
    RedisFilter.create(admin, "unknown", { ...shape, keyType: "integer" }),
    refusal,
  );
  assert.equal(await unknown.has(Buffer.from("12")), true);
  await assert.rejects(unknown.has("12"), { name: "TypeError", message: /keyType/ });
});

test("open gives a key type to a filter that was published with none", async () => {
  const shape = { scheme: "xxh128", bits: 1024, hashes: 2 };
  const bytes = filled(Filter, { ...shape, keyType: "integer" }, [12]).dump({ format: "raw" });
  const unknown = Filter.load(bytes, { ...shape, format: "raw" });
  await RedisFilter.publish(admin, "f", unknown);
  const shared = await RedisFilter.open(admin, "f", { keyType: "integer" });
  await RedisFilter.publish(admin, "f", unknown);
  assert.deepEqual([await shared.has("12"), await shared.add(13)], [true, true]);
  assert.deepEqual([...(await shared.snapshot()).hasEach([12, 13, 14])], [1, 1, 0]);

  await RedisFilter.create(admin, "text", ONE_STRIPE);
  await RedisFilter.open(admin, "text", { keyType: "text" });
  const contradiction = RedisFilter.open(admin, "text", { keyType: "integer" });
  await assert.rejects(contradiction, fault("INCOMPATIBLE", /keyType/));
});

test("a kind that Redis cannot hold is refused by name, and nothing is written", async () => {
  const shared = await RedisFilter.create(admin, "kept", ONE_STRIPE);
  for (const kind of ["counting", "static", "growing"]) {
    const refusal = fault("UNSUPPORTED", new RegExp(`Redis.*${kind}`));
    const local = Filter.from(["a"], { kind });
    await assert.rejects(RedisFilter.create(admin, "f", { ...ONE_STRIPE, kind }), refusal);
    await assert.rejects(RedisFilter.publish(admin, "f", local), refusal);
    await assert.rejects(RedisFilter.publish(admin, "kept", local), refusal);
    await assert.rejects(shared.merge(local), { name: "FilterError", message: new RegExp(kind) });
  }
  assert.deepEqual(await server.keys(), ["isobloom:kept:0", "isobloom:kept:record"]);
});
