// The bytes of static filters, held to docs/static-format.md by the tests' own reader.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { plan } from "isobloom";
import { testEach } from "../support/backends.js";
import { testCommand } from "../support/command.js";
import { assertFlipsRefused } from "../support/files.js";
import { assertSameBytes, fault, keysOf, range, sum } from "../support/helpers.js";
import { examplesOf } from "../support/manual.js";
import { HEAD_BYTES, Reader, resealed } from "./reader.js";
import { staticOf } from "./support.js";

const VECTORS = JSON.parse(readFileSync(new URL("vectors.json", import.meta.url)));

const ABSENT = range(2000, (at) => `absent ${at}`);
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

test("each vector has its bytes, and the plain reader finds its keys and its rate", () => {
  for (const { keys: count, errorRate, seed, sha256: expected } of VECTORS) {
    const keys = keysOf("key ", count);
    const filter = staticOf(keys, { errorRate, seed });
    const reader = new Reader(filter.dump());
    const asked = keys.filter((_, at) => at % Math.ceil(count / 1000) === 0);
    assert.equal(sum(reader.hasEach(asked)), asked.length);
    assert.deepEqual(filter.hasEach(ABSENT), reader.hasEach(ABSENT));
    assert.equal(reader.added, count);
    assert.ok(reader.errorRate() <= errorRate);
    assert.ok(Math.abs(filter.stats().estimatedErrorRate - reader.errorRate()) < errorRate / 1e9);
    assert.equal(sha256(filter.dump()), expected, `${count} keys at ${errorRate}`);
  }
});

test("the example of docs/static-format.md is the filter that it is said to be", () => {
  const [text] = examplesOf("docs/static-format.md", "js");
  const file = Buffer.from(text.split("`")[1].replace(/\s/g, ""), "hex");
  assertSameBytes(staticOf(["apple", "pear"], { errorRate: 0.25 }).dump(), file);
  assert.deepEqual([...new Reader(file).hasEach(["apple", "pear", "plum"])], [1, 1, 0]);
});

testCommand("the command writes each vector's bytes, whatever the order", ({ write, ok, read }) => {
  for (const { keys: count, errorRate, seed, sha256: expected } of VECTORS) {
    write("keys", [...keysOf("key ", count).reverse(), ...keysOf("key ", count >> 1)].join("\n"));
    ok(
      `isobloom build -q keys --min-keys 0 --kind static --error-rate ${errorRate} --seed ${seed} -o out`,
    );
    assert.equal(sha256(read("out")), expected, `${count} keys at ${errorRate}`);
  }
});

testEach("every build loads, asks and writes back a static filter", ({ Filter: Built }) => {
  for (const errorRate of [0.3, 0.01, 1e-9]) {
    const keys = keysOf("key ", 25_000);
    const made = staticOf(keys, { errorRate });
    const filter = Built.load(made.dump());
    assert.equal(sum(filter.hasEach(keys)), keys.length);
    assert.deepEqual(filter.hasEach(ABSENT), made.hasEach(ABSENT));
    assert.deepEqual(filter.stats(), made.stats());
    assertSameBytes(filter.clone().dump(), made.dump());
  }
});

test("from 10,000 keys, a file is within 5% of the floor, and meets its rate exactly", () => {
  for (const errorRate of [0.01, 1e-3, 1e-6]) {
    for (const seed of range(24)) {
      const count = Math.round(10_000 * 1.06 ** seed);
      const keys = new Int32Array(count).map((_, at) => at);
      const filter = staticOf(keys, { errorRate, seed, keyType: "integer" });
      const label = `${count} keys at ${errorRate}`;
      const size = filter.dump().length;
      assert.ok(8 * size <= 1.05 * count * -Math.log2(errorRate), `${label}: ${size} bytes`);
      assert.ok(filter.stats().estimatedErrorRate <= errorRate, label);
      const planned = plan({ kind: "static", capacity: count, errorRate }).byteLength;
      assert.ok(Math.abs(planned / filter.byteLength - 1) < 0.02, label);
    }
  }
});

test("a filter that first misses its rate is made again, a little larger", () => {
  const options = { kind: "static", errorRate: 1e-6 };
  const keys = keysOf("key ", 10_000);
  const planned = plan({ ...options, capacity: keys.length }).byteLength;
  const seed = range(200).find((seed) => staticOf(keys, { ...options, seed }).byteLength > planned);
  const filter = staticOf(keys, { ...options, seed });
  assert.ok(filter.byteLength > planned && new Reader(filter.dump()).errorRate() <= 1e-6);
  assert.equal(sum(filter.hasEach(keys)), keys.length);
});

test("the identity differs with the keys and with the layout", () => {
  const keys = keysOf("key ", 100);
  const filters = [
    staticOf(keys),
    staticOf([...keys.slice(1), "other"]),
    staticOf(keys, { seed: 1 }),
    staticOf(keys, { errorRate: 0.001 }),
  ];
  assert.equal(new Set(filters.map((filter) => filter.dumpHex().slice(128, 144))).size, 4);
});

testEach("every flipped bit and every cut is refused", ({ Filter: Built }) => {
  const file = staticOf(["apple", "pear"], { errorRate: 0.25 }).dump();
  assertFlipsRefused(Built, file, { format: "isobloom" });
  for (let size = 8; size < file.length; size++) {
    assert.throws(() => Built.load(file.subarray(0, size)), fault("TRUNCATED"));
  }
});

testEach("a head with sound checksums and an impossible layout is refused", ({ Filter: Built }) => {
  const file = Buffer.from(staticOf(keysOf("key ", 100)).dump());
  const payloadBytes = BigInt(file.length - HEAD_BYTES - 8);
  const layouts = [
    ...[0n, 8n, 16n, 23n, payloadBytes - 8n, 2n ** 61n].map((size) => [payloadBytes, size]),
    [0n, 64n],
    [32768n, 32768n],
    [24n << 20n, 24n],
    [2n ** 46n, 8192n],
  ];
  for (const [payload, shard] of layouts) {
    file.writeBigUInt64LE(8n * payload, 16);
    file.writeBigUInt64LE(shard, 72);
    assert.throws(() => Built.load(resealed(file)), fault("CORRUPT", /shards/));
  }
});

testEach("a forged shard is safe to ask", ({ Filter: Built }) => {
  const file = Buffer.from(staticOf(keysOf("key ", 100)).dump());
  for (const blocks of [0, 2, 3, 4, 20, 21, 22, 65535]) {
    file.writeUInt16LE(blocks, HEAD_BYTES + 12);
    const filter = Built.load(resealed(file));
    const passed = sum(filter.hasEach(ABSENT)) / ABSENT.length;
    assert.ok(Math.abs(passed - filter.stats().estimatedErrorRate) < 0.05, `${blocks} blocks`);
  }
});
