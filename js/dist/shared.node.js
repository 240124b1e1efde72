// js/dist/layout.js
var HEADER_FIELDS = { added: [32, "Q"] }, TALLY_FIELDS = { setBits: [0, "Q"] };

// js/src/external/header.js
import {
  allocate,
  anyArena,
  FilterError,
  planHeader,
  readShape,
  readStats,
  readStruct,
  writeOptions,
  writeStruct
} from "./internal.node.js";
var FORMAT_HEAD_BYTES = 64;
function checkKind(header) {
  if (header.arena.core.I(header.address)) return;
  let refusal = `a filter in Redis or shared memory cannot be of the kind "${readShape(header).kind}"`, advice = "use classic or blocked, with a capacity";
  throw new FilterError("UNSUPPORTED", `${refusal}: ${advice}`, { option: "kind" });
}
function copyHeader(header) {
  checkKind(header);
  let copy = allocate(64);
  return copy.arena.copyIn(copy.address, header, 64), copy;
}
function headerFromOptions(options) {
  return checkKind(planHeader({ kind: options.kind, capacity: 1 })), copyHeader(planHeader({ ...options, kind: options.kind ?? "classic" }, "planEmpty"));
}
function encodeHeader(header) {
  checkKind(header);
  let { arena, address } = header;
  return arena.at(215552, arena.core.s(address, 215552)).slice();
}
function decodeHeader(bytes, keyType) {
  let arena = anyArena(), options = writeOptions(arena, {
    format: "isobloom",
    maxBytes: Number.MAX_SAFE_INTEGER,
    keyType
  });
  return arena.check(arena.core.n(638752, options, -1)), arena.input.set(bytes), arena.core.o(638752, 215552, FORMAT_HEAD_BYTES, 0), arena.check(arena.core.p(638752)), copyHeader({ arena, address: 638752 });
}
function checkCombinable({ arena, address }, other) {
  arena.check(arena.core.checkCombinable(address, arena.copyHeader(other)));
}
function addedOf({ arena, address }) {
  return Math.min(readStruct(arena, address, HEADER_FIELDS).added, 9007199254740992);
}
function withAdded(header, added) {
  let { arena } = header;
  return arena.copyHeader(header), writeStruct(arena, 613520, HEADER_FIELDS, { added: Math.min(added, 9007199254740992) }), { arena, address: 613520 };
}
var Tally = class {
  /** Other calls may use the scratch space between two pieces. */
  #state = new Uint8Array(24);
  /** @param {Place} header */
  constructor(header) {
    this.header = header;
  }
  /** @param {Uint8Array} piece of at most INPUT_BYTES */
  add(piece) {
    let { arena, address } = this.header;
    arena.input.set(piece), arena.bytes.set(this.#state, 613472), arena.core.tally(address, 215552, piece.length, 613472), this.#state.set(arena.at(613472, 24));
  }
  /**
   * @param {number} added
   * @param {number} [setBits] in place of the pieces, for a classic filter
   */
  report(added, setBits) {
    let { arena, address } = withAdded(this.header, added);
    arena.bytes.set(this.#state, 613472), writeStruct(arena, 613472, TALLY_FIELDS, { setBits }), arena.core.K(address, 613472, 612960);
    let health = (
      /** @type {Health} */
      arena.readString(arena.core.health(address, 612960))
    );
    return { stats: readStats(arena), health };
  }
};

// js/src/shared/filter.js
import {
  Answers,
  digestKeys,
  FilterError as FilterError3,
  filterOf,
  MAKING,
  readOptions,
  Store,
  storeOf
} from "./internal.node.js";

// js/src/shared/bits.js
import { badArgument, digestKey, FilterError as FilterError2, readShape as readShape2, stageKey } from "./internal.node.js";
var SIGNATURE = 0x1b100f5a4ed00001n, SIGNATURE_AT = FORMAT_HEAD_BYTES, TOTAL_AT = SIGNATURE_AT + 8, RECENT_AT = TOTAL_AT + 8, PAYLOAD_AT = 128, bufferBytes = (payloadBytes) => PAYLOAD_AT + 4 * Math.ceil(payloadBytes / 4);
function makeBuffer(header) {
  if (typeof SharedArrayBuffer != "function") {
    let message = "SharedFilter needs SharedArrayBuffer: serve the page over HTTPS, with Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp";
    throw new FilterError2("UNSUPPORTED", message);
  }
  let size = bufferBytes(readShape2(header).byteLength), buffer;
  try {
    buffer = new SharedArrayBuffer(size);
  } catch (cause) {
    throw new FilterError2("OUT_OF_MEMORY", `could not get ${size} bytes of shared memory`, {
      cause
    });
  }
  return new Uint8Array(buffer, 0, FORMAT_HEAD_BYTES).set(encodeHeader(withAdded(header, 0))), new DataView(buffer).setBigUint64(SIGNATURE_AT, SIGNATURE), buffer;
}
var SharedBits = class {
  /** @param {SharedArrayBuffer} buffer */
  constructor(buffer) {
    if (Object.prototype.toString.call(buffer) !== "[object SharedArrayBuffer]")
      throw badArgument(TypeError, "buffer", "the buffer of a SharedFilter", buffer);
    let { byteLength } = buffer;
    if (byteLength < PAYLOAD_AT || new DataView(buffer).getBigUint64(SIGNATURE_AT) !== SIGNATURE)
      throw new FilterError2("NOT_A_FILTER", "the buffer is not that of a SharedFilter");
    this.buffer = buffer, this.header = decodeHeader(new Uint8Array(buffer, 0, FORMAT_HEAD_BYTES)), this.shape = readShape2(this.header);
    let expected = bufferBytes(this.shape.byteLength);
    if (byteLength !== expected)
      throw new FilterError2(
        "CORRUPT",
        `the buffer has ${byteLength} bytes, and its filter ${expected}`
      );
    let { arena, address } = this.header;
    this.arena = arena, this.address = address, this.hashes = this.shape.hashes, this.hasOwnSurrogates = arena.core.hasOwnSurrogates(address) === 1, this.positions = new Int32Array(arena.bytes.buffer, 281088, 2 * this.hashes), this.words = new Int32Array(buffer, PAYLOAD_AT, (byteLength - PAYLOAD_AT) / 4), this.total = new BigUint64Array(buffer, TOTAL_AT, 1), this.recent = new Uint32Array(buffer, RECENT_AT, 1);
  }
  get added() {
    return Number(Atomics.load(this.total, 0)) + Atomics.load(this.recent, 0);
  }
  /** @param {number} adds under 2^32 */
  count(adds) {
    Atomics.add(this.recent, 0, adds) + adds >= 2 ** 32 && Atomics.add(this.total, 0, 2n ** 32n);
  }
  /**
   * Has the core write a key's positions.
   * @param {unknown} key
   */
  locate(key) {
    let { arena, address } = this, tag = stageKey(arena, key, 0);
    tag >= 0 && !this.hasOwnSurrogates && arena.core.locate(address, tag) >= 0 || (digestKey(this.header, key), arena.core.positions(address, 199168, 1, 281088));
  }
  /**
   * Plain reads are enough: a bit is never cleared, and an atomic write has reached all threads.
   * @returns {number} 1 if all bits of the located key are set, else 0
   */
  test() {
    let { positions, words, hashes } = this, found = 1;
    for (let at = 0; at < 2 * hashes; at += 2) {
      let low = positions[at];
      found &= words[(low >>> 5 | positions[at + 1] << 27) >>> 0] >>> low;
    }
    return found;
  }
  /** @returns {number} 1 if any bit of the located key was clear, else 0 */
  set() {
    if (this.test() === 1) return 0;
    let { positions, words, hashes } = this;
    for (let at = 0; at < 2 * hashes; at += 2) {
      let low = positions[at], index = (low >>> 5 | positions[at + 1] << 27) >>> 0;
      (words[index] & 1 << low) === 0 && Atomics.or(words, index, 1 << low);
    }
    return 1;
  }
  /** @returns {Generator<[bytes: Uint8Array, offset: number]>} views of the payload, in order */
  *pieces() {
    let { byteLength } = this.shape;
    for (let offset = 0; offset < byteLength; offset += 65536) {
      let size = Math.min(65536, byteLength - offset);
      yield [new Uint8Array(this.buffer, PAYLOAD_AT + offset, size), offset];
    }
  }
  /**
   * @param {import("../wasm/store.js").Store} store of the same shape
   * @param {number} added its count
   */
  merge(store, added) {
    let { words } = this, piece = new Int32Array(65536 / 4);
    for (let [{ length }, offset] of this.pieces()) {
      store.read(offset, new Uint8Array(piece.fill(0).buffer, 0, length));
      for (let i = 0, at = offset / 4; i < length / 4; i++, at++)
        (piece[i] & ~words[at]) !== 0 && Atomics.or(words, at, piece[i]);
    }
    Number.isSafeInteger(this.added) && Atomics.add(this.total, 0, BigInt(added));
  }
};

// js/src/shared/filter.js
function refuseCopy() {
  throw new TypeError("a SharedFilter cannot be copied: save its snapshot(), or send its buffer");
}
var SharedFilter = class _SharedFilter {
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
    if (Object.defineProperty(this, "file", { enumerable: !0, get: refuseCopy }), options instanceof SharedBits)
      this.#bits = options;
    else {
      let header = headerFromOptions(
        /** @type {FilterOptions} */
        readOptions(options, MAKING)
      );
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
    let store = storeOf(filter, "filter"), header = copyHeader(store.header);
    if (!store.sizeChosen) {
      let message = "a SharedFilter cannot grow, so build the filter with a capacity for all keys";
      throw new FilterError3("UNSUPPORTED", message, { option: "capacity" });
    }
    return _SharedFilter.open(makeBuffer(header)).merge(filter);
  }
  /**
   * The filter whose `buffer` another thread has sent. It copies nothing.
   * @param {SharedArrayBuffer} buffer
   * @returns {SharedFilter}
   * @throws {TypeError} if it is no `SharedArrayBuffer`
   * @throws {FilterError} `NOT_A_FILTER` or `CORRUPT` if it is not that of a `SharedFilter`
   */
  static open(buffer) {
    return new _SharedFilter(
      /** @type {any} */
      new SharedBits(buffer)
    );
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
    let bits = this.#bits;
    bits.locate(key);
    let wasAbsent = bits.set() === 1;
    return bits.count(1), wasAbsent;
  }
  /**
   * Asks for a key.
   * @param {Key} key
   * @returns {boolean} false: certainly absent; true: probably present
   * @throws as `add` does
   */
  has(key) {
    let bits = this.#bits;
    return bits.locate(key), bits.test() === 1;
  }
  /**
   * @param {Keys} keys
   * @param {boolean} adding
   * @param {(answers: Uint8Array, count: number) => void} visit takes each batch
   */
  #probe(keys, adding, visit) {
    let bits = this.#bits;
    digestKeys(
      () => bits.header,
      keys,
      ({ core, answers }, count) => {
        for (let i = 0; i < count; i++)
          core.positions(bits.address, 199168 + i * 32, 1, 281088), answers[i] = adding ? bits.set() : bits.test();
        adding && bits.count(count), visit(answers, count);
      }
    );
  }
  /**
   * @param {Keys} keys
   * @param {boolean} adding
   */
  #probeEach(keys, adding) {
    let all = new Answers(new Uint8Array(0));
    return this.#probe(keys, adding, (answers, count) => all.set(all.end, answers, count)), all.space.slice(0, all.end);
  }
  /**
   * Adds many keys.
   * @param {Keys} keys
   * @returns {number} how many were absent before
   * @throws as `add` does. The error of a bad key has its `index`, and the keys before it are added.
   */
  addAll(keys) {
    let absent = 0;
    return this.#probe(keys, !0, (answers, count) => {
      for (let i = 0; i < count; i++) absent += answers[i];
    }), absent;
  }
  /**
   * As `addAll`, but tells which keys were new.
   * @param {Keys} keys
   * @returns {Uint8Array} 1 for each key that was absent before, else 0
   * @throws as `addAll` does
   */
  addEach(keys) {
    return this.#probeEach(keys, !0);
  }
  /**
   * Asks for many keys.
   * @param {Keys} keys
   * @returns {Uint8Array} 1 or 0 for each key
   * @throws {TypeError | RangeError} at a bad key, with its `index`
   */
  hasEach(keys) {
    return this.#probeEach(keys, !1);
  }
  /**
   * Adds the keys of a local filter of the same shape. Other threads may go on adding meanwhile.
   * @param {Filter} filter
   * @returns {this}
   * @throws {FilterError} `INCOMPATIBLE` if the shapes or the key rules differ
   */
  merge(filter) {
    let store = storeOf(filter, "filter");
    return checkCombinable(this.#bits.header, store.header), this.#bits.merge(store, addedOf(store.header)), this;
  }
  #report() {
    let tally = new Tally(this.#bits.header);
    for (let [bytes] of this.#bits.pieces()) tally.add(bytes);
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
    let store = new Store(withAdded(this.#bits.header, this.#bits.added));
    for (let [bytes, offset] of this.#bits.pieces()) store.write(offset, bytes);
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
};
export {
  SharedFilter
};
