// Counters, unions, intersections and statistics, at the edges that random calls seldom reach.
import assert from "node:assert/strict";
import { PATHS, testEach } from "../support/backends.js";
import { forge, UNKNOWN_ADDED } from "../support/files.js";
import { assertSameBytes, fault, filled, payloadOf, range } from "../support/helpers.js";

const counters = (Filter, payload, fields) =>
  Filter.load(forge({ kind: 2, bits: BigInt(payload.length), payload, ...fields }));

testEach(
  "a counter sticks at 255, and its key is never lost",
  ({ Filter }) => {
    const filter = filled(Filter, { kind: "counting", capacity: 100 }, Array(254).fill("key"));
    assert.equal(filter.count("key"), 254);
    filter.remove("key");
    assert.equal(filter.count("key"), 253);
    filter.addAll(["key", "key", "key"]);
    for (let i = 0; i < 260; i++) assert.equal(filter.remove("key"), true);
    assert.equal(filter.count("key"), 255);
    assert.equal(filter.stats().added, 0);
  },
  PATHS,
);

testEach("a repeated position is raised twice, and never lowered past 0", ({ Filter }) => {
  const filter = counters(Filter, [1], { hashes: 3 });
  filter.add("key");
  assert.equal(filter.count("key"), 4);
  assert.deepEqual(
    range(3, () => [filter.remove("key"), ...payloadOf(filter)]),
    [
      [true, 1],
      [true, 0],
      [false, 0],
    ],
  );
});

testEach("only a counting filter can remove and count", ({ Filter }) => {
  for (const kind of ["classic", "blocked"]) {
    const filter = filled(Filter, { kind, capacity: 10 }, ["key"]);
    assert.throws(() => filter.remove("key"), fault("UNSUPPORTED", /counting/));
    assert.throws(() => filter.count("key"), fault("UNSUPPORTED", /counting/));
    assert.equal(filter.has("key"), true);
  }
});

testEach("every pair of counters sums up to 255, and intersects to the smaller", ({ Filter }) => {
  const pairs = range(65_536 + 5, (at) => [at & 255, (at >> 8) & 255]);
  const [one, other] = range(2, (side) =>
    counters(
      Filter,
      pairs.map((pair) => pair[side]),
    ),
  );
  const expected = (combine) => Uint8Array.from(pairs, combine);
  assertSameBytes(
    payloadOf(one.union(other)),
    expected(([a, b]) => Math.min(255, a + b)),
  );
  assertSameBytes(
    payloadOf(one.intersection(other)),
    expected(([a, b]) => Math.min(a, b)),
  );
});

testEach("a result has the first filter's target", ({ Filter }) => {
  const first = Filter.load(forge({ keyType: 1, capacity: 5n, errorRate: 0.5 }));
  const second = Filter.load(forge({ keyType: 1, capacity: 7n }));
  const summary = (filter) => [filter.keyType, filter.capacity, filter.errorRate];
  for (const method of ["union", "intersection"]) {
    assert.deepEqual(summary(first[method](second)), ["text", 5, 0.5]);
    assert.deepEqual(summary(second[method](first)), ["text", 7, null]);
  }
  assert.ok(Filter.load(forge({ keyType: 0 })).equals(first));
});

testEach(
  "a merge that would change how keys are read is refused, and asks for keyType",
  ({ Filter }) => {
    const file = filled(Filter, { kind: "blocked", bits: 4096 }, ["12"]).dump({
      format: "parquet",
    });
    const refusal = fault("INCOMPATIBLE", /`keyType`/);
    for (const keyType of ["integer", "bytes", "int32", "uuid"]) {
      const unknown = Filter.load(file, { format: "parquet" });
      const known = new Filter({ kind: "blocked", bits: 4096, keyType });
      for (const method of ["merge", "union", "intersection"]) {
        assert.throws(() => unknown[method](known), refusal);
        assert.throws(() => known[method](unknown), refusal);
      }
      assert.deepEqual([unknown.has(Buffer.from("12")), unknown.keyType], [true, null]);
      known.merge(Filter.load(file, { format: "parquet", keyType }));
      assert.equal(known.stats().setBits, 8);
    }
  },
  PATHS,
);

