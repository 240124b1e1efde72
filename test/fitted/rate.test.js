// Unless its user fixes its size, a filter keeps its error rate. `make accuracy` is the wide survey.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter, plan } from "isobloom";
import { assertHasAll, manualClock } from "../growing/support.js";
import { testEach } from "../support/backends.js";
import { assertSameBytes, fault, integers, KINDS, keysOf, range, sum } from "../support/helpers.js";

const ABSENT = integers(1e9, 100_000);
const measuredRate = (filter, keys = ABSENT) => sum(filter.hasEach(keys)) / keys.length;
const NEEDS_CAPACITY = fault("TOO_LARGE", /capacity/);
const OTHERS = [
  { kind: "counting" },
  { kind: "blocked" },
  { scheme: "guava", sizing: "compatible" },
];
const fileOf = (keys, options) => Filter.from(keys, options).dump();

testEach("an empty filter with no size and no kind is a growing one", ({ Filter }) => {
  const clock = manualClock();
  for (const options of [
    undefined,
    {},
    { errorRate: 1e-4, ignoreCase: true },
    { window: 9, clock },
  ]) {
    const filter = new Filter(options);
    assert.deepEqual([filter.kind, filter.add("ant"), filter.has("ant")], ["growing", true, true]);
  }
  for (const options of [{ kind: "classic" }, ...OTHERS, { sizing: "textbook" }]) {
    assert.throws(() => new Filter(options), { name: "TypeError", message: /capacity/ });
  }
});

test("each classic or counting filter of a few keys is within 1.1 times its rate", () => {
  for (const kind of ["classic", "counting"]) {
    for (const errorRate of [0.1, 0.01, 1e-6]) {
      for (const count of [1, 2, 3, 5, 10, 30, 100, 1000]) {
        for (let first = 0; first < 20 * count; first += count) {
          const { estimatedErrorRate } = Filter.from(integers(first, count), {
            kind,
            errorRate,
          }).stats();
          assert.ok(estimatedErrorRate <= 1.1 * errorRate, `${count} keys: ${estimatedErrorRate}`);
        }
      }
    }
  }
});

test("so are small filters with other systems' schemes, taken together", () => {
  const probes = ABSENT.subarray(0, 5000);
  for (const scheme of ["murmur3", "libbloom", "guava", "spark-v2", "meziantou-xxh3"]) {
    for (const count of [1, 10]) {
      const options = { scheme, sizing: "compatible", errorRate: 1e-3 };
      const rates = range(40, (at) =>
        measuredRate(Filter.from(integers(at * count, count), options), probes),
      );
      // Three standard deviations of 220 hits are a fifth.
      assert.ok(sum(rates) / 40 <= 1.2 * 1.1e-3, `${scheme}, ${count}: ${sum(rates) / 40}`);
    }
  }
});

test("a long list gets the size that its count would as a capacity", () => {
  const filter = Filter.from(integers(0, 20_000));
  assert.deepEqual([filter.capacity, filter.bits], [20_000, plan({ capacity: 20_000 }).bits]);
});

test("a classic filter stays under 2.5 times its rate as more keys come", () => {
  for (const [first, total] of [
    [0, 100],
    [10_000, 20_000],
    [100, 200_000],
  ]) {
    const filter = Filter.from(integers(0, first));
    filter.addAll(integers(first, total - first));
    assert.deepEqual([filter.kind, filter.health()], ["growing", "healthy"]);
    assert.ok(measuredRate(filter) < 0.025, `${first} and then ${total}`);
    assertHasAll(filter, integers(0, total));
  }
});

testEach("repeated keys use up no room", ({ Filter }) => {
  const keys = keysOf("k", 100);
  for (const options of [{}, ...OTHERS]) {
    const filter = Filter.load(fileOf(keys, options));
    for (let round = 0; round < 5; round++) assert.equal(filter.addAll(keys), 0);
    assert.deepEqual([filter.kind, filter.health()], [options.kind ?? "classic", "healthy"]);
  }
});

testEach("any other filter refuses the key that could double its rate", ({ Filter }) => {
  const keys = keysOf("k", 4000);
  for (const options of OTHERS) {
    const file = fileOf(keys.slice(0, 2000), options);
    const [filter, twin] = [Filter.load(file), Filter.load(file)];
    assert.throws(() => filter.addAll(keys.slice(2000)), NEEDS_CAPACITY);
    const { added, estimatedErrorRate } = filter.stats();
    assert.ok(estimatedErrorRate > 0.017 && estimatedErrorRate < 0.023, `${estimatedErrorRate}`);
    for (const key of keys.slice(2000, added)) twin.add(key);
    for (const full of [filter, twin, Filter.load(filter.dump())]) {
      assert.throws(() => full.add(keys[added]), NEEDS_CAPACITY);
      assertSameBytes(full.dump(), filter.dump());
    }
    assert.equal(filter.add(keys[0]), false);
    assertHasAll(filter, keys.slice(0, added));
    filter.clear();
    filter.addAll(keys.slice(2000));
    assert.throws(() => filter.addAll(keys), NEEDS_CAPACITY);
  }
});

testEach("removing keys makes room again", ({ Filter }) => {
  const filter = Filter.load(fileOf(keysOf("k", 100), { kind: "counting" }));
  assert.throws(() => filter.addAll(keysOf("more", 100)), NEEDS_CAPACITY);
  for (const key of keysOf("k", 10)) filter.remove(key);
  assert.ok(filter.addAll(keysOf("new", 5)) > 0);
});

testEach("one that cannot grow stays as it was", ({ Filter }) => {
  const filter = Filter.load(fileOf(keysOf("k", 100)), { maxBytes: 1000 });
  const keys = keysOf("more", 100);
  assert.throws(() => filter.addAll(keys), fault("TOO_LARGE", /maxBytes/));
  const before = filter.dump();
  assert.throws(() => filter.add(keys[filter.stats().added - 100]), fault("TOO_LARGE"));
  assertSameBytes(filter.dump(), before);
  assert.equal(filter.kind, "classic");
});

testEach("a union that would double the rate is refused, and changes nothing", ({ Filter }) => {
  for (const kind of KINDS) {
    const [filter, near, far] = [0, 500, 10_000].map((first) =>
      Filter.load(fileOf(integers(first, 10_000), { kind })),
    );
    const before = filter.dump();
    assert.throws(() => filter.merge(far), NEEDS_CAPACITY);
    assert.throws(() => filter.union(far), NEEDS_CAPACITY);
    assertSameBytes(filter.dump(), before);
    assertHasAll(filter.intersection(near), integers(500, 9500));
    assertHasAll(filter.merge(near), integers(0, 10_500));
    const chosen = new Filter({ kind, bits: far.bits, hashes: far.hashes });
    assertHasAll(chosen.merge(filter).merge(far), integers(0, 20_000));
  }
});

testEach("a merge uses up room", ({ Filter }) => {
  const [filter, near] = [0, 1200].map((first) => Filter.load(fileOf(integers(first, 10_000))));
  filter.add("counts its room");
  const loaded = Filter.load(filter.merge(near).dump());
  for (const one of [filter, loaded]) one.addAll(keysOf("k", 1000));
  assert.equal(filter.kind, "growing");
  assertSameBytes(filter.dump(), loaded.dump());
});

testEach("clearing one that has grown gives an empty growing filter", ({ Filter }) => {
  const filter = Filter.load(fileOf([]));
  filter.addAll(keysOf("k", 100));
  filter.clear();
  assertSameBytes(filter.dump(), new Filter({}).dump());
});
