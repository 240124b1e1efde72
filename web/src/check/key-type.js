// Suggests the key type of a filter whose format does not record it, by trying the user's keys.
import { choicesOf } from "isobloom/tools";
import { find, make } from "../base/dom.js";
import { showCount } from "../base/numbers.js";
import { Result } from "../base/result.js";
import { keyOf } from "../lists/inspect.js";
import { open } from "./load.js";

/** @import { Filter } from "isobloom" */
/** @import { ListInput } from "../lists/input.js" */
/** @import { Opened } from "./load.js" */

/** @typedef {{ keyType?: string, found: number, tried: number }} Finding */

const box = find("#key-type-finding");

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
 * @returns {Promise<Finding>}
 */
async function tryEachType({ source, options, stats }, keys, signal) {
  const rate = stats.estimatedErrorRate;
  const byChance = keys.length * rate + 3 * Math.sqrt(keys.length * rate * (1 - rate));
  /** @type {Finding} */
  let best = { found: byChance, tried: keys.length };
  for (const keyType of choicesOf("keyType")) {
    const turn = { signal, report() {} };
    // Some systems have no keys of some types.
    const trial = await open(source, { ...options, keyType }, turn).catch(() => undefined);
    const found = trial ? keys.filter((key) => finds(trial.filter, key)).length : 0;
    trial?.filter.dispose();
    signal.throwIfAborted();
    if (found > best.found) best = { keyType, found, tried: keys.length };
  }
  return best;
}

/** @type {Result<Finding>} */
const finding = new Result(({ value }) => {
  if (!value) return box.replaceChildren();
  const { keyType, found, tried } = value;
  if (!keyType) return box.replaceChildren("No type finds more of your keys than chance would.");
  const button = make("button", { type: "button" }, `Use ${keyType}`);
  button.onclick = () => {
    const select = find("#load-form [name=keyType]", HTMLSelectElement);
    select.value = keyType;
    select.focus();
    select.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const count = tried === 1 ? "your key" : `${showCount(found)} of ${showCount(tried)} keys tried`;
  box.replaceChildren(make("span", {}, `As ${keyType}, it finds ${count}.`), button);
});

/**
 * @param {Opened | undefined} opened none unless its key type is unknown
 * @param {string} typed
 * @param {ListInput} input
 */
export function suggestKeyType(opened, typed, input) {
  if (!opened) return finding.clear();
  finding.compute(async ({ signal }) => {
    const list = await input.read().catch(() => undefined);
    const keys = [typed, ...(list?.rows ?? []).map(keyOf)].filter(Boolean);
    return keys.length > 0 ? tryEachType(opened, keys, signal) : undefined;
  });
}
