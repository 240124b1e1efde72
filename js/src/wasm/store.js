// The handle of one C filter.
import { DIGEST_BYTES, DIGESTS, HEADER, INPUT_BYTES, RESULT, UNION } from "../../dist/layout.js";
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
    return this.shape.byteLength;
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
    const done = this.memory.run(this.core.probeDigests, count, adding ? 1 : 0);
    if (done === count) return arena.answers;
    const answers = arena.answers.slice();
    this.#changeKind();
    arena.bytes.copyWithin(DIGESTS, DIGESTS + done * DIGEST_BYTES, DIGESTS + count * DIGEST_BYTES);
    answers.set(this.probe(arena, count - done, true).subarray(0, count - done), done);
    return answers;
  }

  /**
   * Moves a fitted filter into its successor, which needs room beside it for layers. The payload
   * keeps its first bytes, so a dump that is under way can go on.
   */
  #changeKind() {
    const { memory } = this;
    memory.run(this.core.planSuccessor, HEADER);
    const successor = this.#copyAs({ arena: memory.home.arena, address: HEADER });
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
    this.stats();
    const name = this.header.arena.readString(this.memory.run(this.core.health, RESULT));
    return /** @type {import("../types.js").Health} */ (name);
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
   * Copies the payload to `buffer` a piece at a time, until `visit` returns 0.
   * @param {Uint8Array} buffer
   * @param {(offset: number, size: number) => unknown} visit
   */
  #eachPiece(buffer, visit) {
    for (let offset = 0, end = this.byteLength; offset < end; offset += buffer.length) {
      const size = Math.min(buffer.length, end - offset);
      this.read(offset, buffer.subarray(0, size));
      if (visit(offset, size) === 0) return false;
    }
    return true;
  }

  /**
   * A new filter whose payload starts with this one's. It leaves INPUT alone, where a list may be.
   * @param {Place} headers
   */
  #copyAs(headers) {
    const copy = new Store(headers, this.#settings);
    const buffer = new Uint8Array(Math.min(this.byteLength, INPUT_BYTES));
    this.#eachPiece(buffer, (offset, size) => copy.write(offset, buffer.subarray(0, size)));
    return copy;
  }

  clone() {
    const copy = this.#copyAs(this.headers);
    copy.attachment = this.attachment;
    copy.versions = this.versions;
    return copy;
  }

  /**
   * Gives the result, which is this filter or a new one.
   * @param {Store} other
   * @param {number} operation
   * @param {boolean} inPlace
   */
  combine(other, operation, inPlace) {
    const { arena } = this.header;
    this.memory.run(this.core.checkCombinable, arena.copyHeader(other.header));
    if (operation === UNION && !this.sizeChosen) {
      let setBits = 0;
      other.#eachPiece(arena.input, (offset, size) => {
        setBits += this.memory.run(this.core.countUnion, offset, size);
      });
      this.memory.run(this.core.checkUnion, setBits);
    }
    const target = inPlace ? this : this.clone();
    const { memory, core } = target;
    const home = target.prepare(true).arena;
    memory.run(core.combineHeaders, home.copyHeader(other.header), operation);
    target.#shape = undefined;
    // An intersection may lack keys of the other's files, so it must not replace them.
    for (const [path, theirs] of Object.entries((operation === UNION && other.versions) || {})) {
      const both = new Set([...(target.versions?.[path] ?? []), ...theirs]);
      target.versions = { ...target.versions, [path]: [...both] };
    }
    other.#eachPiece(home.input, (at, size) => memory.run(core.combinePiece, at, size, operation));
    return target;
  }

  /** @param {Store} other */
  equals(other) {
    other.prepare(false);
    const { arena } = this.prepare(false);
    const { memory, core } = this;
    return (
      memory.run(core.headersAgree, arena.copyHeaders(other.headers)) === 1 &&
      other.#eachPiece(arena.input, (offset, size) => memory.run(core.pieceEquals, offset, size))
    );
  }
}
