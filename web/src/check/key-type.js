// Suggests the key type of a filter whose format does not record it, by trying the user's keys.

import { choicesOf } from "isobloom/tools";
import { find, make } from "../dom.js";
import { showCount } from "../format.js";
import { keyOf } from "../lists/inspect.js";
import { Task } from "../task.js";
import { openSource } from "./load.js";

/** @import { Opened } from "./check.js" */
/** @import { Filter } from "isobloom" */
/** @import { ListInput } from "../lists/input.js" */

/** @type {Task<(Node | string)[]>} */
const finding = new Task(({ value = [] }) => find("#key-type-finding").replaceChildren(...value));

/**
 * @param {Filter} filter
 * @param {string} key
 */
function finds(filter, key) {
  try {
    return filter.has(key);
  } catch {
    return false; // It is no key of this type.
  }
}

/** @param {string} keyType */
function choose(keyType) {
  const select = find("#load-form [name=keyType]", HTMLSelectElement);
  select.value = keyType;
  select.focus({ preventScroll: true });
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Offers the type that finds the most of the keys, if it finds more than chance would.
 * @param {Opened} opened
 * @param {string[]} keys
 * @param {AbortSignal} signal
 */
async function tryEachType({ source, options, filter, summary }, keys, signal) {
  const rate = summary.estimatedErrorRate;
  const byChance = keys.length * rate + 3 * Math.sqrt(keys.length * rate * (1 - rate));
  if (keys.filter((key) => finds(filter, key)).length > byChance) return [];
  let [best, most] = ["", byChance];
  for (const keyType of choicesOf("keyType")) {
    const context = { signal, report() {} };
    // Some systems have no keys of some types.
    const trial = await openSource(source, { ...options, keyType }, context).catch(() => undefined);
    const found = trial ? keys.filter((key) => finds(trial, key)).length : 0;
    trial?.dispose();
    signal.throwIfAborted();
    if (found > most) [best, most] = [keyType, found];
  }
  if (!best)
    return filter.keyType ? [] : ["No key type finds more of your keys than chance would."];
  const share = `${showCount(most)} of ${showCount(keys.length)} keys tried`;
  const words = `With the key type ${best}, the filter finds ${keys.length === 1 ? "your key" : share}.`;
  const button = make("button", { type: "button", onclick: () => choose(best) }, `Use ${best}`);
  return [make("span", {}, words), button];
}

/**
 * @param {Opened | undefined} opened
 * @param {string} typed
 * @param {ListInput} input
 */
export function suggestKeyType(opened, typed, input) {
  const isRecorded = opened?.filter.keyType && !opened.options.keyType;
  if (!opened || isRecorded) return finding.clear();
  finding.compute(async ({ signal }) => {
    const list = await input.read().catch(() => undefined);
    const keys = [typed, ...(list?.rows ?? []).map(keyOf)].filter(Boolean);
    return keys.length > 0 ? tryEachType(opened, keys, signal) : undefined;
  });
}
