// What a user of a static filter meets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter, plan } from "isobloom";
import {
  assertSameBytes,
  fault,
  integers,
  keysOf,
  outOfRange,
  range,
  sum,
  utf8,
  wrongType,
} from "../support/helpers.js";
import { wasmSegmented } from "../support/wasm.js";
import { xxh3 } from "../support/xxh3.js";
import { Reader } from "./reader.js";
import { staticOf } from "./support.js";

test("every small set is found whole, by each way of asking", () => {
  for (const count of [...range(300), 511, 512, 513, 4000]) {
    const keys = keysOf("key ", count);
    const filter = staticOf(keys, { errorRate: [0.9, 0.01, 1e-9][count % 3] });
    assert.ok(keys.every((key) => filter.has(key)));
    assert.equal(sum(filter.hasEach(keys)), count);
    assert.equal(sum(filter.hasLines(keys.join("\n"))), count);
  }
});

test("a filter of no keys has none", () => {
  const filter = Filter.load(staticOf([]).dump());
  assert.equal(sum(filter.hasEach(keysOf("key ", 10_000))), 0);
  const { added, estimatedCount, estimatedErrorRate } = filter.stats();
  assert.deepEqual([added, estimatedCount, estimatedErrorRate], [0, 0, 0]);
});

test("order and duplicates change nothing, and added counts distinct keys", () => {
  const keys = keysOf("key ", 30_000);
  const filter = staticOf(keys);
  const repeated = [...keys.toReversed(), ...range(300_000, (at) => keys[at % 3])];
  assertSameBytes(staticOf(repeated).dump(), filter.dump());
  assertSameBytes(staticOf(new Set(keys).values()).dump(), filter.dump());
  assert.equal(filter.stats().added, keys.length);
});

test("the measured rate is the exact one, and under the target", () => {
  for (const errorRate of [0.3, 0.05, 0.01]) {
    const filter = staticOf(integers(0, 50_000), { errorRate, keyType: "integer" });
    const measured = sum(filter.hasEach(integers(50_000, 2e6))) / 2e6;
    const exact = filter.stats().estimatedErrorRate;
    assert.ok(Math.abs(measured - exact) < 4 * Math.sqrt(exact / 2e6), `${measured}, ${exact}`);
    assert.ok(measured <= errorRate);
  }
});

test("it comes back from bytes, hex and a stream", async () => {
  const filter = staticOf(keysOf("key ", 100_000));
  assert.ok(Filter.load(filter.dump()).equals(filter));
  assert.ok(Filter.loadHex(filter.dumpHex()).equals(filter));
  assert.ok((await Filter.loadStream(filter.dumpStream())).equals(filter));
  assert.ok(!staticOf(keysOf("key ", 100_001).slice(1)).equals(filter));
});

test("in several memories, it has the same bytes and answers", () => {
  const options = { kind: "static", keyType: "integer", errorRate: 1e-9 };
  const keys = integers(0, 1_200_000);
  const [whole, split] = [Filter, wasmSegmented.Filter].map((Built) => Built.from(keys, options));
  assert.ok(split.byteLength > 4 << 20);
  assertSameBytes(split.dump(), whole.dump());
  const asked = integers(keys.length - 50_000, 100_000);
  assert.deepEqual(
    split.hasEach(asked),
    Uint8Array.from(asked, (key) => key < keys.length),
  );
  assert.ok(asked.subarray(49_500, 50_500).every((key) => split.has(key) === key < keys.length));
  assert.deepEqual(split.stats(), whole.stats());
});

