// Adds the keys of a list or a table to a filter, or looks them up.

import { asPlainBytes } from "../base/bytes.js";
import { badArgument } from "../base/errors.js";
import { feedWhole } from "../io/source.js";
import { AbsentKeys, Answers } from "../keys/batches.js";
import { checkSurrogates } from "../keys/keys.js";
import { feedList, Reader } from "./reader.js";

/** @import { Place } from "../wasm/arena.js" */
/** @import { Store } from "../wasm/store.js" */
/** @import { ListOptions, ListStreamOptions, Source } from "../types.js" */
/** @typedef {(answers: Uint8Array, count: number, reader: Place) => void} Visit takes each batch */

const YES = Uint8Array.of(1);

/** A reader that adds its keys to a filter, or looks them up. */
class Prober extends Reader {
  /**
   * @param {Store} store
   * @param {ListOptions} options may be those of making a filter too, with a `keyType`
   * @param {boolean} adding
   * @param {Visit} visit
   */
  constructor(store, options, adding, visit) {
    // With no keys, a filter that cannot add must still fail.
    store.probe(store.header.arena, 0, adding);
    super({ ...options, keyType: undefined }, store.header);
    /** @type {import("./reader.js").ListFeed} */
    this.feed = (chunk, isLast) => {
      store.prepare(adding);
      this.read(
        chunk,
        isLast,
        // Any batch may move the header, by making a fitted filter grow.
        ({ arena, address }) =>
          arena.core.digestLines(address, arena.copyHeader(store.header), this.room),
        (count) => visit(store.probe(this.place.arena, count, adding), count, this.place),
      );
    };
  }
}

/**
 * Returns the number of lines.
 * @param {Store} store
 * @param {unknown} text
 * @param {ListOptions} options
 * @param {boolean} adding
 * @param {Visit} visit
 */
function probeText(store, text, options, adding, visit) {
  if (typeof text === "string") checkSurrogates(store.header, text);
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : asPlainBytes(text);
  if (!bytes) throw badArgument(TypeError, "text", "a string or a Uint8Array", text);
  const prober = new Prober(store, options, adding, visit);
  try {
    feedWhole(bytes, prober);
    return prober.finished;
  } finally {
    prober.release();
  }
}

/**
 * @param {Store} store
 * @param {unknown} text
 * @param {ListOptions} options
 */
export function addLines(store, text, options) {
  const absent = new AbsentKeys();
  probeText(store, text, options, true, absent.visit);
  return absent.count;
}

/**
 * @param {Store} store
 * @param {unknown} text
 * @param {ListOptions} options
 */
export function hasLines(store, text, options) {
  const all = new Answers(new Uint8Array());
  const hasKeyALine = typeof options.field !== "string";
  const lines = probeText(store, text, options, false, (answers, count, { arena, address }) => {
    /** @param {number} index in the batch */
    const lineOf = (index) => arena.core.lineNumber(address, index) - 1;
    const first = lineOf(0);
    if (hasKeyALine && lineOf(count - 1) === first + count - 1) all.set(first, answers, count);
    else for (let i = 0; i < count; i++) if (answers[i]) all.set(lineOf(i), YES, 1);
  });
  return all.copy(lines);
}

/**
 * @param {Store} store
 * @param {Source} source
 * @param {ListStreamOptions} options
 * @param {boolean} [isLive] false if nobody can ask the filter yet
 */
export async function addStream(store, source, options, isLive = true) {
  /** @type {Prober | undefined} */
  let prober;
  const absent = new AbsentKeys();
  try {
    await feedList(source, options, isLive, () => {
      prober = new Prober(store, options, true, absent.visit);
      // The chunks are small, so that it can pause often. In a large filter each key is slower.
      return [prober, prober.feed, store.byteLength > 16 << 20 ? 512 : 2048];
    });
    return absent.count;
  } catch (error) {
    try {
      // The whole lines that came before a source failed are added too.
      if (isLive && prober?.isWaiting) prober.feed(null, false);
    } catch {
      // The first failure is the one to tell.
    }
    throw error;
  } finally {
    prober?.release();
  }
}
