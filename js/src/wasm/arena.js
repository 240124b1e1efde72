// An instance of the core with its memory, and the errors that it reports.
import {
  ANSWERS,
  BATCH_KEYS,
  HEADER,
  HEADER_BYTES,
  INPUT,
  INPUT_BYTES,
  MESSAGE_PART,
  MESSAGE_PART_BYTES,
  RESULT,
  TAGS,
} from "../../dist/layout.js";
import { errorOf } from "../base/errors.js";
import { instantiateCore } from "./core.js";
import { readStruct } from "./structs.js";

/**
 * An address, and the memory that it is in.
 * @typedef {{ arena: Arena, address: number }} Place
 */

/**
 * The calls that the core imports. c/wasm/host.c describes them.
 * @typedef {Record<typeof HOST_CALLS[number], (...numbers: number[]) => unknown>} Host
 */
const HOST_CALLS = /** @type {const} */ ([
  "allocate",
  "release",
  "locate",
  "read",
  "write",
  "send",
]);

/** One wasm memory, the instance of the core that works in it, and views of it. */
export class Arena {
  /** @type {((text: string, offset: number) => number) | undefined} made by text.js */
  stageText;
  /**
   * Made by keys.js.
   * @type {((host: import("./filter-memory.js").FilterMemory, key: unknown, adding: 0 | 1) => number) | undefined}
   */
  probeKey;
  /** Whether the last string or batch was ASCII. It only picks the way that is tried first. */
  expectsAscii = true;
  /** @type {Host | null} set for the length of a call, to the memory of the filter that it is on */
  host = null;

  /** @param {number} size */
  constructor(size) {
    const imports = HOST_CALLS.map((name) => [
      name,
      /** @type {Host[typeof name]} with as many parameters as the import, or V8 compiles a stub */
      (a, b, c, d) => this.host?.[name](a, b, c, d),
    ]);
    const [core, bytes] = instantiateCore(size, Object.fromEntries(imports));
    const { buffer } = bytes;
    this.core = core;
    this.bytes = bytes;
    this.view = new DataView(buffer);
    this.input = new Uint8Array(buffer, INPUT, INPUT_BYTES);
    this.tags = new Int32Array(buffer, TAGS, BATCH_KEYS);
    this.answers = new Uint8Array(buffer, ANSWERS, BATCH_KEYS);
    this.encoder = new TextEncoder();
    this.decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  at(address, size) {
    return this.bytes.subarray(address, address + size);
  }

  /**
   * Copies bytes in from any arena, and returns their address here.
   * @param {number} address
   * @param {Place} source
   * @param {number} size
   */
  copyIn(address, source, size) {
    if (source.arena !== this || source.address !== address) {
      this.bytes.set(source.arena.at(source.address, size), address);
    }
    return address;
  }

  /**
   * Copies a header to HEADER, and returns that.
   * @param {Place} header
   */
  copyHeader(header) {
    return this.copyIn(HEADER, header, HEADER_BYTES);
  }

  /**
   * Copies a header and those of its layers to HEADER, and returns that.
   * @param {Place} headers
   */
  copyHeaders(headers) {
    return this.copyIn(HEADER, headers, headers.arena.core.headersBytes(headers.address));
  }

  /**
   * Exact up to 2^53.
   * @param {number} address
   */
  readUint64(address) {
    return this.view.getUint32(address, true) + this.view.getUint32(address + 4, true) * 2 ** 32;
  }

  /** @param {number} address of a C string, or NULL */
  readString(address) {
    if (address === 0) return null;
    return this.decoder.decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /** The error of the call into this core that just failed. */
  failure() {
    return lastError(this);
  }

  /**
   * Returns the result of a call into this core, or throws if it is negative.
   * @param {number} result
   */
  check(result) {
    if (result < 0) throw this.failure();
    return result;
  }
}

/**
 * The core's last failure or warning.
 * @param {Arena} arena
 * @param {import("../base/errors.js").ErrorType} [type] for a warning, which has none of its own
 * @param {number} [errorRate] as it was given: the core has no code to print a fraction
 */
export function lastError(arena, type, errorRate) {
  const { core } = arena;
  type ??= /** @type {NonNullable<typeof type>} */ (arena.readString(core.failureCode()));
  const reason = /** @type {any} */ (arena.readString(core.failureReason()));
  const parts = Array.from({ length: core.failureParts(RESULT) }, (_, i) => {
    const part = readStruct(arena, RESULT + i * MESSAGE_PART_BYTES, MESSAGE_PART);
    if (part.option) return { option: part.option };
    return arena.decoder.decode(arena.at(part.address, part.size));
  });
  if (reason === "BAD_RATE" && errorRate !== undefined) parts.push(`, not ${errorRate}`);
  return errorOf(type, parts, {
    ...(reason && { reason }),
    ...(type === "BAD_LINE" && { line: core.failurePosition() }),
    ...(reason === "NOT_HEX" && { offset: core.failurePosition() }),
  });
}
