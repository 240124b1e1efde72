// Which bytes each key type hashes, and which keys it refuses.
import assert from "node:assert/strict";
import { native, PATHS, testEach } from "../support/backends.js";
import { forge } from "../support/files.js";
import {
  assertSameBytes,
  filled,
  KINDS,
  outOfRange,
  range,
  sum,
  utf8,
  wrongType,
} from "../support/helpers.js";
import { Random } from "../support/random.js";

const SIZE = { bits: 1024, hashes: 8 };
const INTEGERS = [0n, 1n, -1n, 9n, 10n, 2n ** 31n, 2n ** 32n, -(2n ** 32n), 10n ** 19n].concat([
  2n ** 53n - 1n,
  1n - 2n ** 53n,
  2n ** 63n - 1n,
  2n ** 63n,
  -(2n ** 63n),
  2n ** 64n - 1n,
]);

/** Holds `key` to the bits that native C sets for exactly these bytes, one by one and in a list. */
function assertHashes(Filter, keyType, key, bytes, kinds = ["classic"]) {
  for (const kind of kinds) {
    const expected = filled(native.Filter, { ...SIZE, kind }, [bytes]).dump({ format: "raw" });
    const [single, listed] = range(2, () => new Filter({ ...SIZE, kind, keyType }));
    assert.equal(single.add(key), true);
    assert.equal(listed.addAll([key]), 1);
    const label = `${kind}, ${typeof key} of ${bytes.length} bytes`;
    assertSameBytes(single.dump({ format: "raw" }), expected, label);
    assert.ok(listed.equals(single) && listed.has(key) && single.hasEach([key])[0], label);
  }
}

const withNumber = (value) =>
  Number.isSafeInteger(Number(value)) ? [value, Number(value)] : [value];

testEach(
  "text is hashed as its UTF-8, with nothing trimmed, folded or normalised",
  ({ Filter }) => {
    for (const key of ["", " a ", "A", "é", "e\u0301", "\ufeffa", "a\0b\n", "漢😀", "007"]) {
      assertHashes(Filter, "text", key, utf8(key), KINDS);
    }
  },
);

testEach("a lone surrogate is U+FFFD", ({ Filter }) => {
  for (const key of ["\ud800", "a\udc00", "\ud83d-\ude00", "\ude00\ud83d", "\ud83d😀"]) {
    assertHashes(Filter, "text", key, utf8(key.toWellFormed()));
  }
});

testEach("a text filter hashes an integer as its decimal text", ({ Filter }) => {
  for (const key of INTEGERS.flatMap(withNumber)) assertHashes(Filter, "text", key, utf8(`${key}`));
  assertHashes(Filter, "text", -0, utf8("0"));
});

testEach("an integer filter hashes 8 little-endian bytes", ({ Filter }) => {
  const spellings = [
    ["+7", 7n],
    ["007", 7n],
    ["-0", 0n],
    [`${"0".repeat(50)}1`, 1n],
  ];
  const forms = INTEGERS.flatMap((value) =>
    [...withNumber(value), `${value}`].map((key) => [key, value]),
  );
  for (const [key, value] of [...spellings, ...forms]) {
    const bytes = Buffer.alloc(8);
    bytes.writeBigUInt64LE(BigInt.asUintN(64, value));
    assertHashes(Filter, "integer", key, bytes);
  }
});

testEach("a bytes filter reads a string as hex, in either case", ({ Filter }) => {
  for (const key of [
    "",
    "00",
    "09afAF",
    "5a".repeat(1024),
    "5a".repeat(1025),
    "c3".repeat(70_000),
  ]) {
    assertHashes(Filter, "bytes", key, Buffer.from(key, "hex"));
  }
});

