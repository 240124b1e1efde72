// Adds the keys of a list or a table to a filter, or looks them up.

import { DIGESTS, HEADER } from "../../dist/layout.js";
import { asPlainBytes } from "../base/bytes.js";
import { badArgument } from "../base/errors.js";
import { feedSource, feedWhole } from "../io/source.js";
import { Answers, countOnes } from "../keys/answers.js";
import { lastError } from "../wasm/failure.js";
import { Reader } from "./reader.js";

/** @import { Store } from "../wasm/store.js" */
/** @import { LineOptions, Source, StreamOptions } from "../types.js" */

/**
 * Less in a stream, which must pause, and least where each key can cost many page faults.
 * @param {Store} store
 */
const streamChunkBytes = ({ byteLength }) => (byteLength > 16 << 20 ? 512 : 2048);

const YES = Uint8Array.of(1);

const ANSWER_SPACE_BYTES = 2 << 20;
/**
 * Where answers gather until the lines are counted. Keeping it spares each call the mapping of new
 * pages. It is here only as zeros: a call that fails or is terminated never gives it back.
 * @type {Uint8Array | undefined}
 */
let answerSpace;

/**
 * A reader for a filter's keys. `options` may be those of making a filter too, with a `keyType`.
 * @param {Store} store
 * @param {LineOptions} options
 */
function readerFor(store, options) {
  const { arena, address } = store.header;
  const reader = new Reader({ ...options, keyType: undefined }, store.header);
  if (options.raw && options.onWarning && arena.core.rawWarning(address)) {
    reader.optionWarning = lastError(arena, "BAD_LINE");
  }
  return reader;
}

/**
 * @param {Store} store
 * @param {Reader} reader
 * @param {boolean} adding
 * @param {(answers: Uint8Array, count: number) => void} visit takes each batch
 * @returns {import("../io/source.js").Feed}
 */
function prober(store, reader, adding, visit) {
  return (chunk, isLast) => {
    const header = store.prepare(adding);
    const { arena, address } = reader.feed(chunk, isLast);
    arena.copyHeader(header);
    for (;;) {
      const count = arena.check(arena.core.digestLines(address, HEADER, reader.room, DIGESTS));
      if (count === 0) break;
      if (reader.onWarning) arena.core.lookAtLines(address);
      visit(store.probe(arena, count, adding), count);
    }
    if (isLast) reader.warn();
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

/** @param {unknown} text */
function bytesOfText(text) {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : asPlainBytes(text);
  if (!bytes) throw badArgument(TypeError, "text", "a string or a Uint8Array", text);
  return bytes;
}

/**
 * @param {Store} store
 * @param {unknown} text
 * @param {LineOptions} options
 */
export function addLines(store, text, options) {
  const bytes = bytesOfText(text);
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
 * @param {LineOptions} options
 */
export function hasLines(store, text, options) {
  const bytes = bytesOfText(text);
  const reader = readerFor(store, options);
  const space = answerSpace ?? new Uint8Array(ANSWER_SPACE_BYTES);
  answerSpace = undefined;
  const all = new Answers(space);
  /** @param {number} index in the batch */
  const lineOf = (index) => reader.place.arena.core.lineNumber(reader.place.address, index);
  const feed = prober(store, reader, false, (answers, count) => {
    const first = lineOf(0);
    if (lineOf(count - 1) === first + count - 1) return all.set(first - 1, answers, count);
    for (let i = 0; i < count; i++) if (answers[i]) all.set(lineOf(i) - 1, YES, 1);
  });
  try {
    feedWhole(bytes, reader.chunkBytes, feed);
    const answers = all.copy(reader.place.arena.core.finishedLines(reader.place.address));
    answerSpace = space.fill(0, 0, answers.length);
    return answers;
  } finally {
    reader.release();
  }
}

/**
 * @param {Store} store
 * @param {Source} source
 * @param {LineOptions & StreamOptions} options
 */
export async function addStream(store, source, options) {
  /** @type {Reader | undefined} */
  let reader;
  try {
    const tally = { absent: 0 };
    await feedSource(source, options, () => {
      reader = readerFor(store, options);
      return {
        refusal: "BAD_LINE",
        chunkBytes: streamChunkBytes(store),
        feed: adder(store, reader, tally),
      };
    });
    return tally.absent;
  } finally {
    reader?.release();
  }
}
