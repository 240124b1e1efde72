import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import { Filter, plan } from "isobloom";
import { native, sanitized, testEach, wasm } from "../support/backends.js";
import {
  assertSameBytes,
  fault,
  filled,
  KINDS,
  outOfRange,
  range,
  sum,
  wrongType,
} from "../support/helpers.js";
import { sourceOf } from "../support/streams.js";

const MAKERS = [plan, (options) => new Filter(options), (options) => Filter.from([], options)];

function assertRefused(options, error) {
  for (const make of MAKERS) assert.throws(() => make(options), error, inspect(options));
}

test("a bad errorRate or capacity is an error that names it and its value", () => {
  for (const errorRate of [0, 1, 5, -1, NaN, Infinity]) {
    assertRefused(
      { capacity: 10, errorRate },
      outOfRange(new RegExp(`errorRate.*not ${errorRate}$`)),
    );
  }
  for (const capacity of [0, -5, 1.5, NaN, Infinity, 2 ** 53]) {
    assertRefused({ capacity }, outOfRange(new RegExp(`capacity.*not ${capacity}$`)));
  }
  assertRefused({ capacity: 0.01, errorRate: 1000 }, outOfRange(/capacity|errorRate/));
  assertRefused({ capacity: 10, errorrate: 0.1 }, wrongType(/errorrate/));
});

testEach(
  "tiny filters with high error rates work",
  (backend) => {
    for (const [capacity, errorRate] of [
      [3, 0.99],
      [1, 0.5],
      [1000, 0.6],
    ]) {
      for (const rule of [...KINDS.map((kind) => ({ kind })), { sizing: "textbook" }]) {
        const filter = filled(backend.Filter, { capacity, errorRate, ...rule }, range(capacity));
        assert.equal(sum(backend.Filter.load(filter.dump()).hasEach(range(capacity))), capacity);
      }
    }
  },
  [sanitized, wasm],
);

testEach(
  "the planned size never falls as the capacity grows",
  (backend) => {
    const capacities = range(19, (step) => 2 ** (22 + step)).flatMap((n) => [
      n - 1,
      n,
      n + 1,
      1.5 * n,
    ]);
    for (const rule of [{}, { sizing: "textbook" }, { kind: "counting" }, { kind: "blocked" }]) {
      const planned = capacities.filter((capacity) => rule.kind !== "blocked" || capacity < 5e10);
      const sizes = planned.map((capacity) => backend.plan({ ...rule, capacity }).bits);
      assert.deepEqual(
        sizes,
        sizes.toSorted((a, b) => a - b),
      );
      assert.ok(sizes.every((bits, at) => bits > 9.5 * planned[at] && bits < 10.6 * planned[at]));
    }
  },
  [native, wasm],
);

test("a capacity of 1e15 is too large, before any allocation", (context) => {
  plan({ capacity: 1 });
  const memories = context.mock.method(WebAssembly, "Memory");
  assertRefused({ capacity: 1e15 }, fault("TOO_LARGE"));
  assert.throws(() => new Filter({ capacity: 1e12 }), fault("TOO_LARGE", /maxBytes/));
  assert.equal(memories.mock.callCount(), 0);
});

test("an option of the wrong type is a TypeError that names it and what arrived", () => {
  const [target, exact] = [{ capacity: 9 }, { bits: 9, hashes: 1 }];
  for (const [base, names] of [
    [target, ["capacity", "errorRate", "sizing", "kind", "keyType", "scheme", "seed", "maxBytes"]],
    [exact, ["bits", "hashes"]],
  ]) {
    for (const name of names) {
      assertRefused({ ...base, [name]: null }, wrongType(new RegExp(`${name}.*null`)));
      assertRefused({ ...base, [name]: true }, wrongType(new RegExp(`${name}.*true`)));
    }
  }
  assertRefused({ capacity: "1000" }, wrongType(/capacity.*"1000"/));
  assertRefused({ capacity: 9, seed: "1" }, wrongType(/seed/));
  assertRefused({ capacity: Symbol("nine") }, wrongType(/capacity.*nine/));
  assertRefused({ capacity: Object.create(null) }, wrongType(/capacity/));
  for (const options of [null, 1000, "big", [1000], new Map()])
    assertRefused(options, wrongType(/options/));
});

