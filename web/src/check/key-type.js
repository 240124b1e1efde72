// Suggests the key type of a filter whose format does not record it, by trying the user's keys.

import { choicesOf } from "isobloom/tools";
import { find, make } from "../dom.js";
import { showCount } from "../format.js";
import { keyOf } from "../lists/inspect.js";
import { Task } from "../task.js";
import { openSource } from "./load.js";

/** @import { Opened } from "./load.js" */
/** @import { Filter } from "isobloom" */
/** @import { ListInput } from "../lists/input.js" */

/** @typedef {{ keyType?: string, found: number, tried: number }} Finding */

const findingBox = find("#key-type-finding");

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

/**
 * The type that finds the most of the keys, if it finds more than chance would.
 * @param {Opened} opened
 * @param {string[]} keys
 * @param {AbortSignal} signal
 * @returns {Promise<Finding | undefined>} none if there is nothing to say of a chosen type
 */
async function tryEachType({ source, options, filter, stats }, keys, signal) {
  const rate = stats.estimatedErrorRate;
  const byChance = keys.length * rate + 3 * Math.sqrt(keys.length * rate * (1 - rate));
  if (keys.filter((key) => finds(filter, key)).length > byChance) return undefined;
  /** @type {Finding} */
  let best = { found: byChance, tried: keys.length };
  for (const keyType of choicesOf("keyType")) {
    const context = { signal, report() {} };
    // Some systems have no keys of some types.
    const trial = await openSource(source, { ...options, keyType }, context).catch(() => undefined);
    const found = trial ? keys.filter((key) => finds(trial.filter, key)).length : 0;
    trial?.filter.dispose();
    signal.throwIfAborted();
    if (found > best.found) best = { keyType, found, tried: keys.length };
  }
  return best.keyType || !filter.keyType ? best : undefined;
}

/** @type {Task<Finding>} */
const finding = new Task(({ value }) => {
  if (!value) return findingBox.replaceChildren();
  const { keyType, found, tried } = value;
  if (!keyType)
    return findingBox.replaceChildren("No key type finds more of your keys than chance would.");
  const onclick = () => {
    const select = find("#load-form [name=keyType]", HTMLSelectElement);
    select.value = keyType;
    select.focus({ preventScroll: true });
    select.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const count = tried === 1 ? "your key" : `${showCount(found)} of ${showCount(tried)} keys tried`;
  findingBox.replaceChildren(
    make("span", {}, `With the key type ${keyType}, the filter finds ${count}.`),
    make("button", { type: "button", onclick }, `Use ${keyType}`),
  );
});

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
