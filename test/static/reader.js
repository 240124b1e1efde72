// A reader of static filters, written from docs/static-format.md for plainness and not for speed.

import assert from "node:assert/strict";
import { range, sum } from "../support/helpers.js";
import { checksumOf, xxh3 } from "../support/xxh3.js";

export const HEAD_BYTES = 88;

const wrap = (value) => BigInt.asUintN(64, value);

const seal = (file, at) => checksumOf(file.subarray(0, at)).copy(file, at);

/** Makes the checksums in a file's head right again, after a change. */
export function sealHead(file) {
  for (const at of [56, 80]) seal(file, at);
}

/** A copy in which those, and the checksum of the whole file, are right. */
export function resealed(bytes) {
  const file = Buffer.from(bytes);
  sealHead(file);
  seal(file, file.length - 8);
  return file;
}

/** What the checksum of a shard covers, at this place among the shards of a file. */
export function coveredBytes(head, index, shard) {
  const place = Buffer.alloc(8);
  place.writeBigUInt64LE(BigInt(index));
  return Buffer.concat([head.subarray(64, 72), place, shard.subarray(8)]);
}

class Ribbon {
  constructor(bytes, blocks, attempt) {
    this.bytes = bytes;
    this.blocks = blocks;
    this.attempt = BigInt(attempt);
    const words = Math.min(bytes.length / 8, 32 * this.blocks);
    this.fewer = Math.floor(words / this.blocks);
    this.firstWide = this.blocks - (words % this.blocks);
    this.starts = 64 * (this.blocks - 2);
  }

  columnsAt(slot) {
    return this.fewer + (Math.floor(slot / 64) >= this.firstWide ? 1 : 0);
  }

  bit(slot, column) {
    const block = Math.floor(slot / 64);
    const word = block * this.fewer + Math.max(0, block - this.firstWide) + column;
    return (this.bytes[8 * word + Math.floor((slot % 64) / 8)] >> (slot % 8)) & 1;
  }

  startFor(chance) {
    return Math.min(Math.max(chance, 48) - 48, this.starts - 1);
  }

  has({ low, high }) {
    if (this.blocks < 3) return false;
    const upper = wrap(high * 0x9e3779b97f4a7c15n);
    let x = wrap((low ^ upper) + this.attempt * 0x9e3779b97f4a7c15n);
    x = wrap((x ^ (x >> 32n)) * 0xbf58476d1ce4e5b9n);
    x = wrap((x ^ (x >> 29n)) * 0x94d049bb133111ebn);
    x ^= x >> 32n;
    const start = this.startFor(Number(((x >> 32n) * BigInt(this.starts + 96)) >> 32n));
    const picks = [...((upper << 64n) + (low | 1n)).toString(2)].reverse();
    const slots = picks.flatMap((digit, j) => (digit === "1" ? [start + j] : []));
    return range(this.columnsAt(start)).every(
      (column) =>
        sum(slots.map((slot) => this.bit(slot, column))) % 2 === Number((x >> BigInt(column)) & 1n),
    );
  }

  errorRate() {
    if (this.blocks < 3) return 0;
    const rates = range(this.starts + 96, (chance) => 2 ** -this.columnsAt(this.startFor(chance)));
    return sum(rates) / rates.length;
  }
}

class Shard {
  constructor(bytes, isExact) {
    this.bytes = bytes;
    const blocks2 = isExact ? Math.min(bytes.readUInt16LE(8), (bytes.length - 16) / 8) : 0;
    const end = bytes.length - 8 * blocks2;
    this.ribbons = [
      new Ribbon(bytes.subarray(16, end), bytes.readUInt16LE(12), bytes.readUInt16LE(14)),
    ];
    if (isExact)
      this.ribbons.push(new Ribbon(bytes.subarray(end), blocks2, bytes.readUInt16LE(10) + 65536));
  }

  has = (digest) => this.ribbons.every((ribbon) => ribbon.has(digest));
  errorRate = () => this.ribbons.reduce((rate, ribbon) => rate * ribbon.errorRate(), 1);
}

export class Reader {
  /** It checks every rule and every checksum. */
  constructor(bytes) {
    const file = Buffer.from(bytes);
    assert.equal(file.toString("hex", 0, 13), "894942460d0a1a0a0100040101");
    assert.ok(file.equals(resealed(file)), "a checksum of the file");
    const payloadBytes = Number(file.readBigUInt64LE(16)) / 8;
    const size = Number(file.readBigUInt64LE(72));
    assert.equal(file.length, HEAD_BYTES + payloadBytes + 8);
    assert.ok(size % 8 === 0 && size >= 24 && size <= 16384 && payloadBytes % size === 0);
    const isExact = (file[14] & 4) !== 0;
    assert.ok(
      isExact
        ? payloadBytes <= 2 ** 30
        : payloadBytes <= 4 << 20 || Number.isInteger(Math.log2(size)),
    );
    this.seed = file.readBigUInt64LE(24);
    this.added = Number(file.readBigUInt64LE(48));
    this.shards = range(
      payloadBytes / size,
      (i) => new Shard(file.subarray(HEAD_BYTES + i * size, HEAD_BYTES + (i + 1) * size), isExact),
    );
    const covered = this.shards.map(({ bytes: shard }, i) => coveredBytes(file, i, shard));
    assert.deepEqual(
      this.shards.map(({ bytes: shard }) => shard.readBigUInt64LE(0)),
      xxh3(covered).map(({ checksum }) => checksum),
    );
    if (!isExact)
      assert.equal(sum(this.shards.map(({ bytes }) => bytes.readUInt32LE(8))), this.added);
  }

  /** Takes the bytes that the keys are hashed as. */
  hasEach(keys) {
    return Uint8Array.from(xxh3(keys, this.seed), (digest) =>
      this.shards[Number((digest.high * BigInt(this.shards.length)) >> 64n)].has(digest),
    );
  }

  errorRate() {
    return sum(this.shards.map((shard) => shard.errorRate())) / this.shards.length;
  }
}
