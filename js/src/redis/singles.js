// Gathers the `add` and `has` calls of one tick into a batch.
import { nextTick } from "node:process";
import { setImmediate } from "node:timers";
import { findReplacement } from "./handle.js";
import { copyKey } from "./lists.js";
import { pushPositionsOfKey } from "./positions.js";
import { probe } from "./probe.js";

/** @import { Handle } from "./handle.js" */
/** @import { Stripes } from "./stripes.js" */

/**
 * @typedef {object} Call
 * @property {unknown} key
 * @property {boolean} adding
 * @property {(answer: boolean) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/**
 * Settles the calls. If their filter is replaced it settles none, and throws.
 * @param {Stripes} stripes
 * @param {Call[]} calls
 * @returns {Promise<Call[]>} but these lookups, which may have failed only because an add did
 */
async function answer(stripes, calls) {
  /** @type {number[]} */
  const positions = [];
  const adding = [];
  const sent = [];
  const refused = [];
  for (const call of calls) {
    try {
      pushPositionsOfKey(stripes, call.key, positions);
      adding.push(Number(call.adding));
      sent.push(call);
    } catch (error) {
      refused.push({ call, error });
    }
  }
  const hasAdds = adding.includes(1);
  const inTurn = stripes.space.redis.takesTurns(hasAdds);
  const { present, errors } = await probe(stripes, positions, adding, inTurn);
  const replaced = refused.length > 0 && (await findReplacement(stripes));
  if (replaced) throw replaced;

  for (const { call, error } of refused) call.reject(error);
  const unanswered = [];
  for (const [i, call] of sent.entries()) {
    if (!errors.has(i)) call.resolve(present[i] === (call.adding ? 0 : 1));
    else if (hasAdds && !call.adding) unanswered.push(call);
    else call.reject(errors.get(i));
  }
  return unanswered;
}

export class Singles {
  #handle;
  /** @type {Call[]} */
  #waiting = [];
  #batchesUnderWay = 0;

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

  /** A service's requests come in ticks of their own, so a busy handle gathers a whole turn's. */
  #flushSoon() {
    if (this.#batchesUnderWay > 0) setImmediate(() => this.flush());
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
    this.#batchesUnderWay++;
    try {
      for (let left = calls; left.length > 0; ) {
        left = await this.#handle.use((stripes) => answer(stripes, left));
      }
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
    this.#batchesUnderWay--;
  }
}
