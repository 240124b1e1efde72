import { HEAP } from "../../dist/layout.js";
import { Arena } from "./arena.js";

/**
 * Every allocation starts on a cache line.
 * @param {number} bytes
 */
export const aligned = (bytes) => Math.ceil(bytes / 64) * 64;

/** Memory that starts as zeros, aligned to a cache line, and lasts as long as this object. */
export class Allocation {
  /**
   * @param {Arena} arena
   * @param {number} address
   * @param {number} size
   * @param {Pool} [pool]
   */
  constructor(arena, address, size, pool) {
    this.arena = arena;
    this.address = address;
    this.size = size;
    this.pool = pool;
  }

  /** Offers the memory for reuse at once. Harmless twice. */
  release() {
    this.pool?.registry?.unregister(this);
    this.pool?.giveBack(this.address, this.size);
    this.pool = undefined;
  }
}

/** An arena that allocations share. A hole merges with its neighbours. */
export class Pool {
  inUse = 0;
  /** @type {Map<number, number>} the end of each hole, by its start */
  #ends = new Map();
  /** @type {Map<number, number>} the reverse */
  #starts = new Map();
  /** No hole is larger. It spares a full pool the search. */
  #largest = 0;
  #onHole;
  /**
   * Finds holes in a pool that lives on. Cloudflare Workers may lack it.
   * @type {FinalizationRegistry<[number, number]> | undefined}
   */
  registry =
    globalThis.FinalizationRegistry &&
    new FinalizationRegistry(([address, size]) => this.giveBack(address, size));

  /**
   * @param {number} size
   * @param {(pool: Pool) => void} onHole
   */
  constructor(size, onHole) {
    this.size = size;
    this.arena = new Arena(HEAP + size);
    this.#onHole = onHole;
    this.#addHole(HEAP, HEAP + size);
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #addHole(start, end) {
    this.#ends.set(start, end);
    this.#starts.set(end, start);
    this.#largest = Math.max(this.#largest, end - start);
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #removeHole(start, end) {
    this.#ends.delete(start);
    this.#starts.delete(end);
  }

  /** @param {number} wanted */
  take(wanted) {
    const size = aligned(Math.max(wanted, 1));
    if (size > this.#largest) return undefined;
    for (const [start, end] of this.#ends) {
      if (end - start < size) continue;
      this.#removeHole(start, end);
      if (start + size < end) this.#addHole(start + size, end);
      // Even if it is new: a page that `add` reads before it writes costs three times as much to map.
      this.arena.at(start, size).fill(0);
      const allocation = new Allocation(this.arena, start, size, this);
      this.inUse++;
      this.registry?.register(allocation, [start, size], allocation);
      return allocation;
    }
    this.#largest = size - 1;
    return undefined;
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  giveBack(address, size) {
    const start = this.#starts.get(address) ?? address;
    const end = this.#ends.get(address + size) ?? address + size;
    if (start < address) this.#removeHole(start, address);
    if (end > address + size) this.#removeHole(address + size, end);
    this.#addHole(start, end);
    this.inUse--;
    this.#onHole(this);
  }
}
