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
  SHORT_DIGEST_BYTES,
  SOLVED_SHARD_AT,
} from "../../dist/layout.js";
import { FilterError, inOption } from "../base/errors.js";
import { allocate } from "../wasm/allocator.js";
import { Store } from "../wasm/store.js";
import { readPiece, readStruct } from "../wasm/structs.js";

/** @import { Arena, Place } from "../wasm/arena.js" */
/** @import { Settings } from "../wasm/store.js" */

/** It has the calls of `Store` that adding uses, so keys and lists are fed to either alike. */
export class Builder {
  byteLength = 0;
  /** The C builder, which starts with its header. */
  header = allocate(BUILDER_STATE_BYTES);
  /**
   * The gathered short digests. They are kept outside wasm, whose memories are small.
   * @type {{ digests: Uint8Array, binStarts: Uint32Array }[]}
   */
  #runs = [];
  #gathered = 0;
  #settings;
  /** @type {Store | undefined} */
  #store;

  /**
   * @param {Place} started the C builder, in scratch space
   * @param {Settings} settings
   */
  constructor(started, settings) {
    this.header.arena.copyIn(this.header.address, started, BUILDER_BYTES);
    this.#settings = settings;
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
    const { arena, address } = this.header;
    arena.copyIn(DIGESTS, { arena: source, address: DIGESTS }, count * DIGEST_BYTES);
    if (arena.check(arena.core.packDigests(address, count))) this.#sealRun();
    return arena.answers;
  }

  #sealRun() {
    const { arena, address } = this.header;
    const sealed = arena.core.sealRun(address);
    try {
      const binStarts = new Uint32Array(
        arena.at(address + RUN_BINS_AT, RUN_BINS_BYTES).slice().buffer,
      );
      const count = binStarts[binStarts.length - 1];
      this.#runs.push({ digests: arena.at(sealed, count * SHORT_DIGEST_BYTES).slice(), binStarts });
      this.#gathered += count;
    } catch (cause) {
      const message = "out of memory for the keys' digests. isobloom build keeps them on disk";
      throw new FilterError("OUT_OF_MEMORY", message, { cause });
    }
  }

  /**
   * Gives the short digests of some bins, or of all, to `take` in INPUT, and yields after each piece.
   * @param {number} most in a piece
   * @param {(count: number) => void} take
   * @param {{ firstBin: number, endBin: number }} [bins]
   */
  *#readRuns(most, take, { firstBin, endBin } = { firstBin: 0, endBin: -1 }) {
    const { input } = this.header.arena;
    for (const { digests, binStarts } of this.#runs) {
      const end = /** @type {number} */ (binStarts.at(endBin));
      for (let at = binStarts[firstBin]; at < end; at += most) {
        const count = Math.min(most, end - at);
        input.set(digests.subarray(at * SHORT_DIGEST_BYTES, (at + count) * SHORT_DIGEST_BYTES));
        take(count);
        yield;
      }
    }
  }

  /**
   * Makes the filter. It yields between short steps, where other code may run.
   * @param {() => unknown} exclude gives it the keys of `exactFor`. Its result is yielded.
   * @returns {Generator<unknown, Store>}
   */
  *finish(exclude) {
    this.#sealRun();
    for (;;) {
      const { arena, address } = this.header;
      const pass = arena.check(arena.core.nextPass(address, this.#gathered));
      if (pass === BUILT) break;
      if (arena.core.passWrites(address)) {
        this.#store?.dispose();
        this.#store = new Store(this.header, this.#settings);
      }
      if (pass === ADDING_PASS) {
        yield* this.#readRuns(BATCH_KEYS, (count) =>
          this.#store?.probe(arena, arena.core.unpackDigests(address, count), true),
        );
      } else if (pass === EXCLUDING_PASS) {
        try {
          yield exclude();
        } catch (error) {
          throw inOption(error, "exactFor");
        }
      } else {
        yield* this.#doJobs();
      }
    }
    this.header.release();
    return /** @type {Store} */ (this.#store);
  }

  *#doJobs() {
    const before = this.header;
    const needed = before.arena.core.workingBytes(before.address);
    // An exact filter's last pass needs no more, and so still has the workspace of the one before.
    if (needed > before.size) {
      this.header = allocate(needed);
      this.header.arena.copyIn(this.header.address, before, BUILDER_BYTES);
      before.release();
    }
    const { arena, address } = this.header;
    for (let job = 0, { jobs } = readStruct(arena, address, BUILDER); job < jobs; job++) {
      arena.core.startJob(address, job);
      yield* this.#readRuns(
        INPUT_BYTES / SHORT_DIGEST_BYTES,
        (count) => arena.check(arena.core.takeDigests(address, count)),
        readStruct(arena, address, BUILDER),
      );
      for (let isDone = 0; !isDone; ) {
        isDone = arena.check(arena.core.stepJob(address));
        const { offset, bytes } = readPiece(arena, address + SOLVED_SHARD_AT);
        this.#store?.write(offset, bytes);
        yield;
      }
    }
  }

  /** For a build that failed. */
  dispose() {
    this.#store?.dispose();
    this.header.release();
  }
}
