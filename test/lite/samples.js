// Filters that the command built, and what is needed to spoil or to forge one.

import assert from "node:assert/strict";
import { coveredBytes, HEAD_BYTES, sealHead } from "../static/reader.js";
import { buildNatively } from "../support/command.js";
import { keysOf, range } from "../support/helpers.js";
import { xxh3 } from "../support/xxh3.js";

/** `flags` are the command's, with spaces between them. */
export const build = (keys, flags) => buildNatively(keys, ...flags.split(" "));

export const buildStatic = (keys, errorRate = 0.01) => build(keys, `--kind static -p ${errorRate}`);

export const shardBytesOf = (file) => Number(file.readBigUInt64LE(72));

/** Where the shard of each key starts, as docs/static-format.md has it. `file` may be only a head. */
export function offsetsOf(file, keys) {
  const size = shardBytesOf(file);
  const shards = file.readBigUInt64LE(16) / 8n / BigInt(size);
  return xxh3(keys).map(({ high }) => HEAD_BYTES + Number((high * shards) >> 64n) * size);
}

/** One of the keys for each shard, in the order of the file. */
export function keyForEachShard(file, keys) {
  const byOffset = new Map(offsetsOf(file, keys).map((offset, i) => [offset, keys[i]]));
  return [...byOffset].sort(([a], [b]) => a - b).map(([offset, key]) => ({ offset, key }));
}

/**
 * A static filter with `payloadBytes`, given as `parts`: its head and the shards that its `keys` and
 * some `absent` ones lead to, by offset.
 * A shard's answers do not depend on its place, so each is a copy of a small filter's only
 * one, with the checksum of its new place.
 */
export function hugeFilter(payloadBytes, absent = keysOf("absent ", 10)) {
  const isPowerOfTwo = (file) => Number.isInteger(Math.log2(shardBytesOf(file)));
  const keys = keysOf("key ", 40);
  const rates = range(20, (i) => 2 ** -(8.5 + i));
  const rate = rates.find((candidate) => isPowerOfTwo(buildStatic(keys, candidate)));
  assert.ok(rate, "a rate gives a shard that a large filter may have");
  const small = buildStatic(keys, rate);
  const size = shardBytesOf(small);
  assert.equal(small.length, HEAD_BYTES + size + 8);

  const head = Buffer.from(small.subarray(0, HEAD_BYTES));
  head.writeBigUInt64LE(8n * BigInt(payloadBytes), 16);
  sealHead(head);

  const offsets = offsetsOf(head, [...keys, ...absent]);
  const only = small.subarray(HEAD_BYTES, -8);
  const covered = offsets.map((offset) => coveredBytes(head, (offset - HEAD_BYTES) / size, only));
  const parts = new Map([[0, head]]);
  xxh3(covered).forEach(({ checksum }, i) => {
    const shard = Buffer.from(only);
    shard.writeBigUInt64LE(checksum);
    parts.set(offsets[i], shard);
  });
  return { parts, length: HEAD_BYTES + payloadBytes + 8, keys, absent };
}
