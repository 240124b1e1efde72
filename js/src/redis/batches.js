// Adds and looks up keys: lists and single calls become batches of commands.

import { Buffer } from "node:buffer";
import { nextTick } from "node:process";
import { setImmediate } from "node:timers";
import { positionsOf, pushPositionsOfKey } from "../external/header.js";
import { asBytes, asIndexed, filterOf } from "../internal.js";
import { runConcurrently } from "./client.js";
import { unexpectedReply } from "./errors.js";
import { noteInBacklogs, protectAdded } from "./journal.js";
import { FORMAT_BLOCK_BYTES, GET_BITS, GET_BLOCKS, SET_BITS } from "./scripts.js";
import { findReplacement, Replaced, Stripes, snapshot } from "./stripes.js";

/** @import { Indexed } from "../keys/batches.js" */
/** @import { Handle } from "./stripes.js" */

/**
 * One BITFIELD command on stripe `index`. `owners` gives the key of each bit offset, `adds` how many
 * of the bits are set, and `counted` how many adds it counts: a key counts where its first bit is.
 * @typedef {{ index: number, offsets: number[], owners: number[], adds: number, counted: number }} Command
 */

/** About a millisecond of the server's time. Lua can pass a command 8,000 words at most. */
const COMMAND_POSITIONS = 1024;

/**
 * A key's bits in one stripe always go in one command, so of racing adds only one finds it new.
 * @param {Stripes} stripes
 * @param {number[]} positions
 * @param {number[]} adding
 * @returns {Generator<Command>} for each stripe, in the order of the keys
 */
function* commandsFor({ shape: { hashes }, record }, positions, adding) {
  const stripeBits = 8 * record.segmentBytes;
  /** @type {Map<number, Command>} the last one of each stripe */
  const latest = new Map();
  for (let at = 0, key = 0; at < positions.length; key++) {
    for (let i = 0; i < hashes; i++, at++) {
      const index = Math.floor(positions[at] / stripeBits);
      let command = latest.get(index);
      if (command && command.owners.length >= COMMAND_POSITIONS && command.owners.at(-1) !== key) {
        yield command;
        command = undefined;
      }
      if (!command) {
        command = { index, offsets: [], owners: [], adds: 0, counted: 0 };
        latest.set(index, command);
      }
      // Redis numbers a byte's bits from the highest, and a payload from the lowest.
      command.offsets.push(((positions[at] - index * stripeBits) ^ 7) >>> 0);
      command.owners.push(key);
      command.adds += adding[key];
      if (i === 0) command.counted += adding[key];
    }
  }
  yield* latest.values();
}

/** The words of BITFIELD before and after an offset, to get a bit and to set it. */
const GET = ["GET\0u1\0", "\0"];
const SET = ["SET\0u1\0", "\x001\0"];

/**
 * @param {number[]} offsets
 * @param {string[]} operation
 */
const bitfieldArguments = (offsets, [before, after]) =>
  before + offsets.join(after + before) + after;

/**
 * @param {Stripes} stripes
 * @param {Command} command
 * @param {number[]} adding
 */
function send(stripes, { index, offsets, owners, adds, counted }, adding) {
  const { length } = offsets;
  const words = `${3 * length + adds}`;
  if (adds === 0)
    return stripes.run(GET_BITS, index, [bitfieldArguments(offsets, GET), words], length);
  const operations =
    adds === length
      ? bitfieldArguments(offsets, SET)
      : offsets
          .map((offset, i) => bitfieldArguments([offset], adding[owners[i]] ? SET : GET))
          .join("");
  return stripes.run(SET_BITS, index, [operations, words, `${counted}`], length);
}

/** Reading this many blocks takes the server less time than COMMAND_POSITIONS bits. */
const COMMAND_BLOCKS = 256;

/**
 * Looks up keys whose bits lie in one block each. One read of the block is cheaper than its 8 bits.
 * @param {Stripes} stripes
 * @param {number[]} positions
 * @param {Uint8Array} present
 * @param {(owners: number[], error: unknown) => void} fail
 */
