// A filter as docs/format.md describes it, written for plainness: an array with a number a position.
// Only the positions come from the library, and the vectors vouch for those.
import { range, sum } from "./helpers.js";

export class Model {
  added = 0;

  /** `positionsOf` maps a key to its positions. */
  constructor({ kind, bits, hashes, capacity }, positionsOf) {
    Object.assign(this, { kind, bits, hashes, capacity, positionsOf });
    this.cells = new Uint8Array(bits);
    this.top = kind === "counting" ? 255 : 1;
  }

  count(key) {
    return Math.min(...this.positionsOf(key).map((position) => this.cells[position]));
  }

  has(key) {
    return this.count(key) > 0;
  }

  add(key) {
    const wasAbsent = !this.has(key);
    for (const position of this.positionsOf(key)) {
      if (this.cells[position] < this.top) this.cells[position]++;
    }
    this.added++;
    return wasAbsent;
  }

  remove(key) {
    if (!this.has(key)) return false;
    for (const position of this.positionsOf(key)) {
      if (this.cells[position] % 255 !== 0) this.cells[position]--;
    }
    this.added = Math.max(0, this.added - 1);
    return true;
  }

  addAll(keys) {
    return keys.filter((key) => this.add(key)).length;
  }

  hasEach(keys) {
    return Uint8Array.from(keys, (key) => this.has(key));
  }

  #with(cells, added) {
    return Object.assign(new Model(this, this.positionsOf), { cells, added });
  }

  clone() {
    return this.#with(this.cells.slice(), this.added);
  }

  union(other) {
    const cells = this.cells.map((cell, at) => Math.min(this.top, cell + other.cells[at]));
    return this.#with(cells, this.added + other.added);
  }

  intersection(other) {
    const cells = this.cells.map((cell, at) => Math.min(cell, other.cells[at]));
    return this.#with(cells, Math.min(this.added, other.added));
  }

  merge(other) {
    return Object.assign(this, this.union(other));
  }

  clear() {
    this.cells.fill(0);
    this.added = 0;
  }

  equals(other) {
    return this.cells.every((cell, at) => cell === other.cells[at]);
  }

  payload() {
    if (this.kind === "counting") return this.cells;
    const bytes = new Uint8Array(Math.ceil(this.bits / 8));
    for (let at = 0; at < this.bits; at++) bytes[at >> 3] |= this.cells[at] << (at & 7);
    return bytes;
  }

  #blockedErrorRate() {
    const fills = range(
      this.bits / 32,
      (at) => sum(this.cells.subarray(32 * at, 32 * at + 32)) / 32,
    );
    const products = range(this.bits / 256, (block) =>
      fills.slice(8 * block, 8 * block + 8).reduce((product, fill) => product * fill),
    );
    return sum(products) / products.length;
  }

  stats() {
    const setBits = this.cells.filter(Boolean).length;
    const fill = setBits / this.bits;
    return {
      added: this.added,
      load: this.capacity && this.added / this.capacity,
      setBits,
      fill,
      estimatedCount: setBits && -(this.bits / this.hashes) * Math.log(1 - fill),
      estimatedErrorRate: this.kind === "blocked" ? this.#blockedErrorRate() : fill ** this.hashes,
    };
  }
}