test("each key rule decides the bytes that are hashed", () => {
  const uuid = "123e4567-e89b-12d3-a456-426614174000";
  const cases = [
    [{ ignoreCase: true }, ["ÉCOLE", "École"], utf8("école")],
    [{ keyType: "integer" }, [-2, "-2"], Buffer.from("feffffffffffffff", "hex")],
    [{ keyType: "int32" }, [-2, "-2"], Buffer.from("feffffff", "hex")],
    [{ keyType: "bytes" }, ["00FF", Uint8Array.of(0, 255)], Uint8Array.of(0, 255)],
    [{ keyType: "uuid" }, [uuid, uuid.toUpperCase()], Buffer.from(uuid.replaceAll("-", ""), "hex")],
  ];
  for (const [rules, [key, twin], hashed] of cases) {
    const file = staticOf([key], { ...rules, errorRate: 1e-9, seed: 7 }).dump();
    assert.equal(new Reader(file).hasEach([hashed])[0], 1);
    assert.ok(Filter.load(file).has(twin));
    assert.equal(staticOf([key, twin], rules).stats().added, 1);
  }
});

test("one key gets the answer that it gets in a batch, in every form and under every rule", () => {
  const [asText, asBytes] = [(id) => `É${id}`, (id) => utf8(`É${id}`)];
  const hex = (id) => id.toString(16).padStart(32, "0");
  const integerForms = [(id) => -id, (id) => BigInt(-id), (id) => `${-id}`];
  const hexForms = [hex, (id) => Buffer.from(hex(id), "hex")];
  for (const [rules, forms] of [
    [{}, [asText, asBytes]],
    [{}, integerForms],
    [{ ignoreCase: true }, [asText, asBytes, (id) => `é${id}`]],
    [{ keyType: "integer" }, integerForms],
    [{ keyType: "int32" }, integerForms],
    [{ keyType: "bytes" }, hexForms],
    [{ keyType: "uuid" }, hexForms],
  ]) {
    const filter = staticOf(range(20_000, forms[0]), { ...rules, errorRate: 0.1, seed: 7 });
    for (const form of forms) {
      const keys = range(1000, (at) => form(40 * at));
      const answers = Uint8Array.from(keys, (key) => filter.has(key));
      assert.equal(sum(answers.subarray(0, 500)), 500);
      assert.ok(sum(answers.subarray(500)) < 100);
      assert.deepEqual(answers, filter.hasEach(keys));
    }
  }
});

test("a call that would change it is unsupported, says what to do, and changes nothing", () => {
  const filter = staticOf(["a"]);
  const before = filter.dump();
  const calls = [
    () => new Filter({ kind: "static", capacity: 10 }),
    () => filter.add("b"),
    () => filter.addAll(["b"]),
    () => filter.addEach(["b"]),
    () => filter.addLines("b"),
    () => filter.remove("a"),
    () => filter.clear(),
    () => filter.merge(filter),
    () => filter.union(filter),
    () => filter.intersection(filter),
  ];
  for (const call of calls) assert.throws(call, fault("UNSUPPORTED", /Filter\.from|counting/));
  assertSameBytes(filter.dump(), before);
});

test("a size, another scheme or a rate below 1e-9 is refused", () => {
  for (const size of [{ capacity: 10 }, { bits: 64, hashes: 2 }, { sizing: "textbook" }]) {
    assert.throws(() => staticOf(["a"], size), wrongType(/sized by its keys/));
  }
  assert.throws(() => staticOf(["a"], { scheme: "murmur3" }), outOfRange(/murmur3/));
  assert.throws(() => staticOf(["a"], { errorRate: 9e-10 }), outOfRange(/at least 1e-9/));
  assert.throws(
    () => staticOf(keysOf("key ", 5000), { maxBytes: 1000 }),
    fault("TOO_LARGE", /maxBytes/),
  );
  assert.throws(() => plan({ kind: "static", capacity: 2 ** 50 }), fault("TOO_LARGE"));
});

test("keys that were chosen to crowd a shard ask for another seed, which works", () => {
  const candidates = keysOf("key ", 60_000);
  const digests = xxh3(candidates);
  const crowd = candidates.filter((_, at) => digests[at].high < 2n ** 63n);
  assert.throws(() => staticOf(crowd), outOfRange(/another .?seed/));
  assert.equal(sum(staticOf(crowd, { seed: 1 }).hasEach(crowd)), crowd.length);
});
