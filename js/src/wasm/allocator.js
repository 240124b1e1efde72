// The allocator. Nothing needs freeing: an arena is kept alive only by what was allocated in it, so
// the engine collects it with that, even inside one synchronous loop, where no finalizer runs. Small
// allocations share arenas, since engines allow few memories (Chromium about 124).
import { HEAP, SEGMENT_SHIFT } from "../../dist/layout.js";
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
  /** An upper bound on the size of a hole, which spares a full pool the search. */
  #largest = 0;
  #onHole;
  /**
   * Frees the space of collected allocations while the pool lives on. Cloudflare Workers may lack it.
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
      // New space too: a page that `add` reads before it writes costs three times as much to map.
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

/** Only tests change these. */
export const limits = {
  /** A filter's segments have 2^segmentShift bytes. At most 30, so that addresses stay positive. */
  segmentShift: SEGMENT_SHIFT,
  /** The largest shared arena. Whatever is over a quarter of it gets an arena of its own. */
  poolBytes: 32 << 20,
};

/** The pools for one range of sizes. Sizes are kept apart, so that a tiny filter pins little memory. */
class SizeClass {
  /** @type {Pool | undefined} */
  newest;
  /**
   * The older pools that have both holes and allocations.
   * @type {Set<Pool>}
   */
  #reusable = new Set();

  /**
   * Both are fractions of `limits.poolBytes`.
   * @param {number} maxShare the size of its largest allocation
   * @param {number} firstShare the size of its first pool; each next one is four times as large
   */
  constructor(maxShare, firstShare) {
    this.maxShare = maxShare;
    this.firstShare = firstShare;
  }

  addPool() {
    const size = this.newest ? 4 * this.newest.size : this.firstShare * limits.poolBytes;
    const pool = new Pool(aligned(Math.min(size, limits.poolBytes)), (changed) => {
      if (changed.inUse > 0 && changed !== this.newest) this.#reusable.add(changed);
      else this.#reusable.delete(changed);
    });
    this.newest = pool;
    return pool;
  }

  /** @param {number} size */
  take(size) {
    for (const pool of this.#reusable) {
      const allocation = pool.take(size);
      if (allocation) return allocation;
    }
    return this.newest?.take(size) ?? /** @type {Allocation} */ (this.addPool().take(size));
  }
}

const [SMALL, MEDIUM, LARGE] = [
  new SizeClass(1 / 2048, 1 / 128),
  new SizeClass(1 / 128, 1 / 16),
  new SizeClass(1 / 4, 1),
];
/** A filter that grows is tiny at first, and may stay so. */
const GROWING = new SizeClass(1 / 4, 1);

/**
 * @param {number} size
 * @param {boolean} [willGrow] true for a filter that will want layers beside it
 */
export function allocate(size, willGrow = false) {
  const classes = willGrow ? [GROWING] : [SMALL, MEDIUM, LARGE];
  const sizeClass = classes.find(({ maxShare }) => size <= maxShare * limits.poolBytes);
  return sizeClass?.take(size) ?? new Allocation(new Arena(HEAP + size), HEAP, size);
}

/** An arena whose scratch space serves a call that has no filter yet. */
export function anyArena() {
  return (SMALL.newest ?? SMALL.addPool()).arena;
}
