// Files that the other systems' own code wrote.
import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";
import { PATHS, testEach } from "../support/backends.js";
import { patched } from "../support/files.js";
import { FIXTURES, fixture, hasSignature, REFUSED_FIXTURES } from "../support/fixtures.js";
import { dumpAsStream, inChunks } from "../support/streams.js";

const hex = (bytes) => Buffer.from(bytes).toString("hex");

/** libbloom saves a heap pointer, where we write zeros. */
const expectedDump = ({ format, bytes }) =>
  hex(format === "libbloom" ? patched(bytes, 67, "00".repeat(8)) : bytes);

for (const entry of FIXTURES) {
  const { file, bytes, format, keyType, kind, scheme, bits, hashes, seed } = entry;

  testEach(
    `${file} gives its producer's answers and dumps as it was`,
    async ({ Filter }) => {
      const options = { keyType, format: hasSignature(format) ? undefined : format };
      const filters = [
        Filter.load(bytes, { keyType, format }),
        Filter.load(bytes, options),
        Filter.loadHex(hex(bytes), options),
        await Filter.loadStream(new Blob([bytes]), options),
        await Filter.loadStream(inChunks(bytes, 1), options),
        await Filter.loadStream(inChunks(bytes, 67), options),
      ];
      for (const filter of filters) {
        assert.deepEqual(
          [filter.kind, filter.scheme, filter.bits, filter.hashes, filter.stats().added],
          [kind, scheme, bits, hashes, entry.count ?? null],
        );
        assert.equal(filter.seed, BigInt(seed ?? 0));
        assert.equal(filter.capacity, entry.capacity ?? null);
        assert.equal(filter.errorRate, entry.errorRate ?? null);
        assert.equal(filter.hasEach(entry.probes).join(""), entry.answers);
        assert.equal(hex(filter.dump({ format })), expectedDump(entry));
      }
      const [filter] = filters;
      assert.equal(entry.probes.map((key) => Number(filter.has(key))).join(""), entry.answers);
      assert.equal(filter.dumpHex({ format }), expectedDump(entry));
      assert.equal(hex(await buffer(dumpAsStream(filter, { format }))), expectedDump(entry));
      assert.equal(Filter.load(filter.dump()).dumpHex({ format }), expectedDump(entry));
    },
    PATHS,
  );

  testEach(
    `${file} is rebuilt from its keys`,
    ({ Filter }) => {
      const filter = new Filter({ keyType, kind, scheme, bits, hashes, seed });
      filter.addAll(entry.added);
      for (const key of entry.removed ?? []) filter.remove(key);
      // An exact size has no capacity or error rate, which these headers hold.
      const from = 2 * ({ libbloom: 75, dcso: 48 }[format] ?? 0);
      assert.equal(filter.dumpHex({ format }).slice(from), hex(bytes).slice(from));
    },
    PATHS,
  );
}

testEach("compatible sizing gives the size that each producer chose", ({ plan }) => {
  const sized = FIXTURES.filter((entry) => entry.sizedFor ?? entry.capacity);
  assert.equal(sized.length, 12);
  for (const { file, scheme, bits, hashes, sizedFor, ...entry } of sized) {
    const [capacity, errorRate] = sizedFor ?? [entry.capacity, entry.errorRate];
    const planned = plan({ scheme, capacity, errorRate, sizing: "compatible" });
    assert.deepEqual([planned.bits, planned.hashes], [bits, hashes], file);
  }
});

testEach("valid files that cannot be read are refused by name", async ({ Filter }) => {
  assert.equal(REFUSED_FIXTURES.length, 2);
  for (const { bytes, format, refuse } of REFUSED_FIXTURES) {
    const expected = { code: "UNSUPPORTED", message: new RegExp(refuse) };
    assert.throws(() => Filter.load(bytes), expected);
    assert.throws(() => Filter.loadHex(hex(bytes), { format }), expected);
    await assert.rejects(Filter.loadStream(inChunks(bytes, 5)), expected);
  }
});

testEach("an integer is never hashed on a guess", ({ Filter }) => {
  const withIntegers = FIXTURES.filter((entry) => entry.keyType === "integer");
  assert.equal(withIntegers.length, 7);
  for (const { bytes, format, added } of withIntegers) {
    const key = BigInt(added[0]);
    const unknown = Filter.load(bytes, { format });
    const refusal = { name: "TypeError", message: /keyType/ };
    for (const filter of [unknown, Filter.load(unknown.dump())]) {
      assert.equal(filter.keyType, null);
      assert.throws(() => filter.has(key), refusal);
      assert.throws(() => filter.addAll([1]), refusal);
      assert.ok(filter.has(new Uint8Array(BigInt64Array.of(key).buffer)));
    }
    const settled = Filter.load(unknown.dump(), { keyType: "integer" });
    assert.ok(settled.has(key));
    assert.throws(() => unknown.union(settled), { code: "INCOMPATIBLE", message: /keyType/ });
    assert.throws(() => Filter.load(settled.dump(), { keyType: "text" }), {
      code: "INCOMPATIBLE",
      message: /text.*integer/,
    });
  }
});

// Spark widens an Integer to a Long, so with four bytes a key every answer would be "absent".
testEach("int32 is refused for a Spark file, both ways", ({ Filter }) => {
  const { bytes, format, scheme } = fixture("spark-v1-int64");
  const refusal = { code: "INCOMPATIBLE", message: /spark needs .?keyType.? integer, not int32/ };
  const keyType = "int32";
  assert.throws(() => Filter.load(bytes, { format, keyType }), refusal);
  assert.throws(() => new Filter({ scheme, keyType, capacity: 9 }).dump({ format }), refusal);
});