function* lookUpBlocks(stripes, positions, present, fail) {
  const { hashes } = stripes.shape;
  const stripeBits = 8 * stripes.record.segmentBytes;

  /** @type {(index: number, owners: number[]) => Promise<void>} */
  const run = async (index, owners) => {
    const offsets = Buffer.allocUnsafe(4 * owners.length);
    for (let i = 0; i < owners.length; i++) {
      const byte = (positions[owners[i] * hashes] - index * stripeBits) >>> 3;
      offsets.writeUInt32LE(byte & -FORMAT_BLOCK_BYTES, 4 * i);
    }
    try {
      const size = FORMAT_BLOCK_BYTES * owners.length;
      const blocks = await stripes.run(GET_BLOCKS, index, [offsets], size);
      for (let i = 0; i < owners.length; i++) {
        let found = 1;
        for (let at = owners[i] * hashes, end = at + hashes; at < end; at++) {
          const bit = positions[at] & (8 * FORMAT_BLOCK_BYTES - 1);
          found &= blocks[i * FORMAT_BLOCK_BYTES + (bit >> 3)] >> (bit & 7);
        }
        present[owners[i]] = found;
      }
    } catch (error) {
      fail(owners, error);
    }
  };

  /** @type {number[][]} the keys of each stripe that are still to send */
  const waiting = [];
  for (let key = 0; key < present.length; key++) {
    const index = Math.floor(positions[key * hashes] / stripeBits);
    waiting[index] ??= [];
    if (waiting[index].push(key) === COMMAND_BLOCKS) yield run(index, waiting[index].splice(0));
  }
  for (const [index, owners] of waiting.entries()) if (owners?.length) yield run(index, owners);
}

/**
 * Adds some keys and looks up the others. A command that fails gives an error to its own keys only.
 * @param {Stripes} stripes
 * @param {number[]} positions of all the keys
 * @param {number[]} adding 1 for each key to add
 * @param {boolean} serial whether a command waits for the last on its stripe
 * @returns {Promise<{ present: Uint8Array, errors: Map<number, unknown> }>} by key
 */
export async function probe(stripes, positions, adding, serial) {
  const present = new Uint8Array(positions.length / stripes.shape.hashes).fill(1);
  /** @type {Map<number, unknown>} */
  const errors = new Map();
  /** @type {Replaced | undefined} */
  let replaced;

  /** @type {(owners: number[], error: unknown) => void} */
  const fail = (owners, error) => {
    if (error instanceof Replaced) replaced = error;
    for (const key of owners) errors.set(key, error);
  };

  /** @param {Command} command */
  async function run(command) {
    const { index, owners } = command;
    try {
      const bits = await send(stripes, command, adding);
      for (let i = 0; i < owners.length; i++) {
        if (bits[i] > 1) throw unexpectedReply(stripes.keyOf(index));
        present[owners[i]] &= bits[i];
      }
    } catch (error) {
      fail(owners, error);
    }
  }

  const pending = [];
  if (stripes.inBlocks && !adding.includes(1)) {
    pending.push(...lookUpBlocks(stripes, positions, present, fail));
  } else {
    /** @type {Promise<void>[]} by stripe */
    const last = [];
    for (const command of commandsFor(stripes, positions, adding)) {
      const running = last[command.index]?.then(() => run(command)) ?? run(command);
      if (serial) last[command.index] = running;
      pending.push(running);
    }
  }
  await Promise.all(pending);
  if (replaced) throw replaced;
  return { present, errors };
}

/**
 * `inOrder` guarantees that of two equal keys the first is reported as new, even on a pool.
 * @typedef {{ adding: boolean, inOrder?: boolean }} Mode
 */

const ROUND_POSITIONS = 2 ** 14;
/** One round is hashed while the server works on the other. */
const ROUNDS_AT_ONCE = 2;
/** The most keys, and roughly the most bytes, to read from an iterator before sending them. */
const CHUNK_KEYS = 2 ** 16;
const CHUNK_BYTES = 2 ** 24;

/** Iterators of failed calls. A retry with one would skip the keys that were read but never sent. */
const spentIterators = new WeakSet();

/**
 * Copies a key of bytes, since the caller may reuse its buffer before the key is sent.
 * @param {any} key
 */
function copyKey(key) {
  // An empty buffer may be a detached one. It is left for the hashing to refuse.
  const bytes = typeof key === "object" && key?.byteLength > 0 && asBytes(key);
  return bytes ? new Uint8Array(bytes) : key;
}

