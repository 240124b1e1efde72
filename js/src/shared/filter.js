import { DIGEST_BYTES, DIGESTS, ROOM } from "../../dist/layout.js";
import {
  addedOf,
  checkCombinable,
  copyHeader,
  headerFromOptions,
  Tally,
  withAdded,
} from "../external/header.js";
import {
  Answers,
  digestKeys,
  FilterError,
  filterOf,
  MAKING,
  readOptions,
  Store,
  storeOf,
} from "../internal.js";
import { makeBuffer, SharedBits } from "./bits.js";

/** @import { Filter } from "../internal.js" */
/** @import { FilterOptions, Health, Key, Keys, Stats } from "../types.js" */

/** @returns {never} */
function refuseCopy() {
  throw new TypeError("a SharedFilter cannot be copied: save its snapshot(), or send its buffer");
}

/**
 * A classic or blocked filter that the threads of a process share. Once `add` has returned, every
 * thread finds the key.
 * @example
 * const taken = new SharedFilter({ capacity: 1_000_000 });
 * worker.postMessage(taken.buffer);
 */
export class SharedFilter {
  /** @type {SharedBits} */
  #bits;

  /**
   * An empty filter. It cannot grow, so it needs `capacity` or `bits`.
   * @param {FilterOptions} options
   * @throws {TypeError | RangeError} for a bad option, which its `option` names
   * @throws {FilterError} `UNSUPPORTED` unless the kind is classic or blocked, or in a page that is
   *   not cross-origin isolated; `TOO_LARGE` over `maxBytes`; `OUT_OF_MEMORY`
   */
  constructor(options) {
    // structuredClone and postMessage read only such properties, and would give an empty object.
    Object.defineProperty(this, "file", { enumerable: true, get: refuseCopy });
    if (options instanceof SharedBits) {
      this.#bits = options;
    } else {
      const header = headerFromOptions(/** @type {FilterOptions} */ (readOptions(options, MAKING)));
      this.#bits = new SharedBits(makeBuffer(header));
    }
  }

  /**
   * A shared copy of a filter.
   * @param {Filter} filter
   * @returns {SharedFilter}
   * @throws {FilterError} `UNSUPPORTED` if it was given no `capacity`, and as the constructor does
   */
  static from(filter) {
    const store = storeOf(filter, "filter");
    const header = copyHeader(store.header);
    if (!store.sizeChosen) {
      const message =
        "a SharedFilter cannot grow, so build the filter with a capacity for all keys";
      throw new FilterError("UNSUPPORTED", message, { option: "capacity" });
    }
    return SharedFilter.open(makeBuffer(header)).merge(filter);
  }

  /**
   * The filter whose `buffer` another thread has sent. It copies nothing.
   * @param {SharedArrayBuffer} buffer
   * @returns {SharedFilter}
   * @throws {TypeError} if it is no `SharedArrayBuffer`
   * @throws {FilterError} `NOT_A_FILTER` or `CORRUPT` if it is not that of a `SharedFilter`
   */
  static open(buffer) {
    return new SharedFilter(/** @type {any} */ (new SharedBits(buffer)));
  }

  /**
   * The memory that holds the filter, to send to other threads.
   * @returns {SharedArrayBuffer}
   */
  get buffer() {
    return this.#bits.buffer;
  }

  /**
   * Adds a key. Of threads that add one new key at once, at least one gets true.
   * @param {Key} key
   * @returns {boolean} whether it was absent before
   * @throws {TypeError | RangeError} for a key that the key type refuses
   */
  add(key) {
    const bits = this.#bits;
    bits.locate(key);
    const wasAbsent = bits.set() === 1;
    bits.count(1);
    return wasAbsent;
  }

  /**
   * Asks for a key.
   * @param {Key} key
   * @returns {boolean} false: certainly absent; true: probably present
   * @throws as `add` does
   */
  has(key) {
    const bits = this.#bits;
    bits.locate(key);
    return bits.test() === 1;
  }

  /**
   * @param {Keys} keys
   * @param {boolean} adding
   * @param {(answers: Uint8Array, count: number) => void} visit takes each batch
   */
  #probe(keys, adding, visit) {
    const bits = this.#bits;
    digestKeys(
      () => bits.header,
      keys,
      ({ core, answers }, count) => {
        for (let i = 0; i < count; i++) {
          core.positions(bits.address, DIGESTS + i * DIGEST_BYTES, 1, ROOM);
          answers[i] = adding ? bits.set() : bits.test();
        }
        if (adding) bits.count(count);
        visit(answers, count);
      },
    );
  }

  /**
   * @param {Keys} keys
   * @param {boolean} adding
   */
  #probeEach(keys, adding) {
    const all = new Answers(new Uint8Array(0));
    this.#probe(keys, adding, (answers, count) => all.set(all.end, answers, count));
    return all.space.slice(0, all.end);
  }

  /**
   * Adds many keys.
   * @param {Keys} keys
   * @returns {number} how many were absent before
   * @throws as `add` does. The error of a bad key has its `index`, and the keys before it are added.
   */
  addAll(keys) {
    let absent = 0;
    this.#probe(keys, true, (answers, count) => {
      for (let i = 0; i < count; i++) absent += answers[i];
    });
    return absent;
  }

  /**
   * As `addAll`, but tells which keys were new.
   * @param {Keys} keys
   * @returns {Uint8Array} 1 for each key that was absent before, else 0
   * @throws as `addAll` does
   */
  addEach(keys) {
    return this.#probeEach(keys, true);
  }

  /**
   * Asks for many keys.
   * @param {Keys} keys
   * @returns {Uint8Array} 1 or 0 for each key
   * @throws {TypeError | RangeError} at a bad key, with its `index`
   */
  hasEach(keys) {
    return this.#probeEach(keys, false);
  }

  /**
   * Adds the keys of a local filter of the same shape. Other threads may go on adding meanwhile.
   * @param {Filter} filter
   * @returns {this}
   * @throws {FilterError} `INCOMPATIBLE` if the shapes or the key rules differ
   */
  merge(filter) {
    const store = storeOf(filter, "filter");
    checkCombinable(this.#bits.header, store.header);
    this.#bits.merge(store, addedOf(store.header));
    return this;
  }

  #report() {
    const tally = new Tally(this.#bits.header);
    for (const [bytes] of this.#bits.pieces()) tally.add(bytes);
    return tally.report(this.#bits.added);
  }

  /**
   * How full it is. This reads the whole filter.
   * @returns {Stats}
   */
  stats() {
    return this.#report().stats;
  }

  /**
   * One word for how full it is. This reads the whole filter too.
   * @returns {Health}
   */
  health() {
    return this.#report().health;
  }

  /**
   * A local copy, with every key added before the call.
   * @returns {Filter}
   * @throws {FilterError} `OUT_OF_MEMORY`
   */
  snapshot() {
    const store = new Store(withAdded(this.#bits.header, this.#bits.added));
    for (const [bytes, offset] of this.#bits.pieces()) store.write(offset, bytes);
    return filterOf(store);
  }

  /**
   * @returns {never}
   * @throws {TypeError} always: save a `snapshot()`, or send the `buffer`
   */
  toJSON() {
    return refuseCopy();
  }

  /** With a tag of its own, Vue does not wrap it in a proxy, which could not reach its private fields. */
  get [Symbol.toStringTag]() {
    return "SharedFilter";
  }
}
