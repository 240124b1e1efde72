// How JavaScript's values become keys and lists of keys. Native C says which bits are right.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Filter } from "isobloom";
import { built, native } from "../support/backends.js";
import {
  assertSameBytes,
  filled,
  KINDS,
  MIB,
  outOfRange,
  range,
  sum,
  utf8,
  wrongType,
} from "../support/helpers.js";
import { ROOT } from "../support/paths.js";
import { inNewProcess } from "../support/process.js";
import { Random } from "../support/random.js";

const OPTIONS = { capacity: 5000, errorRate: 1e-4 };

/** Each way of passing `list` must set the bits that native C sets for `plain`, and find them. */
function assertList(list, plain = [...list], options = OPTIONS) {
  const expected = new native.Filter(options);
  const wereAbsent = expected.addAll(plain);
  const [whole, iterated, single] = range(3, () => new Filter(options));
  assert.equal(whole.addAll(list), wereAbsent);
  assert.equal(iterated.addAll(list[Symbol.iterator]()), wereAbsent);
  assert.equal([...list].filter((key) => single.add(key)).length, wereAbsent);
  const file = expected.dump();
  for (const filter of [whole, iterated, single]) assertSameBytes(filter.dump(), file);
  for (const keys of [list, list[Symbol.iterator]()]) {
    assert.deepEqual(whole.hasEach(keys), new Uint8Array(plain.length).fill(1));
  }
  assert.ok([...list].every((key) => whole.has(key)));
}

test("ids from the command line are found as numbers, bigints and strings", () => {
  for (const keyType of ["text", "integer"]) {
    const args = ["build", "--key-type", keyType, "-p", "1e-6", "-q", "-o", "-"];
    const filter = Filter.load(execFileSync(built("isobloom"), args, { input: "7\n42\n-3\n" }));
    assert.deepEqual(
      [42, 42n, "42", -3, 43].map((key) => filter.has(key)),
      [true, true, true, true, false],
    );
  }
});

const NOT_INTEGERS = [2 ** 53, -(2 ** 53), 1.5, NaN, Infinity, 2n ** 64n, -(2n ** 63n) - 1n];
const NOT_KEYS = [
  null,
  undefined,
  {},
  [1],
  true,
  Symbol("key"),
  new Date(0),
  Object("a"),
  () => 1,
].concat([new Int8Array(1), new Uint16Array(1), new DataView(new ArrayBuffer(1))]);

test("no key is made by rounding or by String()", () => {
  for (const kind of KINDS) {
    const filter = new Filter({ capacity: 9, kind });
    const methods = kind === "counting" ? ["add", "has", "remove", "count"] : ["add", "has"];
    for (const [keys, error] of [
      [NOT_INTEGERS, outOfRange],
      [NOT_KEYS, wrongType],
    ]) {
      for (const key of keys) {
        for (const method of methods) assert.throws(() => filter[method](key), error(/key/));
        assert.throws(() => filter.addAll([key]), error(/index 0/));
        assert.throws(() => filter.hasEach(["a", key]), error(/index 1/));
      }
    }
    assert.equal(filter.stats().added, 0);
  }
});

test("the bytes ff fe and 80 81 are two keys", () => {
  const filter = filled(Filter, OPTIONS, [Buffer.of(0xff, 0xfe)]);
  assert.deepEqual(
    [...filter.hasEach([Buffer.of(0xff, 0xfe), Buffer.of(0x80, 0x81), "\ufffd\ufffd"])],
    [1, 0, 0],
  );
});

test("a generator may yield one reused Buffer", () => {
  function* reusing() {
    const buffer = Buffer.alloc(4);
    for (let i = 0; i < 1500; i++) {
      buffer.write(`${1000 + i}`);
      yield buffer;
    }
  }
  const expected = filled(
    native.Filter,
    { capacity: 1500 },
    range(1500, (i) => 1000 + i),
  ).dump();
  assertSameBytes(filled(Filter, { capacity: 1500 }, reusing()).dump(), expected);
  assertSameBytes(Filter.from(reusing()).dump(), Filter.from(range(1500, (i) => 1000 + i)).dump());
  assert.equal(sum(Filter.load(expected).hasEach(reusing())), 1500);
});

