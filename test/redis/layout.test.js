// The layouts are stored data. These tests read and write them with plain Redis commands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, keysOf, payloadOf, sum } from "../support/helpers.js";
import { serverForFile } from "../support/redis.js";
import { readVectors } from "../support/vectors.js";
import { ONE_STRIPE, STRIPE_BYTES, THREE_STRIPES } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

const RECORD = "isobloom:f:record";
const headOf = (options) => new Filter(options).dumpHex().slice(0, 128);
const withLaterVersion = (head) => `${head.slice(0, 16)}ff${head.slice(18)}`;

test("what is written is the documented layout", async () => {
  const keys = keysOf("k", 1000);
  await (await RedisFilter.create(admin, "app:{é}", THREE_STRIPES)).addAll(keys);
  const stem = "isobloom:app:%007b%00e9%007d:";
  assert.deepEqual(await server.keys(), [`${stem}0`, `${stem}1`, `${stem}2`, `${stem}record`]);
  const { id, stamps, ...record } = JSON.parse(await admin.get(`${stem}record`));
  assert.deepEqual(record, {
    layout: 2,
    state: "ready",
    bank: "",
    segments: 3,
    segmentBytes: STRIPE_BYTES,
    header: headOf(THREE_STRIPES),
  });
  const stripes = await admin.mgetBuffer(`${stem}0`, `${stem}1`, `${stem}2`);
  for (const [index, stripe] of stripes.entries()) {
    assert.equal(`${stripe.subarray(-32)}`, id + stamps[index]);
    assert.match(id + stamps[index], /^[\da-f]{16}\d{16}$/);
  }
  assert.equal(sum(stripes.map((stripe) => Number(stripe.subarray(-40).readBigInt64BE()))), 1000);
  const payload = Buffer.concat(stripes.map((stripe) => stripe.subarray(0, -40)));
  assertSameBytes(payload, payloadOf(filled(Filter, THREE_STRIPES, keys)));
});

test("publish writes layout 2, to each bank in turn", async () => {
  const local = filled(Filter, THREE_STRIPES, keysOf("k", 1000));
  for (const bank of ["b", "", "b"]) {
    await RedisFilter.publish(admin, "f", local, { ttl: 3_600_000 });
    const keys = [0, 1, 2].map((index) => `isobloom:f:${bank}${index}`);
    assert.deepEqual(await server.keys(), [...keys, RECORD]);
    const { id, stamps, expires, ...record } = JSON.parse(await admin.get(RECORD));
    const shape = { segments: 3, segmentBytes: STRIPE_BYTES, header: headOf(THREE_STRIPES) };
    assert.deepEqual(record, {
      layout: 2,
      state: "ready",
      bank,
      published: true,
      added: 1000,
      ...shape,
    });
    assert.ok(Math.abs(expires - Date.now() - 3_600_000) < 60_000);
    const stripes = await admin.mgetBuffer(keys);
    assert.deepEqual(
      stripes.map((stripe) => [stripe.subarray(-40).readBigInt64BE(), `${stripe.subarray(-32)}`]),
      [1000n, 0n, 0n].map((count, index) => [count, id + stamps[index]]),
    );
    assertSameBytes(Buffer.concat(stripes.map((one) => one.subarray(0, -40))), payloadOf(local));
  }
});

test("the documented layouts are read, whatever their stripes' size", async () => {
  const rows = readVectors("files").filter(({ options }) => options.kind !== "counting");
  const layouts = [{ layout: 1 }, { layout: 2, bank: "b", published: true }];
  for (const [row, layout] of rows.flatMap((row) => layouts.map((layout) => [row, layout]))) {
    const payload = Buffer.from(row.hex, "hex").subarray(64, -8);
    const id = "0123456789abcdef";
    const stamps = [];
    for (let index = 0; index * 32 < payload.length; index++) {
      stamps.push(`${1e15 + index}`);
      const count = Buffer.alloc(8);
      if (index === 0) count.writeBigInt64BE(BigInt(row.stats.added));
      const parts = [payload.subarray(index * 32, index * 32 + 32), count];
      await admin.set(
        `isobloom:f:${layout.bank ?? ""}${index}`,
        Buffer.concat([...parts, Buffer.from(id + stamps[index])]),
      );
    }
    const header = headOf({ ...row.options, seed: BigInt(row.options.seed ?? 0) });
    const shape = { segments: stamps.length, segmentBytes: 32, header };
    await admin.set(RECORD, JSON.stringify({ ...layout, state: "ready", id, ...shape, stamps }));
    const shared = await RedisFilter.open(admin, "f");
    assert.equal((await shared.snapshot()).dumpHex(), row.hex, row.name);
    assert.equal((await shared.hasEach(row.probes)).join(""), row.answers, row.name);
    await shared.delete();
    assert.deepEqual(await server.keys(), []);
  }
});

