// The memory of one filter, which may lie in several arenas.
import { SEGMENT_REQUEST } from "../../dist/layout.js";
import { Allocation, aligned, allocate, limits } from "./allocator.js";

/** @import { Host, Place } from "./arena.js" */

/**
 * The core calls this to allocate a filter's segments, and to reach those in other arenas. That lets
 * a filter outgrow one wasm memory. Those calls must not throw, or the core's stack would stay in use.
 * @implements {Host}
 */
export class FilterMemory {
  /** @type {Map<number, Allocation>} by handle */
  #segments = new Map();
  #lastHandle = 0;
  /** @type {Allocation | undefined} the first segment, which was allocated with the filter */
  #reserved;
  /** @type {unknown} why the last allocation failed */
  #allocationError;

  /** @param {Place} header */
  constructor({ arena: { core }, address }) {
    const filterBytes = aligned(core.filterBytes(address));
    const segmentBytes = core.firstSegmentBytes(address, limits.segmentShift);
    this.hasLayers = segmentBytes === 0;
    /** Where the C struct of the filter is. */
    this.home = allocate(filterBytes + segmentBytes, this.hasLayers);
    if (this.hasLayers) return;
    this.#reserved = new Allocation(this.home.arena, this.home.address + filterBytes, segmentBytes);
  }

  /**
   * Calls an export that takes the filter first, and throws its failure.
   * @param {(...numbers: number[]) => number} call
   * @param {...number} numbers
   */
  run(call, ...numbers) {
    const { arena, address } = this.home;
    arena.host = this;
    const result = call(address, ...numbers);
    arena.host = null;
    if (result < 0) throw this.failure();
    return result;
  }

  /** The error of the call that just failed. */
  failure() {
    const error = this.#allocationError ?? this.home.arena.failure();
    this.#allocationError = undefined;
    return error;
  }

  dispose() {
    for (const handle of this.#segments.keys()) this.release(handle);
    this.home.release();
  }

  /** @param {number} handle */
  #segment(handle) {
    return /** @type {Allocation} */ (this.#segments.get(handle));
  }

  /** @type {(_: number, size: number) => number} */
  allocate(_, size) {
    try {
      const segment = this.#reserved ?? this.home.pool?.take(size) ?? allocate(size);
      this.#reserved = undefined;
      this.#segments.set(++this.#lastHandle, segment);
      return this.#lastHandle;
    } catch (error) {
      this.#allocationError = error;
      return 0;
    }
  }

  /** @param {number} handle */
  release(handle) {
    this.#segment(handle).release();
    this.#segments.delete(handle);
  }

  /** @param {number} handle */
  locate(handle) {
    const { arena, address } = this.#segment(handle);
    return arena === this.home.arena ? address : 0;
  }

  /** @type {(handle: number, size: number, target: number, offset: number) => void} */
  read(handle, size, target, offset) {
    const { arena, address } = this.#segment(handle);
    this.home.arena.copyIn(target, { arena, address: address + offset }, size);
  }

  /** @type {(handle: number, size: number, source: number, offset: number) => void} */
  write(handle, size, source, offset) {
    const { arena, address } = this.#segment(handle);
    arena.copyIn(address + offset, { arena: this.home.arena, address: source }, size);
  }

  /** @type {(handle: number, size: number, request: number) => void} */
  send(handle, size, request) {
    const { arena, address } = this.#segment(handle);
    arena.copyIn(SEGMENT_REQUEST, { arena: this.home.arena, address: request }, size);
    arena.core.serve(address, SEGMENT_REQUEST);
    this.home.arena.copyIn(request, { arena, address: SEGMENT_REQUEST }, size);
  }
}