/**
 * Copies a list's keys, in chunks. They are kept until answered, since a filter that is published
 * meanwhile may hash them differently. An array is one chunk, so the caller can reuse it at once.
 * If an iterator throws, the keys before the error are yielded first.
 * @param {Iterable<any>} keys
 * @returns {Generator<Indexed>}
 */
function* chunksOf(keys) {
  const indexed = asIndexed(keys);
  if (indexed) {
    yield Array.isArray(indexed) ? Array.from(indexed, copyKey) : indexed.slice();
    return;
  }
  let chunk = [];
  let size = 0;
  try {
    for (const key of keys) {
      size += key?.byteLength ?? key?.length ?? 0;
      if (chunk.push(copyKey(key)) < CHUNK_KEYS && size < CHUNK_BYTES) continue;
      yield chunk;
      chunk = [];
      size = 0;
    }
  } catch (error) {
    yield chunk;
    throw error;
  }
  yield chunk;
}

/** Downloading this many bytes takes about as long as asking for one bit or one block. */
const BYTES_PER_READ = 100;
const MAX_DOWNLOAD_BYTES = 2 ** 27;
/** Fewer keys do not repay the second round trip and the local filter. */
const MIN_DOWNLOAD_KEYS = 256;

/**
 * Answers from a snapshot, if that is the faster way.
 * @param {Stripes} stripes
 * @param {Indexed} keys
 * @returns {Promise<Uint8Array | undefined> | undefined} none also at a bad key, which the other way reports
 */
function lookUpLocally(stripes, keys) {
  const { byteLength, hashes } = stripes.shape;
  const reads = keys.length * (stripes.inBlocks ? 1 : hashes);
  if (keys.length < MIN_DOWNLOAD_KEYS) return undefined;
  if (byteLength > Math.min(reads * BYTES_PER_READ, MAX_DOWNLOAD_BYTES)) return undefined;
  return snapshot(stripes).then((store) => {
    try {
      return filterOf(store).hasEach(/** @type {any} */ (keys));
    } catch {
      return undefined;
    } finally {
      store.dispose();
    }
  });
}

/**
 * Makes added keys outlast a publish that is under way. The old filter's answers stand, since the
 * new one may already have these keys from the journal.
 * @param {Stripes} stripes
 * @param {Indexed} keys
 */
async function keepAdded(stripes, keys) {
  for (let current = stripes, isAdded = true; ; isAdded = false) {
    try {
      return await (isAdded
        ? protectAdded(current, keys)
        : probeChunk(current, keys, 0, { adding: true }));
    } catch (error) {
      if (!(error instanceof Replaced)) throw error;
      current = new Stripes(stripes.space, error.record);
    }
  }
}

/**
 * Throws at a bad key, after the keys before it are done.
 * @param {Stripes} stripes
 * @param {Indexed} keys
 * @param {number} firstIndex of these keys in the user's list
 * @param {Mode} mode
 * @returns {Promise<Uint8Array>}
 */
async function probeChunk(stripes, keys, firstIndex, { adding, inOrder = false }) {
  if (adding) stripes.checkTakesKeys();
  const downloading = !adding && lookUpLocally(stripes, keys);
  const local = downloading && (await downloading);
  if (local) return local;
  const roundKeys = Math.min(Math.floor(ROUND_POSITIONS / stripes.shape.hashes), keys.length);
  const addingEach = new Array(roundKeys).fill(Number(adding));
  const serial = stripes.space.redis.mustSerialize(inOrder);
  const answers = new Uint8Array(keys.length);
  let done = 0;
  let badKey;
  function* rounds() {
    for (let start = 0; start < keys.length; start += roundKeys) {
      const some = keys.slice(start, start + roundKeys);
      const { positions, error } = positionsOf(stripes, some, firstIndex + start);
      if (adding)
        noteInBacklogs(stripes, () => some.slice(0, positions.length / stripes.shape.hashes));
      yield { start, positions, error };
      if (error) return;
    }
  }
  await runConcurrently(
    rounds(),
    serial ? 1 : ROUNDS_AT_ONCE,
    ({ positions }) => probe(stripes, positions, addingEach, serial),
    ({ present, errors }, { start, error }) => {
      if (errors.size > 0) throw errors.values().next().value;
      answers.set(present, start);
      done += present.length;
      badKey = error;
    },
  );
  if (adding && (stripes.isOutgoing || stripes.isUncounted))
    await keepAdded(stripes, keys.slice(0, done));
  if (badKey) throw badKey;
  return answers;
}