test("a half-made or half-deleted filter of layout 1 gives way to each call", async () => {
  const id = "0123456789abcdef";
  const shape = { segmentBytes: STRIPE_BYTES, header: headOf(THREE_STRIPES) };
  for (const state of [{ state: "creating", ...shape }, { state: "deleting" }]) {
    for (const made of [0, 2]) {
      for (const [call, argument, stripes] of [
        ["create", ONE_STRIPE, 1],
        ["create", THREE_STRIPES, 3],
        ["publish", new Filter(ONE_STRIPE), 1],
        ["delete", undefined, -1],
      ]) {
        await admin.flushall();
        await admin.set(RECORD, JSON.stringify({ layout: 1, id, segments: 3, ...state }));
        for (let index = 0; index < made; index++) {
          await admin.setrange(`isobloom:f:${index}`, STRIPE_BYTES + 8, `${id}${1e15}`);
        }
        await assert.rejects(RedisFilter.open(admin, "f"), fault("NOT_A_FILTER"));
        const shared = await RedisFilter[call](admin, "f", argument);
        if (shared) assert.deepEqual([await shared.add("a"), await shared.has("a")], [true, true]);
        assert.equal(await admin.dbsize(), stripes + 1);
      }
    }
  }
});

test("a record with any character changed is refused, or still finds every key", async () => {
  const keys = keysOf("k", 20);
  await (await RedisFilter.create(admin, "f", ONE_STRIPE)).addAll(keys);
  const sound = await admin.get(RECORD);
  let refused = 0;
  for (let at = 0; at < sound.length; at++) {
    await admin.set(
      RECORD,
      sound.slice(0, at) + (sound[at] === "1" ? "0" : "1") + sound.slice(at + 1),
    );
    const outcome = await RedisFilter.open(admin, "f")
      .then((shared) => shared.hasEach(keys))
      .catch((error) => error);
    if (outcome instanceof Uint8Array) assert.equal(sum(outcome), keys.length);
    else assert.match(outcome.code, /^(CORRUPT|UNSUPPORTED)$/, outcome.stack);
    refused += outcome instanceof Error;
  }
  // With one stripe, only a change to the stripes' size or to the optional field's name is harmless.
  assert.ok(refused >= sound.length - `${STRIPE_BYTES}bank`.length);
});

test("a record that is something else is CORRUPT, and can be deleted by name", async () => {
  for (const spoil of [
    () => admin.set(RECORD, ""),
    () => admin.set(RECORD, "null"),
    () => admin.set(RECORD, Buffer.of(0xff, 0)),
    () => admin.multi().del(RECORD).hset(RECORD, "a", "b").exec(),
  ]) {
    await RedisFilter.create(admin, "f", ONE_STRIPE);
    await spoil();
    await assert.rejects(RedisFilter.open(admin, "f"), fault("CORRUPT", /isobloom:f:record/));
    await assert.rejects(RedisFilter.create(admin, "f", ONE_STRIPE), fault("CORRUPT"));
    await RedisFilter.delete(admin, "f");
    assert.deepEqual(await server.keys(), []);
  }
});

test("a record whose header has an unknown version can be deleted by name", async () => {
  await RedisFilter.create(admin, "f", ONE_STRIPE);
  const record = JSON.parse(await admin.get(RECORD));
  await admin.set(RECORD, JSON.stringify({ ...record, header: withLaterVersion(record.header) }));
  await assert.rejects(RedisFilter.open(admin, "f"), fault("UNSUPPORTED", /version/));
  await RedisFilter.delete(admin, "f");
  assert.deepEqual(await server.keys(), []);
});

test("a handle whose filter a newer isobloom has replaced says so", async () => {
  const shared = await RedisFilter.create(admin, "f", ONE_STRIPE);
  await RedisFilter.publish(admin, "f", new Filter(ONE_STRIPE));
  const record = JSON.parse(await admin.get(RECORD));
  for (const change of [{ layout: 3 }, { header: withLaterVersion(record.header) }]) {
    await admin.set(RECORD, JSON.stringify({ ...record, ...change }));
    await assert.rejects(shared.has("a"), fault("UNSUPPORTED", /layout 3|version/));
  }
});

test("a publish that died while it marked the old stripes is read, and cleared", async () => {
  const keys = keysOf("k", 100);
  await (await RedisFilter.create(admin, "f", THREE_STRIPES)).addAll(keys);
  const job = { id: "0123456789abcdef", beat: 7, segments: 1 };
  await admin.set(RECORD, JSON.stringify({ ...JSON.parse(await admin.get(RECORD)), job }));
  await admin.setrange("isobloom:f:b0", 40, `+${"0".repeat(31)}`);
  await admin.setrange("isobloom:f:1", STRIPE_BYTES + 8, "-");
  const shared = await RedisFilter.open(admin, "f");
  assert.equal(sum(await shared.hasEach(keys)), keys.length);
  await shared.delete();
  assert.deepEqual(await server.keys(), []);
});

test("a later layout is neither used nor deleted", async () => {
  await admin.set(RECORD, '{"layout":3}');
  for (const call of ["create", "open", "delete"]) {
    const refusal = fault("UNSUPPORTED", /layout 3: a newer isobloom/);
    await assert.rejects(
      RedisFilter[call](admin, "f", call === "create" ? ONE_STRIPE : {}),
      refusal,
    );
  }
  assert.equal(await admin.get(RECORD), '{"layout":3}');
});
