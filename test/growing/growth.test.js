// A growing filter with no window.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter, plan } from "isobloom";
import { testEach } from "../support/backends.js";
import {
  assertSameBytes,
  fault,
  filled,
  integers,
  keysOf,
  outOfRange,
  sum,
  utf8,
  wrongType,
} from "../support/helpers.js";
import { PlainFilter } from "./plain.js";
import { assertHasAll, assertHasNone, GROWING } from "./support.js";

testEach("it starts empty, and its first key brings the planned layer", (backend) => {
  for (const capacity of [undefined, 50_000]) {
    const options = { ...GROWING, capacity };
    const filter = new backend.Filter(options);
    assert.deepEqual(
      [filter.kind, filter.capacity, filter.errorRate, filter.window, filter.byteLength],
      ["growing", capacity ?? null, 0.01, null, 0],
    );
    assert.deepEqual([filter.has("ant"), filter.health()], [false, "empty"]);
    assert.deepEqual(
      [filter.add("ant"), filter.add("ant"), filter.has("ant")],
      [true, false, true],
    );
    const { bits, hashes, byteLength } = filter;
    assert.deepEqual({ bits, hashes, byteLength }, backend.plan(options));
    assert.equal(PlainFilter.read(filter.dump()).layers[0].capacity, capacity ?? 2048);
  }
});

testEach("no key is lost at a growth, and it is never over capacity", (backend) => {
  const filter = new backend.Filter({ ...GROWING, capacity: 1 });
  const keys = keysOf("key-", 600);
  let growths = 0;
  for (const [index, key] of keys.entries()) {
    const before = filter.byteLength;
    filter.add(key);
    if (filter.byteLength === before) continue;
    growths++;
    assertHasAll(filter, keys.slice(0, index + 1));
  }
  assert.equal(growths, 5, "at keys 1, 2, 9, 65 and 513");
  assert.ok(keys.every((key) => filter.has(key)));
  assert.deepEqual([filter.health(), filter.stats().load], ["healthy", null]);
});

testEach("duplicates never make it grow, even when its newest layer is full", (backend) => {
  const keys = keysOf("key-", 64);
  const filter = filled(backend.Filter, { ...GROWING, capacity: 8, errorRate: 1e-9 }, keys);
  const { byteLength } = filter;
  assert.deepEqual([filter.addAll(keys), filter.add(keys[63])], [0, false]);
  assert.deepEqual([filter.byteLength, filter.stats().added], [byteLength, 129]);
  filter.add("one more");
  assert.ok(filter.byteLength > byteLength);
});

test("it has every key and keeps its rate, and past a million keys is within 4 times a classic one", () => {
  const absent = integers(2 ** 31, 100_000);
  for (const errorRate of [0.1, 0.001]) {
    const filter = new Filter({ ...GROWING, keyType: "integer", errorRate });
    let count = 0;
    // Around a growth, it is at its fullest and then at its largest.
    for (const next of [100, 2048, 2 ** 14, 2 ** 17, 1e6, 2 ** 20, 1.1e6, 1.57e6, 1.65e6, 3e6]) {
      filter.addAll(integers(count, next - count));
      const rate = sum(filter.hasEach(absent)) / absent.length;
      assert.ok(rate <= errorRate, `${rate} with ${next} keys`);
      // It may have grown at a step's first key. The last step is too long to judge by that.
      const capacity = count >= 1e6 && next < 3e6 ? count : next;
      const ratio = filter.byteLength / plan({ capacity, errorRate }).byteLength;
      assert.ok(next < 1e6 || ratio <= 4, `${ratio} times the size with ${next} keys`);
      count = next;
    }
    assertHasAll(filter, integers(0, count));
  }
});

testEach("a clone grows by itself, and a clear starts again", (backend) => {
  const options = { ...GROWING, capacity: 10, errorRate: 1e-9 };
  const [first, second] = [keysOf("first-", 50), keysOf("second-", 500)];
  const filter = filled(backend.Filter, options, first);
  const copy = filter.clone();
  assert.ok(copy.equals(filter));
  copy.addAll(second);
  assert.ok(!copy.equals(filter) && !filter.equals(copy));
  assertHasNone(filter, second);
  assertHasAll(copy, [...first, ...second]);
  copy.clear();
  assertSameBytes(copy.dump(), new backend.Filter(options).dump());
  copy.addAll(first);
  assertSameBytes(copy.dump(), filter.dump());
});

