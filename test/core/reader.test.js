// The checks that an isobloom file must pass, and their order.
import assert from "node:assert/strict";
import { testEach } from "../support/backends.js";
import { assertFlipsRefused, forge, UNKNOWN_ADDED, withBitFlipped } from "../support/files.js";
import {
  assertSameBytes,
  fault,
  filled,
  KINDS,
  range,
  utf8,
  wrongType,
} from "../support/helpers.js";
import { Random } from "../support/random.js";
import { chunksOf, sourceOf } from "../support/streams.js";

const BLOCKED = { kind: 3, scheme: 2, hashes: 8 };
const longer = (file) => Buffer.concat([file, Buffer.of(0)]);
/** A valid header, with next to nothing after it. */
const headed = (fields) => forge({ ...fields, payload: [] });

async function assertRefused(Filter, file, error, options, label) {
  assert.throws(() => Filter.load(file, options), error, label);
  await assert.rejects(Filter.loadStream(sourceOf(chunksOf(file, 7)), options), error, label);
}

testEach("every proper prefix of a file is truncated", async ({ Filter }) => {
  for (const kind of KINDS) {
    const file = filled(Filter, { kind, capacity: 3 }, ["a", "b"]).dump();
    for (let length = 0; length < file.length; length++) {
      await assertRefused(
        Filter,
        file.subarray(0, length),
        fault("TRUNCATED"),
        {},
        `${length} bytes`,
      );
    }
  }
});

testEach("every flipped bit is refused, by the check that comes first", ({ Filter }) => {
  for (const kind of KINDS) {
    const file = filled(Filter, { kind, capacity: 3 }, ["a", "b"]).dump();
    assertFlipsRefused(Filter, file);
  }
});

testEach("a file with 1 KiB zeroed is refused", async ({ Filter }) => {
  const file = filled(Filter, { capacity: 120_000 }, range(10_000)).dump();
  for (const start of [64, 65_000, file.length - 1024 - 8, file.length - 1024]) {
    const damaged = file.slice().fill(0, start, start + 1024);
    assert.throws(() => Filter.load(damaged), fault("CORRUPT"));
    await assert.rejects(Filter.loadStream(sourceOf(chunksOf(damaged, 5000))), fault("CORRUPT"));
  }
});

testEach("input that departs from the magic is not a filter, however short", async ({ Filter }) => {
  const file = forge();
  const textMode = Buffer.from(file.toString("latin1").replace("\r\n", "\n"), "latin1");
  for (const input of [Buffer.from("\x89IX", "latin1"), utf8("!"), Buffer.alloc(200), textMode]) {
    await assertRefused(Filter, input, fault("NOT_A_FILTER"));
  }
});

testEach(
  "the version comes before the header's checksum, and that before the fields",
  async ({ Filter }) => {
    for (const version of [0, 2, 257]) {
      const file = withBitFlipped(forge({ version }), 8 * 60);
      await assertRefused(Filter, file, fault("UNSUPPORTED", /newer isobloom/));
    }
    await assertRefused(Filter, withBitFlipped(forge({ kind: 9 }), 8 * 60), fault("CORRUPT"));
  },
);

const UNKNOWN = [
  { kind: 0 },
  { kind: 6 },
  { kind: 255 },
  { scheme: 0 },
  { scheme: 19 },
  { scheme: 255 },
].concat([{ keyType: 6 }, { keyType: 255 }, { flags: 2 }, { flags: 0x8000 }]);
const IMPOSSIBLE = [
  { bits: 0n },
  { bits: 2n ** 48n + 1n },
  { bits: 2n ** 64n - 1n },
  { hashes: 0 },
  { scheme: 2 },
  { ...BLOCKED, scheme: 1 },
  { ...BLOCKED, hashes: 7 },
  { ...BLOCKED, bits: 128n },
  { ...BLOCKED, bits: 2n ** 39n },
  { scheme: 3, seed: 1n },
  { scheme: 3, bits: 2n ** 32n },
  { scheme: 6, bits: 100n },
  { capacity: 2n ** 53n },
  { added: 2n ** 53n },
  { added: UNKNOWN_ADDED - 1n },
  ...[1, -0.5, NaN, Infinity].map((errorRate) => ({ errorRate })),
];

testEach("the fields come before the length and the size limit", async ({ Filter }) => {
  for (const [code, rows] of Object.entries({ UNSUPPORTED: UNKNOWN, CORRUPT: IMPOSSIBLE })) {
    for (const fields of rows) {
      await assertRefused(
        Filter,
        headed(fields),
        fault(code),
        { maxBytes: 1 },
        `${Object.entries(fields)}`,
      );
    }
  }
});

