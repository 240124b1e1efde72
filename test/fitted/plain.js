// A classic filter whose size nobody chose, as docs/format.md describes it.

import assert from "node:assert/strict";
import { layerHas, optimalSize, PlainFilter, positions } from "../growing/plain.js";
import { forge } from "../support/files.js";
import { range, sum } from "../support/helpers.js";
import { xxh3 } from "../support/xxh3.js";

const rateWith = ({ bits, hashes }, keys) => (1 - Math.exp((-hashes * keys) / bits)) ** hashes;

const suits = (size, keys, errorRate) =>
  rateWith(size, keys) <= errorRate &&
  rateWith(size, keys + 3 * Math.sqrt(keys / size.hashes)) <= 1.1 * errorRate;

/** Its keys are text. */
export class PlainFitted {
  /** @type {PlainFilter | undefined} what it has become */
  grown;

  constructor(fields) {
    Object.assign(this, fields);
    this.capacity = 1;
    while (suits(this, this.capacity + 1, this.errorRate)) this.capacity++;
    this.setBits = sum(range(this.bits, (at) => (this.payload[at >> 3] >> (at % 8)) & 1));
  }

  static from(keys, errorRate) {
    const count = Math.max(keys.length, 1);
    let trial = count;
    while (!suits(optimalSize(trial, errorRate), count, errorRate)) {
      trial += 1 + Math.floor((trial - count) / 32);
    }
    const size = optimalSize(trial, errorRate);
    const payload = Buffer.alloc(Math.ceil(size.bits / 8));
    const filter = new PlainFitted({ ...size, errorRate, added: 0, payload });
    filter.addEach(keys);
    return filter;
  }

  /** It checks the file by writing it again. */
  static read(bytes) {
    const file = Buffer.from(bytes);
    const filter = new PlainFitted({
      hashes: file[12],
      bits: Number(file.readBigUInt64LE(16)),
      errorRate: file.readDoubleLE(40),
      added: Number(file.readBigUInt64LE(48)),
      payload: file.subarray(64, -8),
    });
    assert.ok(file.equals(filter.dump()), "the file is not laid out as documented");
    return filter;
  }

  dump() {
    const { bits, hashes, errorRate, added, payload, grown } = this;
    return (
      grown?.dump() ??
      forge({ bits: BigInt(bits), hashes, errorRate, added: BigInt(added), payload })
    );
  }

  addEach(keys) {
    const answers = [];
    for (const digest of xxh3(keys, 0n)) {
      const isAbsent = !layerHas(this, digest);
      const couldDouble =
        ((this.setBits + this.hashes) / this.bits) ** this.hashes > 2 * this.errorRate;
      if (!this.grown && isAbsent && this.added >= this.capacity && couldDouble) this.#grow();
      if (this.grown) break;
      for (const at of positions(this, digest)) {
        this.setBits += 1 - ((this.payload[at >> 3] >> (at % 8)) & 1);
        this.payload[at >> 3] |= 1 << (at % 8);
      }
      this.added++;
      answers.push(isAbsent);
    }
    return Uint8Array.from([
      ...answers,
      ...(this.grown?.addEach(keys.slice(answers.length)) ?? []),
    ]);
  }

  #grow() {
    const { bits, hashes, capacity, errorRate, added, payload } = this;
    const first = { bits, hashes, capacity, count: capacity, payload, opened: 0, touched: 0 };
    this.grown = new PlainFilter({
      errorRate,
      added,
      layers: [{ ...first, errorRate: errorRate / 2 }],
    });
    this.grown.append(2048);
  }
}
