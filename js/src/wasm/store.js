// The handle of one C filter.
import {
  ANSWERS,
  DIGEST_BYTES,
  DIGESTS,
  HEADER,
  INPUT_BYTES,
  RESULT,
  UNION,
} from "../../dist/layout.js";
import { badArgument, FilterError } from "../base/errors.js";
import { limits } from "./allocator.js";
import { FilterMemory } from "./filter-memory.js";
import { readPiece, readShape, readStats } from "./structs.js";

/** @import { Arena, Place } from "./arena.js" */
/** @typedef {{ maxBytes?: number, clock?: () => number }} Settings */

/**
 * What a streamed dump reads. `store` is the filter itself until a change could lose one of its keys,
 * and from then on a copy.
 * @typedef {{ store: Store, revision: number }} Snapshot
 */

/** A C filter, and the calls that move bytes to it and from it. */
export class Store {
  /** @type {FilterMemory | undefined} none once disposed */
  #memory;
  /** @type {import("../types.js").Shape | undefined} */
  #shape;
  #settings;
  /** @type {(() => number) | undefined} if it has a window */
  #clock;
  #lastTime = Number.NaN;
  /** @type {Snapshot[]} those that need a copy before the next change */
  #snapshots = [];
  /** Counts the calls of `clear`. */
  revision = 0;
  /** @type {Uint8Array | undefined} the data that its file had attached, which never changes */
  attachment;
  /** @type {Record<string, string[]> | undefined} by path, the versions whose keys it has */
  versions;

  /**
   * @param {Place} headers of the filter to make, with a payload of zeros
   * @param {Settings} [settings]
   */
  constructor(headers, { maxBytes, clock } = {}) {
    const memory = new FilterMemory(headers);
    const { arena } = memory.home;
    try {
      memory.run(arena.core.open, arena.copyHeaders(headers), maxBytes ?? -1, limits.segmentShift);
    } catch (error) {
      memory.dispose();
      throw error;
    }
    this.#memory = memory;
    this.#settings = { maxBytes, clock };
    this.core = arena.core;
    this.hasOwnSurrogates = arena.core.hasOwnSurrogates(memory.home.address) === 1;
    if (memory.hasLayers && this.shape.window) this.#clock = clock ?? (() => Date.now());
  }

  get disposed() {
    return !this.#memory;
  }