test("surrogates of neighbouring keys do not join", () => {
  assertList(["a\ud83d", "\ude00b"]);
  assertList([...range(100, String), "\ud83d", "\ude00", `${"x".repeat(40)}\ud83d`, "\ude00"]);
});

test("keys in an array may hold LF or NUL, or be empty", () => {
  assertList(["a\nb", "", "a", "\0", "b\0", "\n", "", "\r\n", ",", ""]);
  assertList(["", new Uint8Array(), new ArrayBuffer(0)]);
});

test("an iterator may itself use a filter", () => {
  const [outer, inner] = [new Filter(OPTIONS), new Filter(OPTIONS)];
  function* meddling() {
    for (let i = 0; i < 600; i++) {
      inner.addAll([`inner ${i}`]);
      assert.equal(outer.has(`outer ${i}`), false);
      yield `outer ${i}`;
      assert.equal(inner.hasLines(`inner ${i}`)[0], 1);
    }
  }
  assert.equal(outer.addAll(meddling()), 600);
  for (const [name, filter] of Object.entries({ outer, inner })) {
    assertSameBytes(
      filter.dump(),
      filled(
        native.Filter,
        OPTIONS,
        range(600, (i) => `${name} ${i}`),
      ).dump(),
    );
  }
});

test("an array's getter may use a filter too", () => {
  const keys = range(40, (i) => `key ${i}`);
  const other = new Filter(OPTIONS);
  const meddling = Object.defineProperty([...keys], 20, {
    get: () => other.addAll(["something else", 5]) >= 0 && keys[20],
  });
  assertList(meddling, keys);
  assertList(new Proxy(meddling, {}), keys);
});

test("keys of about 64 KiB, and of 5 MB, have the bits of native C", () => {
  const random = new Random(1);
  const pattern = random.bytes(1009);
  const sizes = [65_535, 65_536, 65_537];
  assertList([...sizes, 5e6].flatMap((size) => ["short", Buffer.alloc(size, pattern)]));
  assertList(
    [21_845, 21_846, ...sizes].flatMap((size) => ["k".repeat(size), "漢".repeat(size), 1]),
  );
  const hex = sizes.map((size) => Buffer.alloc(size, pattern).toString("hex"));
  assertList([hex[0].slice(0, 65_536), ...hex], undefined, { ...OPTIONS, keyType: "bytes" });
  const utf16 = { ...OPTIONS, scheme: "meziantou-xxh64", kind: "counting" };
  assertList(
    sizes.map((size) => "k".repeat(size)),
    undefined,
    utf16,
  );
});

test("the limit of 16 MiB is on a string's UTF-8", () => {
  const filter = new Filter(OPTIONS);
  assert.equal(filter.add("é".repeat(8 * MIB)), true);
  assert.throws(() => filter.add(`${"é".repeat(8 * MIB)}a`), outOfRange(/16 MiB/));
});

test("only a view's own bytes are read, as a key or as a file", () => {
  const inside = (bytes) =>
    Buffer.concat([Buffer.of(1, 2, 3), bytes, Buffer.of(4)]).subarray(3, -1);
  assertList(
    [inside(utf8("key")), inside(new Uint8Array(70_000))],
    ["key", new Uint8Array(70_000)],
  );
  const file = filled(Filter, OPTIONS, ["key"]).dump();
  assertSameBytes(Filter.load(inside(file)).dump(), file);
  assert.deepEqual(Filter.load(file).hasLines(inside(utf8("key"))), Uint8Array.of(1));
});

test("bytes may be an ArrayBuffer, shared, or from another realm", () => {
  const shared = new Uint8Array(new SharedArrayBuffer(1)).fill(100);
  const foreign = runInNewContext("[Uint8Array.of(98), Uint8Array.of(99).buffer]");
  assertList([utf8("a").buffer, ...foreign, shared], ["a", "b", "c", "d"]);
  assertList(runInNewContext("new Set(['a', 1])"), ["a", 1]);
  assertList(runInNewContext("BigInt64Array.of(-1n, 2n)"), [-1, 2]);
});

test("bytes that were transferred away are an error, and not the empty key", () => {
  const bytes = utf8("key");
  structuredClone(bytes, { transfer: [bytes.buffer] });
  const filter = new Filter(OPTIONS);
  for (const key of [bytes, bytes.buffer]) assert.throws(() => filter.add(key), TypeError);
  assert.equal(filter.stats().added, 0);
});

