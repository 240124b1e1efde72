// A growing filter as docs/format.md describes it, written for plainness. Only xxHash is shared with
// the library.

import assert from "node:assert/strict";
import { range, sum } from "../support/helpers.js";
import { checksumOf, xxh3 } from "../support/xxh3.js";

const START = "894942460d0a1a0a01000501";
const KEY_TYPES = [null, "text", "integer", "bytes", "int32", "uuid"];
const ROW = ["bits", "hashes", "capacity", "errorRate", "count", "opened", "touched"];

export const rowAt = (index) => 80 + 56 * index;

function word(value, name) {
  const bytes = Buffer.alloc(8);
  if (name === "errorRate") bytes.writeDoubleLE(value);
  else bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}

const sealed = (...parts) => Buffer.concat([...parts, checksumOf(Buffer.concat(parts))]);

export function optimalSize(capacity, rate) {
  const top = Math.max(1, Math.ceil(-Math.log2(rate))) + 1;
  const sizes = [top - 3, top - 2, top - 1, top]
    .filter((hashes) => hashes >= 1)
    .map((hashes) => ({
      hashes,
      bits: Math.ceil((-hashes * capacity) / Math.log(1 - Math.exp(Math.log(rate) / hashes))),
    }));
  return sizes.reduce((best, size) => (size.bits < best.bits ? size : best));
}

export function positions({ bits, hashes }, { low, high }) {
  let state = low;
  return range(hashes, () => {
    const position = Number((state * BigInt(bits)) >> 64n);
    state = BigInt.asUintN(64, state * 0xd1342543de82ef95n + high);
    return position;
  });
}

export const layerHas = (layer, digest) =>
  positions(layer, digest).every(
    (position) => (layer.payload[position >> 3] >> (position % 8)) & 1,
  );

/** Its keys are the bytes that are hashed, or strings that stand for their UTF-8. */
export class PlainFilter {
  errorRate = 0.01;
  capacity = 0;
  window = 0;
  seed = 0n;
  keyType = "text";
  ignoreCase = false;
  added = 0;
  time = 0;
  layers = [];

  constructor(options) {
    Object.assign(this, options);
  }

  /** It checks the file by writing it again. */
  static read(bytes) {
    const file = Buffer.from(bytes);
    const read = (at, name) =>
      name === "errorRate" ? file.readDoubleLE(at) : Number(file.readBigUInt64LE(at));
    let end = rowAt(file[15]) + 8;
    const filter = new PlainFilter({
      keyType: KEY_TYPES[file[13]],
      ignoreCase: (file[14] & 1) === 1,
      seed: file.readBigUInt64LE(24),
      capacity: read(32),
      errorRate: read(40, "errorRate"),
      added: read(48),
      window: read(64),
      time: read(72),
      layers: range(file[15], (index) => {
        const row = Object.fromEntries(
          ROW.map((name, i) => [name, read(rowAt(index) + 8 * i, name)]),
        );
        const start = end;
        end += Math.ceil(row.bits / 8);
        return { ...row, payload: file.subarray(start, end) };
      }),
    });
    assert.ok(file.equals(filter.dump()), "the file is not laid out as documented");
    return filter;
  }

  /** `header` overrides fields that follow from the layers. */
  dump(header) {
    const { layers } = this;
    const { bits = sum(layers.map((layer) => layer.bits)), hashes = layers.at(-1)?.hashes ?? 0 } =
      header ?? {};
    const flags = header?.flags ?? this.ignoreCase + (layers[0]?.bits % 64 ? 2 : 0);
    const head = sealed(
      Buffer.from(header?.start ?? START, "hex"),
      Uint8Array.of(hashes, KEY_TYPES.indexOf(this.keyType), flags, layers.length),
      word(bits),
      ...["seed", "capacity", "errorRate", "added"].map((name) => word(this[name], name)),
    );
    const rows = layers.flatMap((layer) => ROW.map((name) => word(layer[name], name)));
    const extended = sealed(head, word(this.window), word(this.time), ...rows);
    return sealed(extended, ...layers.map((layer) => layer.payload));
  }

  setTime(now) {
    if (!this.window) return;
    this.time = Math.max(this.time, now);
    while (this.layers[0]?.touched + this.window < this.time) this.layers.shift();
  }

  #has(digest) {
    return this.layers.some((layer) => layerHas(layer, digest));
  }

  hasEach(keys) {
    return Uint8Array.from(xxh3(keys, BigInt(this.seed)), (digest) => this.#has(digest));
  }

  addEach(keys) {
    return Uint8Array.from(xxh3(keys, BigInt(this.seed)), (digest) => this.#add(digest));
  }

  #isCurrent(layer) {
    return layer && (!this.window || 4 * (this.time - layer.opened) < this.window);
  }

  #add(digest) {
    const wasAbsent = !this.#has(digest);
    this.added++;
    if (!this.window && !wasAbsent) return false;
    let newest = this.layers.at(-1);
    if (!(this.#isCurrent(newest) && newest.count < newest.capacity)) newest = this.append();
    if (!layerHas(newest, digest)) newest.count++;
    for (const position of positions(newest, digest)) {
      newest.payload[position >> 3] |= 1 << (position % 8);
    }
    newest.touched = this.time;
    return wasAbsent;
  }

  append(leastCapacity = 0) {
    const newest = this.layers.at(-1);
    const slice = this.layers.filter(({ opened }) => opened === newest.opened);
    const held = sum(slice.map(({ count }) => count));
    const [capacity, opened] = this.#isCurrent(newest)
      ? [
          Math.max(Math.floor(held / 2) + 1, Math.min(7 * held, 2 ** 20 - held), leastCapacity),
          newest.opened,
        ]
      : [Math.max(held + Math.floor(held / 8), this.capacity || 2048), this.time];
    const left = this.layers.reduce((rate, layer) => rate - layer.errorRate, this.errorRate);
    const errorRate = left / (capacity < 2 ** 17 ? 32 : 10);
    const size = optimalSize(capacity, errorRate);
    const bits = 64 * Math.ceil(size.bits / 64);
    const payload = Buffer.alloc(bits / 8);
    this.layers.push({ ...size, bits, capacity, errorRate, count: 0, opened, payload });
    return this.layers.at(-1);
  }

  stats() {
    const layers = this.layers.map(({ bits, hashes, payload }) => {
      const ones = sum(range(bits, (position) => (payload[position >> 3] >> (position % 8)) & 1));
      const fill = ones / bits;
      return { bits, ones, keys: -(bits / hashes) * Math.log(1 - fill), rate: fill ** hashes };
    });
    const total = (name) => sum(layers.map((layer) => layer[name]));
    return {
      added: this.added,
      load: null,
      setBits: total("ones"),
      fill: total("bits") && total("ones") / total("bits"),
      estimatedCount: total("keys"),
      estimatedErrorRate: layers.reduce((any, { rate }) => any + rate - any * rate, 0),
    };
  }
}