test("mixing the two sets of options, or half a set, is a TypeError", () => {
  for (const options of [
    { bits: 9, hashes: 1, errorRate: 0.01 },
    { capacity: 9, hashes: 1 },
    { bits: 9 },
    { hashes: 8, kind: "blocked" },
  ]) {
    assertRefused(options, wrongType(/bits/));
  }
  assert.throws(() => new Filter({ kind: "classic", errorRate: 0.1 }), wrongType(/capacity/));
});

test("a value out of range is a RangeError, and is never cut to fit", () => {
  for (const [name, values] of Object.entries({
    bits: [0, -1, 1.5, NaN, 2 ** 64 + 4096],
    hashes: [0, -1, 2.5, 257, 2 ** 32 + 1],
    seed: [-1, -1n, 0.5, NaN, 2 ** 53, 2n ** 64n],
    maxBytes: [-1, NaN],
    kind: ["", "Classic", "classic\0x", `classic${" ".repeat(100)}`],
    keyType: ["unknown"],
  })) {
    for (const value of values)
      assertRefused({ bits: 9, hashes: 1, [name]: value }, outOfRange(new RegExp(name)));
  }
});

test("an undefined option counts as not given", () => {
  const unset = {
    errorRate: undefined,
    bits: undefined,
    hashes: undefined,
    kind: undefined,
    seed: undefined,
  };
  const file = new Filter({ capacity: 9, ...unset }).dump({ format: undefined });
  assertSameBytes(
    file,
    new Filter({
      capacity: 9,
      errorRate: 0.01,
      kind: "classic",
      keyType: "text",
      scheme: "xxh128",
      sizing: "optimal",
      seed: 0,
    }).dump(),
  );
});

test("options may be frozen, bare, from another realm, or use a filter while they are read", () => {
  const meddling = {
    capacity: 9,
    get errorRate() {
      return new Filter({ capacity: 5000, seed: 7 }).errorRate;
    },
  };
  const bare = Object.assign(Object.create(null), { capacity: 9 });
  for (const options of [
    Object.freeze({ capacity: 9 }),
    bare,
    runInNewContext("({ capacity: 9 })"),
    meddling,
  ]) {
    assertSameBytes(Filter.from([], options).dump(), new Filter({ capacity: 9 }).dump());
  }
});

test("every call refuses an option that it does not take", async () => {
  const filter = new Filter({ capacity: 9 });
  const [file, hex] = [filter.dump(), filter.dumpHex()];
  for (const call of [
    (options) => filter.dump(options),
    (options) => filter.dumpHex(options),
    (options) => filter.dumpStream(options),
    (options) => filter.addLines("a", options),
    (options) => filter.hasLines("a", options),
    (options) => Filter.load(file, options),
    (options) => Filter.loadHex(hex, options),
  ]) {
    assert.throws(() => call({ capacity: 9 }), wrongType(/capacity/));
    assert.throws(() => call(null), wrongType(/options/));
  }
  for (const options of [{ capacity: 9 }, { signal: {} }, { onProgress: 1 }, { raw: 1 }]) {
    const error = wrongType(new RegExp(Object.keys(options)[0]));
    await assert.rejects(filter.addStream(sourceOf([]), options), error);
    await assert.rejects(Filter.loadStream(sourceOf([file]), options), error);
  }
  assert.throws(() => filter.dump({ format: "json" }), outOfRange(/format.*json/));
  assert.throws(() => Filter.load(file, { format: "json" }), outOfRange(/format.*json/));
  assert.throws(() => Filter.load(file, { bits: 9 }), wrongType(/raw/));
  assertSameBytes(filter.dump(), file);
});

test("an option may be a getter of a class", () => {
  class Options {
    capacity = 10;
    get seed() {
      return 7;
    }
  }
  assert.equal(new Filter(new Options()).seed, 7n);
});