testEach("added becomes unknown past 2^53-1, and stays so until a clear", ({ Filter }) => {
  const filter = counters(Filter, [0], { added: 2n ** 53n - 2n, capacity: 10n });
  filter.add("key");
  assert.equal(Filter.load(filter.dump()).stats().added, 2 ** 53 - 1);
  filter.add("key");
  filter.remove("key");
  assert.deepEqual([filter.stats().added, filter.stats().load], [null, null]);
  assert.equal(Buffer.from(filter.dump()).readBigUInt64LE(48), UNKNOWN_ADDED);
  filter.clear();
  assert.deepEqual([filter.stats().added, filter.stats().load], [0, 0]);
});

testEach("a union sums added, and an intersection takes the smaller known one", ({ Filter }) => {
  for (const [added, other, union, intersection] of [
    [3n, 4n, 7, 3],
    [3n, UNKNOWN_ADDED, null, 3],
    [UNKNOWN_ADDED, 4n, null, 4],
    [UNKNOWN_ADDED, UNKNOWN_ADDED, null, null],
    [2n ** 52n, 2n ** 52n, null, 2 ** 52],
  ]) {
    const [one, two] = [added, other].map((count) => Filter.load(forge({ added: count })));
    assert.equal(one.union(two).stats().added, union);
    assert.equal(one.intersection(two).stats().added, intersection);
  }
  const unknown = Filter.load(forge({ added: UNKNOWN_ADDED }));
  for (let i = 0; i < 70; i++) assert.equal(unknown.merge(unknown).stats().added, null);
});

testEach(
  "equals sees a difference in any byte, and ignores added and the target",
  ({ Filter }) => {
    const bits = 8n * 70n;
    const empty = Filter.load(forge({ bits }));
    assert.equal(empty.equals(Filter.load(forge({ bits, added: 9n, capacity: 9n }))), true);
    for (let at = 0; at < 70; at++) {
      const payload = range(70, (index) => (index === at ? 128 : 0));
      assert.equal(empty.equals(Filter.load(forge({ bits, payload }))), false, `byte ${at}`);
    }
  },
  PATHS,
);

const MISMATCHES = [
  [{ bits: 1024 }, /bits.*512.*1024/],
  [{ hashes: 5 }, /hashes.*3.*5/],
  [{ scheme: "murmur3" }, /scheme.*xxh128.*murmur3/],
  [{ kind: "counting" }, /kind.*classic.*counting/],
  [{ keyType: "integer" }, /keyType.*text.*integer/],
  [{ seed: 2n ** 63n }, /seed.*0.*9223372036854775808/],
];

testEach("a mismatch names the field and both values, and changes nothing", ({ Filter }) => {
  const options = { bits: 512, hashes: 3 };
  const filter = filled(Filter, options, ["1"]);
  const before = filter.dump();
  for (const [change, message] of MISMATCHES) {
    const other = filled(Filter, { ...options, ...change }, ["2"]);
    for (const method of ["merge", "union", "intersection"]) {
      assert.throws(() => filter[method](other), fault("INCOMPATIBLE", message));
    }
    assertSameBytes(filter.dump(), before);
    assert.equal(new Filter(options).equals(new Filter({ ...options, ...change })), false);
  }
});

testEach("a full filter takes more keys, and its estimate is infinite", ({ Filter }) => {
  for (const options of [
    { bits: 256, kind: "blocked" },
    { bits: 13, hashes: 2 },
  ]) {
    const filter = filled(Filter, options, range(1000));
    assert.equal(filter.add("more"), false);
    assert.deepEqual(filter.stats(), {
      added: 1001,
      load: null,
      setBits: options.bits,
      fill: 1,
      estimatedCount: Infinity,
      estimatedErrorRate: 1,
    });
  }
});

testEach("a filter that passes every key is full, even within its capacity", ({ Filter }) => {
  const filter = new Filter({ capacity: 100, errorRate: 0.99 });
  filter.addAll(range(100));
  assert.deepEqual([filter.stats().setBits, filter.health()], [filter.bits, "full"]);
});

testEach("statistics count every position of a large, full payload", ({ Filter }) => {
  const payload = new Uint8Array(100_000).fill(255);
  for (const fields of [
    { bits: 800_000n },
    { bits: 100_000n, kind: 2 },
    { bits: 800_000n, kind: 3, scheme: 2, hashes: 8 },
  ]) {
    const { setBits, estimatedErrorRate } = Filter.load(forge({ ...fields, payload })).stats();
    assert.deepEqual([setBits, estimatedErrorRate], [Number(fields.bits), 1]);
  }
});