testEach(
  "a known length comes before the size limit, and that before the checksum",
  async ({ Filter }) => {
    const [file, limit] = [forge(), { maxBytes: 31 }];
    for (const [input, code] of [
      [file.subarray(0, -1), "TRUNCATED"],
      [longer(file), "CORRUPT"],
      [withBitFlipped(file, 8 * 70), "TOO_LARGE"],
    ]) {
      assert.throws(() => Filter.load(input, limit), fault(code));
      await assert.rejects(Filter.loadStream(new Blob([input]), limit), fault(code));
      await assert.rejects(
        Filter.loadStream(sourceOf(chunksOf(input, 7)), limit),
        fault("TOO_LARGE"),
      );
    }
    assert.equal(Filter.load(file, { maxBytes: 32 }).byteLength, 32);
  },
);

testEach("nothing may follow the checksum, even in a later chunk", async ({ Filter }) => {
  const file = forge();
  for (const rest of [Buffer.of(10), file]) {
    const chunks = [file, Buffer.alloc(0), rest];
    await assert.rejects(Filter.loadStream(sourceOf(chunks)), fault("CORRUPT"));
  }
});

testEach("each unused bit must be 0", async ({ Filter }) => {
  for (let used = 1; used < 8; used++) {
    const bits = BigInt(8 + used);
    assert.equal(Filter.load(forge({ bits, payload: [255, 2 ** used - 1] })).stats().fill, 1);
    for (let bit = used; bit < 8; bit++) {
      await assertRefused(
        Filter,
        forge({ bits, payload: [0, 1 << bit] }),
        fault("CORRUPT", /unused/),
      );
    }
  }
});

testEach("the size is not held to the target, and with no capacity it gives one", ({ Filter }) => {
  for (const [fields, expected] of [
    [{ capacity: 2n ** 53n - 1n, errorRate: 1e-300 }, [2 ** 53 - 1, 1e-300]],
    [{ capacity: 5n }, [5, null]],
    // The most keys n at which (1 - e^(-3 (n + sqrt(3 n)) / 256))^3 is at most 0.55.
    [{ errorRate: 0.5 }, [126, 0.5]],
    [{ ...BLOCKED, errorRate: 1e-12, keyType: 0, added: UNKNOWN_ADDED }, [1, 1e-12]],
  ]) {
    const filter = Filter.load(forge(fields));
    assert.deepEqual([filter.capacity, filter.errorRate], expected);
    assertSameBytes(filter.dump(), forge(fields));
  }
});

testEach("keyType settles an unknown type, and must agree with a known one", ({ Filter }) => {
  assert.equal(Filter.load(forge({ keyType: 0 }), { keyType: "bytes" }).keyType, "bytes");
  assert.equal(Filter.load(forge(), { keyType: "text" }).keyType, "text");
  assert.throws(
    () => Filter.load(forge(), { keyType: "integer" }),
    fault("INCOMPATIBLE", /integer.*text/),
  );
});

testEach("a raw payload needs its shape, and exactly its length", ({ Filter }) => {
  const shape = { scheme: "xxh128", bits: 99, hashes: 3, kind: "counting", seed: 5n };
  const filter = filled(Filter, shape, ["a"]);
  const [payload, options] = [filter.dump({ format: "raw" }), { ...shape, format: "raw" }];
  assertSameBytes(payload, filter.dump().subarray(64, -8));
  const loaded = Filter.load(payload, options);
  assert.deepEqual(
    [loaded.equals(filter), loaded.keyType, loaded.stats().added],
    [true, null, null],
  );
  assert.throws(() => Filter.load(payload.subarray(1), options), fault("TRUNCATED"));
  assert.throws(() => Filter.load(longer(payload), options), fault("CORRUPT"));
  for (const name of ["scheme", "bits", "hashes"]) {
    assert.throws(
      () => Filter.load(payload, { ...options, [name]: undefined }),
      wrongType(new RegExp(name)),
    );
  }
});

testEach(
  "files about the size of the reader's buffer load from chunks of any size",
  async ({ Filter }) => {
    const random = new Random(1);
    for (const length of [65_463, 65_464, 65_465, 65_472, 65_535, 65_536, 65_537, 131_073]) {
      const file = forge({ bits: BigInt(8 * length), payload: random.bytes(length) });
      const chunks = random.chunks(file, random.pick([300, 70_000]));
      assertSameBytes((await Filter.loadStream(sourceOf(chunks))).dump(), file);
      assertSameBytes(Filter.loadHex(Filter.load(file).dumpHex()).dump(), file);
    }
  },
);
