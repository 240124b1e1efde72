// Layout 1 is stored data. These tests read and write it with plain Redis commands.
import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { assertSameBytes, fault, filled, payloadOf, sum } from "../support/helpers.js";
import {
  keysOf,
  ONE_SEGMENT,
  SEGMENT_BYTES,
  startServer,
  THREE_SEGMENTS,
} from "../support/redis.js";
import { readVectors } from "../support/vectors.js";

const server = await startServer();
const { admin } = server;
after(() => server.stop());
beforeEach(() => admin.flushall());

const RECORD = "isobloom:f:record";
const headOf = (options) => new Filter(options).dumpHex().slice(0, 128);

test("what is written is the documented layout", async () => {
  const keys = keysOf("k", 1000);
  await (await RedisFilter.create(admin, "app:{é}", THREE_SEGMENTS)).addAll(keys);
  const stem = "isobloom:app:%007b%00e9%007d:";
  assert.deepEqual(await server.keys(), [`${stem}0`, `${stem}1`, `${stem}2`, `${stem}record`]);
  const { id, stamps, ...record } = JSON.parse(await admin.get(`${stem}record`));
  assert.deepEqual(record, {
    layout: 1,
    state: "ready",
    segments: 3,
    segmentBytes: SEGMENT_BYTES,
    header: headOf(THREE_SEGMENTS),
  });
  const segments = await admin.mgetBuffer(`${stem}0`, `${stem}1`, `${stem}2`);
  for (const [index, segment] of segments.entries()) {
    assert.equal(`${segment.subarray(-32)}`, id + stamps[index]);
    assert.match(id + stamps[index], /^[\da-f]{16}\d{16}$/);
  }
  assert.equal(
    sum(segments.map((segment) => Number(segment.subarray(-40).readBigInt64BE()))),
    1000,
  );
  const payload = Buffer.concat(segments.map((segment) => segment.subarray(0, -40)));
  assertSameBytes(payload, payloadOf(filled(Filter, THREE_SEGMENTS, keys)));
});

test("the documented layout is read, whatever its segments' size", async () => {
  for (const row of readVectors("files").filter(({ options }) => options.kind !== "counting")) {
    const payload = Buffer.from(row.hex, "hex").subarray(64, -8);
    const id = "0123456789abcdef";
    const stamps = [];
    for (let index = 0; index * 32 < payload.length; index++) {
      stamps.push(`${1e15 + index}`);
      const count = Buffer.alloc(8);
      if (index === 0) count.writeBigInt64BE(BigInt(row.stats.added));
      const parts = [payload.subarray(index * 32, index * 32 + 32), count];
      await admin.set(
        `isobloom:f:${index}`,
        Buffer.concat([...parts, Buffer.from(id + stamps[index])]),
      );
    }
    const header = headOf({ ...row.options, seed: BigInt(row.options.seed ?? 0) });
    const shape = { segments: stamps.length, segmentBytes: 32, header };
    await admin.set(RECORD, JSON.stringify({ layout: 1, state: "ready", id, ...shape, stamps }));
    const shared = await RedisFilter.open(admin, "f");
    assert.equal((await shared.snapshot()).dumpHex(), row.hex, row.name);
    assert.equal((await shared.hasEach(row.probes)).join(""), row.answers, row.name);
    await shared.delete();
    assert.deepEqual(await server.keys(), []);
  }
});

test("a record with any character changed is refused, or still finds every key", async () => {
  const keys = keysOf("k", 20);
  await (await RedisFilter.create(admin, "f", ONE_SEGMENT)).addAll(keys);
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
  // With one segment, only a change to the segments' size can be harmless.
  assert.ok(refused >= sound.length - `${SEGMENT_BYTES}`.length);
});

test("a record that is something else is CORRUPT, and can be deleted by name", async () => {
  for (const spoil of [
    () => admin.set(RECORD, ""),
    () => admin.set(RECORD, "null"),
    () => admin.set(RECORD, Buffer.of(0xff, 0)),
    () => admin.multi().del(RECORD).hset(RECORD, "a", "b").exec(),
  ]) {
    await RedisFilter.create(admin, "f", ONE_SEGMENT);
    await spoil();
    await assert.rejects(RedisFilter.open(admin, "f"), fault("CORRUPT", /isobloom:f:record/));
    await assert.rejects(RedisFilter.create(admin, "f", ONE_SEGMENT), fault("CORRUPT"));
    await RedisFilter.delete(admin, "f");
    assert.deepEqual(await server.keys(), []);
  }
});

test("a record whose header has an unknown version can be deleted by name", async () => {
  await RedisFilter.create(admin, "f", ONE_SEGMENT);
  const record = JSON.parse(await admin.get(RECORD));
  const header = `${record.header.slice(0, 16)}ff${record.header.slice(18)}`;
  await admin.set(RECORD, JSON.stringify({ ...record, header }));
  await assert.rejects(RedisFilter.open(admin, "f"), fault("UNSUPPORTED", /version/));
  await RedisFilter.delete(admin, "f");
  assert.deepEqual(await server.keys(), []);
});

test("a later layout is neither used nor deleted", async () => {
  await admin.set(RECORD, '{"layout":2}');
  for (const call of ["create", "open", "delete"]) {
    const refusal = fault("UNSUPPORTED", /layout 2: a newer isobloom/);
    await assert.rejects(RedisFilter[call](admin, "f", ONE_SEGMENT), refusal);
  }
  assert.equal(await admin.get(RECORD), '{"layout":2}');
});
