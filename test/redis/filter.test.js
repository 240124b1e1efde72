// A shared filter answers as a local one does, through every client.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Filter, FilterError } from "isobloom";
import * as entry from "isobloom/redis";
import {
  assertSameBytes,
  fault,
  filled,
  keysOf,
  outOfRange,
  payloadOf,
  range,
  wrongType,
} from "../support/helpers.js";
import { Random } from "../support/random.js";
import { serverForFile } from "../support/redis.js";
import { assertStats, readVectors } from "../support/vectors.js";
import { ONE_STRIPE, STRIPE_BYTES, THREE_STRIPES } from "./shapes.js";

const { RedisFilter } = entry;
const server = await serverForFile();
const { admin } = server;
const client = await server.connect("node-redis");

async function assertSame(shared, local) {
  assertSameBytes((await shared.snapshot()).dump(), local.dump());
  assert.deepEqual(await shared.stats(), local.stats());
}

test("the entry exports one class, which gives the main entry's Filter and errors", async () => {
  assert.deepEqual(Object.keys(entry), ["RedisFilter"]);
  const shared = await RedisFilter.create(client, "f", ONE_STRIPE);
  assert.ok((await shared.snapshot()) instanceof Filter);
  await assert.rejects(RedisFilter.open(client, "other"), FilterError);
});