const NOT_DECIMAL = [
  "",
  "+",
  "-",
  "--1",
  "+-1",
  " 1",
  "1 ",
  "1.0",
  "1e3",
  "0x1",
  "1_0",
  "١",
  "1\0",
  ":",
  "/",
];
const PAST_64_BITS = [`${2n ** 64n}`, `${-(2n ** 63n) - 1n}`, `${2n ** 65n + 5n}`, "9".repeat(20)];
const NOT_HEX = ["a", "abc", "0xab", "ab ", "g0", "0G", "@0", "`0", "0:", "/0", "é", "\x10\x11"];
const REFUSED = [
  ["integer", [...NOT_DECIMAL, ...PAST_64_BITS], outOfRange(/integer/)],
  ["integer", [new Uint8Array(8), new Uint8Array(0)], wrongType(/integer/)],
  ["bytes", NOT_HEX, outOfRange(/hex/)],
  ["bytes", [12, 12n], wrongType(/bytes/)],
];

testEach("a key that the key type refuses is an error, and changes nothing", ({ Filter }) => {
  for (const [keyType, keys, error] of REFUSED) {
    for (const kind of KINDS) {
      const filter = new Filter({ ...SIZE, kind, keyType });
      const methods = kind === "counting" ? ["add", "has", "remove", "count"] : ["add", "has"];
      for (const key of keys) {
        for (const method of methods) assert.throws(() => filter[method](key), error, `${key}`);
        assert.throws(() => filter.addAll([key]), error, `${key}`);
      }
      assertSameBytes(filter.dump(), new Filter({ ...SIZE, kind, keyType }).dump());
    }
  }
});

testEach("an unknown key type takes bytes, and refuses text and integers", ({ Filter }) => {
  const filter = Filter.load(forge({ keyType: 0 }));
  assert.equal(filter.keyType, null);
  filter.add(utf8("42"));
  assert.equal(filter.has(utf8("42")), true);
  for (const key of ["42", 42, 42n]) {
    assert.throws(() => filter.has(key), wrongType(/keyType/));
    assert.throws(() => filter.hasEach([key]), wrongType(/keyType/));
  }
  assert.equal(Filter.load(filter.dump(), { keyType: "text" }).has(42), true);
});

testEach("keys of every length to 300 bytes have the same bits in every build", ({ Filter }) => {
  const random = new Random(1);
  const keys = range(301, (length) => random.bytes(length).map((byte) => byte & 127));
  for (const options of [{ seed: 0n }, { seed: random.uint64() }, { kind: "blocked", seed: 1n }]) {
    const shape = { ...options, capacity: 3000 };
    const [bytes, texts] = [new Filter(shape), new Filter(shape)];
    for (const key of keys) bytes.add(key);
    for (const key of keys) texts.add(Buffer.from(key).toString());
    assertSameBytes(bytes.dump(), filled(native.Filter, shape, keys).dump());
    assertSameBytes(texts.dump(), bytes.dump());
  }
});

testEach(
  "a list stops at a bad key: those before it are added, and none after",
  ({ Filter }) => {
    const options = { keyType: "integer", capacity: 200 };
    for (const index of [0, 1, 511, 512, 513, 1299]) {
      const keys = range(1300, (at) => (at === index ? "x" : `${at}`));
      const names = (error) =>
        error instanceof RangeError &&
        (error.position === index || new RegExp(`\\b${index}\\b`).test(error.message));
      const filter = new Filter(options);
      assert.throws(() => filter.hasEach(keys), names);
      assert.throws(() => filter.addAll(keys), names);
      assertSameBytes(filter.dump(), filled(native.Filter, options, range(index)).dump());
    }
  },
  PATHS,
);

testEach("a list may be empty, or far longer than a batch", ({ Filter }) => {
  const keys = range(30_000, (at) => `key ${at % 20_000}`);
  for (const kind of KINDS) {
    const filter = new Filter({ kind, capacity: 200_000, errorRate: 1e-6 });
    assert.equal(filter.addAll([]), 0);
    assert.deepEqual(filter.hasEach([]), new Uint8Array());
    assert.equal(filter.addAll(keys), 20_000);
    assert.equal(sum(filter.hasEach(keys)), 30_000);
  }
});
