// Forms whose fields are named after the library's options. The library reads and judges the values.
import { choicesOf, parseCount, parseDuration, parseRate } from "isobloom/tools";
import { LABELS, Problem } from "./problems.js";

/** @typedef {Record<string, any>} Options */

/** @param {HTMLFormElement} form */
export function fillChoices(form) {
  for (const select of form.querySelectorAll("select")) {
    if (!select.name) continue;
    const choices = choicesOf(/** @type {Parameters<typeof choicesOf>[0]} */ (select.name));
    select.append(...choices.map((name) => new Option(name)));
  }
}

const COUNT = "a whole number, such as 50,000 or 50k";

/** @type {Record<string, [parse: (text: string) => unknown, expected?: string]>} */
const READERS = {
  capacity: [parseCount, COUNT],
  bits: [parseCount, COUNT],
  hashes: [parseCount, "a whole number"],
  errorRate: [parseRate, "a share, such as 0.1% or 0.001"],
  window: [parseDuration, "a time, such as 90s, 15m, 24h or 7d"],
  // A seed has 64 bits, which is more than a count.
  seed: [(text) => (/^\d+$/.test(text) ? BigInt(text) : undefined), "decimal digits"],
  ignoreCase: [Boolean],
};

/**
 * The options in a form. An empty or disabled field gives none.
 * @param {HTMLFormElement} form
 */
export function readOptions(form) {
  /** @type {Options} */
  const options = {};
  for (const [option, entry] of new FormData(form)) {
    const text = String(entry).trim();
    if (text === "") continue;
    const [parse, expected] = READERS[option] ?? [String];
    options[option] = parse(text);
    if (options[option] === undefined) {
      throw new Problem(`Write “${LABELS[option]}” as ${expected}, not “${text}”.`, {
        options: [option],
      });
    }
  }
  return options;
}

/**
 * Shows a field with its label, or hides it and leaves it out of the options.
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {boolean} applies
 */
export function offerField(field, applies) {
  field.disabled = !applies;
  for (const label of field.labels ?? []) label.hidden = !applies;
}