test("console.log shows the shape, and nothing of the client", async () => {
  await RedisFilter.create(client, "f", { bits: 640, hashes: 3 });
  const shown = inspect(await RedisFilter.open(client, "f"), { depth: 9 });
  assert.match(shown, /^RedisFilter {\s+record: 'isobloom:f:record',[^{]*bits: 640,[^{]*}$/);
});

test("it has a tag of its own, by which Vue knows not to proxy it", async () => {
  const shared = await RedisFilter.create(client, "f", { bits: 640, hashes: 3 });
  assert.equal(Object.prototype.toString.call(shared), "[object RedisFilter]");
});

test("the vectors give their files, statistics and answers", async () => {
  const rows = readVectors("files").filter(({ options }) => options.kind !== "counting");
  assert.ok(rows.length > 10);
  for (const { name, options, added, probes, answers, stats, hex } of rows) {
    const seed = BigInt(options.seed ?? 0);
    await RedisFilter.create(client, name, { ...options, seed });
    const shared = await RedisFilter.open(client, name);
    await shared.addAll(added);
    assert.equal((await shared.snapshot()).dumpHex(), hex, name);
    assert.equal((await shared.hasEach(probes)).join(""), answers, name);
    assertStats(await shared.stats(), stats, name);
  }
});

test("any scheme, key type and keys give what a local filter gives", async () => {
  const random = new Random(7);
  for (let round = 0; round < 80; round++) {
    const options = random.options(3000);
    if (options.kind === "counting") continue;
    const shared = await RedisFilter.create(client, `f${round}`, options);
    const local = new Filter(options);
    const [singles, list, merged, probes] = [5, 300, 50, 100].map((most) =>
      random.keysFor(options, random.below(most)),
    );
    for (const key of singles) assert.equal(await shared.add(key), local.add(key));
    assert.equal(await shared.addAll(list), local.addAll(list));
    await shared.merge(filled(Filter, options, merged));
    local.addAll(merged);
    assert.deepEqual(await shared.hasEach(probes.values()), local.hasEach(probes));
    await assertSame(shared, local);
  }
});

test("a filter in another system's scheme is published, read and added to", async () => {
  const schemes = "spark-v1 spark-v2 bits-and-blooms dcso bloom-filters bloomfilter".split(" ");
  for (const scheme of schemes) {
    const local = filled(Filter, { capacity: 500, scheme }, keysOf("k", 300));
    const shared = await RedisFilter.publish(client, "f", () => local);
    assert.equal(await shared.addAll(keysOf("é", 200)), local.addAll(keysOf("é", 200)), scheme);
    const probes = keysOf("k", 1000);
    assert.deepEqual(await shared.hasEach(probes), local.hasEach(probes), scheme);
    await assertSame(shared, local);
  }
});

test("lookups agree with a local filter by bits, by blocks and by download", async () => {
  for (const options of [
    THREE_STRIPES,
    { capacity: 7e6, kind: "blocked" },
    { capacity: 1e5, kind: "blocked", scheme: "xxh3", seed: 7 },
  ]) {
    const local = filled(
      Filter,
      options,
      keysOf("k", 200_000).filter((_, i) => i % 2),
    );
    const shared = await RedisFilter.publish(client, "f", local);
    for (const count of [1, 3000, 120_000]) {
      const probes = keysOf("k", count);
      assertSameBytes(await shared.hasEach(probes), local.hasEach(probes));
      await assert.rejects(shared.hasEach([...probes, null]), { name: "TypeError", index: count });
    }
  }
});

test("a detached key is refused in its turn", async () => {
  const shared = await RedisFilter.create(client, "f", ONE_STRIPE);
  const buffer = new ArrayBuffer(4);
  const view = new Uint8Array(buffer);
  structuredClone(buffer, { transfer: [buffer] });
  for (const [i, key] of [buffer, view].entries()) {
    await assert.rejects(shared.addAll([`before ${i}`, key]), TypeError);
    await assert.rejects(shared.has(key), TypeError);
    assert.equal(await shared.has(`before ${i}`), true);
  }
});

for (const options of [THREE_STRIPES, { kind: "blocked", bits: 8 * (STRIPE_BYTES + 320_000) }]) {
  test(`a ${options.kind ?? "classic"} filter in several stripes is the same`, async () => {
    const shared = await RedisFilter.create(client, "f", options);
    const local = new Filter(options);
    const keys = range(12_000, (i) => `k${i % 9000}`);
    assert.equal(await shared.addAll(keys), local.addAll(keys));
    const other = filled(Filter, options, keysOf("m", 200_000));
    await shared.merge(other);
    local.merge(other);
    const probes = keysOf("k", 18_000);
    assert.deepEqual(await shared.hasEach(probes), local.hasEach(probes));
    await assertSame(shared, local);
  });
}

test("addAll counts as single adds would, in a filter that fills up", async () => {
  const options = { bits: 50_000, hashes: 3 };
  const shared = await RedisFilter.create(client, "f", options);
  const keys = keysOf("k", 30_000);
  assert.equal(await shared.addAll(keys), new Filter(options).addAll(keys));
});

test("addEach gives what each add would, for keys that repeat and collide", async () => {
  const options = { bits: 50_000, hashes: 3 };
  const keys = range(30_000, (i) => `k${(i * i) % 20_011}`);
  const local = new Filter(options);
  const expected = Uint8Array.from(keys, (key) => local.add(key));
  for (const kind of ["ioredis", "node-redis pool"]) {
    const shared = await RedisFilter.create(await server.connect(kind), kind, options);
    assert.deepEqual(await shared.addEach(keys), expected, kind);
    assert.deepEqual(await shared.addEach([]), new Uint8Array(0));
    await assertSame(shared, local);
  }
});

test("a bad key in a list is named, with those before it added and none after", async () => {
  for (const [index, asList] of [
    [0, (keys) => keys],
    [3000, (keys) => keys],
    [3, (keys) => keys.values()],
    [66_000, (keys) => keys.values()],
  ]) {
    const options = { bits: 2 ** 20, hashes: 1 };
    const shared = await RedisFilter.create(client, `f${index}`, options);
    const before = keysOf("k", index);
    const keys = [...before, 1.5, "after"];
    const refusal = { ...outOfRange(new RegExp(`^index ${index}: `)), index };
    await assert.rejects(shared.addAll(asList(keys)), refusal);
    await assertSame(shared, filled(Filter, options, before));
  }
});

test("a list's keys are taken as they were at the call, or when they were yielded", async () => {
  const shared = await RedisFilter.create(client, "f", ONE_STRIPE);
  const local = new Filter(ONE_STRIPE);
  const batch = keysOf("k", 9000);
  local.addAll(batch);
  const adding = shared.addAll(batch);
  batch.length = 0;
  await adding;
  function* reusing() {
    const buffer = Buffer.alloc(1);
    for (let byte = 0; byte < 256; byte++) {
      local.add(`busy${byte}`);
      yield `busy${byte}`;
      local.add(buffer.fill(byte));
      yield buffer;
    }
  }
  await shared.addAll(reusing());
  for (const list of [new Set(["s"]), Int32Array.of(-1, 2), ["x".repeat(5e6)], []]) {
    assert.equal(await shared.addAll(list), local.addAll(list));
    assert.deepEqual(await shared.hasEach(list), local.hasEach(list));
  }
  await assertSame(shared, local);
});

test("calls that overlap keep their own keys", async () => {
  const shared = await RedisFilter.create(client, "f", ONE_STRIPE);
  const lists = range(3, (i) => keysOf(`list${i}-`, 5000));
  await Promise.all([
    ...lists.map((list) => shared.addAll(list)),
    ...keysOf("k", 50).map((key) => shared.add(key)),
    shared.stats(),
  ]);
  await assertSame(shared, filled(Filter, ONE_STRIPE, [...lists.flat(), ...keysOf("k", 50)]));
});

test("bad arguments reject, and leave nothing in Redis", async () => {
  const create = (...args) => RedisFilter.create(...args);
  for (const bad of [undefined, {}, "localhost", Promise.resolve(client), admin.pipeline()]) {
    await assert.rejects(create(bad, "f", ONE_STRIPE), wrongType(/^client must be/));
  }
  await assert.rejects(create(client, 5, ONE_STRIPE), wrongType(/^name must be a string/));
  await assert.rejects(create(client, "f"), wrongType(/capacity/));
  await assert.rejects(create(client, "f", { capacty: 5 }), wrongType(/capacty/));
  await assert.rejects(create(client, "f", { capacity: 9, errorRate: 2 }), outOfRange(/errorRate/));
  await assert.rejects(create(client, "f", { capacity: 1e12 }), fault("TOO_LARGE"));
  await assert.rejects(create(client, "f", { capacity: 1e6, maxBytes: 9 }), fault("TOO_LARGE"));
  assert.throws(() => new RedisFilter(client, "f"), wrongType(/RedisFilter.create/));
  assert.deepEqual(await server.keys(), []);

  const shared = await create(client, "f", { capacity: 9, keyType: "integer" });
  await assert.rejects(shared.add(null), wrongType(/key/));
  await assert.rejects(shared.has("x"), outOfRange());
  await assert.rejects(shared.addAll("12"), wrongType(/keys/));
  await assert.rejects(shared.hasEach([1, Buffer.of(1)]), wrongType(/^index 1: /));
  await assert.rejects(shared.merge(shared), wrongType(/a Filter/));
  assert.equal((await shared.stats()).added, 0);
});

test("another shape is refused by create and by merge, naming the field", async () => {
  const options = { bits: 1024, hashes: 8 };
  const shared = await RedisFilter.create(client, "f", options);
  const changes = { bits: 2048, hashes: 3, seed: 1, kind: "blocked", scheme: "murmur3" };
  for (const [field, value] of Object.entries({ ...changes, keyType: "integer" })) {
    const other = { ...options, [field]: value };
    const refusal = fault("INCOMPATIBLE", new RegExp(`${field}.*${value}`));
    await assert.rejects(RedisFilter.create(client, "f", other), refusal);
    await assert.rejects(shared.merge(filled(Filter, other, [1])), refusal);
  }
  await assertSame(shared, new Filter(options));
});

test("merge ORs any bytes, and an unknown count stays unknown", async () => {
  const random = new Random(3);
  for (const size of [1, 2, 3, 4, 4095, 4097, 65_536, 65_539]) {
    const shape = { scheme: "xxh128", bits: 8 * size, hashes: 2 };
    const shared = await RedisFilter.create(client, `f${size}`, shape);
    const [a, b] = [random.bytes(size), random.bytes(size)];
    for (const bytes of [a, b, b]) {
      await shared.merge(Filter.load(bytes, { ...shape, format: "raw", keyType: "text" }));
    }
    const union = a.map((byte, i) => byte | b[i]);
    assertSameBytes(payloadOf(await shared.snapshot()), union);
    await shared.add("k");
    assert.equal((await shared.stats()).added, null);
    assert.equal((await shared.snapshot()).stats().added, null);
  }
});

test("the count of many unknown merges does not wrap round", async () => {
  const shape = { scheme: "xxh128", bits: 8, hashes: 1 };
  const shared = await RedisFilter.create(client, "f", shape);
  const unknown = Filter.load(Buffer.of(1), { ...shape, format: "raw", keyType: "text" });
  await Promise.all(range(2048, () => shared.merge(unknown)));
  assert.equal((await shared.stats()).added, null);
});

test("a filter that is cleared or disposed of while it is merged is an error", async () => {
  const shared = await RedisFilter.create(client, "f", THREE_STRIPES);
  for (const [change, code] of Object.entries({ clear: "MODIFIED", dispose: "DISPOSED" })) {
    const local = filled(Filter, THREE_STRIPES, ["a"]);
    const merging = shared.merge(local);
    local[change]();
    await assert.rejects(merging, fault(code));
  }
});

test("names stay distinct text, and delete touches no other key", async () => {
  const names = ["", "a", "A", "a:0", "a:record", "a:", "{a}", "a}{", "*", "?", "[a]", "a*", "\\"];
  names.push("a\0", "a\r\nFLUSHALL", "\ud800", "\udc00", "\ufffd", "%002a", "é", "e\u0301", "😀");
  names.push("'] redis.call('FLUSHALL') --", "n".repeat(10_000));
  const others = ["a", "a:0", "isobloom:a", "isobloom:a:notes"];
  for (const key of others) await admin.set(key, "theirs");
  for (const [i, name] of names.entries()) {
    await (await RedisFilter.create(client, name, { capacity: 100 })).add(i);
  }
  assert.ok((await server.keys()).every((key) => !/[{}*?[]/.test(key)));
  for (const [i, name] of names.entries()) {
    const shared = await RedisFilter.open(admin, name);
    await assertSame(shared, filled(Filter, { capacity: 100 }, [i]));
    await (i % 2 ? shared.delete() : RedisFilter.delete(client, name));
    assert.equal(await admin.dbsize(), others.length + 2 * (names.length - i - 1));
  }
  assert.deepEqual(await server.keys(), others);
});
