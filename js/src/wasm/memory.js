// The allocator. Nothing needs freeing: an arena is kept alive only by what was allocated in it, so
// the engine collects it with that, even inside one synchronous loop, where no finalizer runs. Small
// allocations share arenas, since engines allow few memories (Chromium about 124).
import { HEAP, SEGMENT_SHIFT } from "../../dist/layout.js";
import { Arena } from "./arena.js";
import { Allocation, aligned, Pool } from "./pool.js";

/** Only tests change these. */
export const limits = {
  /** A filter's segments have 2^segmentShift bytes. At most 30, so that addresses stay positive. */
  segmentShift: SEGMENT_SHIFT,
  /** The largest shared arena. Whatever is over a quarter of it gets an arena of its own. */
  poolBytes: 32 << 20,
};

/** The pools for one range of sizes. Apart from larger things, a tiny filter pins little memory. */
class SizeClass {
  /** @type {Pool | undefined} */
  newest;
  /**
   * The older pools that have both holes and allocations.
   * @type {Set<Pool>}
   */
  #reusable = new Set();

  /**
   * Both are parts of `limits.poolBytes`.
   * @param {number} largestShare that an allocation has
   * @param {number} firstShare that the first pool has; each next one is four times as large
   */
  constructor(largestShare, firstShare) {
    this.largestShare = largestShare;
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
 * @param {boolean} [willGrow] it wants room beside it
 */
export function allocate(size, willGrow = false) {
  const classes = willGrow ? [GROWING] : [SMALL, MEDIUM, LARGE];
  const sizeClass = classes.find(({ largestShare }) => size <= largestShare * limits.poolBytes);
  return sizeClass?.take(size) ?? new Allocation(new Arena(HEAP + size), HEAP, size);
}

/** An arena whose scratch space serves a call that has no filter yet. */
export function anyArena() {
  return (SMALL.newest ?? SMALL.addPool()).arena;
}
