// The key types int32 and uuid: each hashes the bytes that its definition gives.
import assert from "node:assert/strict";
import { testEach } from "../support/backends.js";
import { assertSameBytes, filled, outOfRange, payloadOf, wrongType } from "../support/helpers.js";
import { badLine, sample } from "./support.js";

const hex = (digits) => Buffer.from(digits, "hex");
const SHAPES = [{}, { kind: "blocked" }, { scheme: "guava" }, { scheme: "meziantou-xxh128" }].map(
  (shape) => ({ bits: 1024, hashes: 8, ...shape }),
);

function assertHashedAs(Filter, keyType, spellings, bytes) {
  for (const shape of SHAPES) {
    const expected = payloadOf(filled(Filter, { ...shape, keyType: "bytes" }, [bytes]));
    for (const key of spellings) {
      const [single, batch, listed] = [0, 1, 2].map(() => new Filter({ ...shape, keyType }));
      single.add(key);
      batch.addAll([key]);
      listed.addLines(`id,n\n${typeof key === "object" ? key.toString("hex") : key},1\n,2`, {
        column: "id",
      });
      for (const filter of [single, batch, listed]) {
        assertSameBytes(payloadOf(filter), expected, `${key}`);
      }
      assert.equal(Filter.load(single.dump()).keyType, keyType);
    }
  }
}

testEach("an int32 key is four bytes, little-endian", ({ Filter }) => {
  assertHashedAs(Filter, "int32", [0x01020304, 0x01020304n, "+016909060"], hex("04030201"));
  assertHashedAs(Filter, "int32", [-1, 2 ** 32 - 1, "-1", "4294967295"], hex("ffffffff"));
  assertHashedAs(Filter, "int32", [-(2 ** 31), 2 ** 31, "-2147483648"], hex("00000080"));
});

const UUID = "00112233-4455-6677-8899-aabbccddeeff";
const DIGITS = UUID.replaceAll("-", "");

testEach("a uuid key is 16 bytes in the written order", ({ Filter }) => {
  const spellings = [UUID, UUID.toUpperCase(), DIGITS, `{${UUID}}`, `{${DIGITS}}`, hex(DIGITS)];
  assertHashedAs(Filter, "uuid", spellings, hex(DIGITS));
});

testEach("a key that is not of the type is refused, and adds nothing", ({ Filter }) => {
  const outside = [2 ** 32, -(2 ** 31) - 1, 2n ** 64n - 1n, "4294967296", "-2147483649", "1.5", ""];
  const misspelt = [DIGITS.slice(1), `${DIGITS}0000`, `{${UUID}`, UUID.replace("3-4", "-34"), ""];
  for (const [keyType, keys, expected] of [
    ["int32", outside, outOfRange(/int32 needs .* from -2\^31 to 2\^32-1/)],
    ["int32", [hex("01020304")], wrongType(/int32 takes no bytes/)],
    ["uuid", misspelt, outOfRange(/uuid needs 32 hex digits/)],
    ["uuid", [hex("0102")], outOfRange(/uuid needs 16 bytes, not 2/)],
    ["uuid", [7], wrongType(/uuid takes no integer/)],
  ]) {
    const filter = new Filter({ capacity: 10, keyType });
    for (const key of keys) {
      assert.throws(() => filter.add(key), expected, `${key}`);
      assert.throws(() => filter.hasEach([key]), expected, `${key}`);
    }
    assert.equal(filter.stats().setBits, 0);
  }
});

testEach("a line that is a row shows its fault, and the options that read it", ({ Filter }) => {
  for (const [keyType, list, message] of [
    ["bytes", sample("hashes.txt"), /D9E836", 2 "3".*`field` NUMBER `delimiter` ":"/],
    ["integer", "Jo;17\nAl;18\n", /2 "17".*`field` NUMBER `delimiter` ";"/],
    ["uuid", "id,name\n", /"id,name"$/],
    ["integer", "1.5\n", /"1\.5"$/],
  ]) {
    assert.throws(() => new Filter({ capacity: 10, keyType }).addLines(list), badLine(1, message));
  }
});

testEach("a header that comes again is skipped where it cannot be a key", ({ Filter }) => {
  const filter = new Filter({ capacity: 10, keyType: "int32" });
  assert.equal(filter.addLines("id\n1\nid\n2\n", { column: "id" }), 2);
});
