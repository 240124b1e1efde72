// Keys are parsed and folded many bytes at a time, so each length and each place of a wrong character
// takes another way. JavaScript's own parsers say which key a text stands for.
import assert from "node:assert/strict";
import { testEach } from "../support/backends.js";
import { assertSameBytes, payloadOf, range } from "../support/helpers.js";

const SHAPE = { bits: 1 << 16, hashes: 3 };

const spell = (alphabet, length) =>
  range(length, (at) => alphabet[(7 * at + length) % alphabet.length]).join("");
const replaceAt = (text, at, character) => text.slice(0, at) + character + text.slice(at + 1);

/** `texts`, one by one and in a batch, set the bits that `plain` do in a filter with `plainRules`. */
function assertStandFor(Filter, rules, texts, plain, plainRules = rules) {
  const [alone, batched] = [0, 1].map(() => new Filter({ ...SHAPE, ...rules }));
  const expected = new Filter({ ...SHAPE, ...plainRules });
  for (const text of texts) alone.add(text);
  batched.addAll(texts);
  expected.addAll(plain);
  for (const filter of [alone, batched]) {
    assertSameBytes(payloadOf(filter), payloadOf(expected));
    assert.ok(filter.hasEach(texts).every(Boolean));
  }
}

/** Each of `wrong` is refused in each place of each text. */
function assertRefused(Filter, keyType, texts, wrong) {
  const filter = new Filter({ ...SHAPE, keyType });
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      for (const character of wrong) {
        const key = replaceAt(text, at, character);
        assert.throws(() => filter.has(key), RangeError, key);
      }
    }
  }
}

// The neighbours of the digits and the letters, and a control that is a digit but for one bit.
const NOT_HEX = "/:@G`g\x10";

testEach("hex of every length is its bytes, and holds only hex digits", ({ Filter }) => {
  const texts = [...range(36), 1500, 3, 5000].map((n) => spell("0123456789abcdefABCDEF", 2 * n));
  const bytes = texts.map((text) => Buffer.from(text, "hex"));
  assertStandFor(Filter, { keyType: "bytes" }, texts, bytes);
  assertRefused(Filter, "bytes", [texts[7], texts[8], texts[20]], NOT_HEX);
});

testEach("a UUID has its dashes in their places, and only there", ({ Filter }) => {
  const uuid = "0123abcd-45EF-6789-aBcD-ef9876543210";
  const bare = uuid.replaceAll("-", "");
  const texts = [uuid, bare, `{${uuid}}`, `{${bare}}`];
  assertStandFor(Filter, { keyType: "uuid" }, texts, [Buffer.from(bare, "hex")]);
  assertRefused(Filter, "uuid", [uuid], NOT_HEX);
  assertRefused(Filter, "uuid", [bare], "-");
  for (const at of [8, 13, 18, 23]) {
    const filter = new Filter({ ...SHAPE, keyType: "uuid" });
    assert.throws(() => filter.has(replaceAt(uuid, at, "0")), RangeError);
  }
});

testEach("a decimal of every length is its integer, and holds only digits", ({ Filter }) => {
  const digits = range(19, (index) => spell("0123456789", index + 1));
  const texts = [
    ...digits.flatMap((text) => [text, `+${text}`, `-${text.slice(0, 18)}`, `0000${text}`]),
    ...["9".repeat(19), `${2n ** 64n - 1n}`, `${-(2n ** 63n)}`],
  ];
  assertStandFor(Filter, { keyType: "integer" }, texts, texts.map(BigInt));
  assertRefused(Filter, "integer", [digits[6], digits[7], digits[11], digits[18]], "/:a é");
});

testEach("ignoreCase folds every length, with or without one wide character", ({ Filter }) => {
  const ascii = [...range(50), 2048, 5, 2049, 9000].map((n) => spell("@AZ[`az{Mm0", n));
  const texts = ascii.flatMap((text) => [text, `${text}É`, `漢${text}`]);
  const lowered = texts.map((text) => text.toLowerCase());
  assertStandFor(Filter, { ignoreCase: true }, texts, lowered, {});
});
