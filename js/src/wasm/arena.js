import {
  ANSWERS,
  BATCH_KEYS,
  HEADER,
  HEADER_BYTES,
  INPUT,
  INPUT_BYTES,
  TAGS,
} from "../../dist/layout.js";
import { instantiateCore } from "./core.js";
import { failureOf } from "./failure.js";

/**
 * An address, and the memory that it is in.
 * @typedef {{ arena: Arena, address: number }} Place
 */

/**
 * What c/wasm imports, and documents.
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
   * @type {((host: import("./holding.js").Holding, key: unknown, adding: 0 | 1) => number) | undefined}
   */
  probeKey;
  /** Whether the last string or batch was ASCII. It only picks the way that is tried first. */
  expectsAscii = true;
  /** @type {Host | null} that of the filter which the core is working on, only for that call */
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

  /** @param {number} address */
  readUint32(address) {
    return this.view.getUint32(address, true);
  }

  /**
   * Exact up to 2^53.
   * @param {number} address
   */
  readUint64(address) {
    return this.readUint32(address) + this.readUint32(address + 4) * 2 ** 32;
  }

  /** @param {number} address of a C string, or NULL */
  readString(address) {
    if (address === 0) return null;
    return this.decoder.decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /** The error of the call into this core that just failed. */
  failure() {
    return failureOf(this);
  }

  /**
   * Passes on what a call into this core returned, unless that says it failed.
   * @param {number} result
   */
  check(result) {
    if (result < 0) throw this.failure();
    return result;
  }
}