test("every code unit is encoded as TextEncoder does, when it is new and when it is known", () => {
  const keys = range(0x10000, (unit) => String.fromCharCode(unit, 0x6b, unit));
  assertList(keys, keys.map(utf8), { capacity: keys.length });
});

test("a string of any length is encoded as TextEncoder does, wherever it leaves ASCII", () => {
  const odds = ["\0", "\x7f", "\x80", "\u0100", "\u8041", "\ud800", "😀"];
  const keys = range(40, (length) => {
    const ascii = String.fromCharCode(...range(length, (i) => 0x30 + i));
    const altered = range(length, (at) =>
      odds.map((odd) => ascii.slice(0, at) + odd + ascii.slice(at + 1)),
    );
    // What is tried first depends on the key before, so each follows both sorts.
    return [ascii, ...altered.flat().flatMap((key) => [ascii, key, key, ascii])];
  }).flat();
  assertList(keys, keys.map(utf8));
});

test("so is a long string in a browser, which has no Buffer", () => {
  const keys = range(240, (more) => {
    const ascii = String.fromCharCode(...range(25 + more, (i) => 0x21 + ((i + more) % 90)));
    const altered = ["\x80", "\u0100", "\ud800"].flatMap((odd) =>
      [0, more, ascii.length - 1].map((at) => ascii.slice(0, at) + odd + ascii.slice(at + 1)),
    );
    return altered.flatMap((key) => [ascii, ascii, key]);
  }).flat();
  const expected = new native.Filter(OPTIONS);
  expected.addAll(keys.map(utf8));
  const input = `
    delete globalThis.Buffer;
    const { Filter } = await import("isobloom");
    const filter = new Filter(${JSON.stringify(OPTIONS)});
    for (const key of ${JSON.stringify(keys)}) filter.add(key);
    process.stdout.write(filter.dump());`;
  const file = execFileSync(process.execPath, ["--input-type=module"], { input, cwd: ROOT });
  assertSameBytes(file, expected.dump());
});

test("nothing of a string is left for the shorter one after it", () => {
  const keys = ["k", "é", "漢", "\ud800"].flatMap((before) =>
    ["a", "ж", "字"].flatMap((after) =>
      range(30, (length) => [before.repeat(28), after.repeat(length)]).flat(),
    ),
  );
  assertList(keys, keys.map(utf8));
});

test("lists of mixed keys, and lists that fill the space for a batch, lose none", () => {
  const random = new Random(2);
  for (const keyType of ["text", "integer", "bytes"]) {
    assertList(range(20, () => random.keys(keyType, random.below(200))).flat(), undefined, {
      ...OPTIONS,
      keyType,
    });
  }
  for (const size of [127, 128, 129, 2048]) {
    const ascii = range(600, (i) => `${i}`.padEnd(size, "k"));
    assertList(ascii.with(511, "é".padEnd(size, "k")).with(31, 7));
    assertList([...ascii.map(utf8), 1]);
  }
});

test("a short key may start at any of the last bytes of the space for a batch", () => {
  // These options convert each key in the space that follows.
  const options = { ...OPTIONS, scheme: "murmur3", ignoreCase: true };
  for (let left = 0; left < 128; left++) {
    assertList(["é", new Uint8Array(2 ** 16 - 2 - left), "漢".repeat(28)], undefined, options);
  }
});

test("a typed array of 16 bits or wider is a list of integers", () => {
  const random = new Random(3);
  for (const keyType of ["text", "integer"]) {
    const lists = [
      Int16Array,
      Uint16Array,
      Int32Array,
      Uint32Array,
      BigInt64Array,
      BigUint64Array,
    ].map((Type) => new Type(random.bytes(Type.BYTES_PER_ELEMENT * 700).buffer).subarray(3, -1));
    const doubles = Float64Array.of(0, -1, 2 ** 32, -(2 ** 32) - 1, 2 ** 53 - 1, 1 - 2 ** 53);
    for (const list of [...lists, doubles]) assertList(list, [...list], { ...OPTIONS, keyType });
  }
  assert.throws(() => new Filter(OPTIONS).addAll(Float64Array.of(1, 1.5)), outOfRange(/index 1/));
  const bytesFilter = new Filter({ ...OPTIONS, keyType: "bytes" });
  assert.throws(() => bytesFilter.addAll(BigInt64Array.of(1n)), wrongType(/index 0/));
});

