// Drives the core's builder, for a filter whose size is known only once all of its keys have come.
import {
  ADDING_PASS,
  BATCH_KEYS,
  BUILDER,
  BUILDER_BYTES,
  BUILDER_STATE_BYTES,
  BUILT,
  DIGEST_BYTES,
  DIGESTS,
  EXCLUDING_PASS,
  INPUT_BYTES,
  RUN_BINS_AT,
  RUN_BINS_BYTES,
  RUN_DIGESTS,
  SHORT_DIGEST_BYTES,
  SOLVED_SHARD_AT,
  WORKER,
} from "../../dist/layout.js";
import { FilterError } from "../base/errors.js";
import { allocate } from "../wasm/allocator.js";
import { Store } from "../wasm/store.js";
import { readPiece, readStruct } from "../wasm/structs.js";

/** @import { Arena, Place } from "../wasm/arena.js" */
/** @import { Settings } from "../wasm/store.js" */

/** The gathered digests. They are kept outside wasm, whose memories are small. */
class Runs {
  /** @type {{ digests: Uint8Array, binStarts: Uint32Array }[]} */
  #runs = [];
  /** How many short digests there are. */
  count = 0;

  /**
   * Copies a sealed run.
   * @param {Uint8Array} digests
   * @param {Uint8Array} bins
   */
  add(digests, bins) {
    try {
      this.#runs.push({
        digests: digests.slice(),
        binStarts: new Uint32Array(bins.slice().buffer),
      });
    } catch (cause) {
      const message = "out of memory for the keys' digests. isobloom build keeps them on disk";
      throw new FilterError("OUT_OF_MEMORY", message, { cause });
    }
    this.count += digests.length / SHORT_DIGEST_BYTES;
  }

  /**
   * The digests of some bins, or of all, in pieces.
   * @param {number} most the short digests in a piece
   * @param {{ firstBin: number, endBin: number }} [bins]
   */
  *read(most, { firstBin, endBin } = { firstBin: 0, endBin: -1 }) {
    for (const { digests, binStarts } of this.#runs) {
      const end = /** @type {number} */ (binStarts.at(endBin));
      for (let at = binStarts[firstBin]; at < end; at += most) {
        const stop = Math.min(at + most, end);
        yield digests.subarray(at * SHORT_DIGEST_BYTES, stop * SHORT_DIGEST_BYTES);
      }
    }
  }
}

/** It has the calls of `Store` that adding uses, so keys and lists are fed to either alike. */
export class Builder {
  byteLength = 0;
  #place = allocate(BUILDER_STATE_BYTES);
  #runs = new Runs();
  #openRunSize = 0;
  #settings;
  /** @type {Store | undefined} until it is handed over */
  #store;

  /**
   * @param {Place} started the C builder, in scratch space
   * @param {Settings} settings
   */
  constructor(started, settings) {
    this.#place.arena.copyIn(this.#place.address, started, BUILDER_BYTES);
    this.#settings = settings;
  }

  /** @returns {Place} */
  get header() {
    return this.#place;
  }

  prepare() {
    return this.header;
  }

  /**
   * @param {Arena} source with the digests in its DIGESTS
   * @param {number} count
   * @returns {Uint8Array} dummy answers
   */
  probe(source, count) {
    const { arena, address } = this.#place;
    arena.copyIn(DIGESTS, { arena: source, address: DIGESTS }, count * DIGEST_BYTES);
    this.#openRunSize = arena.check(arena.core.packDigests(address, this.#openRunSize, count));
    const hasRoom =
      (RUN_DIGESTS - this.#openRunSize) * SHORT_DIGEST_BYTES >= BATCH_KEYS * DIGEST_BYTES;
    if (!hasRoom) this.#sealRun();
    return arena.answers;
  }

  #sealRun() {
    const { arena, address } = this.#place;
    const sealed = arena.core.sealRun(address, this.#openRunSize);
    this.#runs.add(
      arena.at(sealed, this.#openRunSize * SHORT_DIGEST_BYTES),
      arena.at(address + RUN_BINS_AT, RUN_BINS_BYTES),
    );
    this.#openRunSize = 0;
  }

  /**
   * Makes the filter. It yields between short steps, where other code may run. When it yields
   * true, the caller gives it the keys of `exactFor`, as it gave the members.
   * @returns {Generator<true | undefined, Store>}
   */
  *finish() {
    this.#sealRun();
    for (;;) {
      const { arena, address } = this.#place;
      const pass = arena.check(arena.core.nextPass(address, this.#runs.count));
      if (pass === BUILT) break;
      if (arena.core.passWrites(address)) {
        this.#store?.dispose();
        this.#store = new Store(this.#place, this.#settings);
      }
      if (pass === EXCLUDING_PASS) yield true;
      else yield* pass === ADDING_PASS ? this.#addRuns() : this.#doJobs();
    }
    const store = /** @type {Store} */ (this.#store);
    this.#store = undefined;
    return store;
  }

  *#addRuns() {
    const { arena, address } = this.#place;
    for (const digests of this.#runs.read(BATCH_KEYS)) {
      arena.input.set(digests);
      const count = arena.core.unpackDigests(address, digests.length / SHORT_DIGEST_BYTES);
      this.#store?.probe(arena, count, true);
      yield;
    }
  }

  *#doJobs() {
    const before = this.#place;
    const bytes = before.arena.core.workingBytes(before.address);
    // An exact filter's last pass needs no more, and so still has the workspace of the one before.
    if (bytes > before.size) {
      this.#place = allocate(bytes);
      this.#place.arena.copyIn(this.#place.address, before, BUILDER_BYTES);
      before.release();
    }
    const { arena, address } = this.#place;
    for (let job = 0, { jobs } = readStruct(arena, address, BUILDER); job < jobs; job++) {
      yield* this.#doJob(job);
    }
  }

  /** @param {number} job */
  *#doJob(job) {
    const { arena, address } = this.#place;
    arena.core.startJob(address, job);
    const bins = readStruct(arena, address, WORKER);
    for (const digests of this.#runs.read(INPUT_BYTES / SHORT_DIGEST_BYTES, bins)) {
      arena.input.set(digests);
      arena.check(arena.core.takeDigests(address, digests.length / SHORT_DIGEST_BYTES));
      yield;
    }
    for (let isDone = 0; !isDone; ) {
      isDone = arena.check(arena.core.stepJob(address));
      const { offset, bytes } = readPiece(arena, address + SOLVED_SHARD_AT);
      this.#store?.write(offset, bytes);
      yield;
    }
  }

  /** Frees all that it did not hand over. */
  dispose() {
    this.#store?.dispose();
    this.#place.release();
  }
}
