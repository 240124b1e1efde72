// Adds or looks up many keys, a batch at a time.
import { Answers, countOnes } from "./answers.js";
import { digestKeys } from "./batches.js";

/**
 * @import { Key, Keys } from "../types.js"
 * @import { Store } from "../wasm/store.js"
 */

/**
 * @param {Store} store
 * @param {Keys} keys
 * @param {boolean} adding
 * @param {(answers: Uint8Array, count: number) => void} visit takes each batch
 */
function probeKeys(store, keys, adding, visit) {
  const headerOf = () => store.prepare(adding);
  // With no keys, a disposed filter or one that cannot add must still fail.
  store.probe(store.header.arena, 0, adding);
  digestKeys(headerOf, keys, (arena, count) => visit(store.probe(arena, count, adding), count));
}

/**
 * @param {Store} store
 * @param {Keys} keys
 * @param {boolean} adding
 */
export function answerEach(store, keys, adding) {
  const isIndexed = Array.isArray(keys) || ArrayBuffer.isView(keys);
  const all = new Answers(new Uint8Array(isIndexed ? /** @type {Key[]} */ (keys).length : 0));
  probeKeys(store, keys, adding, (answers, count) => all.set(all.end, answers, count));
  return all.end === all.space.length ? all.space : all.copy(all.end);
}

/**
 * @param {Store} store
 * @param {Keys} keys
 */
export function addAll(store, keys) {
  let absent = 0;
  probeKeys(store, keys, true, (answers, count) => {
    absent += countOnes(answers, count);
  });
  return absent;
}