test("one key, a Float32Array or what is not iterable is not a list", () => {
  const filter = new Filter(OPTIONS);
  const bytes = [new Uint8Array(2), Buffer.of(1), new Int8Array(2), new ArrayBuffer(2)];
  for (const list of [
    "ab",
    Object("ab"),
    ...bytes,
    new Float32Array(2),
    5,
    null,
    undefined,
    { length: 1 },
    { length: -1 },
  ]) {
    assert.throws(() => filter.addAll(list), wrongType(/keys/));
    assert.throws(() => filter.hasEach(list), wrongType(/keys/));
    assert.throws(() => Filter.from(list), wrongType(/keys/));
  }
  for (const text of [["a"], 5, null, new Uint16Array(1)]) {
    assert.throws(() => filter.addLines(text), wrongType(/text/));
    assert.throws(() => filter.hasLines(text), wrongType(/text/));
  }
});

test("at a bad key, any list stops with the keys before it added, and an iterator is closed", () => {
  for (const index of [0, 20, 512, 700]) {
    const keys = range(900, (i) => `key ${i}`);
    const expected = filled(native.Filter, OPTIONS, keys.slice(0, index)).dump();
    const holed = [...keys];
    delete holed[index];
    const generator = (function* () {
      yield* holed;
    })();
    for (const list of [keys.with(index, null), holed, new Set(holed), generator]) {
      const filter = new Filter(OPTIONS);
      assert.throws(() => filter.addAll(list), wrongType(new RegExp(`index ${index}\\b`)));
      assertSameBytes(filter.dump(), expected);
    }
    assert.equal(generator.next().done, true);
  }
});

test("an iterator's own error passes through, after the keys that it gave", () => {
  const failure = new RangeError("no more rows");
  function* failing() {
    yield "first";
    throw failure;
  }
  const filter = new Filter(OPTIONS);
  assert.throws(
    () => filter.addAll(failing()),
    (error) => error === failure,
  );
  assert.equal(filter.has("first"), true);
});

test("an array with behaviour of its own gives the keys that it yields", () => {
  class Keys extends Array {
    constructor(items) {
      super(...items);
    }
  }
  const yielding = Object.assign(["other"], { [Symbol.iterator]: () => ["ant", "bee"].values() });
  for (const keys of [new Keys(["ant", "bee"]), yielding]) {
    const filter = Filter.from(keys, { errorRate: 1e-9 });
    assert.deepEqual([...filter.hasEach(["ant", "bee", "other"])], [1, 1, 0]);
  }
});

test("keys of every sort, mixed, survive the optimising compiler", () => {
  const body = ({ Filter }) => {
    const sorts = [
      (i) => i,
      (i) => BigInt(i),
      (i) => `k${i}`,
      (i) => `é${i}`,
      (i) => `😀${i}`,
      (i) => `${i}`.repeat(40),
      (i) => Uint8Array.of(i),
    ];
    const keys = Array.from({ length: 490 }, (_, i) => sorts[i % sorts.length](i));
    const filter = new Filter({ capacity: 1000 });
    let found = 0;
    for (let round = 0; round < 1000; round++) {
      filter.addAll(keys);
      for (const answer of filter.hasEach(keys)) found += answer;
      for (const key of keys) found += filter.has(key);
    }
    return found;
  };
  // Each flag changes what is inlined into what.
  for (const flags of [[], ["--no-concurrent-recompilation"], ["--interrupt-budget=5000"]]) {
    assert.equal(inNewProcess(body, { flags }), 2 * 490 * 1000);
  }
});

test("a view whose buffer shrank away is refused, and not taken for an empty list or key", () => {
  const filter = new Filter({ capacity: 100 });
  const memory = new ArrayBuffer(8, { maxByteLength: 8 });
  const view = new Uint8Array(memory, 4, 4);
  const integers = new Int32Array(memory, 4, 1);
  memory.resize(2);
  for (const call of ["addLines", "hasLines", "add", "has"]) {
    assert.throws(() => filter[call](view), TypeError, call);
  }
  assert.throws(() => filter.addAll([view]), TypeError);
  assert.throws(() => filter.addAll(integers), TypeError);
  assert.equal(filter.stats().added, 0);
});