/**
 * @param {Handle} handle
 * @param {Iterable<unknown>} keys
 * @param {Mode} mode
 * @param {(present: Uint8Array) => void} onResult gets the answers, some at a time and in order
 */
export async function probeList(handle, keys, mode, onResult) {
  if (spentIterators.has(keys)) {
    const advice = "pass an array, or a new iterator that starts from the first key";
    throw new TypeError(`a call that failed has already read from this iterator: ${advice}`);
  }
  let firstIndex = 0;
  try {
    for (const chunk of chunksOf(keys)) {
      onResult(await handle.use((stripes) => probeChunk(stripes, chunk, firstIndex, mode)));
      firstIndex += chunk.length;
    }
  } catch (error) {
    if (typeof Object(keys).next === "function") spentIterators.add(keys);
    throw error;
  }
}

/**
 * @typedef {object} Call
 * @property {unknown} key
 * @property {boolean} adding
 * @property {(answer: boolean) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/**
 * Answers a batch of calls. If the filter was replaced, it settles none and throws `Replaced`.
 * @param {Stripes} stripes
 * @param {Call[]} calls
 * @returns {Promise<Call[]>} lookups to retry: they shared a failed command with an add
 */
async function answer(stripes, calls) {
  const downloading =
    !calls.some((call) => call.adding) &&
    lookUpLocally(
      stripes,
      calls.map(({ key }) => key),
    );
  const local = downloading && (await downloading);
  if (local) {
    for (let i = 0; i < calls.length; i++) calls[i].resolve(local[i] === 1);
    return [];
  }
  /** @type {number[]} */
  const positions = [];
  const adding = [];
  /** @type {Call[]} */
  const sent = [];
  const refused = [];
  for (const call of calls) {
    try {
      if (call.adding) stripes.checkTakesKeys();
      pushPositionsOfKey(stripes, call.key, positions);
      adding.push(Number(call.adding));
      sent.push(call);
    } catch (error) {
      refused.push({ call, error });
    }
  }
  const hasAdds = adding.includes(1);
  if (hasAdds)
    noteInBacklogs(stripes, () => sent.filter((call) => call.adding).map(({ key }) => key));
  const serial = stripes.space.redis.mustSerialize(hasAdds);
  const { present, errors } = await probe(stripes, positions, adding, serial);
  const replaced = refused.length > 0 && (await findReplacement(stripes));
  if (replaced) throw replaced;
  if (hasAdds && (stripes.isOutgoing || stripes.isUncounted)) {
    const added = [...sent.keys()].filter((i) => sent[i].adding && !errors.has(i));
    await keepAdded(
      stripes,
      added.map((i) => sent[i].key),
    ).catch((error) => {
      for (const i of added) errors.set(i, error);
    });
  }

  for (const { call, error } of refused) call.reject(error);
  const unanswered = [];
  for (const [i, call] of sent.entries()) {
    if (!errors.has(i)) call.resolve(present[i] === (call.adding ? 0 : 1));
    else if (hasAdds && !call.adding) unanswered.push(call);
    else call.reject(errors.get(i));
  }
  return unanswered;
}

/** Gathers the `add` and `has` calls of one tick into a batch. */
export class Batcher {
  #handle;
  /** @type {Call[]} */
  #waiting = [];
  #batchesInFlight = 0;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  /**
   * @param {unknown} key
   * @param {boolean} adding
   * @returns {Promise<boolean>} what `add` or `has` gives
   */
  call(key, adding) {
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ key: copyKey(key), adding, resolve, reject });
      if (count === 1) nextTick(() => this.#flushSoon());
    });
  }

  /** A service's requests each have their own tick, so a busy handle batches a whole loop turn. */
  #flushSoon() {
    if (this.#batchesInFlight > 0) setImmediate(() => this.flush());
    else this.flush();
  }

  /** Sends the calls that wait, before anything that is sent later. */
  flush() {
    const calls = this.#waiting;
    this.#waiting = [];
    this.#send(calls);
  }

  /** @param {Call[]} calls */
  async #send(calls) {
    this.#batchesInFlight++;
    try {
      for (let left = calls; left.length > 0; ) {
        left = await this.#handle.use((stripes) => answer(stripes, left));
      }
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
    this.#batchesInFlight--;
  }
}
