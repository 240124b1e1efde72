// Adds or looks up one key with a single call into the core.
import { INPUT, NO_ROOM, ROOM } from "../../dist/layout.js";
import { checkSurrogates, digestKey, stageKey, stageOther } from "./keys.js";
import { NOT_STAGED, textStagerOf } from "./text.js";

/**
 * Makes the way into a filter with the inlined prober, which needs no host. It answers 1 or 0, or
 * NOT_STAGED. It is a closure for the reason in text.js.
 * @param {import("../wasm/arena.js").Arena} arena
 * @returns {(address: number, key: unknown, adding: 0 | 1) => number}
 */
export function makeKeyProber(arena) {
  const { probeInlined, probe } = arena.core;
  const stageText = textStagerOf(arena);
  return (address, key, adding) => {
    const tag = typeof key === "string" ? stageText(key, 0) : stageOther(arena, key, 0);
    if (tag === NOT_STAGED) return NOT_STAGED;
    const answer = probeInlined(address, INPUT, tag, adding);
    if (answer >= 0) return answer;
    const slowAnswer = arena.check(probe(address, INPUT, tag, ROOM, adding));
    return slowAnswer === NO_ROOM ? NOT_STAGED : slowAnswer;
  };
}

/**
 * The way into any filter, for any key.
 * @param {import("../wasm/store.js").Store} store
 * @param {unknown} key
 * @param {0 | 1} adding
 */
export function probeKey(store, key, adding) {
  const header = store.prepare(adding === 1);
  const tag = stageKey(header.arena, key, 0);
  if (store.hasOwnSurrogates) checkSurrogates(header, key);
  const answer = tag === NOT_STAGED ? NO_ROOM : store.holding.probe(tag, adding);
  return answer === NO_ROOM ? store.probe(digestKey(header, key), 1, adding === 1)[0] : answer;
}
