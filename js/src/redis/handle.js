// A handle follows the filter of a name through publishes, and turns lists and single calls into batches.

import { Buffer } from "node:buffer";
import { nextTick } from "node:process";
import { setImmediate } from "node:timers";
import { asBytes, asIndexed, digestKey, FilterError } from "../internal.js";
import { Batch } from "./batches.js";
import { runConcurrently } from "./client.js";
import { hasCode } from "./errors.js";
import { noteInBacklogs, protectAdded } from "./journal.js";
import { GET_RECORD } from "./scripts.js";
import { Replaced, Stripes } from "./stripes.js";

/** @import { Indexed } from "../keys/batches.js" */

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
 * @param {Stripes} stripes
 * @param {number} count of keys to look up
 */
function isDownloadFaster({ shape, inBlocks }, count) {
  const bytes = count * (inBlocks ? 1 : shape.hashes) * BYTES_PER_READ;
  return count >= MIN_DOWNLOAD_KEYS && shape.byteLength <= Math.min(bytes, MAX_DOWNLOAD_BYTES);
}

/**
 * Answers from a snapshot. At a bad key it gives nothing, and leaves the error to a batch.
 * @param {Stripes} stripes
 * @param {any} keys
 */
async function lookUpLocally(stripes, keys) {
  const filter = await stripes.snapshot();
  try {
    return filter.hasEach(keys);
  } catch {
    return undefined;
  } finally {
    filter.dispose();
  }
}

/**
 * Makes added keys outlast a publish that is under way. The old filter's answers stand, since the
 * new one may already have these keys from the journal.
 * @param {Stripes} stripes
 * @param {Indexed} keys
 */
async function keepAdded(stripes, keys) {
  if (keys.length === 0) return;
  await protectAdded(stripes, keys).catch((error) => {
    if (!(error instanceof Replaced)) throw error;
    const next = new Handle(new Stripes(stripes.space, error.record));
    return next.use((current) => probeChunk(current, keys, 0, { adding: true }));
  });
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
  const local =
    !adding && isDownloadFaster(stripes, keys.length) && (await lookUpLocally(stripes, keys));
  if (local) return local;
  const roundKeys = Math.floor(ROUND_POSITIONS / stripes.shape.hashes);
  /** @type {unknown} */
  let badKey;
  function* rounds() {
    for (let start = 0; start < keys.length && !badKey; start += roundKeys) {
      const batch = new Batch(stripes);
      try {
        batch.pushList(keys.slice(start, start + roundKeys), firstIndex + start, adding);
      } catch (error) {
        badKey = error;
      }
      if (adding) noteInBacklogs(stripes, keys.slice(start, start + batch.adding.length));
      yield batch;
    }
  }
  const atOnce = inOrder && !stripes.space.redis.keepsOrder ? 1 : ROUNDS_AT_ONCE;
  const answers = Buffer.concat(
    await runConcurrently(rounds(), (batch) => batch.sendAll(inOrder), atOnce),
  );
  if (adding) await keepAdded(stripes, keys.slice(0, answers.length));
  if (badKey) throw badKey;
  return answers;
}

/**
 * @typedef {object} Call
 * @property {unknown} key
 * @property {boolean} adding
 * @property {(answer: boolean) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** @param {Call[]} calls */
const keysOf = (calls) => calls.map(({ key }) => key);

/**
 * Answers a batch of calls. If the filter was replaced, it settles none and throws `Replaced`.
 * @param {Stripes} stripes
 * @param {Call[]} calls
 * @returns {Promise<Call[]>} lookups to retry: they shared a failed command with an add
 */