testEach("every layer follows the key rules, also after a load", (backend) => {
  const hex = (id, digits) => id.toString(16).padStart(digits, "0");
  const littleEndian = (id, size) => Buffer.from(hex(id, 2 * size), "hex").reverse();
  // The options; a key as it is added; as it is asked for; and the bytes that are hashed.
  const rules = [
    [{ ignoreCase: true }, (id) => `ÉΣ-${id}`, (id) => utf8(`éς-${id}`), (id) => `éσ-${id}`],
    [{ keyType: "integer" }, Number, String, (id) => littleEndian(id, 8)],
    [{ keyType: "int32" }, String, BigInt, (id) => littleEndian(id, 4)],
    [
      { keyType: "bytes" },
      (id) => hex(id, 2),
      Uint8Array.of.bind(Uint8Array),
      Buffer.of.bind(Buffer),
    ],
    [
      { keyType: "uuid" },
      (id) => `{00000000-0000-0000-0000-${hex(id, 12).toUpperCase()}}`,
      (id) => hex(id, 32),
      (id) => Buffer.from(hex(id, 32), "hex"),
    ],
  ];
  for (const [rule, ...forms] of rules) {
    const [added, asked, hashed] = forms.map((form) =>
      Array.from(integers(0, 100), (id) => form(id)),
    );
    const plain = new PlainFilter({ ...rule, capacity: 1 });
    plain.addEach(hashed);
    const filter = new backend.Filter({ ...GROWING, ...rule, capacity: 1 });
    for (const key of added.slice(0, 20)) filter.add(key);
    filter.addLines(added.slice(20).join("\n"));
    assertSameBytes(filter.dump(), plain.dump(), JSON.stringify(rule));
    const loaded = backend.Filter.load(filter.dump());
    assertHasAll(loaded, asked);
    assert.ok(asked.every((key) => loaded.has(key)));
  }
});

testEach("a bad key stops a list with the keys before it added, across growths", (backend) => {
  const options = { ...GROWING, keyType: "integer", capacity: 1 };
  const filter = new backend.Filter(options);
  assert.throws(() => filter.addAll([...integers(0, 100), "ant", 101]), outOfRange(/ant/));
  assertSameBytes(filter.dump(), filled(backend.Filter, options, integers(0, 100)).dump());
});

testEach(
  "combining, removing and counting are refused with advice, and change nothing",
  (backend) => {
    const filter = filled(backend.Filter, GROWING, ["ant"]);
    const classic = new backend.Filter({ capacity: 10 });
    const before = filter.dump();
    for (const call of ["merge", "union", "intersection"]) {
      for (const [one, other] of [
        [filter, filter],
        [filter, classic],
        [classic, filter],
      ]) {
        assert.throws(() => one[call](other), fault("UNSUPPORTED", /ask each filter in turn/));
      }
    }
    for (const call of ["remove", "count"]) {
      assert.throws(() => filter[call]("ant"), fault("UNSUPPORTED", /counting/));
    }
    assertSameBytes(filter.dump(), before);
  },
);

testEach("options that do not suit it are refused by name", (backend) => {
  for (const [options, error] of [
    [{ bits: 64, hashes: 3 }, wrongType(/`bits`.*growing/)],
    [{ sizing: "textbook" }, wrongType(/`sizing`.*growing/)],
    [{ scheme: "guava" }, outOfRange(/`scheme` guava/)],
    [{ errorRate: 0 }, outOfRange(/`errorRate`/)],
    [{ errorRate: 1 }, outOfRange(/`errorRate`/)],
    [{ window: 2 ** 53 }, outOfRange(/`window`/)],
    [{ capacity: 2 ** 52 }, fault("TOO_LARGE")],
    [{ maxBytes: 100 }, fault("TOO_LARGE", /`maxBytes`/)],
    [{ kind: "classic", capacity: 10, window: 1000 }, wrongType(/`window` needs `kind` growing/)],
  ]) {
    assert.throws(() => new backend.Filter({ ...GROWING, ...options }), error);
  }
});