  get memory() {
    if (this.#memory === undefined) throw new FilterError("DISPOSED", "the filter was disposed");
    return this.#memory;
  }

  /** @returns {Place} */
  get header() {
    return this.memory.home;
  }

  /** @returns {Place} a copy in scratch space */
  get headers() {
    this.memory.run(this.core.headers, HEADER);
    return { arena: this.header.arena, address: HEADER };
  }

  get shape() {
    const { home, hasLayers } = this.memory;
    if (hasLayers || !this.#shape) this.#shape = readShape(home);
    return this.#shape;
  }

  get byteLength() {
    return this.memory.run(this.core.payloadBytes);
  }

  /** Whether the user gave its size. */
  get sizeChosen() {
    return this.memory.run(this.core.sizeChosen) === 1;
  }

  dispose() {
    this.#memory?.dispose();
    // The core's exports would keep its memory alive.
    this.#memory = this.attachment = this.core = /** @type {any} */ (undefined);
  }

  /**
   * Comes before each step that uses the filter, and gives its header. It may call the user's clock
   * or copy the filter, so scratch space must not be in use.
   * @param {boolean} changing
   */
  prepare(changing) {
    const clock = this.#clock;
    if (clock !== undefined) this.#setTime(clock());
    if (changing && this.#snapshots.length > 0) this.#detachSnapshots();
    return this.header;
  }

  /** @param {number} now */
  #setTime(now) {
    if (now === this.#lastTime) return;
    if (!(typeof now === "number" && now >= 0 && now <= Number.MAX_SAFE_INTEGER)) {
      throw badArgument(RangeError, { option: "clock" }, "a function that gives ms", now);
    }
    if (this.#snapshots.length > 0) this.#detachSnapshots();
    this.memory.run(this.core.setTime, now);
    this.#lastTime = now;
  }

  /** The caller must pass it to `endSnapshot`. */
  snapshot() {
    /** @type {Snapshot} */
    const snapshot = { store: this, revision: this.revision };
    if (!this.memory.run(this.core.isBitArray)) this.#snapshots.push(snapshot);
    return snapshot;
  }

  /** @param {Snapshot} snapshot */
  endSnapshot(snapshot) {
    const { store } = snapshot;
    store.#snapshots = store.#snapshots.filter((other) => other !== snapshot);
    if (store !== this && store.#snapshots.length === 0) store.dispose();
  }

  /** Gives the snapshots one copy to share. With no memory for that, their dumps fail instead. */
  #detachSnapshots() {
    const snapshots = this.#snapshots.splice(0);
    try {
      const store = this.clone();
      store.#snapshots = snapshots;
      for (const snapshot of snapshots) Object.assign(snapshot, { store, revision: 0 });
    } catch {
      for (const snapshot of snapshots) snapshot.revision = -1;
    }
  }

  /**
   * Adds or looks up digests. The first `count` answers hold until the next call.
   * @param {Arena} source with the digests in its DIGESTS
   * @param {number} count
   * @param {boolean} adding
   * @returns {Uint8Array}
   */
  probe(source, count, adding) {
    const { arena } = this.header;
    arena.copyIn(DIGESTS, { arena: source, address: DIGESTS }, count * DIGEST_BYTES);
    const call = adding ? this.core.addDigests : this.core.hasDigests;
    const done = this.memory.run(call, DIGESTS, count, ANSWERS);
    if (!adding || done === count) return arena.answers;
    const answers = arena.answers.slice();
    this.#changeKind();
    arena.bytes.copyWithin(DIGESTS, DIGESTS + done * DIGEST_BYTES, DIGESTS + count * DIGEST_BYTES);
    answers.set(this.probe(arena, count - done, true).subarray(0, count - done), done);
    return answers;
  }

  /**
   * Moves a fitted filter into its successor, which needs room beside it for layers. The payload
   * keeps its first bytes, so a dump that is under way can go on. A list may be in INPUT.
   */
  #changeKind() {
    const { memory, byteLength } = this;
    memory.run(this.core.planSuccessor, HEADER);
    const successor = new Store({ arena: memory.home.arena, address: HEADER }, this.#settings);
    const buffer = new Uint8Array(Math.min(byteLength, INPUT_BYTES));
    for (let offset = 0; offset < byteLength; offset += INPUT_BYTES) {
      const piece = buffer.subarray(0, byteLength - offset);
      this.read(offset, piece);
      successor.write(offset, piece);
    }
    memory.dispose();
    this.#memory = successor.memory;
    this.core = successor.core;
  }

  clear() {
    this.prepare(true);
    this.memory.run(this.core.clear);
    this.revision++;
  }

  stats() {
    const { arena } = this.prepare(false);
    this.memory.run(this.core.stats, RESULT);
    return readStats(arena);
  }

  health() {
    const { arena } = this.prepare(false);
    this.memory.run(this.core.stats, RESULT);
    return /** @type {import("../types.js").Health} */ (
      arena.readString(this.memory.run(this.core.health, RESULT))
    );
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {(bytes: Uint8Array, offset: number) => void} visit takes the payload between them
   */
  #walk(start, end, visit) {
    const { arena } = this.header;
    for (let offset = start; offset < end; ) {
      this.memory.run(this.core.borrow, offset, end, RESULT);
      const { bytes } = readPiece(arena, RESULT);
      visit(bytes, offset);
      offset += bytes.length;
    }
  }

  /**
   * @param {number} start in the payload
   * @param {Uint8Array} target
   */
  read(start, target) {
    this.#walk(start, start + target.length, (bytes, offset) => target.set(bytes, offset - start));
  }

  /**
   * @param {number} start in the payload
   * @param {Uint8Array} source
   */
  write(start, source) {
    this.#walk(start, start + source.length, (bytes, offset) => {
      bytes.set(source.subarray(offset - start, offset - start + bytes.length));
      this.memory.run(this.core.writeBack, RESULT);
    });
  }

  /**
   * Copies the payload of `other` to this filter's INPUT in pieces, until `visit` returns 0.
   * @param {Store} other
   * @param {(offset: number, size: number) => unknown} visit
   */
  #eachPieceOf(other, visit) {
    const { input } = this.header.arena;
    for (let offset = 0, end = other.byteLength; offset < end; offset += INPUT_BYTES) {
      const size = Math.min(INPUT_BYTES, end - offset);
      other.read(offset, input.subarray(0, size));
      if (visit(offset, size) === 0) return false;
    }
    return true;
  }

  clone() {
    const copy = new Store(this.headers, this.#settings);
    copy.attachment = this.attachment;
    copy.versions = this.versions;
    const { input } = copy.header.arena;
    copy.#eachPieceOf(this, (offset, size) => copy.write(offset, input.subarray(0, size)));
    return copy;
  }

  /**
   * @param {Store} other
   * @param {number} operation
   */
  checkCombinable(other, operation) {
    const { memory, core } = this;
    memory.run(core.checkCombinable, this.header.arena.copyHeaders(other.headers));
    if (operation !== UNION || this.sizeChosen) return;
    let setBits = 0;
    this.#eachPieceOf(other, (offset, size) => {
      setBits += memory.run(core.countUnion, offset, size);
    });
    memory.run(core.checkUnion, setBits);
  }

  /**
   * @param {Store} other that passed `checkCombinable`
   * @param {number} operation
   */
  combine(other, operation) {
    const { memory, core } = this;
    memory.run(core.combineHeaders, this.prepare(true).arena.copyHeaders(other.headers), operation);
    this.#shape = undefined;
    // An intersection may lack keys of the other's files, so it must not replace them.
    for (const [path, theirs] of Object.entries((operation === UNION && other.versions) || {})) {
      const both = new Set([...(this.versions?.[path] ?? []), ...theirs]);
      this.versions = { ...this.versions, [path]: [...both] };
    }
    this.#eachPieceOf(other, (offset, size) =>
      memory.run(core.combinePiece, offset, size, operation),
    );
  }

  /** @param {Store} other */
  equals(other) {
    other.prepare(false);
    const { arena } = this.prepare(false);
    const { memory, core } = this;
    return (
      memory.run(core.headersAgree, arena.copyHeaders(other.headers)) === 1 &&
      this.#eachPieceOf(other, (offset, size) => memory.run(core.pieceEquals, offset, size))
    );
  }
}
