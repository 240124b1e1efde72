// Seeded random values, so that a failure repeats.

import { KINDS } from "./helpers.js";
import { FOREIGN_SCHEMES, MULTIPLES, SEEDED } from "./schemes.js";
import { seeded } from "./seeded.js";
import { chunksOf } from "./streams.js";

// Lengths at which some hash or copying loop changes its method.
const EDGES = [0, 1, 3, 4, 8, 9, 16, 17, 24, 28, 32, 33, 64, 128, 129, 240, 241, 1024, 1025];
const ALPHABETS = [
  [..."abcdefghijklmnopqrstuvwxyzABCXYZ0123456789@./-"],
  [..."ab \t\n\r\0\x7f"],
  [..."abc\x80éÿ\u0100\u07ff"],
  [..."a\u0800漢字\ufeff\ufffd\uffff😀\u{10ffff}"],
  ["a", "\ud800", "\udbff", "\udc00", "\udfff"],
];

export class Random {
  constructor(seed) {
    this.fraction = seeded(seed);
  }

  below(limit) {
    return Math.floor(this.fraction() * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  bytes(length) {
    return Uint8Array.from({ length }, () => this.below(256));
  }

  uint64() {
    return (BigInt(this.below(2 ** 32)) << 32n) | BigInt(this.below(2 ** 32));
  }

  integer() {
    const value = this.uint64() >> BigInt(this.pick([0, this.below(64)]));
    return this.below(3) === 0 ? -(value >> 1n) : value;
  }

  #length() {
    return this.below(4) === 0 ? this.pick(EDGES) : this.below(40);
  }

  text(alphabet = this.pick(ALPHABETS)) {
    return Array.from({ length: this.#length() }, () => this.pick(alphabet)).join("");
  }

  /** A key in any of the forms that the key type takes. */
  key(keyType) {
    const form = this.below(4);
    if (keyType === "bytes") {
      const bytes = this.bytes(this.#length());
      return form < 2 ? bytes : Buffer.from(bytes).toString("hex");
    }
    if (keyType === "integer") {
      const value = this.integer();
      return [value, value, `${value}`, Number(BigInt.asIntN(53, value))][form];
    }
    if (form > 0) return this.text();
    return this.below(2) ? this.bytes(this.#length()) : this.integer();
  }

  /** Lists of one form take the fast paths, so half of them are such lists. */
  keys(keyType, length) {
    const alphabet = this.pick([ALPHABETS[0], ...ALPHABETS]);
    const alike = { text: () => this.text(alphabet), integer: () => this.integer() }[keyType];
    return Array.from({ length }, alike && this.below(2) ? alike : () => this.key(keyType));
  }

  /** Keys that a filter with these options takes. Other systems' schemes refuse some. */
  keysFor({ keyType, scheme }, length) {
    const keys = this.keys(keyType, length);
    const refusesBytes = keyType === "text" && scheme?.startsWith("meziantou");
    return keys.filter((key) => {
      if (typeof key === "string") return key.isWellFormed() || !FOREIGN_SCHEMES.includes(scheme);
      return !(refusesBytes && key instanceof Uint8Array);
    });
  }

  /** The options of a filter with a payload of at most about `maxBytes`. */
  options(maxBytes) {
    const kind = this.pick(KINDS);
    const keyType = this.pick(["text", "text", "integer", "bytes"]);
    const scheme =
      kind === "blocked"
        ? this.pick(["parquet", "xxh3"])
        : this.pick(["xxh128", this.pick(FOREIGN_SCHEMES)]);
    const seed = SEEDED.includes(scheme) ? this.pick([0n, this.uint64()]) : 0n;
    const bits = 1 + this.below(kind === "counting" ? maxBytes : 8 * maxBytes);
    const multiple = MULTIPLES[scheme] ?? 1;
    const hashes = kind === "blocked" ? 8 : this.pick([1, 2, 3, 4, 7, 1 + this.below(255)]);
    const size = this.pick([
      { bits: Math.ceil(bits / multiple) * multiple, hashes },
      { capacity: Math.ceil(bits / 16), errorRate: this.pick([0.3, 0.01, 0.001]) },
    ]);
    return { kind, keyType, scheme, seed, ...size };
  }

  /** `bytes` in pieces of up to `maxSize`, empty ones among them. */
  chunks(bytes, maxSize) {
    return chunksOf(bytes, () => this.below(maxSize + 1));
  }
}