async function answer(stripes, calls) {
  const isLocal = !calls.some((call) => call.adding) && isDownloadFaster(stripes, calls.length);
  const local = isLocal && (await lookUpLocally(stripes, keysOf(calls)));
  if (local) {
    for (let i = 0; i < calls.length; i++) calls[i].resolve(local[i] === 1);
    return [];
  }
  const batch = new Batch(stripes);
  const sent = [];
  const refused = [];
  for (const call of calls) {
    try {
      if (call.adding) stripes.checkTakesKeys();
      digestKey(stripes.header, call.key);
      batch.pushDigests(1, call.adding);
      sent.push(call);
    } catch (error) {
      refused.push({ call, error });
    }
  }
  const hasAdds = batch.adding.includes(1);
  if (hasAdds) noteInBacklogs(stripes, keysOf(sent.filter((call) => call.adding)));
  const present = await batch.send(hasAdds);
  // A newer filter may accept what this one refused.
  const replaced = refused.length > 0 && (await stripes.checkNotReplaced().catch((error) => error));
  if (replaced instanceof Replaced) throw replaced;
  const added = sent.filter((call, i) => call.adding && !batch.errors.has(i));
  await keepAdded(stripes, keysOf(added)).catch((error) => {
    for (const call of added) call.reject(error);
  });

  for (const { call, error } of refused) call.reject(error);
  const unanswered = [];
  for (const [i, call] of sent.entries()) {
    if (!batch.errors.has(i)) call.resolve(present[i] === (call.adding ? 0 : 1));
    else if (hasAdds && !call.adding) unanswered.push(call);
    else call.reject(batch.errors.get(i));
  }
  return unanswered;
}

/** How often a busy handle reads the record. Redis measures a key's idle time in seconds. */
const TOUCH_MS = 250;

/**
 * Whether the call might succeed on a filter of another shape.
 * @param {unknown} error
 */
const dependsOnShape = (error) =>
  error instanceof TypeError ||
  error instanceof RangeError ||
  hasCode(error, "INCOMPATIBLE") ||
  (error instanceof FilterError && error.option === "capacity");

export class Handle {
  #lastTouch = performance.now();
  /** @type {Call[]} */
  #waiting = [];
  #batchesInFlight = 0;

  /** @param {Stripes} stripes */
  constructor(stripes) {
    this.stripes = stripes;
  }

  /**
   * Runs `work` on the current filter, and again on the new one if a publish replaces it meanwhile.
   * @template T
   * @param {(stripes: Stripes) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async use(work) {
    for (;;) {
      const { stripes } = this;
      try {
        const result = await work(stripes);
        this.#keepRecordWarm();
        return result;
      } catch (error) {
        const replaced = dependsOnShape(error)
          ? await stripes.checkNotReplaced().catch((found) => found)
          : error;
        if (!(replaced instanceof Replaced)) throw error;
        if (this.stripes === stripes) this.stripes = new Stripes(stripes.space, replaced.record);
      }
    }
  }

  /** Calls need only the stripes, so Redis would evict the record of a busy filter as unused. */
  #keepRecordWarm() {
    const now = performance.now();
    if (now - this.#lastTouch < TOUCH_MS) return;
    this.#lastTouch = now;
    const { redis, recordKey } = this.stripes.space;
    redis.run(GET_RECORD, recordKey).catch(() => {});
  }

  /**
   * @param {Iterable<unknown>} keys
   * @param {Mode} mode
   * @param {(present: Uint8Array) => void} onResult gets the answers, some at a time and in order
   */
  async probeList(keys, mode, onResult) {
    if (spentIterators.has(keys)) {
      const advice = "pass an array, or a new iterator that starts from the first key";
      throw new TypeError(`a call that failed has already read from this iterator: ${advice}`);
    }
    let firstIndex = 0;
    try {
      for (const chunk of chunksOf(keys)) {
        onResult(await this.use((stripes) => probeChunk(stripes, chunk, firstIndex, mode)));
        firstIndex += chunk.length;
      }
    } catch (error) {
      if (typeof Object(keys).next === "function") spentIterators.add(keys);
      throw error;
    }
  }

  /**
   * Gathers the `add` and `has` calls of one tick into a batch.
   * @param {unknown} key
   * @param {boolean} adding
   * @returns {Promise<boolean>} what `add` or `has` gives
   */
  call(key, adding) {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ key: copyKey(key), adding, resolve, reject }) > 1) return;
      // A service's requests each have their own tick, so a busy handle batches a whole loop turn.
      nextTick(() => (this.#batchesInFlight > 0 ? setImmediate(() => this.flush()) : this.flush()));
    });
  }

  /** Sends the calls that wait, before anything that is sent later. It never rejects. */
  async flush() {
    const calls = this.#waiting.splice(0);
    this.#batchesInFlight++;
    try {
      for (let left = calls; left.length > 0; ) {
        left = await this.use((stripes) => answer(stripes, left));
      }
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
    this.#batchesInFlight--;
  }
}
