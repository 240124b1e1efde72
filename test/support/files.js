// isobloom files with any header and payload and valid checksums, and damaged ones.
import assert from "node:assert/strict";
import { fault } from "./helpers.js";
import { checksumOf } from "./xxh3.js";

/** Fields are ids and bigints, as the file holds them. The payload is zeros unless given. */
export function forge({ payload, ...fields } = {}) {
  const { version = 1, kind = 1, scheme = 1, hashes = 3, keyType = 1, flags = 0 } = fields;
  const { bits = 256n, seed = 0n, capacity = 0n, errorRate = 0, added = 0n } = fields;
  const header = Buffer.alloc(56);
  header.write("894942460d0a1a0a", "hex");
  header.writeUInt16LE(version, 8);
  header.set([kind, scheme, hashes, keyType], 10);
  header.writeUInt16LE(flags, 14);
  header.writeBigUInt64LE(bits, 16);
  header.writeBigUInt64LE(seed, 24);
  header.writeBigUInt64LE(capacity, 32);
  header.writeDoubleLE(errorRate, 40);
  header.writeBigUInt64LE(added, 48);
  payload ??= Buffer.alloc(Number(kind === 2 ? bits : (bits + 7n) / 8n));
  const body = Buffer.concat([header, checksumOf(header), Uint8Array.from(payload)]);
  return Buffer.concat([body, checksumOf(body)]);
}

export const UNKNOWN_ADDED = 2n ** 64n - 1n;

export function withBitFlipped(bytes, bit) {
  const copy = Uint8Array.from(bytes);
  copy[bit >> 3] ^= 1 << (bit & 7);
  return copy;
}

/** A copy of `bytes` with those that `hex` spells written at `offset`. */
export function patched(bytes, offset, hex) {
  const copy = Buffer.from(bytes);
  copy.write(hex, offset, "hex");
  return copy;
}

/** Each flipped bit must fail the first check that covers it: the magic, the version or a checksum. */
export function assertFlipsRefused(Filter, file, options) {
  for (let bit = 0; bit < 8 * file.length; bit++) {
    const code = bit < 64 ? "NOT_A_FILTER" : bit < 80 ? "UNSUPPORTED" : "CORRUPT";
    assert.throws(() => Filter.load(withBitFlipped(file, bit), options), fault(code), `bit ${bit}`);
  }
}
