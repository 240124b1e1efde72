// Adds the keys of a list or a table to a filter, or looks them up.

import { DIGESTS, HEADER } from "../../dist/layout.js";
import { asPlainBytes } from "../base/bytes.js";
import { badArgument } from "../base/errors.js";
import { feedWhole } from "../io/source.js";
import { Answers, countOnes } from "../keys/batches.js";
import { checkSurrogates } from "../keys/keys.js";
import { feedList, Reader } from "./reader.js";

/** @import { Store } from "../wasm/store.js" */
/** @import { ListOptions, ListStreamOptions, Source } from "../types.js" */

/**
 * A stream's chunks are small, so that it can pause often. In a large filter each key is slower.
 * @param {Store} store
 */
const streamChunkBytes = ({ byteLength }) => (byteLength > 16 << 20 ? 512 : 2048);

const YES = Uint8Array.of(1);

const ANSWER_SPACE_BYTES = 2 << 20;
/**
 * A buffer for the answers of `hasLines`, kept so that each call need not map new pages. It is all
 * zeros: a call takes it, and puts it back only once it has cleared it.
 * @type {Uint8Array | undefined}
 */
let answerSpace;

/**
 * A reader for a filter's keys. `options` may be those of making a filter too, with a `keyType`.
 * @param {Store} store
 * @param {ListOptions} options
 */
function readerFor(store, options) {
  return new Reader({ ...options, keyType: undefined }, store.header);
}

/**
 * @param {Store} store
 * @param {Reader} reader
 * @param {boolean} adding
 * @param {(answers: Uint8Array, count: number) => void} visit takes each batch
 * @returns {import("./reader.js").ListFeed}
 */
function prober(store, reader, adding, visit) {
  return (chunk, isLast) => {
    const header = store.prepare(adding);
    reader.read(
      chunk,
      isLast,
      ({ arena, address }) => {
        arena.copyHeader(header);
        return arena.core.digestLines(address, HEADER, reader.room, DIGESTS);
      },
      (count) => visit(store.probe(reader.place.arena, count, adding), count),
    );
  };
}

/**
 * Adds the lines that it is fed, and counts the keys that were absent.
 * @param {Store} store
 * @param {Reader} reader
 * @param {{ absent: number }} tally
 */
function adder(store, reader, tally) {
  // With no keys, a filter that cannot add must still fail.
  store.probe(reader.place.arena, 0, true);
  return prober(store, reader, true, (answers, count) => {
    tally.absent += countOnes(answers, count);
  });
}

/**
 * @param {Store} store
 * @param {unknown} text
 */
function bytesOfText(store, text) {
  if (typeof text === "string") checkSurrogates(store.header, text);
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : asPlainBytes(text);
  if (!bytes) throw badArgument(TypeError, "text", "a string or a Uint8Array", text);
  return bytes;
}

/**
 * @param {Store} store
 * @param {unknown} text
 * @param {ListOptions} options
 */
export function addLines(store, text, options) {
  const bytes = bytesOfText(store, text);
  const tally = { absent: 0 };
  const reader = readerFor(store, options);
  try {
    feedWhole(bytes, reader.chunkBytes, adder(store, reader, tally));
    return tally.absent;
  } finally {
    reader.release();
  }
}

/**
 * @param {Store} store
 * @param {unknown} text
 * @param {ListOptions} options
 */
export function hasLines(store, text, options) {
  const bytes = bytesOfText(store, text);
  const reader = readerFor(store, options);
  const space = answerSpace ?? new Uint8Array(ANSWER_SPACE_BYTES);
  answerSpace = undefined;
  const all = new Answers(space);
  const hasKeyALine = typeof options.field !== "string";
  /** @param {number} index in the batch */
  const lineOf = (index) => reader.place.arena.core.lineNumber(reader.place.address, index);
  const feed = prober(store, reader, false, (answers, count) => {
    const first = lineOf(0);
    if (hasKeyALine && lineOf(count - 1) === first + count - 1)
      return all.set(first - 1, answers, count);
    for (let i = 0; i < count; i++) if (answers[i]) all.set(lineOf(i) - 1, YES, 1);
  });
  try {
    feedWhole(bytes, reader.chunkBytes, feed);
    const answers = all.copy(reader.finished);
    answerSpace = space.fill(0, 0, answers.length);
    return answers;
  } finally {
    reader.release();
  }
}

/**
 * @param {Store} store
 * @param {Source} source
 * @param {ListStreamOptions} options
 * @param {boolean} [isLive] false if nobody can ask the filter yet
 */
export async function addStream(store, source, options, isLive = true) {
  /** @type {Reader | undefined} */
  let reader;
  const tally = { absent: 0 };
  try {
    await feedList(source, options, isLive, () => {
      reader = readerFor(store, options);
      return [reader, adder(store, reader, tally), streamChunkBytes(store)];
    });
    return tally.absent;
  } catch (error) {
    try {
      // The whole lines that came before a source failed are added too.
      if (isLive && reader?.isWaiting) adder(store, reader, tally)(null, false);
    } catch {
      // The first failure is the one to tell.
    }
    throw error;
  } finally {
    reader?.release();
  }
}
